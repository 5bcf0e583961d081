#pragma once

#include "core/model/cluster.h"

#include <vector>

/// Volumes, their claims and classes, and a pod's use of them. The readers throw InputError.
namespace numascape::io {

/// A CSINode, which is named as its node.
struct CsiNode {
    SymbolMap<std::int64_t> limits;
    bool operator==(const CsiNode&) const = default;
};

/// A saved `Cluster::reservations`.
struct ReservationsObject {
    std::vector<Reservation> all;
    bool operator==(const ReservationsObject&) const = default;
};

/// From the `spec` of a claim or of a template for one.
ClaimRequest readClaimRequest(const Value& spec);
Value claimRequestValue(const ClaimRequest& request);

VolumeClaim readVolumeClaim(const Value& object);
Volume readVolume(const Value& object);
StorageClass readStorageClass(const Value& object);
CsiNode readCsiNode(const Value& object);
CsiDriver readCsiDriver(const Value& object);
VolumeAttachment readVolumeAttachment(const Value& object);
StorageCapacity readStorageCapacity(const Value& object);
ReservationsObject readReservations(const Value& object);

/// Appends those of the catalog, as the readers read them.
void appendStorageObjects(const Catalog& catalog, std::vector<Value>& objects);
Value reservationsValue(const std::vector<Reservation>& reservations);

} // namespace numascape::io
