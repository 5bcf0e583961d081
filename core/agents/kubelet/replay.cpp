#include "core/agents/kubelet/replay.h"

#include "core/agents/kubelet/admitter.h"
#include "core/agents/kubelet/kubelet_agent.h"
#include "core/agents/kubelet/settings_repair.h"
#include "core/agents/node_changes.h"

#include <set>

namespace numascape::kubelet {
namespace {

/// One pod's holdings, and the pools that it leaves.
struct Seating {
    Pools pools;
    Holdings holdings;
};

/// What each pod holds, by position; nothing for one that was refused.
struct Arrangement {
    Pools pools;
    std::vector<std::optional<Holdings>> holdings;

    std::int64_t refused() const { return std::count(holdings.begin(), holdings.end(), std::nullopt); }
};

std::optional<Seating> seatAsAdmitted(const Setup& setup, Pools pools, const Pod& pod) {
    Admitter admitter(setup, pools, pod, nullptr);
    if (!admitter.run().admitted())
        return std::nullopt;
    pools.finishInitContainers(*pod.spec, admitter.holdings());
    return Seating{std::move(pools), std::move(admitter.holdings())};
}

/// Gives each lasting container a NUMA node of its own choice, as the digits of `choice` say.
std::optional<Seating> seatAsChosen(const Setup& setup, Pools pools, const Pod& pod, int choice) {
    Holdings wanted(containerCount(*pod.spec));
    std::vector<Demand> demands(wanted.size());
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        if (!isPlainInitContainer(*pod.spec, index))
            demands[index] = demandOf(containerAt(*pod.spec, index), *pod.spec, setup);
        wanted[index].memoryNodes = bitAt(choice % setup.numa.count);
        if (!demands[index].empty() && !setup.config.podScope)
            choice /= setup.numa.count;
    }
    Admitter admitter(setup, pools, pod, nullptr);
    if (!admitter.complete(wanted, demands))
        return std::nullopt;
    for (std::size_t index = 0; index < wanted.size(); ++index)
        if (setup.config.topologyPolicy != TopologyPolicy::None &&
            !isWithin(nodesUsedBy(admitter.holdings()[index], setup), wanted[index].memoryNodes))
            return std::nullopt;
    return Seating{std::move(pools), std::move(admitter.holdings())};
}

int choicesFor(const Setup& setup, const PodSpec& pod) {
    constexpr int mostChoices = 64;
    int choices = 1;
    for (std::size_t index = 0; index < containerCount(pod); ++index)
        if (!isPlainInitContainer(pod, index) && !demandOf(containerAt(pod, index), pod, setup).empty())
            choices = setup.config.podScope ? setup.numa.count : std::min(choices * setup.numa.count, mostChoices);
    return choices;
}

/// A bounded search, the largest pod first, for places that hold all the pods at once.
class SeatSearch {
public:
    SeatSearch(const Setup& setup, std::span<const Pod> pods) : setup_(setup), pods_(pods) {}

    /// Leaves out the pods that would not fit even alone.
    std::optional<Arrangement> run(const Pools& pools) {
        std::vector<std::pair<std::int64_t, std::size_t>> bySize;
        for (std::size_t index = 0; index < pods_.size(); ++index)
            if (tryEachSeat(pools, pods_[index], [](const Seating&) { return true; }))
                bySize.emplace_back(-totalDemandOf(*pods_[index].spec, setup_).cpus, index);
        std::ranges::sort(bySize);
        for (const auto& [size, index] : bySize)
            order_.push_back(index);
        found_ = Arrangement{pools, std::vector<std::optional<Holdings>>(pods_.size())};
        return seatFrom(0, pools) ? std::move(found_) : std::nullopt;
    }

private:
    template <typename Accept>
    bool tryEachSeat(const Pools& pools, const Pod& pod, Accept accept) {
        const int choices = choicesFor(setup_, *pod.spec);
        for (int choice = -1; choice < choices && --triesLeft_ >= 0; ++choice) {
            auto seating = choice < 0 ? seatAsAdmitted(setup_, pools, pod) : seatAsChosen(setup_, pools, pod, choice);
            if (seating && accept(*seating))
                return true;
        }
        return false;
    }

    bool seatFrom(std::size_t depth, const Pools& pools) {
        if (depth == order_.size()) {
            found_->pools = pools;
            return true;
        }
        if (!visited_.emplace(depth, freeAmounts(pools)).second)
            return false;
        return tryEachSeat(pools, pods_[order_[depth]], [&](Seating& seating) {
            if (!seatFrom(depth + 1, seating.pools))
                return false;
            found_->holdings[order_[depth]] = std::move(seating.holdings);
            return true;
        });
    }

    /// Sorted, since it makes no difference which of two NUMA nodes has which amounts left.
    std::vector<std::vector<std::int64_t>> freeAmounts(const Pools& pools) const {
        std::vector<std::vector<std::int64_t>> amounts(setup_.numa.count);
        for (const int position : Positions{setup_.numa.all}) {
            std::vector<std::int64_t>& free = amounts[position];
            free.push_back((setup_.numa.at(position).cpus - setup_.reserved).countIn(pools.sharedCpus));
            if (setup_.config.staticMemory)
                for (const MemoryType& type : setup_.memoryTypes)
                    free.push_back(pools.memory.freeOn(position, type.name));
            for (const auto& [name, ofResource] : setup_.deviceKinds)
                free.push_back((setup_.devicesOn(position, name) - pools.usedDevices).size());
        }
        std::ranges::sort(amounts);
        return amounts;
    }

