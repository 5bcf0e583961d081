#include "core/planning/devices/node_devices.h"

#include "core/model/device_claims.h"
#include "core/planning/devices/claim_alignment.h"
#include "core/planning/devices/device_places.h"
#include "core/planning/devices/partitions.h"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace numascape {
namespace {

using Origin = NodeDevice::Origin;

Symbol firstTextOf(const SliceDevice& device, std::initializer_list<const char*> names) {
    for (const char* name : names)
        if (const Symbol text = textAttribute(device, Symbol(name)); !text.empty())
            return text;
    return {};
}

NodeDevice placedAt(const DevicePlace& found, NodeDevice device) {
    device.place = found.place;
    device.numaNode = found.numaNode;
    device.pcieRoot = found.pcieRoot;
    return device;
}

DevicePlace statedPlace(std::optional<int> numaNode, Symbol pcieRoot) {
    return {numaNode ? NodeDevice::Place::Stated : NodeDevice::Place::Unknown, numaNode, pcieRoot};
}

/// Whether a driver offers the card that the hardware listing calls by this name or address.
bool isOffered(const Nic& nic, std::span<const DeviceOffer::Entry> offered) {
    static const std::array names{Symbol("dra.net/ifName"), Symbol("dra.net/rdmaDevice"), Symbol("dra.net/pciAddress"),
                                  Symbol("resource.kubernetes.io/pciBusID")};
    return std::ranges::any_of(offered, [&](const DeviceOffer::Entry& entry) {
        return std::ranges::any_of(names, [&](Symbol name) { return textAttribute(*entry.device, name) == nic.name; });
    });
}

class DeviceLister {
public:
    DeviceLister(const Node& node, const Cluster& cluster)
        : node_(node), cluster_(cluster), places_(*node.spec), offered_(deviceOfferOf(*node.spec, {}).devices) {}

    std::vector<NodeDevice> run() && {
        if (node_.topology()) {
            addMachine(*node_.topology());
            addAgentsUsers();
            joinTimeSlices(devices_);
        }
        addSlices();
        joinPartitions(offered_, node_.spec->slices.all(), devices_);
        for (const ClaimHold& hold : node_.claims)
            addHold(hold);
        addStandingClaims();
        return std::move(devices_);
    }

private:
    void addMachine(const Topology& topology) {
        for (const Device& device : topology.devices) {
            const bool isGpu = resource::isGpu(device.resource) || resource::isPartOfGpu(device.resource);
            devices_.push_back(placedAt(statedPlace(device.numaNode, device.pcieRoot),
                                        {.id = device.id,
                                         .name = device.id,
                                         .kind = isGpu ? NodeDevice::Kind::Gpu : NodeDevice::Kind::Other,
                                         .provider = device.resource}));
        }
        for (const Nic& nic : topology.nics)
            if (!isOffered(nic, offered_))
                devices_.push_back(placedAt(
                    statedPlace(nic.numaNode, nic.pcieRoot),
                    {.id = nic.name, .name = nic.name, .kind = NodeDevice::Kind::Nic, .origin = Origin::Interface}));
    }

    void addAgentsUsers() {
        std::unordered_multimap<std::string, std::size_t> byId;
        for (std::size_t position = 0; position < devices_.size(); ++position)
            byId.emplace(devices_[position].id, position);
        if (byId.empty())
            return;
        for (const auto& [id, key] : node_.agent->occupancy(node_).devices) {
            const Resident* resident = node_.find(key);
            const auto [first, end] = byId.equal_range(id);
            if (!resident || first == end)
                continue;
            // Two resources may give their devices the same ids.
            const auto asked = std::find_if(first, end, [resident, this](const auto& entry) {
                return resident->pod.spec->request.contains(devices_[entry.second].provider);
            });
            NodeDevice& device = devices_[(asked == end ? first : asked)->second];
            if (std::ranges::count(device.users, key, &NodeDevice::User::pod) > 0)
                continue;
            NodeDevice::User& user = device.users.emplace_back(NodeDevice::User{.pod = key});
            for (const Grant& grant : node_.agent->grantsOf(resident->pod))
                if (!grant.transient && (grant.nic == id || std::ranges::binary_search(grant.devices, id)))
                    user.containers.push_back(grant.container);
        }
    }

