#pragma once

#include "core/model/setting.h"
#include "core/model/topology.h"

namespace numascape::katalyst {

Value suggestedSettings(const Topology& topology);
/// They read and write Machine::settings.
std::vector<Setting> machineSettings(const Topology& topology);
/// They read and write a map of a pod's annotations.
std::vector<Setting> podSettings();

/// The choice between the CPU policies. The caller says where it is stored.
Setting policySetting(std::string id, Phrase help);

} // namespace numascape::katalyst
