#pragma once

#include "core/agents/katalyst/ledger.h"

namespace numascape::katalyst {

struct Hint {
    Mask nodes = 0; ///< 0 if any NUMA node will do.
    bool preferred = false;
};

/// Which groups of NUMA nodes may serve one request.
struct GroupRule {
    enum class Obstacle { None, Short, Occupied, Narrow, Wide, CrossSocket, Reuse };

    std::int64_t need = 0; ///< In scheduler units, as is `free`.
    Amounts free{};
    std::int64_t width = 1; ///< The fewest NUMA nodes that a group may have, and the preferred number.
    bool singleNode = false;
    bool oneSocket = false; ///< Unless it is larger than a socket.
    Mask occupied = 0;      ///< None of these may be in it.
    Mask required = 0;      ///< All of these must be.

    Obstacle obstacleOn(Mask group, const Setup& setup) const;
};

struct HintList {
    Symbol resource;
    bool aligned = false;
    std::vector<Hint> hints;
    std::optional<GroupRule> rule; ///< The rule that made `hints`; none for fixed hints and those of NICs.

    /// Whether its only hint is that any NUMA node will do.
    bool takesAny() const { return hints.size() == 1 && hints.front().nodes == 0; }
    /// Null if the set is not listed.
    const Hint* find(Mask nodes) const;
};

HintList listHints(Symbol resource, bool aligned, const GroupRule& rule, const Setup& setup);

/// The lists for one of the pod's containers: devices, CPU, memory, bandwidth.
std::vector<HintList> hintsFor(const Ledger& ledger, const PodAllocation& allocation, std::size_t container);

/// Whether the native policy gives the container CPUs of its own.
bool pinsNatively(const PodSpec& pod, const Request& request);

/// Whether a pod's `namespace_type` allows a NIC, and whether it prefers it.
struct NamespaceMatch {
    bool allowed = true;
    bool preferred = true;
};
NamespaceMatch matchNamespace(const Nic& nic, std::string_view namespaceType);
/// Whether a `namespace_type` rules out some namespace, rather than only preferring one.
bool isStrictNamespaceType(std::string_view namespaceType);
bool isUsable(const Ledger& ledger, std::size_t nic, const Demand& demand, std::int64_t bandwidth);

} // namespace numascape::katalyst
