#pragma once

#include "core/scheduling/plugin_kind.h"

/// kube-scheduler's own plugins, a file each.
namespace numascape::scheduling::kube {

PluginKind nodeUnschedulable();
PluginKind taintToleration();
PluginKind nodeAffinity();
PluginKind nodePorts();
PluginKind nodeResourcesFit();
PluginKind volumeBinding();
PluginKind podTopologySpread();
PluginKind interPodAffinity();
PluginKind nodeDeclaredFeatures();
PluginKind defaultPreemption();
PluginKind balancedAllocation();
PluginKind imageLocality();

} // namespace numascape::scheduling::kube
