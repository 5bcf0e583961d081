#include "core/agents/cloudpods/fit.h"

namespace numascape::cloudpods {

namespace {

/// Every name that upstream does not know counts as x86, "arm64" too.
bool runsOn(const std::string& guest, const std::string& host) {
    if (guest == "arm" || guest == "aarch32" || guest == "aarch64")
        return host == "aarch64";
    if (guest == "riscv" || guest == "riscv32" || guest == "riscv64")
        return host == "riscv64";
    return host != "aarch64" && host != "riscv64";
}

Fit::Failure cpuFailure(const Vm& vm, const HostSpec& host, const Room& room) {
    using enum Fit::Failure;
    if (vm.hypervisor != "pod" && !runsOn(vm.arch, host.arch))
        return Architecture;
    if (host.kvmMaxVcpus > 0 && host.kvmMaxVcpus < room.request)
        return VcpuLimit;
    return room.free() < room.request ? Cpu : None;
}

} // namespace

std::optional<std::int64_t> Fit::cpuCapacity() const {
    if (!cpu)
        return std::nullopt;
    return passes() || failure == Failure::Memory ? cpu->free() / cpu->request : 0;
}

std::optional<std::int64_t> Fit::memoryCapacity() const {
    if (!memory)
        return std::nullopt;
    return passes() ? memory->free() / memory->request : 0;
}

std::optional<std::int64_t> Fit::capacity() const {
    if (!passes())
        return 0;
    if (cpu && memory)
        return std::min(cpuCapacity(), memoryCapacity());
    return cpu ? cpuCapacity() : memoryCapacity();
}

Room cpuRoom(const HostSpec& host, const Load& load, bool hasDevice) {
    const std::int64_t spare = std::max<std::int64_t>(0, host.gpuReservedCpus - load.liveWithDevice.cpus);
    return {.committable = host.totalCpu,
            .live = load.live.cpus,
            .hostReserve = host.reservedCpus,
            .gpuReserve = hasDevice ? 0 : -spare,
            .statedTotal = host.totalCpu - (hasDevice ? host.gpuReservedCpus : 0)};
}

Room memoryRoom(const HostSpec& host, const Load& load, bool hasDevice) {
    // Upstream never withholds this reserve, yet adds it for a VM with a device.
    const std::int64_t spare = std::max<std::int64_t>(0, host.gpuReservedMemory - load.liveWithDevice.memory);
    return {.committable = host.totalMemory,
            .live = load.live.memory,
            .gpuReserve = hasDevice ? spare : 0,
            .statedTotal = host.totalMemory - (hasDevice ? host.gpuReservedMemory : 0)};
}

Fit fitOf(const Vm& vm, const HostSpec& host, const Load& load) {
    if (!vm.malformed.empty())
        return {.failure = Fit::Failure::Malformed};
    Fit fit;
    if (vm.skipsFilters)
        return fit;
    if (vm.vcpus > 0) {
        fit.cpu = cpuRoom(host, load, vm.hasDevice);
        fit.cpu->request = vm.vcpus + vm.extraCpus;
        fit.failure = cpuFailure(vm, host, *fit.cpu);
    }
    if (vm.memory > 0 && fit.passes()) {
        fit.memory = memoryRoom(host, load, vm.hasDevice);
        fit.memory->request = vm.memory;
        if (fit.memory->free() < vm.memory)
            fit.failure = Fit::Failure::Memory;
    }
    return fit;
}

} // namespace numascape::cloudpods
