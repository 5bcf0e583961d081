#pragma once

#include "core/planning/step.h"

/// The steps that try pending pods once each, as a real cluster does.
namespace numascape {

class Engine;

/// `pod` is the pending pod that the step names.
StepResult attempt(Engine& engine, const Pod& pod, const step::Place& step);
void attemptAll(Engine& engine, const step::PlaceAll& step, const Observer& observer);
/// Throws InputError if there is no such workload.
void attemptAll(Engine& engine, const step::Preempt& step, const Observer& observer);

} // namespace numascape
