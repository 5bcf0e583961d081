#pragma once

#include "core/model/cluster.h"

#include <span>

/// The admission plugins that only some clusters run: ExtendedResourceToleration on GKE, EKS and AKS, and
/// PodNodeSelector.
namespace numascape {

/// Whether its labels show that it belongs to one of those three.
bool isManagedNode(const NodeSpec& node);
/// Whether its labels show OpenShift or AKS, whose API servers give new pods the node selector of their namespace.
bool heedsNamespaceSelectors(const NodeSpec& node);
/// Whether the pod asks for an extended resource, and has no toleration for the taint of that name.
bool lacksResourceTolerations(const PodSpec& spec);
void addResourceTolerations(PodSpec& spec);
void addNamespaceSelector(PodSpec& spec, const Catalog& catalog);
/// A new pod as the plugins of this cluster complete it.
Pod withPluginDefaults(const Pod& pod, std::span<const NodePtr> nodes, const Catalog& catalog);

} // namespace numascape
