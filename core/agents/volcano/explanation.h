#pragma once

#include "core/agents/volcano/plan.h"

/// A Plan in words.
namespace numascape::volcano {

/// The refusal for a plan that failed, in upstream's words and in ours. `setup` is the one that it was made with.
Admission refusalOf(const Plan& plan, const Pod& pod, const Node& node, const Setup* setup);

/// A section for each container: the hint, and the take step by step.
void explainPlan(const Plan& plan, const PodSpec& pod, const Setup& setup, Trace& trace);

/// A section for each container that asks for whole CPUs: the booking, the intent and the real CPUs side by side.
/// `pinned` is the kubelet's answer for the same pod; null if there is no kubelet.
void compareWithKubelet(const Plan& plan, const Setup& setup, const Admission* pinned, Trace& trace);

} // namespace numascape::volcano