    const Setup& setup_;
    std::span<const Pod> pods_;
    std::vector<std::size_t> order_;
    std::set<std::pair<std::size_t, std::vector<std::vector<std::int64_t>>>> visited_;
    std::optional<Arrangement> found_;
    int triesLeft_ = 4000;
};

Arrangement arrange(const Setup& setup, const Pools& pools, std::span<const Pod> pods) {
    Arrangement inOrder{pools, {}};
    for (const Pod& pod : pods) {
        std::optional<Holdings>& holdings = inOrder.holdings.emplace_back();
        if (auto seating = seatAsAdmitted(setup, inOrder.pools, pod)) {
            inOrder.pools = std::move(seating->pools);
            holdings = std::move(seating->holdings);
        }
    }
    if (inOrder.refused() > 0)
        if (auto found = SeatSearch(setup, pods).run(pools); found && found->refused() < inOrder.refused())
            return std::move(*found);
    return inOrder;
}

/// An exporter's report in terms of one kubelet's pools. It gives amounts, so the last CPUs and devices are the free.
class FreeAsReported {
public:
    FreeAsReported(const Setup& setup, std::span<const Zone> zones) {
        for (const Zone& zone : zones)
            for (const int position : Positions{setup.numa.maskOf({zone.numaNode})})
                for (const auto& [name, amount] : zone.available)
                    add(setup, position, name, amount, zone.allocatable.get(name));
    }

    bool namesMemory() const { return !memory_.empty(); }

    /// The pools with only that which is reported as taken.
    Pools taken(Pools pools, bool withMemory) const {
        pools.sharedCpus -= freeCpus_;
        pools.usedDevices |= freeDevices_;
        if (withMemory)
            for (const Memory& memory : memory_)
                pools.memory.setFree(memory.position, memory.type, memory.taken);
        return pools;
    }

    /// Makes exactly that free which is reported so.
    void impose(Pools& pools) const {
        pools.sharedCpus = (pools.sharedCpus - listedCpus_) | freeCpus_;
        pools.usedDevices = (pools.usedDevices | listedDevices_) - freeDevices_;
        for (const Memory& memory : memory_)
            pools.memory.setFree(memory.position, memory.type, memory.free);
    }

private:
    struct Memory {
        int position;
        Symbol type;
        std::int64_t free;
        std::int64_t taken;
    };

    void add(const Setup& setup, int position, Symbol name, std::int64_t available, std::int64_t allocatable) {
        // A row without anything allocatable only says that the resource is not pinned.
        if (allocatable == 0)
            return;
        if (name == resource::cpu && setup.config.staticCpus) {
            const CpuSet usable = setup.numa.at(position).cpus - setup.reserved;
            listedCpus_ |= usable;
            freeCpus_ |= usable - firstCpusByCore(setup.topology(), usable, usable.size() - available / 1000);
        } else if (const MemoryType* type = setup.findMemoryType(name); type && setup.config.staticMemory) {
            const std::int64_t most = type->allocatable[position];
            memory_.push_back({position, name, std::min(available, most),
                               std::clamp<std::int64_t>(allocatable - available, 0, most)});
        } else {
            const DeviceSet devices = setup.devicesOn(position, name);
            listedDevices_ |= devices;
            std::int64_t used = devices.size() - available;
            for (const int device : devices)
                if (--used < 0)
                    freeDevices_.insert(device);
        }
    }

    CpuSet listedCpus_;
    CpuSet freeCpus_;
    DeviceSet listedDevices_;
    DeviceSet freeDevices_;
    std::vector<Memory> memory_;
};

} // namespace

std::int64_t replayPods(Node& node, std::span<const Pod> pods, std::span<const Zone> reported) {
    const auto* started = dynamic_cast<const KubeletAgent*>(node.agent.get());
    if (!started) {
        adoptPods(node, pods);
        return node.spec->machine ? std::ssize(pods) : 0;
    }
    const Setup& setup = started->setup();
    std::vector<Pod> needy;
    std::ranges::copy_if(pods, std::back_inserter(needy),
                         [&](const Pod& pod) { return mayNeedManagers(*pod.spec, setup); });
    const auto agent = std::make_shared<KubeletAgent>(*started);
    State& state = agent->state();
    const FreeAsReported report(setup, reported);
    Arrangement arrangement = arrange(setup, report.taken(state.pools, true), needy);
    // A report of memory is the likeliest to be rounded or late, and must not cost a pod its CPUs and devices.
    if (arrangement.refused() > 0 && report.namesMemory())
        if (Arrangement loose = arrange(setup, report.taken(state.pools, false), needy);
            loose.refused() < arrangement.refused())
            arrangement = std::move(loose);
    report.impose(arrangement.pools);
    state.pools = std::move(arrangement.pools);

    const std::size_t holdersBefore = state.holders.size();
    node.residents.reserve(node.residents.size() + pods.size());
    std::size_t next = 0;
    for (const Pod& pod : pods) {
        Provenance provenance = Provenance::Inferred;
        if (next < needy.size() && needy[next] == pod) {
            if (std::optional<Holdings>& holdings = arrangement.holdings[next++])
                state.record(pod, std::move(*holdings));
            else
                provenance = Provenance::Unknown;
        }
        node.add({pod, provenance});
    }
    if (!needy.empty() || !reported.empty())
        node.agent = agent;
    return static_cast<std::int64_t>(state.holders.size() - holdersBefore);
}

} // namespace numascape::kubelet
