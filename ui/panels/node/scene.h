#pragma once

#include "core/model/use.h"
#include "core/planning/devices/node_devices.h"
#include "core/planning/judge.h"
#include "core/planning/load.h"
#include "ui/panels/node/looks.h"

#include <set>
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
    int ordinal = 0;     ///< Its number from `Looks`.
    UseTotal used;       ///< Of a pool: the CPU of the containers that run in it.

    /// Of a pool: how deep its colour is, from 0 to 1. It is shown as no figure, since pools may share CPUs.
    double depth() const;
};

/// What is allocatable of a resource, and the pods that request parts of it.
struct Bar {
    struct Segment {
        Symbol pod;
        std::int64_t amount = 0;
        bool unpinned = false;
    };
    Symbol resource;
    std::int64_t capacity = 0;
    std::vector<Segment> segments; ///< The pinned ones first.

    std::int64_t used() const;
    std::int64_t amountOf(Symbol pod) const;
    std::int64_t unpinned() const;
    /// Adds to the pod's segment of that kind, if there is one.
    void add(const Segment& more);
};

struct NumaState {
    Load cpuBefore;
    Load cpuAfter;
    int freeBefore = 0; ///< CPUs that are neither reserved nor some pod's own.
    int freeAfter = 0;
    bool chosen = false; ///< The selected pod has, or would get, something here.
    bool closes = false; ///< The ghost would drive the shared pools off it.
    SymbolMap<Bar> memory;
};

/// The part of a device that one pod holds: a partition, or some of a shared device's capacity.
struct DevicePiece {
    std::size_t device = 0; ///< The partition, or the shared device itself.
    Symbol pod;             ///< Empty for a claim that no pod runs with.
    double start = 0;       ///< From 0 to 1, like `end`.
    double end = 1;
};

/// Who holds what on one node. The ghost is the selected pod where it does not run here but would be admitted; with
/// one, the scene is the node as it would be after the drop. A pod that would evict others has no ghost: the node is
/// shown as it is, with the victims marked, and only its NUMA nodes' figures look ahead.
class Scene {
public:
    Scene() = default;
    /// `selection` may be null.
    Scene(const NodePtr& shown, std::shared_ptr<const Preview> selection, Looks looks, const Cluster& cluster = {});
    /// Gives the pods and pools their measured use.
    void addUse(const Catalog& catalog);

    NodePtr node;
    std::shared_ptr<const Preview> preview;
    Symbol selected; ///< The selected pod, if it runs here or is the ghost.
    Symbol ghost;

    std::vector<Holder> holders;
    CpuSet ghostCpus;   ///< Those that the ghost would have to itself.
    CpuSet movedCpus;   ///< Others that would serve another pool, or none.
    CpuSet claimedCpus; ///< Those that the selected pod would have to itself once its victims have gone.
    std::set<std::string> devicesAfterEvicting; ///< The ids of the devices that it would then have.
    std::vector<NodeDevice> devices;
    std::map<int, NumaState> numa;
    bool pinsCpus = false;
    UseTotal used;
    /// The whole node: CPU, and the memory that no one NUMA node's bar sums up; without hardware, all that it offers.
    std::vector<Bar> totals;

    /// Whether bars must tell what is pinned from what is not.
    bool pinsAnything = false;

    bool isVictim(Symbol pod) const;
    /// These two give null where there is none.
    const Holder* holderOfCpu(int cpu) const;
    const Holder* holderOfPod(Symbol key) const;
    /// The pools that a CPU serves besides its holder.
    std::vector<const Holder*> furtherPoolsOf(int cpu) const;

    /// The pods that have the whole of a device, the selected one first and then `litPod`. An empty name stands for a
    /// claim that no pod runs with. A `device` is a position in `devices`.
    std::vector<Symbol> holdersOfDevice(std::size_t device, Symbol litPod = {}) const;
    std::vector<DevicePiece> piecesOf(std::size_t device) const;
    /// Whether it, or a partition of it, is among `devicesAfterEvicting`.
    bool wouldGetDevice(std::size_t device) const;
    std::span<const DeviceReach> reachesOf(Symbol pod) const;

private:
    void addGroups(const Occupancy& occupancy, const Looks& looks);
    void addPods(const Looks& looks);
    void addDevices(const Cluster& cluster);
    void addNumaNodes(const Node& later, const Occupancy& now, const Node& earlier, const Occupancy& before);
    void addEvictions(const Occupancy& present);
    void addBars(const Occupancy& occupancy);
    void addTotalsAlone();

    std::vector<int> holderByCpu_;
    std::unordered_map<Symbol, std::size_t> holderByPod_;
    std::unordered_map<Symbol, std::vector<DeviceReach>> reaches_;
};

/// Ordinary memory, then each size of hugepages that the NUMA node has.
std::vector<std::pair<Symbol, std::int64_t>> memoryByType(const NumaNode& numa);

} // namespace numascape::ui::nodeview
