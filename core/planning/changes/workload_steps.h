#pragma once

#include "core/planning/engine.h"
#include "core/planning/step.h"

/// What the steps about a workload do to an engine. Each throws InputError if it cannot apply.
namespace numascape {

/// The most replicas that a step may ask for.
inline constexpr std::int64_t mostReplicas = 1'000'000;

ChangeResult applyChange(Engine& engine, const step::Scale& step);
ChangeResult applyChange(Engine& engine, const step::Resize& step);
ChangeResult applyChange(Engine& engine, const step::MoveWorkload& step);
ChangeResult applyChange(Engine& engine, const step::Deploy& step);

/// The container that a Resize means. Throws InputError.
const Container& resizedContainer(const PodSpec& spec, const step::Resize& step);
/// Leaves the derived fields to `makePodSpec`. Throws InputError.
void resizeContainer(PodSpec& spec, const step::Resize& step);
/// `later`, with the amounts of `earlier` that it leaves open.
step::Resize overlaid(const step::Resize& earlier, step::Resize later);

} // namespace numascape
