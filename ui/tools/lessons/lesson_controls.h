#pragma once

#include "core/model/cluster.h"
#include "core/model/setting.h"

namespace numascape::ui {

/// A setting with a few values, which a step offers by itself. `stepsFor` changes it.
struct Control {
    Setting setting; ///< With its choices, even if it is a switch.
    std::string value;
    bool ofScheduler = false;
};

/// As it stands in the scheduler, or on the first node that has it. Throws InputError if it is no such setting.
Control requireControl(const Cluster& cluster, const std::string& id);

} // namespace numascape::ui
