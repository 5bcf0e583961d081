#pragma once

#include "core/scheduling/ranking.h"

#include <optional>
#include <span>
#include <utility>

/// The API server's checks of one pod's amounts.
namespace numascape::scheduling {

/// A LimitRange of the pod's namespace, with its name.
using NamedRange = std::pair<Symbol, const LimitRange*>;

/// A pod that was made in the window, or after one that is older than the ranges, has not had their defaults yet.
PodSpecPtr withDefaultsOf(std::span<const NamedRange> ranges, const PodSpecPtr& spec);
std::optional<Forbidden> findRequestAboveLimit(const PodSpec& spec, std::span<const NamedRange> ranges);
std::optional<Forbidden> findOutOfBounds(const PodSpec& spec, std::span<const NamedRange> ranges);

/// For people: as CPUs, bytes or a count.
Phrase amountOf(Symbol resourceName, Quantity amount);

} // namespace numascape::scheduling
