#pragma once

#include "core/io/parts/text_formats.h"

/// The text formats of `kubectl describe node` and `kubectl describe pod`.
namespace numascape::io {

bool isNodeDescription(const Part& part);
bool isPodDescription(const Part& part);

/// The numbers of the lines at its left edge that are no headings.
std::vector<int> linesBesideDescription(const Part& part);

/// They append a DescribedNode or a DescribedPod for each part, or its mistake.
void readNodeDescriptions(const FormatReading& in);
void readPodDescriptions(const FormatReading& in);

} // namespace numascape::io
