#include "core/agents/kubelet/saved_state.h"

#include "core/agents/kubelet/demand.h"
#include "core/agents/kubelet/state_check.h"
#include "core/model/input_error.h"
#include "core/model/node.h"

namespace numascape::kubelet {
namespace {

Value saveDevices(const DeviceSet& devices, const Setup& setup) {
    Value saved;
    for (const int position : devices) {
        const Device& device = setup.topology().devices[position];
        saved.at(device.resource.str()).append(device.id);
    }
    return saved;
}

Value saveHolding(const Holding& holding, const Setup& setup) {
    Value saved;
    if (!holding.cpus.empty())
        saved.set("cpus", holding.cpus.str());
    if (holding.memoryNodes != 0)
        saved.set("memoryNodes", setup.numa.idsOf(holding.memoryNodes).str());
    for (const Block& block : holding.blocks)
        saved.at("memory").set(block.type.str(), Quantity::fromUnits(block.bytes).str());
    if (!holding.devices.empty())
        saved.set("devices", saveDevices(holding.devices, setup));
    return saved;
}

int readKnownDevice(const Value& id, Symbol resource, const Setup& setup) {
    if (const auto device = setup.findDevice(resource, id.text()))
        return *device;
    throw InputError(phrase("kubelet", "the machine has no %1 with the id %2").with(resource, id.text()), id.line());
}

DeviceSet restoreDevices(const Value& saved, const Setup& setup) {
    DeviceSet devices;
    for (const Value& ids : saved.fields())
        for (const Value& id : ids.items())
            devices.insert(readKnownDevice(id, Symbol(ids.key()), setup));
    return devices;
}

Holding restoreHolding(const Value& saved, const Setup& setup) {
    saved.allowOnly({"cpus", "memoryNodes", "memory", "devices"});
    Holding holding{.cpus = readKnownCpus(saved["cpus"], setup),
                    .memoryNodes = knownNodes(saved["memoryNodes"].numaNodes(), setup, saved.line())};
    if (!holding.cpus.empty() && !setup.config.staticCpus)
        throw InputError(
            phrase("kubelet", "the container %1 holds the exclusive CPUs %2, which needs cpuManagerPolicy: static")
                .with(saved.key(), holding.cpus),
            saved.line());
    for (const Value& size : saved["memory"].fields())
        holding.blocks.push_back(
            knownBlock(holding.memoryNodes, Symbol(size.key()), size.quantity().units(), setup, size.line()));
    holding.devices = restoreDevices(saved["devices"], setup);
    return holding;
}

Value saveLedger(const MemoryLedger& ledger, const Setup& setup) {
    Value saved;
    for (const int position : Positions{setup.config.staticMemory ? setup.numa.all : 0}) {
        Value taken = Value::map();
        for (const MemoryType& type : setup.memoryTypes)
            if (const std::int64_t bytes = type.allocatable[position] - ledger.freeOn(position, type.name); bytes > 0)
                taken.set(type.name.str(), Quantity::fromUnits(bytes).str());
        if (ledger.blocksOn(position) > 0 || !taken.fields().empty())
            saved.append(Value::map({{"numaNode", setup.numa.at(position).id},
                                     {"group", setup.numa.idsOf(ledger.groupOf(position)).str()},
                                     {"blocks", ledger.blocksOn(position)},
                                     {"taken", taken}}));
    }
    return saved;
}

[[noreturn]] void rejectUnpinnedMemory(int line) {
    throw InputError(phrase("kubelet", "pinned memory needs NUMA nodes, and memoryManagerPolicy: Static"), line);
}

void restoreLedger(const Value& saved, MemoryLedger& ledger, const Setup& setup) {
    for (const Value& entry : saved.items()) {
        entry.allowOnly({"numaNode", "group", "blocks", "taken"});
        const Mask node = knownNodes(entry["numaNode"].numaNodes(), setup, entry.line());
        if (!setup.config.staticMemory || widthOf(node) != 1)
            rejectUnpinnedMemory(entry.line());
        const int position = std::countr_zero(node);
        ledger.setGroup(position, knownNodes(entry["group"].numaNodes(), setup, entry.line()),
                        entry["blocks"].integer());
        for (const Value& size : entry["taken"].fields()) {
            const Block taken = knownBlock(node, Symbol(size.key()), size.quantity().units(), setup, size.line());
            ledger.setFree(position, taken.type, ledger.freeOn(position, taken.type) - taken.bytes);
        }
    }
}

} // namespace

CpuSet readKnownCpus(const Value& list, const Setup& setup) {
    CpuSet cpus = list.cpus();
    if (const CpuSet missing = cpus - setup.cpus.cpus; !missing.empty())
        throw InputError(phrase("kubelet", "the machine has no CPUs %1").with(missing), list.line());
    return cpus;
}

Mask knownNodes(const NumaSet& ids, const Setup& setup, int line) {
    if (const NumaSet missing = ids - setup.topology().numaIds(); !missing.empty())
        throw InputError(phrase("kubelet", "the machine has no NUMA node %1").with(missing), line);
    return setup.numa.maskOf(ids);
}

Block knownBlock(Mask nodes, Symbol type, std::int64_t bytes, const Setup& setup, int line) {
    if (nodes == 0 || !setup.config.staticMemory)
        rejectUnpinnedMemory(line);
    const MemoryType* known = setup.findMemoryType(type);
    if (!known || bytes < 0 || bytes > sumOver(nodes, known->capacity))
        throw InputError(phrase("kubelet", "NUMA node %1 does not have the %2 that is recorded for it")
                             .with(setup.numa.idsOf(nodes), resource::title(type)),
                         line);
    return {nodes, type, bytes};
}

void settleOwnership(State& state, const Setup& setup) {
    CpuSet owned = state.pools.sharedCpus;
    state.pools.usedDevices = {};
    for (const auto& holder : state.holders) {
        const Holding all = combined(holder->holdings);
        if (setup.cpus.equalCores && owned.intersects(all.cpus))
            throw InputError(phrase("kubelet", "%1 holds CPUs %2, which are shared or another pod's as well")
                                 .with(holder->pod.key, owned & all.cpus));
        if (const DeviceSet twice = state.pools.usedDevices & all.devices; !twice.empty())
            throw InputError(phrase("kubelet", "%1 holds the device %2, which is another pod's as well")
                                 .with(holder->pod.key, setup.sortedIdsOf(twice).front()));
        owned |= all.cpus;
        state.pools.usedDevices |= all.devices;
    }
}

Value saveState(const State& state, const Setup& setup) {
    Value saved = Value::map({{"sharedCpus", state.pools.sharedCpus.str()}});
    if (Value memory = saveLedger(state.pools.memory, setup); !memory.isNull())
        saved.set("memory", std::move(memory));
    DeviceSet others = state.pools.usedDevices;
    for (const auto& holder : state.holders) {
        const Holding all = combined(holder->holdings);
        others -= all.devices;
        if (setup.cpus.equalCores && all.cpus.intersects(setup.reserved))
            saved.set(holdsReservedField, true);
    }
    if (!others.empty())
        saved.set("otherDevices", saveDevices(others, setup));
    for (const auto& holder : state.holders) {
        Value containers;
        for (std::size_t index = 0; index < holder->holdings.size(); ++index)
            if (const Holding& holding = holder->holdings[index]; !holding.empty())
                containers.set(containerAt(*holder->pod.spec, index).name, saveHolding(holding, setup));
        saved.at("pods").set(holder->pod.key.str(), std::move(containers));
    }
    return saved;
}

State restoreState(const Value& saved, const Setup& setup, const Node& node) {
    saved.allowOnly({"sharedCpus", "memory", "otherDevices", "pods", holdsReservedField});
    State state(setup);
    if (!saved["sharedCpus"].isNull())
        state.pools.sharedCpus = readKnownCpus(saved["sharedCpus"], setup);
    restoreLedger(saved["memory"], state.pools.memory, setup);
    for (const Value& containers : saved["pods"].fields()) {
        const Resident* resident = node.find(Symbol(containers.key()));
        if (!resident)
            throw InputError(
                phrase("kubelet", "the saved state names %1, which is not on the node").with(containers.key()),
                containers.line());
        Holdings holdings(containerCount(*resident->pod.spec));
        for (const Value& container : containers.fields()) {
            const auto index = indexOfContainer(*resident->pod.spec, container.key());
            if (!index)
                throw InputError(phrase("kubelet", "%1 has no container %2").with(containers.key(), container.key()),
                                 container.line());
            holdings[*index] = restoreHolding(container, setup);
        }
        state.record(resident->pod, std::move(holdings));
    }
    settleOwnership(state, setup);
    state.pools.usedDevices |= restoreDevices(saved["otherDevices"], setup);
    checkPossible(state, setup, node);
    return state;
}

} // namespace numascape::kubelet
