#pragma once

#include "core/io/describe/section.h"

#include <optional>

/// What a description states, as the API would have it, so that the usual readers check it. They throw InputError.
namespace numascape::io {

Value describedPod(const Section& whole);
Value describedNode(const Section& whole);
/// A Pod for each row of a node's table.
std::vector<Value> describedRows(const Section& whole);
std::optional<std::int64_t> describedPodCount(const Section& whole);
/// What all the pods of a node request, by resource.
Value describedRequests(const Section& whole);

/// Taints and tolerations share the form "key=value:effect", in which any of the three may be missing.
Value describedTaint(const QString& text, int line);

} // namespace numascape::io
