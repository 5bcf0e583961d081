#pragma once

#include "core/model/resources.h"
#include "core/model/topology.h"
#include "core/model/value.h"

namespace numascape::kubelet {

enum class TopologyPolicy { None, BestEffort, Restricted, SingleNumaNode };

/// Upstream's spellings, in the order of TopologyPolicy.
inline constexpr std::array<std::string_view, 4> topologyPolicyNames{"none", "best-effort", "restricted",
                                                                     "single-numa-node"};

inline std::string nameOf(TopologyPolicy policy) {
    return std::string(topologyPolicyNames[static_cast<std::size_t>(policy)]);
}

struct CpuOptions {
    bool fullCoresOnly = false;
    bool acrossNuma = false;
    bool strictReservation = false;
    bool alignByL3 = false;
    bool alignBySocket = false;
    bool acrossCores = false;

    // These two follow from the kubelet's version.
    bool l3RoundsDown = false;
    bool spreadHeedsSockets = false;
};

/// A key of `cpuManagerPolicyOptions`.
struct CpuOptionName {
    std::string_view name;
    bool CpuOptions::* flag;
};

inline constexpr std::array<CpuOptionName, 6> cpuOptionNames{{
    {"full-pcpus-only", &CpuOptions::fullCoresOnly},
    {"distribute-cpus-across-numa", &CpuOptions::acrossNuma},
    {"strict-cpu-reservation", &CpuOptions::strictReservation},
    {"prefer-align-cpus-by-uncorecache", &CpuOptions::alignByL3},
    {"align-by-socket", &CpuOptions::alignBySocket},
    {"distribute-cpus-across-cores", &CpuOptions::acrossCores},
}};

/// Pairs of options that cannot both be on.
inline constexpr std::array<std::pair<bool CpuOptions::*, bool CpuOptions::*>, 4> cpuOptionConflicts{{
    {&CpuOptions::acrossCores, &CpuOptions::fullCoresOnly},
    {&CpuOptions::acrossCores, &CpuOptions::acrossNuma},
    {&CpuOptions::acrossCores, &CpuOptions::alignByL3},
    {&CpuOptions::acrossNuma, &CpuOptions::alignByL3},
}};

inline std::string nameOf(bool CpuOptions::* flag) {
    return std::string(std::ranges::find(cpuOptionNames, flag, &CpuOptionName::flag)->name);
}

inline constexpr std::string_view alphaGate = "CPUManagerPolicyAlphaOptions";
inline constexpr std::string_view betaGate = "CPUManagerPolicyBetaOptions";
inline constexpr std::string_view topologyBetaGate = "TopologyManagerPolicyBetaOptions";
/// Kept only so that the import can say that it is not modelled.
inline constexpr std::string_view podManagersGate = "PodLevelResourceManagers";
inline constexpr std::string_view closestOption = "prefer-closest-numa-nodes";
inline constexpr std::string_view numaLimitOption = "max-allowable-numa-nodes";
/// Our own field, for a node whose report shows a static policy but no reservation, without which no kubelet starts.
inline constexpr std::string_view unreservedField = "numascape/unreserved";
/// Our own field: a PerformanceProfile's `hugepages`, kept for whatever hardware the node is found to have.
inline constexpr std::string_view bootHugepagesField = "numascape/hugepages";
/// Our own field, on settings that no machine holds yet: they name no policy, and the main file that may was not read.
inline constexpr std::string_view partialField = "numascape/partial";
/// Our own field, on settings that came from flags or drop-ins alone, and so go on top of a main file that comes later.
inline constexpr std::string_view amendsField = "numascape/amends";
inline constexpr std::int64_t defaultNumaNodeLimit = 8;

/// The fields of a KubeletConfiguration that bear on placement.
struct Config {
    bool staticCpus = false;
    CpuOptions cpuOptions;
    TopologyPolicy topologyPolicy = TopologyPolicy::None;
    bool podScope = false;
    bool preferClosest = false;
    std::int64_t numaNodeLimit = defaultNumaNodeLimit;
    bool staticMemory = false;
    std::map<int, Quantities> reservedMemory; ///< By NUMA id.
    CpuSet reservedSystemCpus;
    /// The size of `reservedSystemCpus` if it is set; otherwise kubeReserved plus systemReserved.
    Quantity cpuReservation;
    /// Bytes: kubeReserved, systemReserved and the hard eviction threshold.
    std::int64_t memoryReservation = 0;
    bool mayReserveNothing = false;
    std::int64_t maxPods = 110;
};

/// Reads the `kubelet` block of Machine::settings. Throws InputError for a malformed value or an unknown policy or
/// option; whether the kubelet would start is for `checkStartable` to say.
Config readConfig(const Value& block, const Topology& topology);

/// Whether a threshold that `evictionHard` leaves out has its default, rather than being off.
bool hasDefaultEviction(const Value& block);

/// The `memoryReservation` alone, whatever state the other fields are in.
std::int64_t memoryReservationOf(const Value& block, const Topology& topology);

/// Throws InputError, in plain words, if the kubelet would not start.
void checkStartable(const Config& config, const Topology& topology);

/// The fields of a `kubelet` block that `readConfig` reads, and nothing else.
Value relevantFields(const Value& block);

/// What the kubelet would report as the Node's allocatable.
Resources allocatableOf(const Config& config, const Topology& topology);

/// Reads a switch as Go does ("1", "t", "True"...). Nothing for any other text.
std::optional<bool> parseSwitch(std::string_view text);

} // namespace numascape::kubelet
