#include "core/io/describe/described_objects.h"
#include "core/model/described.h"

#include <QDateTime>
#include <QRegularExpression>

#include <algorithm>

namespace numascape::io {
namespace {

/// A long value stands on the next line. A longer one is cut short, and is then of no use.
Value describedAnnotations(const Section& section) {
    const std::vector<DescriptionLine> entries = section.entries();
    Value annotations = Value::map();
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const QString key = entries[i].text.section(u':', 0, 0);
        QString text = entries[i].text.section(u':', 1).trimmed();
        if (text.isEmpty() && i + 1 < entries.size() && entries[i + 1].indent > entries[i].indent)
            text = entries[i + 1].text;
        if (!text.endsWith(u"..."))
            annotations.add(key.toStdString(), text.toStdString());
    }
    return annotations.set(described::annotation.str(), described::byPod);
}

Value describedMetadata(const Section& whole) {
    // The uid is not shown, but an API server has given it one.
    Value metadata = Value::map({{"name", whole["Name"].value()},
                                 {"namespace", whole["Namespace"].value()},
                                 {"uid", ""},
                                 {"labels", whole["Labels"].labels()},
                                 {"annotations", describedAnnotations(whole["Annotations"])}});
    if (const QString owner = whole["Controlled By"].text(); owner.contains(u'/'))
        metadata.at("ownerReferences")
            .append(Value::map({{"kind", owner.section(u'/', 0, 0).toStdString()},
                                {"name", owner.section(u'/', 1).toStdString()},
                                {"controller", true}}));
    if (whole["Status"].text().startsWith(u"Terminating"))
        metadata.set("deletionTimestamp", "");
    return metadata;
}

Value describedResources(const Section& owner) {
    return Value::map({{"requests", owner["Requests"].amounts()}, {"limits", owner["Limits"].amounts()}});
}

Value describedContainer(const Section& section) {
    static const QRegularExpression port(R"((\d+)/(\w+))");
    Value container = Value::map({{"name", section.name().toStdString()},
                                  {"image", section["Image"].value()},
                                  {"resources", describedResources(section)}});
    const QString hostPorts = section["Host Port"].text() + section["Host Ports"].text();
    for (const QRegularExpressionMatch& found : port.globalMatch(hostPorts))
        container.at("ports").append(
            Value::map({{"hostPort", found.captured(1).toStdString()}, {"protocol", found.captured(2).toStdString()}}));
    return valueOnLine(std::move(container), section.line());
}

void addContainers(const Section& whole, Value& spec) {
    const auto runs = [](const Section& container) { return container["State"].text() == u"Running"; };
    const std::vector<Section> containers = whole["Containers"].children();
    for (const Section& container : containers)
        spec.at("containers").append(describedContainer(container));
    // Only a sidecar still runs once the others have started.
    const bool hasStarted = std::ranges::any_of(containers, runs);
    for (const Section& container : whole["Init Containers"].children())
        spec.at("initContainers")
            .append(describedContainer(container).set("restartPolicy",
                                                      hasStarted && runs(container) ? Value("Always") : Value()));
}

Value describedToleration(const DescriptionLine& entry) {
    const QString rule = entry.text.section(u' ', 0, 0);
    Value toleration = describedTaint(rule == u"op=Exists" ? QString() : rule, entry.number);
    if (entry.text.contains(u"op=Exists") || toleration["key"].isNull())
        toleration.set("operator", "Exists");
    return toleration;
}

/// From "app=web,tier in (a,b),!test".
Value describedSelector(const QString& text) {
    static const QRegularExpression term(R"((!?)([\w./-]+)(?:(=)([^,]*)| (in|notin) \(([^)]*)\))?)");
    Value selector = Value::map();
    const QString terms = text == u"<none>" ? QString() : text;
    for (const QRegularExpressionMatch& found : term.globalMatch(terms)) {
        const bool hasValues = found.hasCaptured(3) || found.hasCaptured(5);
        const char* relation = found.captured(5) == u"notin" ? "NotIn"
                               : hasValues                   ? "In"
                               : found.captured(1).isEmpty() ? "Exists"
                                                             : "DoesNotExist";
        Value requirement = Value::map({{"key", found.captured(2).toStdString()}, {"operator", relation}});
        for (const QString& each : hasValues ? (found.captured(4) + found.captured(6)).split(u',') : QStringList())
            requirement.at("values").append(each.toStdString());
        selector.at("matchExpressions").append(std::move(requirement));
    }
    return selector;
}

Value describedSpread(const DescriptionLine& entry) {
    static const QRegularExpression form(R"(^(\S+):(\w+) when max skew (\d+) is exceeded(?: for selector (.*))?$)");
    const QRegularExpressionMatch found = form.match(entry.text);
    if (!found.hasMatch())
        throw InputError(
            phrase("io", "this line is not as kubectl prints it; open what `kubectl get pod -o yaml` prints"),
            entry.number);
    return Value::map({{"topologyKey", found.captured(1).toStdString()},
                       {"whenUnsatisfiable", found.captured(2).toStdString()},
                       {"maxSkew", found.captured(3).toStdString()},
                       {"labelSelector", found.hasCaptured(4) ? describedSelector(found.captured(4)) : Value()}});
}

/// A scheduler signs its events with the name that the pod asks for. Autoscalers send such events too.
Value describedScheduler(const Section& events) {
    static const QRegularExpression form(
        R"(^\w+ (?:Scheduled|FailedScheduling) \S+ (?:\([^)]*\) )?([\w./-]*scheduler[\w./-]*|volcano) )");
    for (const DescriptionLine& event : events.entries())
        if (const QRegularExpressionMatch found = form.match(event.text); found.hasMatch())
            return found.captured(1).toStdString();
    return {};
}

Value describedSpec(const Section& whole) {
    Value spec = Value::map({{"nodeName", whole["Node"].text().section(u'/', 0, 0).toStdString()},
                             {"schedulerName", describedScheduler(whole["Events"])},
                             {"priority", whole["Priority"].value()},
                             {"priorityClassName", whole["Priority Class Name"].value()},
                             {"runtimeClassName", whole["Runtime Class Name"].value()},
                             {"nodeSelector", whole["Node-Selectors"].labels()}});
    // Empty pod-level resources would not be the same as none.
    if (Value own = describedResources(whole["Resources"]);
        !own["requests"].fields().empty() || !own["limits"].fields().empty())
        spec.set("resources", std::move(own));
    addContainers(whole, spec);
    for (const DescriptionLine& entry : whole["Tolerations"].entries())
        spec.at("tolerations").append(describedToleration(entry));
    for (const DescriptionLine& entry : whole["Topology Spread Constraints"].entries())
        spec.at("topologySpreadConstraints").append(describedSpread(entry));
    for (const Section& volume : whole["Volumes"].children()) {
        const Value name = volume.name().toStdString();
        if (const Value claim = volume["ClaimName"].value(); !claim.isNull())
            spec.at("volumes").append(
                Value::map({{"name", name}, {"persistentVolumeClaim", Value::map({{"claimName", claim}})}}));
        else if (volume["Type"].text().startsWith(u"EphemeralVolume"))
            spec.at("volumes").append(Value::map({{"name", name}, {"ephemeral", Value::map()}}));
    }
    return valueOnLine(std::move(spec), whole["Containers"].line());
}

} // namespace

Value describedPod(const Section& whole) {
    Value status = Value::map({{"phase", whole["Status"].value()},
                               {"reason", whole["Reason"].value()},
                               {"message", whole["Message"].value()}});
    const QDateTime start = QDateTime::fromString(whole["Start Time"].text().left(40), Qt::RFC2822Date);
    if (start.isValid())
        status.set("startTime", start.toUTC().toString(Qt::ISODate).toStdString());
    return valueOnLine(Value::map({{"apiVersion", "v1"},
                                   {"kind", "Pod"},
                                   {"metadata", describedMetadata(whole)},
                                   {"spec", describedSpec(whole)},
                                   {"status", status}}),
                       whole["Name"].line());
}

} // namespace numascape::io
