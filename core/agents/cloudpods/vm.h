#pragma once

#include "core/model/pod.h"

/// Amounts here are whole CPUs and MiB, as upstream's are.
namespace numascape::cloudpods {

namespace key {
inline const Symbol arch{"numascape/arch"};
inline const Symbol hypervisor{"numascape/hypervisor"};
inline const Symbol provider{"numascape/provider"};
inline const Symbol extraCpus{"numascape/extra-cpus"};
inline const Symbol devices{"numascape/isolated-devices"};
inline const Symbol state{"numascape/state"};
} // namespace key

enum class VmState { Running, Creating, Stopped };
/// In the order of VmState.
inline constexpr std::array<std::string_view, 3> vmStateNames{"running", "creating", "stopped"};

std::optional<VmState> parseVmState(std::string_view name);

/// A pod, read as a virtual machine.
struct Vm {
    explicit Vm(const PodSpec& pod);

    Symbol project;
    std::int64_t vcpus = 0;
    std::int64_t memory = 0;
    std::int64_t extraCpus = 0;
    bool hasDevice = false;
    std::string arch;
    std::string hypervisor;
    std::string provider;
    VmState state = VmState::Running;
    /// Its driver leaves CPU and memory to another cloud.
    bool skipsFilters = false;
    /// An annotation whose value makes no sense; empty if there is none.
    Symbol malformed;
};

} // namespace numascape::cloudpods
