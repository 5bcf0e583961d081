#pragma once

#include "core/model/cluster.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

/// Where each device of a node is and who holds it, whether a device plugin offers it or a driver's ResourceSlice.
namespace numascape {

struct NodeDevice {
    enum class Kind { Gpu, Partition, Nic, Cpu, Other };
    enum class Origin {
        Plugin,    ///< A Device of the Machine. `provider` is its resource.
        Interface, ///< A Nic of the Machine.
        Slice,     ///< It can be claimed. `provider` is its driver.
        Parts,     ///< Only its partitions are offered.
    };
    /// How we know its NUMA node.
    enum class Place {
        Stated,
        Inferred, ///< From its PCIe root.
        Unknown,
        Mismatched, ///< Its driver names a NUMA node that the Machine lacks.
        None,       ///< It has none, being virtual or reached over the network.
    };
    struct User {
        Symbol pod;                          ///< Empty for a claim that is allocated while no pod runs with it.
        Symbol claim;                        ///< Its key, if it has one.
        std::vector<std::string> containers; ///< Those that can use the device, and last as long as the pod.
        bool adminAccess = false;            ///< Then it keeps the device from nobody.
        SymbolMap<Quantity> consumed;        ///< Of a shared device.
        double share = 1;                    ///< Of a shared device: the most that it consumes of any capacity.
    };

    std::string id; ///< The Machine's id or name, or "DRIVER/POOL/DEVICE".
    std::string name;
    Kind kind = Kind::Other;
    Origin origin = Origin::Plugin;
    Symbol provider;
    Symbol model;         ///< The product, where its driver names it.
    Symbol interfaceName; ///< Of a NIC that can be claimed.

    std::optional<int> numaNode; ///< Present if the place is Stated or Inferred.
    Place place = Place::Unknown;
    Symbol pcieRoot;

    // Only for a partition. The partitions of one device may overlap.
    std::optional<std::size_t> parent; ///< Its position in the list.
    double share = 1;                  ///< Of the parent.
    std::optional<double> start;       ///< Where that share begins, from 0 to 1, if it has a fixed place.

    bool shared = false; ///< Several claims may each consume a part of its `capacity`.
    SymbolMap<Quantity> capacity;
    std::vector<Taint> taints;
    std::vector<User> users;

    /// Whether that container of the pod has it, other than by admin access.
    bool serves(Symbol pod, const std::string& container) const;
};

/// The Machine's devices, those of the node's slices, and last any others that its pods hold. But for those last, the
/// list's order depends on no pod. `node` need not be in the cluster, which gives the rules for taints and the claims
/// that no pod runs with.
std::vector<NodeDevice> devicesOf(const Node& node, const Cluster& cluster = {});

/// The CPUs that one container has to itself, and its other devices. The numbers are positions in the node's list.
struct DeviceReach {
    CpuSet cpus;
    std::vector<std::size_t> claimedCpus; ///< Devices that stand for CPUs. They count where the agent pins none.
    NumaSet home;                         ///< Of those CPUs; never empty.
    std::vector<std::size_t> devices;
};

std::vector<DeviceReach> reachesOf(const Pod& pod, const Node& node, std::span<const NodeDevice> devices);

} // namespace numascape
