#include "core/model/workload.h"
#include "core/planning/admission.h"
#include "core/planning/questions/check.h"
#include "core/planning/sorting.h"
#include "core/planning/unknowns.h"

#include <map>

namespace numascape {

namespace {

/// The model does not know a node's pressures, its sysctls or its operating system.
bool isJudged(const std::string& reason) {
    return reason.ends_with("Error") || reason.starts_with("OutOf") || reason == "NodeAffinity" ||
           reason == "NodePorts" || reason == "TaintToleration";
}

/// What the model says of the same pod on the node as it is now.
Phrase causeOfRefusal(const RefusedPod& record, const Cluster& cluster) {
    const NodePtr node = cluster.findNode(record.node);
    if (!node || (!isJudged(record.reason) && !record.message.empty()))
        return record.message;
    Trace trace;
    const Admission now = admitScheduled(*node, record.pod, *cluster.catalog, &trace).admission;
    if (!now.admitted())
        return now.cause.empty() ? Phrase(now.message) : now.cause;
    if (const std::optional<Admission> unexplained = witnessedRefusal(&record, record.pod, *node))
        return unexplained->cause;
    return phrase("check", "As the node is now, it would admit such a pod.");
}

} // namespace

std::vector<Finding> findRefusals(const Cluster& cluster) {
    std::map<std::tuple<WorkloadId, Symbol, std::string>, std::vector<const RefusedPod*>> groups;
    for (const RefusedPod& record : cluster.catalog->refusedPods)
        groups[{workloadOf(record.pod, *cluster.catalog), record.node, record.reason}].push_back(&record);
    std::vector<Finding> findings;
    findings.reserve(groups.size());
    for (const auto& [key, records] : groups) {
        const WorkloadId& workload = std::get<WorkloadId>(key);
        const RefusedPod& first = *records.front();
        Phrase text = workload.kind == "Pod" ? phrase("check", "The kubelet refused the pod with %1. %2")
                                                   .with(first.reason, causeOfRefusal(first, cluster))
                                             : phrase("check", "The kubelet refused %n pod(s) of %1 with %2. %3",
                                                      nullptr, std::ssize(records))
                                                   .with(workload.name, first.reason, causeOfRefusal(first, cluster));
        findings.push_back({Finding::Severity::Error, Finding::Kind::Refused, first.node, first.pod.key,
                            std::move(text), workload.namespaceName.str() + '/' + workload.name.str(),
                            std::ssize(records)});
    }
    sortKeepingTies(findings, [](const Finding& finding) { return -finding.pods; });
    return findings;
}

} // namespace numascape
