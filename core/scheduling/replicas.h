#pragma once

#include "core/scheduling/snapshot.h"

namespace numascape::scheduling {

/// Whether no rule can tell the two apart in this cluster. The pods of a StatefulSet each have labels and claims of
/// their own, but seldom ones that make a difference.
bool scheduledAlike(const PodSpec& left, const PodSpec& right, Snapshot& snapshot);
/// Whether they differ only in what ties them to other pods, and in their images, as small applications often do.
bool askAlikeOfNodes(const PodSpec& left, const PodSpec& right);

} // namespace numascape::scheduling
