#pragma once

#include "core/model/node.h"

#include <span>

/// GKE, EKS and AKS run the admission plugin ExtendedResourceToleration.
namespace numascape {

/// Whether its labels show that it belongs to one of them.
bool isManagedNode(const NodeSpec& node);
/// Whether its labels show OpenShift or AKS, whose API servers give new pods the node selector of their namespace.
bool heedsNamespaceSelectors(const NodeSpec& node);
/// Whether the pod asks for an extended resource, and has no toleration for the taint of that name.
bool lacksResourceTolerations(const PodSpec& spec);
void addResourceTolerations(PodSpec& spec);
/// A new pod as the API server of these nodes completes it.
Pod withResourceTolerations(const Pod& pod, std::span<const NodePtr> nodes);

} // namespace numascape
