#pragma once

#include "core/agents/katalyst/enhancement.h"

namespace numascape::katalyst {

inline const std::string reservePool = "reserve";
inline const std::string reclaimPool = "reclaim";
inline const std::string sharePool = "share";
/// The pool name that dedicated containers carry. No such pool is laid out.
inline const std::string dedicatedPool = "dedicated";

/// For an amount that is not negative.
constexpr std::int64_t divideUp(std::int64_t amount, std::int64_t unit) {
    return amount / unit + (amount % unit > 0 ? 1 : 0);
}

/// The level must be valid. PodClass lists the levels in the same order as KatalystLevel.
constexpr PodClass classOf(KatalystLevel level) {
    return static_cast<PodClass>(static_cast<int>(PodClass::Dedicated) + static_cast<int>(level));
}

enum class Role { Init, Main, Sidecar };

/// What one container requests. It gets an entry for each amount that it states, even for 0.
struct Request {
    const Container* container = nullptr;
    Role role = Role::Main;
    std::optional<std::int64_t> cpuMilli;
    std::optional<std::int64_t> memory;
    std::optional<std::int64_t> bandwidth;
    bool plainAndReclaimed = false; ///< It asks for CPU or for memory under both the plain and the reclaimed name.

    std::int64_t cores() const { return divideUp(cpuMilli.value_or(0), 1000); }
};

/// A pod as the agent reads it.
struct Demand {
    Demand(Pod thePod, const Enhancement& defaults);

    Pod pod;
    KatalystLevel level;
    bool ignoresGrantErrors = false; ///< The kubelet ignores its failed grants.
    bool bypassesAgent = false;      ///< It belongs to a DaemonSet, and the kubelet never shows it to the agent.
    bool binding = false;
    bool exclusive = false; ///< Only with `binding`.
    bool restricted = false;
    std::string namedPool; ///< As stated; may be empty.
    std::string namespaceType;
    std::vector<Request> requests; ///< Init containers first.
    std::size_t main = 0;          ///< Position in `requests`.

    const std::string& sharedPool() const { return namedPool.empty() ? sharePool : namedPool; }
    /// What is invalid in the pod's annotations; empty if nothing is.
    Phrase error() const;
};

/// Why a pod of that level cannot name that pool; empty if it can.
Phrase poolNameError(KatalystLevel level, const std::string& pool);

} // namespace numascape::katalyst
