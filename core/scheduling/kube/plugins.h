#pragma once

#include "core/scheduling/plugin_kind.h"

/// kube-scheduler's own plugins, a file each.
namespace numascape::scheduling::kube {

PluginKind nodeUnschedulable();
PluginKind taintToleration();
PluginKind nodeAffinity();
PluginKind nodePorts();
PluginKind nodeResourcesFit();
PluginKind volumeRestrictions();
PluginKind nodeVolumeLimits();
PluginKind volumeBinding();
PluginKind volumeZone();
PluginKind podTopologySpread();
PluginKind interPodAffinity();
PluginKind nodeDeclaredFeatures();
PluginKind defaultPreemption();
PluginKind balancedAllocation();
PluginKind imageLocality();

/// Whether some node limits how many volumes that driver attaches.
bool limitsVolumesOf(Symbol driver, Snapshot& snapshot);

} // namespace numascape::scheduling::kube
