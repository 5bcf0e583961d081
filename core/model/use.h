#pragma once

#include "core/model/workload.h"

#include <array>
#include <unordered_map>

/// What pods really use, beside what they request. No scheduler or agent reads it to reach a verdict.
namespace numascape {

enum class Statistic { Mean, Median, P90, P95, P99, Peak };

/// The samples of one resource, summed up in millicores or bytes. With no samples, the use is unknown.
struct UseFigures {
    std::int64_t samples = 0;
    std::array<std::int64_t, 6> amounts{}; ///< By Statistic. They are all the same for one sample.

    bool known() const { return samples > 0; }
    std::int64_t operator[](Statistic which) const { return amounts[static_cast<std::size_t>(which)]; }
    bool operator==(const UseFigures&) const = default;
};

struct ContainerUse {
    Symbol name; ///< Empty for a whole pod whose containers were not told apart.
    UseFigures cpu;
    UseFigures memory;
    bool operator==(const ContainerUse&) const = default;
};

/// One resource of a workload through time, for each replica. A point at which no pod was measured is NaN.
struct UseCurve {
    std::vector<float> mean;
    std::vector<float> highest; ///< Of the busiest replica.
};

struct WorkloadUse {
    /// Over all its pods, past ones too: the mean is that of all samples, and the rest are the busiest replica's.
    std::vector<ContainerUse> containers;
    std::int64_t pods = 0; ///< How many were measured.
    UseCurve cpu;          ///< Both are empty for a snapshot.
    UseCurve memory;
};

/// All that was measured in a cluster; see `Catalog::use`.
struct MeasuredUse {
    std::int64_t from = 0; ///< In seconds since 1970. Both are 0 if the source does not say when.
    std::int64_t to = 0;
    std::int64_t curveStep = 0; ///< Seconds between the points of a UseCurve, which start at `from`. 0 in a snapshot.
    bool carriedOver = false;   ///< It was measured for an earlier baseline.
    /// By key, for the pods that ran when it was read. One with no containers was missed, although others of its
    /// workload were measured.
    std::unordered_map<Symbol, std::vector<ContainerUse>> pods;
    std::map<WorkloadId, WorkloadUse> workloads;

    bool isSnapshot() const { return curveStep == 0; }
};

/// What one pod uses while it runs: its one sample, or its mean over a history. No value means unknown.
struct PodUse {
    std::optional<std::int64_t> cpuMilli;
    std::optional<std::int64_t> memory;
    bool estimated = false; ///< It is a new replica, and these are its workload's means.

    bool known() const { return cpuMilli || memory; }
    /// Nothing for any resource but CPU and memory.
    std::optional<std::int64_t> of(Symbol resourceName) const;
};

/// Any figure but the mean is the sum of its containers', which need not have come at one time.
PodUse useOf(const Pod& pod, const Catalog& catalog, Statistic figure = Statistic::Mean);

/// The same without the containers that have CPUs of their own on that node.
PodUse unpinnedUseOf(const Pod& pod, const Node& node, const Catalog& catalog);

/// The sum over some running pods. An amount has no value until a pod with figures for it is added.
struct UseTotal {
    std::optional<std::int64_t> cpuMilli;
    std::optional<std::int64_t> memory;
    std::int64_t measured = 0; ///< These three count pods.
    std::int64_t estimated = 0;
    std::int64_t unknown = 0;

    bool known() const { return cpuMilli || memory; }
    std::optional<std::int64_t> of(Symbol resourceName) const;
    UseTotal& operator+=(const PodUse& pod);
    UseTotal& operator+=(const UseTotal& more);
    bool operator==(const UseTotal&) const = default;
};

/// With a namespace, only its pods count.
UseTotal useOf(const Node& node, const Catalog& catalog, Symbol namespaceName = {});
UseTotal useOf(const Workload& workload, const Catalog& catalog);
UseTotal useOf(const Cluster& cluster);
/// Whether its pods use more CPU or memory than it has, as they can if they use more than they request.
bool isOverused(const Node& node, const Catalog& catalog);

} // namespace numascape
