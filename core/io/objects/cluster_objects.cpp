#include "core/io/objects/cluster_objects.h"

#include "core/io/objects/fields.h"
#include "core/model/ranges.h"
#include "core/model/selector_values.h"

#include <QStringList>

namespace numascape::io {
namespace {

constexpr const char* nodeSelectorAnnotation = "openshift.io/node-selector";

} // namespace

NamespaceObject readNamespace(const Value& object) {
    const Value& annotations = object["metadata"]["annotations"];
    NamespaceObject space{.labels = readLabels(bounded(object["metadata"]["labels"])),
                          .selectorNeedsPlugin = annotations[nodeSelectorAnnotation].isNull()};
    const Value& selector =
        annotations[space.selectorNeedsPlugin ? "scheduler.alpha.kubernetes.io/node-selector" : nodeSelectorAnnotation];
    for (const QString& term : QString::fromStdString(selector.text()).split(u','))
        if (const QStringList sides = term.split(u'=', Qt::SkipEmptyParts); sides.size() == 2)
            space.nodeSelector[Symbol(sides.front().trimmed().toStdString())] =
                Symbol(sides.back().trimmed().toStdString());
    return space;
}

Value namespaceValue(Symbol name, const Catalog& catalog) {
    Value value = objectValue("v1", "Namespace", name.str());
    if (const Labels* labels = findIn(catalog.namespaces, name))
        setUnlessEmpty(value.at("metadata"), "labels", toValue(*labels));
    std::string selector;
    if (const Labels* terms = findIn(catalog.namespaceNodeSelectors, name))
        for (const auto& [key, wanted] : *terms)
            selector += (selector.empty() ? "" : ",") + key.str() + '=' + wanted.str();
    if (!selector.empty())
        value.at("metadata").at("annotations").set(nodeSelectorAnnotation, selector);
    return value;
}

Autoscaler readAutoscaler(const Value& object) {
    const Value& spec = required(object, "spec");
    const Value& target = required(spec, "scaleTargetRef");
    Autoscaler autoscaler{namespaceIn(object), {target["kind"].symbol(), target["name"].symbol()}};
    // Without metrics, as in autoscaling/v1, it goes by the share of the CPU request.
    if (spec["metrics"].items().empty())
        autoscaler.resources.insert(resource::cpu);
    for (const Value& metric : bounded(spec["metrics"]).items())
        for (const char* source : {"resource", "containerResource"})
            if (metric[source]["target"]["type"] == "Utilization" ||
                !metric[source]["targetAverageUtilization"].isNull())
                autoscaler.resources.insert(metric[source]["name"].symbol());
    return autoscaler;
}

Value autoscalerValue(Symbol key, const Autoscaler& autoscaler) {
    Value metrics = Value::list();
    for (const Symbol name : autoscaler.resources)
        metrics.append(Value::map(
            {{"resource", Value::map({{"name", name}, {"target", Value::map({{"type", "Utilization"}})}})}}));
    if (autoscaler.resources.empty())
        metrics.append(Value::map({{"type", "External"}}));
    const Value target = Value::map({{"kind", autoscaler.target.kind}, {"name", autoscaler.target.name}});
    return objectUnderKey("autoscaling/v2", "HorizontalPodAutoscaler", key)
        .set("spec", Value::map({{"scaleTargetRef", target}, {"metrics", metrics}}));
}

ServiceObject readService(const Value& object) {
    return {namespaceIn(object), nameIn(object), readLabels(bounded(object["spec"]["selector"]))};
}

} // namespace numascape::io
