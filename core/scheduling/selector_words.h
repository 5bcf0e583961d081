#pragma once

#include "core/scheduling/plugin.h"

/// Labels, selectors and taints as kubectl writes them.
namespace numascape::scheduling {

/// "zone=a", "zone in (a, b)", "!gpu".
std::string spelling(const Requirement& requirement);
std::string spelling(const Selector& selector);
/// "dedicated=batch:NoSchedule".
std::string spelling(const Taint& taint);
/// A key without its domain, cut short to fit a tile: "zone" for topology.kubernetes.io/zone.
std::string shortKey(Symbol key);

/// Says what a node lacks that matches none of the terms.
void noteMismatch(std::span<const NodeTerm> terms, const NodeSpec& node, Section& notes);

} // namespace numascape::scheduling
