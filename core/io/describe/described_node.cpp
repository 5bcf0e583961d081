#include "core/io/describe/described_objects.h"
#include "core/io/objects/fields.h"
#include "core/model/described.h"

#include <QRegularExpression>

namespace numascape::io {
namespace {

/// A limit is the sum over the containers that have one, so it is the pod's only if it covers the request.
void addAmounts(Value& resources, const char* name, const QString& request, const QString& limit, int line) {
    const Value asked = valueOnLine(request.toStdString(), line);
    const Value most = valueOnLine(limit.toStdString(), line);
    const bool isLimited = most.quantity().isPositive() && most.quantity() >= asked.quantity();
    if (isLimited || asked.quantity().isPositive())
        resources.at("requests").set(name, asked);
    if (isLimited)
        resources.at("limits").set(name, most);
}

} // namespace

Value describedTaint(const QString& text, int line) {
    const QString pair = text.section(u':', 0, 0);
    Value taint = valueOnLine(Value::map(), line);
    setUnlessEmpty(taint, "key", pair.section(u'=', 0, 0).toStdString());
    setUnlessEmpty(taint, "value", pair.section(u'=', 1).toStdString());
    setUnlessEmpty(taint, "effect", valueOnLine(text.section(u':', 1).toStdString(), line));
    return taint;
}

Value describedNode(const Section& whole) {
    const Value capacity = whole["Capacity"].amounts();
    const Value allocatable = whole["Allocatable"].amounts();
    if (allocatable.isNull())
        throw InputError(phrase("io", "this description lacks the section %1; give all that `%2` prints")
                             .with(std::string("Allocatable"), std::string("kubectl describe node")),
                         whole["Name"].line());
    Value node = valueOnLine(objectValue("v1", "Node", whole["Name"].text().toStdString()), whole["Name"].line());
    node.at("metadata").set("labels", whole["Labels"].labels());
    node.at("spec").set("unschedulable", whole["Unschedulable"].value());
    for (const DescriptionLine& taint : whole["Taints"].entries())
        node.at("spec").at("taints").append(describedTaint(taint.text, taint.number));
    node.at("status").set("capacity", capacity).set("allocatable", allocatable);
    node.at("status").at("nodeInfo").set("kubeletVersion", whole["System Info"]["Kubelet Version"].value());
    return node;
}

std::vector<Value> describedRows(const Section& whole) {
    static const QRegularExpression form(R"(^(\S+) (\S+) (\S+) \(\S+ (\S+) \(\S+ (\S+) \(\S+ (\S+) \(\S+\))");
    const Value node = whole["Name"].value();
    std::vector<Value> pods;
    for (const DescriptionLine& row : whole["Non-terminated Pods"].entries()) {
        const QRegularExpressionMatch cells = form.match(row.text);
        if (!cells.hasMatch())
            continue;
        Value resources;
        addAmounts(resources, "cpu", cells.captured(3), cells.captured(4), row.number);
        addAmounts(resources, "memory", cells.captured(5), cells.captured(6), row.number);
        Value pod = objectValue("v1", "Pod", cells.captured(2).toStdString(), Symbol(cells.captured(1).toStdString()));
        pod.at("metadata").set("uid", "").at("annotations").set(described::annotation.str(), described::byNode);
        pod.at("spec").set("nodeName", node).set("priority", 0);
        pod.at("spec").at("containers").append(Value::map({{"name", "containers"}, {"resources", resources}}));
        pods.push_back(valueOnLine(std::move(pod), row.number));
    }
    return pods;
}

std::optional<std::int64_t> describedPodCount(const Section& whole) {
    static const QRegularExpression form(R"(^\((\d{1,9}) in total\))");
    const QRegularExpressionMatch count = form.match(whole["Non-terminated Pods"].text());
    return count.hasMatch() ? std::optional<std::int64_t>(count.captured(1).toLongLong()) : std::nullopt;
}

Value describedRequests(const Section& whole) {
    static const QRegularExpression form(R"(^([a-z]\S*) (\d\S*) )");
    Value requests;
    for (const DescriptionLine& row : whole["Allocated resources"].entries())
        if (const QRegularExpressionMatch cells = form.match(row.text); cells.hasMatch())
            requests.add(cells.captured(1).toStdString(), valueOnLine(cells.captured(2).toStdString(), row.number));
    return requests;
}

} // namespace numascape::io
