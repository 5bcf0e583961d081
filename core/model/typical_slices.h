#pragma once

#include "core/model/node.h"

#include <span>

namespace numascape {

/// What the drivers would publish on a new node like these: the slices that most of them have, going by how many
/// devices and taints each driver lists. Of equally common ones, those with the most sound devices.
NodeSlices typicalSlices(std::span<const NodeSpec* const> nodes);

} // namespace numascape
