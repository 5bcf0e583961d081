#include "core/agents/katalyst/saved_state.h"

#include "core/agents/katalyst/hints.h"
#include "core/model/input_error.h"

namespace numascape::katalyst {
namespace {

constexpr std::array<std::pair<const char*, Mask Affinity::*>, 3> affinityFields{
    {{"cpu", &Affinity::cpu}, {"memory", &Affinity::memory}, {"bandwidth", &Affinity::bandwidth}}};

Value saveMemory(const Setup& setup, const MemoryEntry& entry) {
    Value saved = Value::map({{"level", std::string(nameOf(entry.level))}});
    if (entry.nodes != 0)
        saved.set("numaNodes", setup.numa.idsOf(entry.nodes).str());
    for (const std::int64_t bytes : entry.held)
        saved.at("bytes").append(bytes);
    if (entry.exclusive)
        saved.set("exclusive", true);
    return saved;
}

Value saveHolding(const Setup& setup, const Holding& holding) {
    Value saved = Value::map();
    for (const auto& [name, nodes] : affinityFields)
        if (holding.affinity.*nodes != 0)
            saved.at("hints").set(name, setup.numa.idsOf(holding.affinity.*nodes).str());
    if (const auto& entry = holding.cpu)
        saved.set("cpu", Value::map({{"level", std::string(nameOf(entry->level))},
                                     {"pool", entry->pool},
                                     {"cpus", entry->cpus.str()}}));
    if (holding.memory)
        saved.set("memory", saveMemory(setup, *holding.memory));
    if (holding.nic || holding.emptyNicGrant)
        saved.set("nic", holding.nic ? setup.nics[*holding.nic].nic->name : "");
    for (const std::size_t device : holding.devices) {
        const Device& held = setup.topology().devices[device];
        saved.at("devices").at(held.resource.str()).append(held.id);
    }
    return saved;
}

class LedgerReader {
public:
    explicit LedgerReader(Ledger& ledger) : ledger_(ledger), setup_(*ledger.setup) {}

    void read(const Value& state, const Node& node) {
        state.allowOnly({"pods", "pools", "demand"});
        for (const Value& saved : state["pods"].items())
            readPod(saved, node);
        ledger_.recount();
        const Amounts freeMemory = ledger_.freeMemory();
        require(std::ranges::min(freeMemory) >= 0, state["pods"]);
        for (std::size_t nic = 0; nic < setup_.nics.size(); ++nic)
            require(ledger_.freeBandwidth(nic) >= 0, state["pods"]);
        if (!state.isNull() && state["pools"].isNull() != setup_.config.native)
            throw InputError(
                phrase("katalyst", "the saved state was written under another cpuPolicy than the Machine's"),
                state.line());
        if (!state["pools"].isNull())
            readLayout(state);
        for (const Resident& resident : node.residents)
            if (resident.provenance == Provenance::Placed && !ledger_.find(resident.pod.key))
                throw InputError(phrase("katalyst", "the saved state lacks %1, which was placed on this node")
                                     .with(resident.pod.key),
                                 state.line());
    }

private:
    static void require(bool holds, const Value& field) {
        if (!holds)
            throw InputError(
                phrase("katalyst", "Katalyst's saved state does not fit this node, at \"%1\"").with(field.key()),
                field.line());
    }

    void readPod(const Value& saved, const Node& node) {
        saved.allowOnly({"pod", "containers"});
        const Resident* resident = node.find(saved["pod"].symbol());
        require(resident && !ledger_.find(resident->pod.key), saved["pod"]);
        PodAllocation allocation(std::make_shared<Demand>(resident->pod, setup_.config.enhancementDefaults));
        const std::vector<Request>& requests = allocation.demand->requests;
        for (const Value& container : saved["containers"].fields()) {
            const auto request =
                std::ranges::find(requests, container.key(), [](const Request& a) { return a.container->name; });
            require(request != requests.end(), container);
            allocation.holdings[request - requests.begin()] = readHolding(container, *request);
            checkCpus(allocation.holdings[request - requests.begin()], *request, resident->pod, container.line());
        }
        // A pod enters the usage only once it is read whole, since its own containers may share CPUs and devices.
        ledger_.usage.dedicated |= allocation.dedicatedCpus();
        for (const Holding& holding : allocation.holdings)
            for (const std::size_t device : holding.devices)
                ledger_.usage.devices[device] = true;
        ledger_.allocations.push_back(std::move(allocation));
    }

    void checkCpus(const Holding& holding, const Request& request, const Pod& pod, int line) const {
        if (!holding.hasDedicatedCpus())
            return;
        if (setup_.config.native ? !pinsNatively(*pod.spec, request) : pod.spec->level == KatalystLevel::System)
            throw InputError(phrase("katalyst", "%1 holds the dedicated CPUs %2, which its policy gives to no such pod")
                                 .with(pod.key, holding.cpu->cpus),
                             line);
        if (const bool shares = !setup_.config.native && request.role == Role::Sidecar;
            !shares && setup_.cpuLayout.equalCores && holding.cpu->cpus.size() < request.cores())
            throw InputError(phrase("katalyst", "%1 holds the dedicated CPUs %2, which are fewer than it requests")
                                 .with(pod.key, holding.cpu->cpus),
                             line);
    }

