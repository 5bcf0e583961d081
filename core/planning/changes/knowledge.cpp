#include "core/planning/changes/knowledge.h"

#include "core/model/cluster_versions.h"
#include "core/model/input_error.h"
#include "core/model/pool.h"
#include "core/model/ranges.h"
#include "core/planning/apply.h"
#include "core/planning/changes/node_amendments.h"
#include "core/planning/node_restart.h"

#include <array>
#include <utility>

namespace numascape {
namespace {

/// Anything less certain is worked out from the Node itself, and so afresh each time.
constexpr FactSource leastTaught = FactSource::HardwareFile;

bool wasTaught(const MachinePtr& machine) {
    return machine && (std::max(machine->hardwareSource, machine->settingsSource) >= leastTaught ||
                       !machine->topology->latencies.empty());
}

bool supersedes(FactSource fresh, FactSource known) {
    return fresh > known || (fresh >= leastTaught && fresh >= std::min(known, FactSource::Stated));
}

MachinePtr combinedMachine(const MachinePtr& fresh, const MachinePtr& known) {
    if (!fresh)
        return known;
    const bool freshHardware = supersedes(fresh->hardwareSource, known->hardwareSource);
    if (freshHardware == supersedes(fresh->settingsSource, known->settingsSource))
        return freshHardware ? fresh : known;
    Machine machine = freshHardware ? *fresh : *known;
    const Machine& settings = freshHardware ? *known : *fresh;
    machine.agent = settings.agent;
    machine.settings = settings.settings;
    machine.settingsSource = settings.settingsSource;
    return std::make_shared<Machine>(std::move(machine));
}

bool runsTheSame(const Node& left, const Node& right) {
    return left.residents.size() == right.residents.size() && left.claims == right.claims &&
           std::ranges::all_of(left.residents, [&](const Resident& resident) {
               const Resident* same = right.find(resident.pod.key);
               return same && *same->pod.spec == *resident.pod.spec;
           });
}

/// For a node that still has no hardware.
NodePtr withSettingsOf(const NodeSpec& former, const NodePtr& node) {
    if (former.kubeletSettings.isNull() || !node->spec->kubeletSettings.isNull())
        return node;
    NodeSpec spec = *node->spec;
    spec.kubeletSettings = former.kubeletSettings;
    Node taught = *node;
    taught.spec = std::make_shared<NodeSpec>(std::move(spec));
    return std::make_shared<Node>(std::move(taught));
}

class NodeTeacher {
public:
    /// `former` is the node of that name in the former baseline, if any.
    NodePtr taught(const NodePtr& node, const NodePtr& former, const MachinePtr& known) {
        const auto isRead = [](const Resident& resident) { return resident.provenance == Provenance::Read; };
        if (former && !known && !node->spec->machine)
            return withSettingsOf(*former->spec, node);
        if (!wasTaught(known) || std::ranges::any_of(node->residents, isRead))
            return node;
        MachinePtr& machine = machines_[{node->spec->machine, known}];
        if (!machine)
            machine = combinedMachine(node->spec->machine, known);
        if (machine == node->spec->machine)
            return node;
        // What its checkpoints said still holds.
        if (former && former->spec->machine == machine && sameButForMachine(*former->spec, *node->spec) &&
            runsTheSame(*former, *node))
            return former;

        // Only a node of unknown hardware keeps every pod when it is given a machine.
        NodeSpec spec = *node->spec;
        spec.machine = nullptr;
        Node unknown = *node;
        unknown.spec = std::make_shared<NodeSpec>(spec);
        spec.machine = machine;
        try {
            return restartNode(unknown, spec, Catalog(), starter_).node;
        } catch (const InputError&) {
            return node; // The node runs, so settings that would not start there are no longer its own.
        }
    }

private:
    NodeStarter starter_;
    std::map<std::pair<MachinePtr, MachinePtr>, MachinePtr> machines_;
};

MachinePtr machineOfPool(const Knowledge& knowledge, const std::string& pool, const std::string& type) {
    const PoolKnowledge* known = findIn(knowledge, pool);
    return known && known->machines.contains(type) ? known->machines.at(type) : nullptr;
}

void keepSchedulers(Catalog& catalog, const Catalog& former) {
    const auto isPlain = [](const SchedulerProfile& profile) { return profile.config.isNull(); };
    if (!std::ranges::all_of(catalog.schedulers, isPlain))
        return;
    const std::vector<SchedulerProfile> proved = std::exchange(catalog.schedulers, former.schedulers);
    for (const SchedulerProfile& profile : proved)
        if (std::ranges::count(former.schedulers, profile.name, &SchedulerProfile::name) == 0)
            catalog.schedulers.push_back(profile);
    if (catalog.forcedSchedulerKind.empty())
        catalog.forcedSchedulerKind = former.forcedSchedulerKind;
}

} // namespace

void learn(Knowledge& knowledge, const Cluster& baseline) {
    for (const Pool& pool : poolsOf(baseline)) {
        std::map<std::string, std::vector<MachinePtr>> byType;
        for (const NodeIndex index : pool.nodes)
            byType[typeOf(*baseline.nodes[index]->spec)].push_back(baseline.nodes[index]->spec->machine);
        for (auto& [type, machines] : byType) {
            const std::size_t untaught = std::erase_if(machines, std::not_fn(wasTaught));
            if (machines.size() <= untaught)
                continue;
            std::map<MachinePtr, std::int64_t> counts;
            for (const MachinePtr& machine : machines)
                ++counts[machine];
            knowledge[pool.name].machines[type] =
                *std::ranges::max_element(machines, {}, [&](const MachinePtr& machine) { return counts.at(machine); });
        }
    }
}

ClusterPtr withKnowledge(const Cluster& fresh, const Cluster& former, const Knowledge& knowledge, Progress& progress) {
    auto cluster = std::make_shared<Cluster>(fresh);
    NodeTeacher teacher;
    for (const Pool& pool : poolsOf(fresh, former.catalog->poolLabel)) {
        for (const NodeIndex index : pool.nodes) {
            progress.check();
            const NodeSpec& spec = *fresh.nodes[index]->spec;
            const NodePtr namesake = former.findNode(spec.name);
            const bool isSame = namesake && (spec.statedAmounts().empty() || typeOf(*namesake->spec) == typeOf(spec));
            cluster->nodes[index] =
                teacher.taught(fresh.nodes[index], namesake,
                               isSame ? namesake->spec->machine : machineOfPool(knowledge, pool.name, typeOf(spec)));
        }
    }
    Catalog catalog = *fresh.catalog;
    keepSchedulers(catalog, *former.catalog);
    catalog.poolLabel = former.catalog->poolLabel;
    catalog.contradictions.insert(former.catalog->contradictions.begin(), former.catalog->contradictions.end());
    cluster->catalog = std::make_shared<Catalog>(std::move(catalog));
    // A dump of nodes and pods cannot show a control plane that is ahead of them, and none is ever downgraded.
    if (const KubernetesVersion known = former.catalog->schedulerVersion;
        controlPlaneIsAhead(former) && !controlPlaneIsAhead(fresh) && known > fresh.catalog->schedulerVersion)
        return applied(*cluster, std::array<Step, 1>{
                                     step::Upgrade{.version = known, .controlPlaneOnly = true, .placesPods = false}});
    return cluster;
}

} // namespace numascape
