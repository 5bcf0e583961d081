#pragma once

#include "core/model/cluster.h"

namespace numascape::ui {

/// The built-in pods to drag. `fitting` are made for an agent that the cluster has, and `others` are not.
struct PodTemplates {
    std::vector<Pod> fitting;
    std::vector<Pod> others;
};

PodTemplates templatesFor(const Cluster& cluster);

} // namespace numascape::ui
