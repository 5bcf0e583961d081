#pragma once

#include "core/model/setting.h"
#include "core/model/topology.h"

namespace numascape::katalyst {

Value suggestedSettings(const Topology& topology);
/// Over Machine::settings.
std::vector<Setting> machineSettings(const Topology& topology);
/// Over a map of a pod's annotations.
std::vector<Setting> podSettings();

/// The choice between the CPU policies, without its place.
Setting policySetting(std::string id, Phrase help);

} // namespace numascape::katalyst
