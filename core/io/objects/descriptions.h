#pragma once

#include "core/io/objects/node_object.h"
#include "core/io/objects/pod_object.h"

#include <optional>
#include <vector>

/// What `kubectl describe` says. It counts only where the input does not hold the object itself.
namespace numascape::io {

struct DescribedPod {
    PodObject pod;
    bool operator==(const DescribedPod&) const = default;
};

struct DescribedNode {
    NodeObject node;
    std::vector<PodObject> rows;
    std::optional<std::int64_t> podCount; ///< More than there are rows, if the table was shortened.
    Quantities requested;                 ///< By all its pods. It has resources that the rows do not show.
    bool operator==(const DescribedNode&) const = default;
};

} // namespace numascape::io
