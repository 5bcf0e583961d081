#pragma once

#include "core/scheduling/plugin.h"

namespace numascape::scheduling::cloudpods {

/// Each expects a node that passed the filters, and so is a Cloudpods host.
std::vector<Profile::ScoreStage> hostScores();

} // namespace numascape::scheduling::cloudpods
