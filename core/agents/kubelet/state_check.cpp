#include "core/agents/kubelet/state_check.h"

#include "core/agents/kubelet/demand.h"
#include "core/agents/kubelet/kubelet_agent.h"
#include "core/model/input_error.h"
#include "core/model/node.h"

#include <algorithm>

namespace numascape::kubelet {
namespace {

InputError holdsReserved(const Pod& pod, const CpuSet& cpus) {
    return InputError(phrase("kubelet", "%1 holds CPUs %2, which are reserved").with(pod.key, cpus));
}

void checkPlacedContainer(const Pod& pod, const Container& container, const Holding& held, const Setup& setup) {
    const Demand demand = demandOf(container, *pod.spec, setup);
    const auto mismatch = [&](Symbol name, std::int64_t has, std::int64_t due) {
        return InputError(phrase("kubelet", "%1 cannot be as saved: of %2, its container %3 holds %4 for itself, but "
                                            "this kubelet gives it %5")
                              .with(pod.key, resource::title(name), container.name, resource::amount(name, has),
                                    resource::amount(name, due)));
    };
    // On cores of unequal size the kubelet may take more than it was asked for, and CPUs that are not free.
    const bool exact = setup.cpus.equalCores;
    if (exact ? held.cpus.size() != demand.cpus : held.cpus.empty() != (demand.cpus == 0))
        throw mismatch(resource::cpu, held.cpus.size() * 1000, demand.cpus * 1000);
    if (exact && held.cpus.intersects(setup.reserved))
        throw holdsReserved(pod, held.cpus & setup.reserved);
    for (const Block& block : held.blocks)
        if (block.bytes > demand.memory.get(block.type))
            throw mismatch(block.type, block.bytes, demand.memory.get(block.type));
    if (const std::int64_t due = demand.memory.get(resource::memory); due > 0 && held.memoryNodes == 0)
        throw mismatch(resource::memory, 0, due);
    for (const auto& [name, kind] : setup.deviceKinds)
        if (const std::int64_t count = (held.devices & kind.devices).size(); count != demand.devices.get(name))
            throw mismatch(name, count, demand.devices.get(name));
}

void checkMemoryAccounts(const State& state, const Setup& setup) {
    for (const MemoryType& type : setup.memoryTypes) {
        std::int64_t unclaimed = 0;
        for (const int position : Positions{setup.numa.all})
            unclaimed += type.allocatable[position] - state.pools.memory.freeOn(position, type.name);
        for (const auto& holder : state.holders)
            for (const Holding& holding : holder->holdings)
                for (const Block& block : holding.blocks) {
                    unclaimed -= block.type == type.name ? block.bytes : 0;
                    if (unclaimed < 0)
                        throw InputError(phrase("kubelet", "the pods hold more %1 than the NUMA nodes record as taken")
                                             .with(resource::title(type.name)));
                }
    }
}

void checkPlacedPods(const State& state, const Setup& setup, const Node& node) {
    // The kubelet behind another agent is not shown every pod.
    const bool seesEveryPod = node.spec->machine && node.spec->machine->agent == "kubelet";
    for (const Resident& resident : node.residents) {
        const Pod& pod = resident.pod;
        const Holder* holder = state.find(pod.key);
        if (resident.provenance != Provenance::Placed ||
            !(holder || (seesEveryPod && mayNeedManagers(*pod.spec, setup))))
            continue;
        for (std::size_t index = 0; index < containerCount(*pod.spec); ++index)
            checkPlacedContainer(pod, containerAt(*pod.spec, index), holder ? holder->holdings[index] : Holding(),
                                 setup);
    }
}

} // namespace

void checkPossible(const State& state, const Setup& setup, const Node& node) {
    checkPlacedPods(state, setup, node);
    // Under `static` they may be in use by pods that are not known.
    if (const CpuSet lost = setup.cpus.cpus - state.pools.sharedCpus; !setup.config.staticCpus && !lost.empty())
        throw InputError(phrase("kubelet", "CPUs %1 are not shared, which needs cpuManagerPolicy: static").with(lost));
    const auto wasPlaced = [](const Resident& resident) { return resident.provenance == Provenance::Placed; };
    if (setup.config.staticMemory && std::ranges::all_of(node.residents, wasPlaced))
        checkMemoryAccounts(state, setup);
}

void checkReplayedPods(const Node& node) {
    const auto* agent = dynamic_cast<const KubeletAgent*>(node.agent.get());
    // On unequal cores the kubelet itself ignores the reservation.
    if (!agent || !agent->setup().cpus.equalCores)
        return;
    for (const Resident& resident : node.residents)
        for (const Grant& grant : agent->grantsOf(resident.pod))
            if (const CpuSet taken = grant.cpus & agent->setup().reserved; !taken.empty())
                throw holdsReserved(resident.pod, taken);
}

} // namespace numascape::kubelet
