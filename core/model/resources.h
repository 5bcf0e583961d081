#pragma once

#include "core/model/phrase.h"
#include "core/model/quantity.h"
#include "core/model/symbol_map.h"

namespace numascape {

namespace resource {

inline const Symbol cpu{"cpu"};
inline const Symbol memory{"memory"};
inline const Symbol pods{"pods"};
inline const Symbol ephemeralStorage{"ephemeral-storage"};
inline const Symbol reclaimedMillicpu{"resource.katalyst.kubewharf.io/reclaimed_millicpu"};
inline const Symbol reclaimedMemory{"resource.katalyst.kubewharf.io/reclaimed_memory"};
inline const Symbol netBandwidth{"resource.katalyst.kubewharf.io/net_bandwidth"};
/// Counts the GPUs of a node's ResourceSlices among its amounts. No Node states it, and no pod requests it.
inline const Symbol claimedGpus{"resource.k8s.io/gpu"};

bool isHugepages(Symbol name);
/// Named with a domain outside kubernetes.io, such as nvidia.com/gpu.
bool isExtended(Symbol name);
bool isGpu(Symbol name);
/// Such as a time slice under a name of its own, or a MIG partition.
bool isPartOfGpu(Symbol name);
/// "hugepages-1Gi" for pages of that many bytes.
Symbol hugepages(std::int64_t pageBytes);

/// For people: "CPU", "memory", "GPU", or the name itself.
Phrase title(Symbol name);
/// For people: an amount in scheduler units, as CPUs, bytes or a count.
Phrase amount(Symbol name, std::int64_t value);

} // namespace resource

/// Amounts as a manifest states them. An explicit 0 differs from an absent resource.
using Quantities = SymbolMap<Quantity>;

/// Amounts in scheduler units: millicores for cpu, and whole units, rounded up, for all else.
using Resources = SymbolMap<std::int64_t>;

Resources toResources(const Quantities& quantities);
Quantities toQuantities(const Resources& resources);

/// Sums saturate rather than overflow.
std::int64_t saturatingAdd(std::int64_t left, std::int64_t right);
Resources& operator+=(Resources& total, const Resources& more);
Quantities& operator+=(Quantities& total, const Quantities& more);
/// Raises each amount in `highest` to that in `other`.
void raiseTo(Quantities& highest, const Quantities& other);

} // namespace numascape
