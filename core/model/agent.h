#pragma once

#include "core/model/occupancy.h"
#include "core/model/pod.h"
#include "core/model/trace.h"
#include "core/model/value.h"

namespace numascape {

struct Catalog;
struct Node;

/// What one container was given.
struct Grant {
    std::string container;
    bool transient = false;           ///< An ordinary init container, which ends before the pod runs.
    CpuSet cpus;                      ///< Held exclusively.
    NumaSet memoryNodes;              ///< Empty if its memory is not pinned.
    std::vector<std::string> devices; ///< Sorted ids.
    std::string nic;
    Value details; ///< The agent's further fields of a container in `place -o json`.
};

struct Admission {
    enum class Outcome {
        Admitted,
        Refused,
        Undecided, ///< The search passed its bound, or the real agent would hang. The pod is not placed.
    };

    Outcome outcome = Outcome::Admitted;
    std::string reason;        ///< Upstream's, such as "TopologyAffinityError".
    std::string message;       ///< Upstream's sentence.
    Phrase brief;              ///< The cause in two or three words, for a tile: "no NUMA fit".
    Phrase cause;              ///< The cause in a plain sentence with its numbers; may be empty without a trace.
    std::vector<Grant> grants; ///< Init containers first.
    Value details;             ///< The agent's further fields of a step in `place -o json`.
    /// What the scheduler allocated to the pod's resource claims beforehand. No agent knows of it.
    std::vector<ClaimHold> claims;

    bool admitted() const { return outcome == Outcome::Admitted; }
};

/// One NUMA node's amounts, as a NodeResourceTopology object reports them.
struct Zone {
    int numaNode = 0;
    Resources capacity;
    Resources allocatable;
    Resources available;
    bool operator==(const Zone&) const = default;
};

/// The program on a node that admits pods, such as the kubelet: what it has handed out, and its rules for more.
/// A published agent is immutable; a change goes to a `clone`. Each `node` is the one that the agent serves, and
/// does not hold a pod that is being admitted.
class Agent {
public:
    virtual ~Agent() = default;
    virtual std::unique_ptr<Agent> clone() const = 0;

    /// A refusal leaves whatever side effects the real agent's would.
    virtual Admission admit(const Pod& pod, const Node& node, Trace* trace) = 0;
    /// The outcome and grants of `admit` on a clone, for whole-cluster passes; an agent may know a quicker way.
    virtual Admission probe(const Pod& pod, const Node& node) const { return clone()->admit(pod, node, nullptr); }
    /// Replays a pod that the input says is running. A refusal must leave no trace in the state.
    virtual Admission adopt(const Pod& pod, const Node& node) { return admit(pod, node, nullptr); }
    /// Does nothing for a pod that holds nothing.
    virtual void release(const Pod& pod) = 0;
    /// Takes a running pod's changed annotations. Throws InputError for a change that the agent cannot follow.
    virtual Admission update(const Pod& pod, const Node& node, Trace* trace);

    virtual std::vector<Grant> grantsOf(const Pod& pod) const = 0;
    virtual Occupancy occupancy(const Node& node) const = 0;
    /// What a topology exporter would publish; empty where there is none.
    virtual std::vector<Zone> zones() const { return {}; }
    /// The policies in a few words each, such as "static" and "single-numa-node".
    virtual std::vector<Phrase> policies() const = 0;
    /// Facts about the node that hold whichever pod is selected: pools, OOM order, evictions.
    virtual void describe(const Node& /*node*/, Trace& /*trace*/) const {}
    /// The node's entry in `place -o json`.
    virtual Value report(const Node& node) const = 0;
    /// These add to `describe` and `report` what follows from measured use, which no verdict may depend on.
    virtual void describeUse(const Node& /*node*/, const Catalog& /*catalog*/, Trace& /*trace*/) const {}
    virtual void reportUse(const Node& /*node*/, const Catalog& /*catalog*/, Value& /*entry*/) const {}

    /// The whole state, for a saved scenario. Pods are named by key. This is file format: keep it readable for good.
    virtual Value save() const = 0;
    /// On a freshly started agent; `node` already holds the pods. Throws InputError for a state that cannot be.
    virtual void restore(const Value& state, const Node& node) = 0;

protected:
    Agent() = default;
    Agent(const Agent&) = default;
};

using AgentPtr = std::shared_ptr<const Agent>;

} // namespace numascape
