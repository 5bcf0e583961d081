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

NamespaceObject readNamespace(const Value& object);
ServiceObject readService(const Value& object);

} // namespace numascape::io
