#pragma once

#include "core/model/setting.h"
#include "core/model/topology.h"

namespace numascape::katalyst {

Value suggestedSettings(const Topology& topology);
/// Over Machine::settings.
std::vector<Setting> machineSettings(const Topology& topology);
/// Over a map of a pod's annotations.
std::vector<Setting> podSettings();

/// Choices that are shown under upstream's own names.
std::vector<Setting::Choice> namedChoices(std::span<const std::string_view> names);
/// The choice between the CPU policies, without its place.
Setting policySetting(std::string id, Phrase help);

} // namespace numascape::katalyst
