#pragma once

#include "core/agents/katalyst/ledger.h"

namespace numascape::katalyst {

struct Hint {
    Mask nodes = 0; ///< 0 for no set.
    bool preferred = false;
};

/// Which groups of NUMA nodes may serve one request.
struct GroupRule {
    enum class Obstacle { None, Short, Occupied, Narrow, Wide, CrossSocket, Reuse };

    std::int64_t need = 0; ///< In scheduler units, as is `free`.
    Amounts free{};
    std::int64_t width = 1; ///< The preferred size, and the least.
    bool singleNode = false;
    bool oneSocket = false; ///< Unless it is larger than a socket.
    Mask occupied = 0;      ///< None of these may be in it.
    Mask required = 0;      ///< All of these must be.

    Obstacle obstacleOn(Mask group, const Site& site) const;
};

struct HintList {
    Symbol resource;
    bool aligned = false;
    std::vector<Hint> hints;
    std::optional<GroupRule> rule; ///< What listed the hints, unless they are fixed or a NIC's.

    /// Whether it is the single hint that has no set.
    bool takesAny() const { return hints.size() == 1 && hints.front().nodes == 0; }
    /// Null if the set is not listed.
    const Hint* find(Mask nodes) const;
};

HintList listHints(Symbol resource, bool aligned, const GroupRule& rule, const Site& site);

/// The lists for one of the tenant's containers: devices, CPU, memory, bandwidth.
std::vector<HintList> hintsFor(const Ledger& ledger, const Tenant& tenant, std::size_t container);

/// Whether the native policy gives the container CPUs of its own.
bool pinsNatively(const PodSpec& pod, const Ask& ask);

/// How a pod's `namespace_type` sees a NIC.
struct NicStanding {
    bool allowed = true;
    bool preferred = true;
};
NicStanding standingOf(const Nic& nic, std::string_view namespaceType);
/// Whether a `namespace_type` rules out some namespace, rather than only preferring one.
bool isStrictNamespaceType(std::string_view namespaceType);
bool isUsable(const Ledger& ledger, std::size_t nic, const Demand& demand, std::int64_t request);

} // namespace numascape::katalyst
