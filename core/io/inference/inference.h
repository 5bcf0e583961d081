#pragma once

#include "core/agents/node_changes.h"
#include "core/io/assembly/assembly.h"
#include "core/io/assembly/tally.h"

/// This folder works out what an input does not state. Its rules read the inventory and each node's NodeFacts, record
/// a FactSource with what they decide, and tell the user through `Assembly::infer`. `assemble` calls them in the order
/// of this file. ownership.h says which workload a pod belongs to, and guess.h serves the window's "Assume hardware".
namespace numascape::io {

/// Gives each node the hardware of its most certain source. Where the input has no nodes, a hardware file makes one.
void inferHardware(const Assembly& assembly, NodePlans& plans);
/// Completes the scheduler's profiles.
void inferSchedulers(const Assembly& assembly, NodePlans& plans, Catalog& catalog);
/// Settles the control plane's version, and gives it to the nodes that state none.
void inferVersions(const Assembly& assembly, NodePlans& plans, Catalog& catalog);
/// Gives each node's machine its kubelet settings. A node loses its machine if the agent would not start with them.
void inferSettings(const Assembly& assembly, NodePlans& plans);
/// Adds the controllers and DaemonSets that the input lacks, but that its pods prove.
void inferOwners(const Assembly& assembly, const NodePlans& plans, Catalog& catalog);
/// Has the control plane's version store the pods that were there before, and says what the versions mean for answers.
ClusterPtr settleVersions(const Assembly& assembly, ClusterPtr cluster);

/// Works out which CPUs, memory and devices running pods hold, one node at a time.
class GrantInference {
public:
    GrantInference(const Assembly& assembly, Catalog& catalog) : assembly_(assembly), catalog_(catalog) {}

    /// Adds the pods to the node, with the grants in its checkpoints or else with those of a replay. Assumed hardware
    /// that would refuse one of them gives way, so the node may get another machine. If that came from a file, the
    /// catalog records the contradiction.
    void addPods(const NodePlan& plan, std::span<const Pod> pods, Node& node);
    /// Writes the summary's lines, after the last node.
    void report() const;

private:
    bool addFromCheckpoints(const NodePlan& plan, std::span<const Pod> pods, Node& node) const;
    std::int64_t giveWay(const NodePlan& plan, std::span<const Pod> pods, Node& node);

    const Assembly& assembly_;
    Catalog& catalog_;
    std::int64_t replayed_ = 0;
    NodeStarter starter_;
    std::map<MachinePtr, std::vector<MachinePtr>> roomier_;
    Tally refused_;
    Tally unreported_;
    Tally adjusted_;
    Tally dropped_;
    Tally contradicting_;
};

/// Finds the pending pods for which the real scheduler found no node, although the model does. Call it last.
void compareVerdicts(const Assembly& assembly, Cluster& cluster);

} // namespace numascape::io
