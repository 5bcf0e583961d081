#pragma once

#include "core/model/cluster.h"

/// The small objects that pods and schedulers consult.
namespace numascape::io {

struct NamespaceObject {
    Labels labels;
    Labels nodeSelector;
    bool selectorNeedsPlugin = false; ///< It counts only if the API server runs PodNodeSelector.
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
Autoscaler readAutoscaler(const Value& object);

Value namespaceValue(Symbol name, const Catalog& catalog);
Value autoscalerValue(Symbol key, const Autoscaler& autoscaler);

} // namespace numascape::io
