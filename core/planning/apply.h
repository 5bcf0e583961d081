#pragma once

#include "core/planning/step.h"

namespace numascape {

class Engine;

/// Throws InputError for a step that cannot apply; the engine may then hold part of it.
/// A step that places its pods at once gives a result, and tells the observer nothing.
std::optional<ChangeResult> applyStep(Engine& engine, const Step& step, const Observer& observer = {});
/// The cluster after the steps. Throws InputError.
ClusterPtr applied(const Cluster& cluster, std::span<const Step> steps);

} // namespace numascape
