#include "core/model/device_claims.h"

#include "core/agents/node_changes.h"
#include "core/io/assembly/assembly.h"
#include "core/io/assembly/tally.h"
#include "core/planning/engine.h"

#include <algorithm>
#include <utility>

namespace numascape::io {
namespace {

/// Drops the fields of closed feature gates, as the API server does.
class GateKeeper {
public:
    explicit GateKeeper(const std::set<Symbol>& closed)
        : counters_(!closed.contains(Symbol("DRAPartitionableDevices"))),
          capacity_(!closed.contains(Symbol("DRAConsumableCapacity"))),
          taints_(!closed.contains(Symbol("DRADeviceTaints"))) {}

    bool dropsAny() const { return !counters_ || !capacity_ || !taints_; }

    void strip(ResourceSlice& slice) const {
        if (!counters_)
            slice.sharedCounters.clear();
        for (SliceDevice& device : slice.devices) {
            if (!counters_)
                device.consumesCounters.clear();
            if (!taints_)
                device.taints.clear();
            if (capacity_)
                continue;
            device.allowMultipleAllocations = false;
            for (const auto& [name, stated] : SymbolMap(device.capacity))
                device.capacity[name] = {stated.value};
        }
    }

    void strip(DeviceClaim& claim) const {
        for (DeviceRequest& request : claim.requests) {
            for (DeviceOption& option : request.options) {
                if (!capacity_)
                    option.capacity = {};
                if (!taints_)
                    option.tolerations.clear();
            }
        }
        std::erase_if(claim.constraints, [&](const DeviceConstraint& each) { return each.distinct && !capacity_; });
    }

