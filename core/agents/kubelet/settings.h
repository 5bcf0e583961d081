#pragma once

#include "core/model/setting.h"
#include "core/model/topology.h"

/// The kubelet's options, which read and write Machine::settings.
namespace numascape::kubelet {

/// Every option. A write also changes whatever else would keep the kubelet from starting with the new value.
std::vector<Setting> settingsFor(const Topology& topology);

/// Static and best-effort, with one core reserved.
Value suggestedSettings(const Topology& topology);
/// Choices that are shown under upstream's own names.
std::vector<Setting::Choice> choicesNamed(std::span<const std::string_view> names);

} // namespace numascape::kubelet