    void addSlices() {
        for (const DeviceOffer::Entry& entry : offered_) {
            const SliceDevice& offered = *entry.device;
            NodeDevice device{.id = entry.id.str(),
                              .name = offered.name.str(),
                              .kind = kindOf(offered),
                              .origin = Origin::Slice,
                              .provider = offered.driver,
                              .model = firstTextOf(offered, {"productName", "model", "dra.net/pciDevice", "profile"}),
                              .interfaceName = firstTextOf(offered, {"dra.net/ifName"}),
                              .shared = offered.allowMultipleAllocations && !offered.capacity.empty(),
                              .taints = taintsOf(entry, *cluster_.catalog)};
            for (const auto& [name, capacity] : offered.capacity)
                device.capacity[name] = capacity.value;
            claimable_.emplace(entry.id, devices_.size());
            devices_.push_back(placedAt(places_.of(offered), std::move(device)));
        }
    }

    static NodeDevice::User& addUser(NodeDevice& device, const AllocatedDevice& held, Symbol pod, Symbol claim) {
        NodeDevice::User user{.pod = pod, .claim = claim, .adminAccess = held.adminAccess};
        if (device.shared && held.shared) {
            user.consumed = held.consumed;
            user.share = 0;
            for (const auto& [name, total] : device.capacity)
                if (total.isPositive())
                    user.share = std::max(user.share, static_cast<double>(held.consumed.get(name).milli()) /
                                                          static_cast<double>(total.milli()));
        }
        return device.users.emplace_back(std::move(user));
    }

    void addHold(const ClaimHold& hold) {
        const std::vector<const Container*> containers = lastingContainersOf(*node_.find(hold.pod)->pod.spec);
        for (const AllocatedDevice& held : hold.allocation->devices) {
            const auto [entry, unlisted] = claimable_.emplace(held.id, devices_.size());
            if (unlisted)
                devices_.push_back(placedAt(places_.ofUnlisted(held.id), {.id = held.id.str(),
                                                                          .name = held.id.device.str(),
                                                                          .origin = Origin::Slice,
                                                                          .provider = held.id.driver}));
            NodeDevice::User& user = addUser(devices_[entry->second], held, hold.pod, hold.claim);
            for (const Container* container : containers)
                if (namesDevice(*container, hold, held))
                    user.containers.push_back(container->name);
        }
    }

    void addStandingClaims() {
        if (offered_.empty())
            return;
        for (const auto& [key, claim] : cluster_.catalog->resourceClaims) {
            if (!claim.allocation || std::ranges::count(node_.claims, key, &ClaimHold::claim) > 0 ||
                !standingAllocationOf(key, *cluster_.catalog, *cluster_.reservations))
                continue;
            for (const AllocatedDevice& held : claim.allocation->devices)
                if (const auto entry = claimable_.find(held.id); entry != claimable_.end())
                    addUser(devices_[entry->second], held, {}, key);
        }
    }

    const Node& node_;
    const Cluster& cluster_;
    DevicePlaces places_;
    std::vector<DeviceOffer::Entry> offered_;
    std::vector<NodeDevice> devices_;
    std::unordered_map<DeviceId, std::size_t> claimable_;
};

} // namespace

bool NodeDevice::serves(Symbol pod, const std::string& container) const {
    return std::ranges::any_of(users, [&](const User& user) {
        return user.pod == pod && !user.adminAccess && std::ranges::count(user.containers, container) > 0;
    });
}

std::vector<NodeDevice> devicesOf(const Node& node, const Cluster& cluster) {
    return DeviceLister(node, cluster).run();
}

std::vector<DeviceReach> reachesOf(const Pod& pod, const Node& node, std::span<const NodeDevice> devices) {
    std::vector<DeviceReach> reaches;
    if (!node.topology())
        return reaches;
    const std::vector<Grant> grants = node.agent->grantsOf(pod);
    for (const Container* container : lastingContainersOf(*pod.spec)) {
        DeviceReach reach;
        if (const auto grant = std::ranges::find(grants, container->name, &Grant::container); grant != grants.end())
            reach.cpus = grant->cpus;
        reach.home = node.topology()->numaNodesOf(reach.cpus);
        for (std::size_t position = 0; position < devices.size(); ++position) {
            const NodeDevice& device = devices[position];
            if (!device.serves(pod.key, container->name))
                continue;
            if (device.kind != NodeDevice::Kind::Cpu) {
                reach.devices.push_back(position);
            } else if (reach.cpus.empty() && device.numaNode) {
                reach.claimedCpus.push_back(position);
                reach.home.insert(*device.numaNode);
            }
        }
        if (!reach.home.empty() && !reach.devices.empty())
            reaches.push_back(std::move(reach));
    }
    return reaches;
}

} // namespace numascape