    Holding readHolding(const Value& saved, const Request& request) const {
        saved.allowOnly({"hints", "cpu", "memory", "nic", "devices"});
        Holding holding;
        for (const auto& [name, nodes] : affinityFields)
            holding.affinity.*nodes = readNodes(saved["hints"][name]);
        if (const Value& cpu = saved["cpu"]; !cpu.isNull()) {
            holding.cpu = {readLevel(cpu["level"]), cpu["pool"].text(), readCpus(cpu["cpus"]),
                           request.cpuMilli.value_or(0)};
            require(request.cpuMilli && (!holding.hasDedicatedCpus() || ledger_.freeCpus().contains(holding.cpu->cpus)),
                    cpu);
        }
        if (const Value& memory = saved["memory"]; !memory.isNull()) {
            require(request.memory.has_value(), memory);
            holding.memory = readMemory(memory);
        }
        const Value& nic = saved["nic"];
        holding.emptyNicGrant = !nic.isNull() && nic.text().empty();
        if (!nic.text().empty()) {
            const auto port = std::ranges::find(setup_.nics, nic.text(), [](const NicPort& p) { return p.nic->name; });
            require(port != setup_.nics.end() && request.bandwidth, nic);
            holding.nic = port - setup_.nics.begin();
        }
        for (const Value& ids : saved["devices"].fields())
            for (const Value& id : ids.items())
                holding.devices.push_back(readDevice(ids, id.text()));
        return holding;
    }

    MemoryEntry readMemory(const Value& saved) const {
        MemoryEntry entry{.level = readLevel(saved["level"]),
                          .nodes = readNodes(saved["numaNodes"]),
                          .exclusive = saved["exclusive"].boolean()};
        for (const Value& bytes : saved["bytes"].items()) {
            require(bytes.integer() >= 0, saved);
            entry.held.push_back(bytes.integer());
        }
        require(entry.held.empty() || std::ssize(entry.held) == widthOf(entry.nodes), saved);
        return entry;
    }

    std::size_t readDevice(const Value& ids, const std::string& id) const {
        const std::vector<Device>& devices = setup_.topology().devices;
        const auto found = std::ranges::find_if(
            devices, [&](const Device& device) { return device.resource == ids.key() && device.id == id; });
        require(found != devices.end() && !ledger_.usage.devices[found - devices.begin()], ids);
        return found - devices.begin();
    }

    /// The arithmetic is worked out again from the demand; the pools' CPUs are the saved ones.
    void readLayout(const Value& state) {
        PoolDemands demands;
        for (const Value& cores : state["demand"].fields())
            demands[cores.key()] = cores.integer();
        PoolLayout layout =
            state["demand"].isNull() ? initialLayout(setup_) : layOut(setup_, ledger_.openCpus(), demands);
        for (Pool& pool : layout.shared)
            pool.dropped = true;
        for (const Value& saved : state["pools"].fields()) {
            const auto pool = std::ranges::find(layout.shared, saved.key(), &Pool::name);
            require(pool != layout.shared.end() || (saved.key() == reclaimPool && !saved.cpus().empty()), saved);
            if (pool != layout.shared.end())
                pool->dropped = false;
            (pool == layout.shared.end() ? layout.reclaim : pool->cpus) = readCpus(saved);
            if (const CpuSet taken = saved.cpus() & (ledger_.usage.dedicated | setup_.reserved);
                pool != layout.shared.end() && !taken.empty())
                throw InputError(phrase("katalyst", "the pool %1 has CPUs %2, which are dedicated or reserved")
                                     .with(saved.key(), taken),
                                 saved.line());
        }
        ledger_.layout = std::move(layout);
    }

    static KatalystLevel readLevel(const Value& field) {
        const KatalystLevel level = parseKatalystLevel(field.text());
        require(level != KatalystLevel::Invalid, field);
        return level;
    }
    CpuSet readCpus(const Value& field) const {
        require(setup_.cpus.contains(field.cpus()), field);
        return field.cpus();
    }
    Mask readNodes(const Value& field) const {
        require(setup_.numa.idsOf(setup_.nodes).contains(field.numaNodes()), field);
        return setup_.numa.maskOf(field.numaNodes());
    }

    Ledger& ledger_;
    const Setup& setup_;
};

} // namespace

Value saveLedger(const Ledger& ledger) {
    Value state = Value::map();
    if (const auto& layout = ledger.layout) {
        state.at("pools").set(reclaimPool, layout->reclaim.str());
        if (layout->ran)
            state.set("demand", Value::map());
        for (const Pool& pool : layout->shared) {
            state.at("demand").set(pool.name, pool.asked);
            if (!pool.dropped)
                state.at("pools").set(pool.name, pool.cpus.str());
        }
    }
    for (const PodAllocation& allocation : ledger.allocations) {
        Value saved = Value::map({{"pod", allocation.key()}});
        for (std::size_t i = 0; i < allocation.holdings.size(); ++i)
            saved.at("containers")
                .set(allocation.demand->requests[i].container->name,
                     saveHolding(*ledger.setup, allocation.holdings[i]));
        state.at("pods").append(std::move(saved));
    }
    return state;
}

void restoreLedger(Ledger& ledger, const Value& state, const Node& node) {
    LedgerReader(ledger).read(state, node);
}

} // namespace numascape::katalyst
