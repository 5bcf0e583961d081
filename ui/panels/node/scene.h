#pragma once

#include "core/planning/judge.h"

#include <unordered_map>

namespace numascape::ui::nodeview {

/// A pod, a pool or a reserve: something that has a look of its own and an entry in the legend.
struct Holder {
    CpuGroup::Kind kind = CpuGroup::Kind::Exclusive; ///< For a pod, Exclusive unless its CPUs are only booked.
    Symbol pod;
    std::string pool;
    std::vector<Symbol> members; ///< Of a pool.
    CpuSet cpus;                 ///< For a pod that has none of its own, those of its pools.
    PodClass podClass = PodClass::Burstable;
    std::int64_t demandMilli = 0;
    Provenance provenance = Provenance::Placed;
    bool pinned = false; ///< A pod whose `cpus` are its own.
    bool sharer = false; ///< A pod that has no CPUs or devices to itself.
    int ordinal = 0;     ///< Picks its look among the pods, or the pools of its class.

    /// Of a pool: what is requested over what it has.
    double load() const;
};

/// An amount, and the pods that take parts of it.
struct Bar {
    struct Segment {
        Symbol pod; ///< Empty for what the system reserves.
        std::int64_t amount = 0;
    };
    Symbol resource;
    std::int64_t capacity = 0;
    std::vector<Segment> segments; ///< A ghost's comes last.

    std::int64_t used() const;
    std::int64_t amountOf(Symbol pod) const;
    void add(Symbol pod, std::int64_t amount);
};

struct NumaState {
    int freeBefore = 0; ///< CPUs that are neither reserved nor some pod's own.
    int freeAfter = 0;
    bool chosen = false; ///< The selected pod has, or would get, something here.
    bool closes = false; ///< The ghost would drive the shared pools off it.
    SymbolMap<Bar> memory;
};

/// Who holds what on one node. The ghost is the selected pod where it does not run here but would be admitted; with
/// one, the scene is the node as it would be after the drop.
class Scene {
public:
    Scene() = default;
    /// `preview` may be null.
    Scene(const NodePtr& shown, std::shared_ptr<const Preview> selection);

    NodePtr node;
    std::shared_ptr<const Preview> preview;
    Symbol selected; ///< The selected pod, if it runs here or is the ghost.
    Symbol ghost;

    std::vector<Holder> holders;
    CpuSet ghostCpus; ///< Those that the ghost would have to itself.
    CpuSet movedCpus; ///< Others that would serve another pool, or none.
    std::map<int, NumaState> numa;
    /// With hardware, the memory that is pinned to no NUMA node; without, all that the node offers.
    std::vector<Bar> totals;

    /// These three give null where there is none.
    const Holder* holderOfCpu(int cpu) const;
    const Holder* holderOfPod(Symbol key) const;
    const Holder* holderOfDevice(const std::string& id) const;
    /// Several pods may use one NIC.
    std::vector<Symbol> usersOfDevice(const std::string& id) const;

private:
    void addGroups(const Occupancy& occupancy);
    void addPods(const Occupancy& occupancy);
    void addNumaNodes(const Occupancy& now, const Occupancy& before);
    void addTotals(const Occupancy& occupancy);

    std::vector<int> holderByCpu_;
    std::unordered_map<Symbol, std::size_t> holderByPod_;
    std::vector<DeviceUse> devices_;
};

/// Ordinary memory, then each size of hugepages that the NUMA node has.
std::vector<std::pair<Symbol, std::int64_t>> memoryByType(const NumaNode& numa);

} // namespace numascape::ui::nodeview
