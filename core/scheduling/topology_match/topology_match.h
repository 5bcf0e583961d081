#pragma once

#include "core/scheduling/plugin_kind.h"

namespace numascape::scheduling::zones {

/// NodeResourceTopologyMatch of kubernetes-sigs/scheduler-plugins v0.34.7, for nodes with a stock kubelet.
PluginKind nodeResourceTopologyMatch();

} // namespace numascape::scheduling::zones
