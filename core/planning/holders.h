#pragma once

#include "core/model/node.h"

namespace numascape {

/// For each resource that the node has too little left of for `spec`: which pods hold the most of it.
std::vector<Line> whoHoldsTheRoom(const PodSpec& spec, const Node& node);

} // namespace numascape
