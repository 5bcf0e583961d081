#pragma once

#include "core/model/cluster.h"

/// The small objects that pods and schedulers consult.
namespace numascape::io {

struct NamespaceObject {
    Labels labels;
    bool operator==(const NamespaceObject&) const = default;
};

struct ServiceObject {
    Symbol namespaceName;
    Symbol name;
    Labels selector;
    bool operator==(const ServiceObject&) const = default;
};

struct PriorityClass {
    std::int32_t value = 0;
    bool globalDefault = false;
    bool operator==(const PriorityClass&) const = default;
};

/// What a LimitRange gives a container that states none.
struct LimitRange {
    Symbol namespaceName;
    Quantities requests;
    Quantities limits;
    bool operator==(const LimitRange&) const = default;
};

struct RuntimeClass {
    Quantities overhead;
    Labels nodeSelector;
    std::vector<Toleration> tolerations;
    bool operator==(const RuntimeClass&) const = default;
};

struct Volume {
    NodeAffinity nodeAffinity;
    Symbol claim; ///< The key of the claim that it is bound to, if it says.
    bool operator==(const Volume&) const = default;
};

struct VolumeClaim {
    Symbol volume;
    bool operator==(const VolumeClaim&) const = default;
};

NamespaceObject readNamespace(const Value& object);
ServiceObject readService(const Value& object);
PriorityClass readPriorityClass(const Value& object);
LimitRange readLimitRange(const Value& object);
RuntimeClass readRuntimeClass(const Value& object);
Volume readVolume(const Value& object);
VolumeClaim readVolumeClaim(const Value& object);

} // namespace numascape::io
