#pragma once

#include "core/model/pod_volumes.h"

#include <array>
#include <optional>
#include <vector>

/// The storage objects that the scheduler consults.
namespace numascape {

/// A PersistentVolumeClaim.
struct VolumeClaim {
    enum class Phase { Manifest, Pending, Bound, Lost }; ///< A manifest has no status.

    ClaimRequest request;
    Symbol volume;
    Phase phase = Phase::Manifest;
    bool bindCompleted = false;
    bool deleting = false;
    Symbol selectedNode;
    Symbol uid;
    Symbol ownerUid; ///< Of its controller.
    bool operator==(const VolumeClaim&) const = default;
};

/// A volume plugin that was part of Kubernetes. Its volumes now take the slots of a CSI driver.
struct MigratedPlugin {
    const char* provisioner;
    const char* driver;
    const char* source; ///< The field of a PersistentVolume,
    const char* handle; ///< and the one in it that tells its volumes apart.
};

inline constexpr auto migratedPlugins = std::to_array<MigratedPlugin>({
    {"kubernetes.io/aws-ebs", "ebs.csi.aws.com", "awsElasticBlockStore", "volumeID"},
    {"kubernetes.io/gce-pd", "pd.csi.storage.gke.io", "gcePersistentDisk", "pdName"},
    {"kubernetes.io/azure-disk", "disk.csi.azure.com", "azureDisk", "diskURI"},
    {"kubernetes.io/cinder", "cinder.csi.openstack.org", "cinder", "volumeID"},
    {"kubernetes.io/portworx-volume", "pxd.portworx.com", "portworxVolume", "volumeID"},
});

/// A PersistentVolume.
struct Volume {
    enum class Phase { Manifest, Available, Bound, Released }; ///< Bound stands for Pending and Failed too.

    NodeAffinity nodeAffinity;
    Labels labels;
    Symbol storageClass;
    std::vector<Symbol> accessModes;
    bool block = false;
    Quantity size;
    Symbol claim; ///< The key of the claim that `claimRef` names.
    Symbol claimUid;
    Symbol driver; ///< Empty unless it is a CSI volume, or was migrated to one.
    Symbol handle;
    Phase phase = Phase::Manifest;
    bool deleting = false;
    bool operator==(const Volume&) const = default;
};

struct StorageClass {
    Symbol provisioner;
    bool waitsForPod = false; ///< `volumeBindingMode: WaitForFirstConsumer`.
    bool isDefault = false;
    std::vector<NodeTerm> allowedTopologies; ///< Empty: everywhere.

    bool provisions() const { return !provisioner.empty() && provisioner != "kubernetes.io/no-provisioner"; }
    bool operator==(const StorageClass&) const = default;
};

struct VolumeAttachment {
    Symbol driver;
    Symbol node;
    Symbol volume;
    bool followsPod = false; ///< A pod on that node used the volume, so it ends when that pod has left.
    bool operator==(const VolumeAttachment&) const = default;
};

struct CsiDriver {
    bool tracksCapacity = false;
    bool operator==(const CsiDriver&) const = default;
};

/// A CSIStorageCapacity.
struct StorageCapacity {
    Symbol storageClass;
    std::optional<Selector> nodes;   ///< Absent: none.
    std::optional<Quantity> largest; ///< Its `maximumVolumeSize` or, lacking that, its `capacity`.
    bool operator==(const StorageCapacity&) const = default;
};

} // namespace numascape
