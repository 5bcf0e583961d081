#pragma once

#include "core/model/cluster.h"

#include <map>
#include <set>
#include <unordered_set>

namespace numascape {

/// What is unknown or not modelled, and could change an answer. A question notes what it does with each pod, so an
/// unknown that none of its pods touches is left out.
class Caveats {
public:
    struct Entry {
        Phrase name;   ///< Two or three words, for a headline.
        Phrase detail; ///< What is unchecked, and what would settle it.
    };

    /// What every answer depends on: pods and nodes that were not read.
    static Caveats ofInput(const Catalog& catalog);
    /// The same, and what the running pods' rules depend on. It visits every pod.
    static Caveats ofCluster(const Cluster& cluster);
    /// What the input and the sums over its running pods depend on.
    static Caveats ofRunningPods(const Cluster& cluster);
    /// All of those, for an answer that is about the pending pods too.
    static Caveats ofAllPods(const Cluster& cluster);

    /// Pods like this one have yet to pass the API server.
    void noteNewPod(const PodSpec& spec, const Catalog& catalog);
    /// The same, unless this pod was read from an API server.
    void notePendingPod(const Pod& pod, const Catalog& catalog);
    /// A running pod is made anew, and so must pass its namespace's quotas and limits.
    void noteReplacement(const PodSpec& spec, const Catalog& catalog);
    /// The pod's workload is to request other amounts.
    void noteResizing(const PodSpec& spec, const Catalog& catalog);
    void noteEviction(const PodSpec& spec, const Catalog& catalog);
    /// What the budget allows rests on replica counts that were not read.
    void noteGuessedBudget(Symbol key) { names_[Topic::GuessedBudgets].insert(key); }
    /// The scheduler found a node for the pod.
    void noteScheduling(const PodSpec& spec, const Catalog& catalog);
    /// The node's agent admitted or refused the pod.
    void noteAdmission(const Pod& pod, const Node& node, const Admission& admission);
    /// The same for a pod that might go to the node. It asks the agent only if something there is unknown.
    void noteCandidate(const Pod& pod, const Node& node);
    /// The answer depends on which of the devices that drivers list are of use.
    void noteDeviceTaints(const Catalog& catalog);
    /// New machines get the pods of DaemonSets. The rules for nodes are unknown for those that pods only imply.
    void noteNewMachines(std::span<const Pod> impliedDaemonSets, const Catalog& catalog);
    /// The answer leaves the pod out, although a real scheduler would evict others for it.
    void noteWouldEvict(const Pod& pod) { wouldEvict_.emplace(pod.shortName()); }
    bool leavesOutEvictions() const { return !wouldEvict_.empty(); }
    /// Takes `Ranking::unchecked`.
    void note(std::span<const Phrase> unmodelled);
    /// The nodes that were noted are new machines of this one type.
    void countAsMachineType(Symbol type);
    Caveats& operator+=(const Caveats& more);

    std::vector<Entry> entries() const;
    /// "unchecked: ...", a line each, and one for the evictions that the answer leaves out.
    std::vector<Phrase> lines() const;
    /// The kinds behind the entries of which the cluster may simply have none.
    std::set<Symbol> kindsThatMayBeAbsent() const;
    /// Names the entries after the headline, which is then no longer plainly good.
    Line qualify(Line headline) const;
    /// Whether that has named any. The headline as it was is then the first operand.
    static bool isQualified(const Phrase& headline);

private:
    enum class Topic {
        Pods,
        Nodes,
        Workloads,
        Rollouts,
        Twins,
        Templates,
        Restarts,
        Revisions,
        Gated,
        Unexplained,
        Hardware,
        GuessedHardware,
        ContradictedHardware,
        Settings,
        DevicePlaces,
        Undecided,
        Holdings,
        Windows,
        Departing,
        DescribedPods,
        ListedPods,
        Volumes,
        AttachLimits,
        StorageCapacity,
        ResourceClaims,
        ClaimsOfOtherSchedulers,
        BackedResources,
        SkippedSlices,
        StandIns,
        SchedulerPlugins,
        Services,
        Namespaces,
        DaemonSets,
        LimitRanges,
        PriorityClasses,
        DefaultPriority,
        RuntimeClasses,
        DisruptionBudgets,
        GuessedBudgets,
        ResourceQuotas,
        NodeSelectors,
        DeviceTaints,
        Autoscalers,
        WorkloadKinds,
    };

    void noteGap(Topic topic, InputGap::Kind kind, const Catalog& catalog);
    /// What may be the reason if no node takes the pod, and so cannot wait for `noteScheduling`.
    void noteObstacles(const PodSpec& spec, const Catalog& catalog);
    /// What the scheduler overlooks when it picks a node.
    void noteHost(const Pod& pod, const Node& node);
    void noteDeviceClaims(const PodSpec& spec, const Catalog& catalog);
    void noteVolumes(const PodSpec& spec, const Catalog& catalog);
    Entry entryOf(Topic topic, const std::unordered_set<Symbol>& names) const;
    /// The parts of that for the topics from Windows on, and from LimitRanges on.
    static Entry schedulingEntryOf(Topic topic, const std::unordered_set<Symbol>& names);
    static Entry policyEntryOf(Topic topic, const std::unordered_set<Symbol>& names);

    std::map<Topic, std::unordered_set<Symbol>> names_; ///< Of the nodes or objects that each topic concerns.
    std::vector<Phrase> unmodelled_;
    std::unordered_set<Symbol> wouldEvict_;
    std::unordered_set<Symbol> contradicted_; ///< The nodes whose hardware file was set aside.
    std::set<Symbol> mayBeAbsent_;            ///< Also those that no entry is about.
    bool countsTypes_ = false;
};

} // namespace numascape
