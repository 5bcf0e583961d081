#pragma once

#include "core/planning/engine.h"
#include "core/planning/step.h"

/// What the steps about a pool or several nodes do to an engine. Each throws InputError if it cannot apply.
namespace numascape {

/// The most nodes that a step may ask for.
inline constexpr std::int64_t mostPoolNodes = 100'000;

ChangeResult applyChange(Engine& engine, const step::ChangePool& step);
ChangeResult applyChange(Engine& engine, const step::Cordon& step);
ChangeResult applyChange(Engine& engine, const step::Drain& step);
ChangeResult applyChange(Engine& engine, const step::AmendNodes& step);

} // namespace numascape
