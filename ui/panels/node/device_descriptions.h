#pragma once

#include "ui/panels/node/descriptions.h"

/// What the node view says about devices, as plain text.
namespace numascape::ui::nodeview {

/// By its position in the scene's list.
Description describeDevice(std::size_t position, const Scene& scene);
Description describeRoot(const MachineLayout::Root& root, const MachineLayout& layout, const Scene& scene);
/// Names those that the pod holds; empty if there are none.
Phrase devicesOfPod(Symbol pod, const Scene& scene);

} // namespace numascape::ui::nodeview
