#include "core/agents/kubelet/replay.h"
#include "core/io/inference/guess.h"
#include "core/io/inference/inference.h"

namespace numascape::io {
namespace {

std::vector<Zone> reportedZones(const NodeFacts& facts) {
    std::vector<Zone> zones;
    if (facts.zones && !facts.savedState)
        for (const NodeZones::Zone& zone : facts.zones->content.zones)
            zones.push_back({zone.id, zone.capacity, zone.allocatable, zone.available});
    return zones;
}

} // namespace

void GrantInference::addPods(const NodePlan& plan, std::span<const Pod> pods, Node& node) {
    if (!plan.facts.savedState && !plan.facts.checkpoints.empty() && addFromCheckpoints(plan, pods, node))
        return;
    const std::vector<Zone> zones = reportedZones(plan.facts);
    const bool wasEmpty = node.residents.empty();
    std::int64_t holders = kubelet::replayPods(node, pods, zones);
    // Reported NUMA nodes are facts, and a Machine is the user's word.
    if (const MachinePtr& machine = plan.spec.machine;
        machine && machine->hardwareAssumed() && !plan.facts.machine && zones.empty() && wasEmpty && refusesAny(node))
        holders = giveWay(plan, pods, node);
    replayed_ += holders;
    for (const Resident& resident : std::span(node.residents).last(pods.size()))
        if (resident.provenance == Provenance::Unknown)
            (zones.empty() ? refused_ : unreported_).add(resident.pod.key);
}

/// Replaces hardware that would refuse a running pod: by the nearest that refuses none, or else by no hardware at all.
std::int64_t GrantInference::giveWay(const NodePlan& plan, std::span<const Pod> pods, Node& node) {
    const Machine& assumed = *plan.spec.machine;
    const bool fromFile = assumed.hardwareSource == FactSource::HardwareFile;
    if (fromFile) {
        const Symbol pod = std::ranges::find(node.residents, Provenance::Unknown, &Resident::provenance)->pod.key;
        catalog_.contradictions[node.name()] = pod;
        contradicting_.add(pod);
    }
    const auto [alternatives, isNew] = roomier_.try_emplace(plan.spec.machine);
    if (isNew)
        for (const TopologyPtr& topology : roomierThan(*assumed.topology))
            alternatives->second.push_back(
                std::make_shared<const Machine>(adjustedMachine(assumed, topology, alternatives->second.size() + 1)));
    NodeSpec spec = plan.spec;
    for (const MachinePtr& machine : alternatives->second) {
        spec.machine = machine;
        try {
            node = starter_.start(std::make_shared<const NodeSpec>(spec));
        } catch (const InputError&) {
            continue; // the node's settings need what this one lacks
        }
        if (const std::int64_t holders = kubelet::replayPods(node, pods); !refusesAny(node)) {
            if (!fromFile)
                adjusted_.add(spec.name);
            return holders;
        }
    }
    spec.machine = nullptr;
    spec.kubeletSettings = configurationOf(assumed);
    node = starter_.start(std::make_shared<const NodeSpec>(spec));
    if (!fromFile)
        dropped_.add(spec.name);
    return kubelet::replayPods(node, pods);
}

/// Returns false, and leaves the node as it was, if the checkpoints cannot be used.
bool GrantInference::addFromCheckpoints(const NodePlan& plan, std::span<const Pod> pods, Node& node) const {
    std::map<std::string, Pod> podsByUid;
    for (const Pod& pod : plan.arrivals)
        if (const auto* stated = assembly_.inventory.find<PodObject>(pod.key))
            podsByUid[stated->content.uid] = pod;
    try {
        if (!plan.spec.machine || plan.spec.machine->agent != "kubelet")
            throw InputError(
                phrase("io", "a checkpoint needs a Machine with the agent kubelet for the node %1").with(node.name()));
        Node read = node;
        for (Phrase& line : kubelet::adoptCheckpoints(read, pods, podsByUid, plan.facts.checkpointFiles()))
            assembly_.note(std::move(line));
        node = std::move(read);
        return true;
    } catch (InputError& error) {
        error.line = 0;
        assembly_.fault(plan.facts.checkpoints.front()->origin, error);
        return false;
    }
}

void GrantInference::report() const {
    if (replayed_ > 0)
        assembly_.infer(phrase(
            "io",
            "What %n running pod(s) {holds|hold} was worked out by replay; only the kubelet's checkpoints can tell for sure",
            nullptr, replayed_));
    assembly_.noteAny(
        refused_,
        phrase("io", "%n running pod(s) would be refused in a replay, so what {it holds|they hold} is unknown: %1",
               nullptr, refused_.count()));
    assembly_.noteAny(unreported_,
                      phrase("io", "NodeResourceTopology reports more as available than these running pods leave, "
                                   "so what they hold is unknown: %1"));
    assembly_.noteAny(
        contradicting_,
        phrase("io", "The hardware file would refuse pods that run, so it was set aside on their nodes: %1"));
    assembly_.inferAny(adjusted_,
                       phrase("io", "The assumed hardware would refuse pods that run there, so it was adjusted: %1"));
    assembly_.noteAny(dropped_,
                      phrase("io", "No assumed hardware admits the pods that run there, so it stays unknown: %1"));
}

} // namespace numascape::io
