#pragma once

#include "core/model/setting.h"

namespace numascape::scheduling::kube {

/// The form over a profile's config, a group for each plugin. Without scores, it holds only the filters' switches.
std::vector<Setting> profileSettings(bool withScores);

} // namespace numascape::scheduling::kube
