#pragma once

#include "core/model/cluster.h"

/// The objects by which the API server completes or refuses a new pod. The readers throw InputError.
namespace numascape::io {

/// A saved `Catalog::storedPods`.
struct StoredPodsObject {
    std::vector<Symbol> keys;
    bool operator==(const StoredPodsObject&) const = default;
};

/// The `preemptionPolicy` of a PriorityClass, or of a pod's spec.
bool readNeverPreempts(const Value& holder);
PriorityClass readPriorityClass(const Value& object);
LimitRange readLimitRange(const Value& object);
ResourceQuota readResourceQuota(const Value& object);
RuntimeClass readRuntimeClass(const Value& object);
StoredPodsObject readStoredPods(const Value& object);

/// Appends those of the catalog, as the readers read them.
void appendAdmissionObjects(const Catalog& catalog, std::vector<Value>& objects);

} // namespace numascape::io
