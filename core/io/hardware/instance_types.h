#pragma once

#include "core/io/hardware/hardware.h"

#include <span>

/// The cloud instance types of resources/instance-types.csv, which is read when one is first asked for.
namespace numascape::io {

/// What one real machine of the type reported. docs/hardware.md names the source.
struct InstanceType {
    std::string cloud; ///< "aws", "azure", "gcp" or "alicloud".
    std::string name;
    bool arm = false;
    std::string processor;
    int cpus = 0;
    int sockets = 1;
    int threadsPerCore = 1;
    bool adjacentSiblings = false;
    std::vector<CpuSet> numaCpus;
    int l3Caches = 0;         ///< 0 if unknown, like the amounts below.
    std::int64_t l3Bytes = 0; ///< Of all caches together.
    std::int64_t memory = 0;
    int gpus = 0;
};

std::span<const InstanceType> instanceTypes();
std::vector<std::string> instanceTypeNames();
/// In any case of letters, as Azure's labels vary. Null if there is none.
const InstanceType* findInstanceType(std::string_view name);
/// Its GPUs have no NUMA node, unless the machine has only one.
Hardware hardwareOf(const InstanceType& type);

/// For a type that `known` lacks: one with the NUMA count that is commonest among those with the same architecture and
/// CPUs, in the cloud that the name suggests if that has any. Null if there is none.
const InstanceType* likeliestType(std::span<const InstanceType> known, std::string_view name, bool arm, int cpus);

} // namespace numascape::io
