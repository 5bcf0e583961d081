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
Volume readVolume(const Value& object);
VolumeClaim readVolumeClaim(const Value& object);

} // namespace numascape::io
