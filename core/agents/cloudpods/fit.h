#pragma once

#include "core/agents/cloudpods/host_spec.h"
#include "core/agents/cloudpods/vm.h"

namespace numascape::cloudpods {

struct Amounts {
    std::int64_t cpus = 0;
    std::int64_t memory = 0;
};

/// What a host's VMs add up to. Live ones are running or being created.
struct Load {
    Amounts running;
    Amounts live;
    Amounts liveWithDevice;
    std::int64_t creating = 0;
};

/// What one filter found free, with the terms of its sum.
struct Room {
    std::int64_t committable = 0; ///< After overcommit.
    std::int64_t live = 0;
    std::int64_t hostReserve = 0;
    std::int64_t gpuReserve = 0;  ///< What the unused GPU reserve takes away (below 0) or adds.
    std::int64_t statedTotal = 0; ///< The total that upstream's message gives.
    std::int64_t request = 0;

    std::int64_t free() const { return committable - live - hostReserve + gpuReserve; }
};

/// The host_cpu and host_memory filters on one host.
struct Fit {
    enum class Failure { None, Malformed, Architecture, VcpuLimit, Cpu, Memory };

    Failure failure = Failure::None;
    /// Of the filters that ran; none runs after a failure.
    std::optional<Room> cpu;
    std::optional<Room> memory;

    bool passes() const { return failure == Failure::None; }
    /// How many such VMs a filter would take, or all of them together; nothing if no such filter ran.
    std::optional<std::int64_t> cpuCapacity() const;
    std::optional<std::int64_t> memoryCapacity() const;
    std::optional<std::int64_t> capacity() const;
};

Fit fitOf(const Vm& vm, const HostSpec& host, const Load& load);

/// What is free for a VM with or without a device, whatever it asks for.
Room cpuRoom(const HostSpec& host, const Load& load, bool hasDevice);
Room memoryRoom(const HostSpec& host, const Load& load, bool hasDevice);

} // namespace numascape::cloudpods
