#pragma once

#include "core/model/machine.h"

namespace numascape::cloudpods {

/// A host as it is configured. Memory is in MiB.
struct HostSpec {
    /// Throws InputError for a setting that cannot be.
    explicit HostSpec(const Machine& machine);

    CpuSet cpus;
    std::int64_t memory = 0;
    std::string arch;
    double cpuOvercommit = 1;
    double memoryOvercommit = 1;
    std::int64_t kvmMaxVcpus = 0; ///< 0 for no limit.
    std::int64_t reservedCpus = 0;
    std::int64_t reservedMemory = 0;
    std::int64_t gpuReservedCpus = 0;
    std::int64_t gpuReservedMemory = 0;

    /// After overcommit. The host's own memory is reserved before that, but its own CPUs after.
    std::int64_t totalCpu = 0;
    std::int64_t totalMemory = 0;
};

inline constexpr std::int64_t overcommitLimit = 1000;
inline constexpr std::int64_t reserveLimit = INT32_MAX;

/// The `cloudpods` block alone. Throws InputError for a misspelt field.
Value hostSettingsIn(const Value& settings);

} // namespace numascape::cloudpods
