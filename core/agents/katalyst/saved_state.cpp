#include "core/agents/katalyst/saved_state.h"

#include "core/model/input_error.h"

namespace numascape::katalyst {
namespace {

constexpr std::array<std::pair<const char*, Mask Affinity::*>, 3> affinityFields{
    {{"cpu", &Affinity::cpu}, {"memory", &Affinity::memory}, {"bandwidth", &Affinity::bandwidth}}};

Value saveMemory(const Site& site, const MemoryEntry& entry) {
    Value saved = Value::map({{"level", std::string(nameOf(entry.level))}});
    if (entry.nodes != 0)
        saved.set("numaNodes", site.numa.idsOf(entry.nodes).str());
    for (const std::int64_t bytes : entry.held)
        saved.at("bytes").append(bytes);
    if (entry.exclusive)
        saved.set("exclusive", true);
    return saved;
}

Value saveHolding(const Site& site, const Holding& holding) {
    Value saved = Value::map();
    for (const auto& [name, nodes] : affinityFields)
        if (holding.affinity.*nodes != 0)
            saved.at("hints").set(name, site.numa.idsOf(holding.affinity.*nodes).str());
    if (const auto& entry = holding.cpu)
        saved.set("cpu", Value::map({{"level", std::string(nameOf(entry->level))},
                                     {"pool", entry->pool},
                                     {"cpus", entry->cpus.str()}}));
    if (holding.memory)
        saved.set("memory", saveMemory(site, *holding.memory));
    if (holding.nic || holding.emptyNicGrant)
        saved.set("nic", holding.nic ? site.nics[*holding.nic].nic->name : "");
    for (const std::size_t device : holding.devices) {
        const Device& held = site.topology().devices[device];
        saved.at("devices").at(held.resource.str()).append(held.id);
    }
    return saved;
}

class LedgerReader {
public:
    explicit LedgerReader(Ledger& ledger) : ledger_(ledger), site_(*ledger.site) {}

    void read(const Value& state, const Node& node) {
        state.allowOnly({"pods", "pools", "demand"});
        for (const Value& saved : state["pods"].items())
            readTenant(saved, node);
        ledger_.recount();
        const Amounts freeMemory = ledger_.freeMemory();
        require(std::ranges::min(freeMemory) >= 0, state["pods"]);
        for (std::size_t nic = 0; nic < site_.nics.size(); ++nic)
            require(ledger_.freeBandwidth(nic) >= 0, state["pods"]);
        if (ledger_.layout && !state["pools"].isNull())
            readLayout(state);
    }

private:
    static void require(bool holds, const Value& field) {
        if (!holds)
            throw InputError(
                phrase("katalyst", "Katalyst's saved state does not fit this node, at \"%1\"").with(field.key()),
                field.line());
    }

    void readTenant(const Value& saved, const Node& node) {
        saved.allowOnly({"pod", "containers"});
        const Resident* resident = node.find(saved["pod"].symbol());
        require(resident && !ledger_.find(resident->pod.key), saved["pod"]);
        Tenant tenant(std::make_shared<Demand>(resident->pod, site_.config.enhancementDefaults));
        const std::vector<Ask>& asks = tenant.demand->asks;
        for (const Value& container : saved["containers"].fields()) {
            const auto ask = std::ranges::find(asks, container.key(), [](const Ask& a) { return a.container->name; });
            require(ask != asks.end(), container);
            tenant.holdings[ask - asks.begin()] = readHolding(container, *ask);
        }
        // The usage holds only the earlier pods', since one pod's containers may share CPUs and devices.
        ledger_.usage.dedicated |= tenant.dedicatedCpus();
        for (const Holding& holding : tenant.holdings)
            for (const std::size_t device : holding.devices)
                ledger_.usage.devices[device] = true;
        ledger_.tenants.push_back(std::move(tenant));
    }

    Holding readHolding(const Value& saved, const Ask& ask) const {
        saved.allowOnly({"hints", "cpu", "memory", "nic", "devices"});
        Holding holding;
        for (const auto& [name, nodes] : affinityFields)
            holding.affinity.*nodes = readNodes(saved["hints"][name]);
        if (const Value& cpu = saved["cpu"]; !cpu.isNull()) {
            holding.cpu = {readLevel(cpu["level"]), cpu["pool"].text(), readCpus(cpu["cpus"]),
                           ask.cpuMilli.value_or(0)};
            require(ask.cpuMilli && (!holding.hasDedicatedCpus() || ledger_.freeCpus().contains(holding.cpu->cpus)),
                    cpu);
        }
        if (const Value& memory = saved["memory"]; !memory.isNull()) {
            require(ask.memory.has_value(), memory);
            holding.memory = readMemory(memory);
        }
        const Value& nic = saved["nic"];
        holding.emptyNicGrant = !nic.isNull() && nic.text().empty();
        if (!nic.text().empty()) {
            const auto port = std::ranges::find(site_.nics, nic.text(), [](const NicPort& p) { return p.nic->name; });
            require(port != site_.nics.end() && ask.bandwidth, nic);
            holding.nic = port - site_.nics.begin();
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
        const std::vector<Device>& devices = site_.topology().devices;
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
        Layout layout = state["demand"].isNull() ? initialLayout(site_) : layOut(site_, ledger_.openCpus(), demands);
        for (Pool& pool : layout.shared)
            pool.dropped = true;
        for (const Value& saved : state["pools"].fields()) {
            const auto pool = std::ranges::find(layout.shared, saved.key(), &Pool::name);
            require(pool != layout.shared.end() || (saved.key() == reclaimPool && !saved.cpus().empty()), saved);
            if (pool != layout.shared.end())
                pool->dropped = false;
            (pool == layout.shared.end() ? layout.reclaim : pool->cpus) = readCpus(saved);
        }
        ledger_.layout = std::move(layout);
    }

    static KatalystLevel readLevel(const Value& field) {
        const KatalystLevel level = parseKatalystLevel(field.text());
        require(level != KatalystLevel::Invalid, field);
        return level;
    }
    CpuSet readCpus(const Value& field) const {
        require(site_.cpus.contains(field.cpus()), field);
        return field.cpus();
    }
    Mask readNodes(const Value& field) const {
        require(site_.numa.idsOf(site_.nodes).contains(field.numaNodes()), field);
        return site_.numa.maskOf(field.numaNodes());
    }

    Ledger& ledger_;
    const Site& site_;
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
    for (const Tenant& tenant : ledger.tenants) {
        Value saved = Value::map({{"pod", tenant.key()}});
        for (std::size_t i = 0; i < tenant.holdings.size(); ++i)
            saved.at("containers")
                .set(tenant.demand->asks[i].container->name, saveHolding(*ledger.site, tenant.holdings[i]));
        state.at("pods").append(std::move(saved));
    }
    return state;
}

void restoreLedger(Ledger& ledger, const Value& state, const Node& node) {
    LedgerReader(ledger).read(state, node);
}

} // namespace numascape::katalyst
