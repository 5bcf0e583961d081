#pragma once

#include "core/model/cluster.h"

#include <span>
#include <vector>

/// What a pod's volume claims stand for in one cluster.
namespace numascape {

inline const Symbol volumeClaimKind{"PersistentVolumeClaim"};

/// It points into the pod's spec, the catalog and the reservations.
struct ClaimState {
    enum class Standing {
        Unchecked, ///< The input does not tell.
        Missing,
        Bound,
        Waiting,   ///< For its pod to be given a node.
        Immediate, ///< It should be bound by now, and is not.
    };

    const PodClaim* use = nullptr;
    Symbol key;
    Standing standing = Standing::Unchecked;
    const VolumeClaim* claim = nullptr; ///< Null for one that the pod brings.
    const ClaimRequest* request = nullptr;
    Symbol volumeName;
    const Volume* volume = nullptr;
    Symbol className;
    const StorageClass* storageClass = nullptr;
    Symbol selectedNode;
    /// For a volume that was made in this scenario and whose pod has left it: where it is.
    const Reservation* made = nullptr;

    bool isSoleUse() const;
    /// The CSI driver of which it takes a slot on its node; empty if it takes none.
    Symbol driver() const;
};

/// As a pod that is about to be scheduled finds its claims.
std::vector<ClaimState> claimsOf(const PodSpec& spec, const Catalog& catalog,
                                 std::span<const Reservation> reservations = {});
/// As a pod that runs holds them.
std::vector<ClaimState> heldClaimsOf(const PodSpec& spec, const Catalog& catalog);

/// Whether a waiting claim might find a volume that the input leaves out, where none can be made for it.
bool awaitsUnreadVolumes(const ClaimState& state, const Catalog& catalog);
bool tracksCapacity(const StorageClass& storageClass, const Catalog& catalog);

/// The spec for another replica of `model`: it has its own claims in place of those that are named after the model.
/// The same pointer if there are none.
PodSpecPtr withClaimsOfReplica(const Pod& model, std::string_view name, const Catalog& catalog);
/// Names the claims that come from templates after this pod.
void nameClaimsAfter(std::string_view podName, PodSpec& spec);
/// The same, for a spec that replicas share unless it has such claims.
PodSpecPtr withClaimsNamedAfter(std::string_view podName, const PodSpecPtr& spec);

} // namespace numascape
