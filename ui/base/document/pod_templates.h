#pragma once

#include "core/model/cluster.h"

namespace numascape::ui {

/// The built-in pods to drag, parted by whether the cluster has the agent that each was made for.
struct PodTemplates {
    std::vector<Pod> fitting;
    std::vector<Pod> others;
};

PodTemplates templatesFor(const Cluster& cluster);

} // namespace numascape::ui
