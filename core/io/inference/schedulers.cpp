#include "core/io/inference/inference.h"

namespace numascape::io {
namespace {

void addVolcanoProfile(const NodePlans& plans, Catalog& catalog) {
    const std::string volcano = "volcano";
    const auto runsVolcano = [&](const auto& plan) {
        return plan.second.spec.machine && plan.second.spec.machine->agent == volcano;
    };
    const auto isVolcano = [&](const SchedulerProfile& profile) { return profile.name == volcano; };
    if (std::ranges::any_of(plans, runsVolcano) && std::ranges::none_of(catalog.schedulers, isVolcano))
        catalog.schedulers.push_back({.name = Symbol(volcano), .kind = volcano});
}

/// A kubelet is never newer than its control plane, so the newest one is the best evidence of the scheduler's version.
void inferVersions(const Inventory& inventory, NodePlans& plans, Catalog& catalog) {
    const auto& nodes = inventory.all<NodeObject>();
    const auto& schedulers = inventory.all<SchedulersObject>();
    std::optional<KubernetesVersion> newest;
    std::vector<NodeSpec*> unstated;
    for (auto& [name, plan] : plans) {
        const auto* node = inventory.find<NodeObject>(name);
        if (plan.origin && !(node && node->content.statesVersion))
            unstated.push_back(&plan.spec);
        else
            newest = std::max(newest, std::optional(plan.spec.kubeletVersion));
    }
    if (newest && std::ranges::any_of(nodes, [](const auto& node) { return node.content.statesVersion; }) &&
        std::ranges::none_of(schedulers, [](const auto& entry) { return entry.content.version.has_value(); }))
        catalog.schedulerVersion = *newest;
    for (NodeSpec* node : unstated)
        node->kubeletVersion = catalog.schedulerVersion;
}

} // namespace

void inferSchedulers(const Assembly& assembly, NodePlans& plans, Catalog& catalog) {
    if (assembly.isSaved())
        return;
    addVolcanoProfile(plans, catalog);
    inferVersions(assembly.inventory, plans, catalog);
}

} // namespace numascape::io