    void strip(Catalog& catalog) const {
        for (auto* slices : {&catalog.networkSlices, &catalog.awaitedSlices})
            for (auto& [name, slice] : *slices)
                strip(slice);
        for (auto& [key, devices] : catalog.claimTemplates)
            strip(devices);
        for (auto& [key, claim] : catalog.resourceClaims)
            strip(claim.devices);
        for (auto& [name, rule] : catalog.deviceTaintRules)
            rule.hasSelector &= taints_;
    }

private:
    bool counters_;
    bool capacity_;
    bool taints_;
};

} // namespace

void addDeviceObjects(const Inventory& inventory, Catalog& catalog) {
    addByName(inventory, catalog.deviceClasses);
    addByName(inventory, catalog.claimTemplates);
    addByName(inventory, catalog.deviceTaintRules);
    // Applying a manifest undoes no allocation.
    for (const auto& [origin, claim] : inventory.all<ResourceClaim>())
        if (ResourceClaim& kept = catalog.resourceClaims[origin.name];
            origin.stored || claim.allocation || !kept.allocation)
            kept = claim;
    for (const auto& [origin, slice] : inventory.all<ResourceSlice>())
        (slice.nodeName.empty() ? catalog.networkSlices : catalog.awaitedSlices)[slice.name] = slice;

    for (const auto& [origin, saved] : inventory.all<ClosedGatesObject>())
        catalog.closedFeatureGates.insert(saved.names.begin(), saved.names.end());
    for (const auto& [origin, cluster] : inventory.all<ClusterObject>())
        catalog.closedFeatureGates.insert(cluster.closedGates.begin(), cluster.closedGates.end());
    if (const GateKeeper gates(catalog.closedFeatureGates); gates.dropsAny())
        gates.strip(catalog);
}

void matchSlices(Catalog& catalog, NodePlans& plans) {
    std::map<Symbol, std::map<Symbol, ResourceSlice>> arrived;
    std::erase_if(catalog.awaitedSlices, [&](const auto& entry) {
        return plans.contains(entry.second.nodeName) && arrived[entry.second.nodeName].insert(entry).second;
    });
    const GateKeeper gates(catalog.closedFeatureGates);
    for (auto& [name, plan] : plans) {
        if (plan.spec.slices.empty() && plan.before)
            plan.spec.slices = plan.before->spec->slices;
        if (!arrived.contains(name) && !gates.dropsAny())
            continue;
        // A driver that restarts publishes the same pool under new names, so those of a pool replace all its others.
        std::vector<ResourceSlice> slices;
        for (auto& [sliceName, slice] : arrived[name])
            slices.push_back(std::move(slice));
        const std::size_t fresh = slices.size();
        for (const ResourceSlice& former : plan.spec.slices.all()) {
            const auto replaces = [&](const ResourceSlice& each) {
                return each.name == former.name || (each.driver == former.driver && each.pool == former.poolOn(name) &&
                                                    (each.generation != former.generation || each.sliceCount == 1));
            };
            if (std::ranges::none_of(std::span(slices).first(fresh), replaces))
                gates.strip(slices.emplace_back(former));
        }
        plan.spec.slices = NodeSlices(std::move(slices));
    }
}

void holdClaims(const Assembly& assembly, std::vector<NodePtr>& nodes, Catalog& catalog) {
    std::map<Symbol, std::shared_ptr<const DeviceAllocation>> allocations;
    for (const NodePtr& node : nodes)
        for (const ClaimHold& hold : node->claims)
            if (!hold.claim.empty())
                allocations[hold.claim] = hold.allocation;
    std::set<Symbol> stated;
    for (const auto& [key, claim] : catalog.resourceClaims)
        if (const DeviceAllocation* standing = standingAllocationOf(key, catalog, *assembly.base.reservations))
            allocations[*stated.insert(key).first] = std::make_shared<DeviceAllocation>(*standing);

    Tally unallocated;
    std::set<Symbol> held;
    for (NodePtr& node : nodes) {
        std::vector<ClaimHold> holds;
        for (const Resident& resident : node->residents) {
            for (const DeviceClaimState& state : deviceClaimsOf(*resident.pod.spec, catalog)) {
                const auto found = allocations.find(state.key);
                if (found != allocations.end())
                    holds.push_back({resident.pod.key, state.entry->name, state.key, found->second});
                else if (state.standing != DeviceClaimState::Standing::Unchecked &&
                         !catalog.lacksKind("ResourceClaim") && assembly.inventory.find<PodObject>(resident.pod.key))
                    unallocated.add(resident.pod.key);
                if (stated.contains(state.key))
                    std::erase(catalog.resourceClaims[*held.insert(state.key).first].reservedFor, resident.pod.key);
            }
        }
        std::erase_if(holds, [&](const ClaimHold& hold) { return std::ranges::count(node->claims, hold) > 0; });
        node = withHolds(node, holds);
    }
    for (const Symbol key : held)
        if (ResourceClaim& claim = catalog.resourceClaims[key]; claim.reservedFor.empty())
            claim.allocation.reset();
    assembly.noteAny(unallocated,
                     phrase("io", "These pods are on a node, but a resource claim of theirs is missing or has no "
                                  "devices, so they cannot start: %1"));
}

void allocateUncheckedClaims(const Assembly& assembly, Cluster& cluster) {
    const auto wasUnchecked = [&](const Resident& resident) {
        return resident.provenance == Provenance::Placed && !assembly.inventory.find<PodObject>(resident.pod.key) &&
               std::ranges::count(deviceClaimsOf(*resident.pod.spec, *assembly.base.catalog),
                                  DeviceClaimState::Standing::Unchecked, &DeviceClaimState::standing) > 0;
    };
    std::vector<Pod> waiting;
    Tally names;
    for (NodePtr& node : cluster.nodes) {
        for (const NodePtr before = node; const Resident& resident : before->residents) {
            if (resident.pod.spec->resourceClaims.empty() || !wasUnchecked(resident) ||
                !node->claimsOf(resident.pod.key).empty())
                continue;
            if (const auto holds = Engine(cluster).allocate(resident.pod, *node)) {
                node = withHolds(node, *holds);
            } else {
                node = releasePod(*node, resident.pod);
                names.add(waiting.emplace_back(resident.pod).key);
            }
        }
    }
    if (waiting.empty())
        return;
    waiting.insert(waiting.begin(), cluster.pending->begin(), cluster.pending->end());
    cluster.pending = std::make_shared<std::vector<Pod>>(std::move(waiting));
    assembly.note(phrase("io", "These placed pods are pending again, since their claims get no devices there: %1")
                      .with(names.names()));
}

} // namespace numascape::io
