#include "core/io/inference/inference.h"
#include "core/scheduling/scheduler_kind.h"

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

/// A pod that was bound proves that its scheduler exists, though not how it is configured.
void addProvedProfiles(const Assembly& assembly, Catalog& catalog) {
    std::unordered_set<Symbol> known;
    for (const SchedulerProfile& profile : catalog.schedulers)
        known.insert(profile.name);
    Tally added;
    for (const auto& [origin, pod] : assembly.inventory.all<PodObject>()) {
        const PodSpec& spec = *pod.content.spec;
        if (pod.content.node.empty() || spec.mirror || !known.insert(spec.schedulerName).second)
            continue;
        SchedulerProfile& profile = catalog.schedulers.emplace_back(
            SchedulerProfile{.name = spec.schedulerName, .standsIn = spec.schedulerName != defaultScheduler});
        // GKE documents this profile as one that prefers the most allocated nodes.
        if (profile.name == "gke.io/optimize-utilization-scheduler")
            profile.config = std::ranges::find(schedulerPresets(), "bin-packing", &SchedulerPreset::id)->config;
        added.add(profile.name);
    }
    assembly.inferAny(
        added, phrase("io", "Running pods show that these schedulers exist; kube-scheduler stands in for them: %1"));
}

} // namespace

void inferSchedulers(const Assembly& assembly, NodePlans& plans, Catalog& catalog) {
    if (assembly.isSaved())
        return;
    addVolcanoProfile(plans, catalog);
    if (catalog.forcedSchedulerKind.empty())
        addProvedProfiles(assembly, catalog);
}

} // namespace numascape::io
