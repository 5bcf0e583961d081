#pragma once

#include "core/model/pod.h"

/// Pods that are known only from the text of `kubectl describe`, which leaves much out.
namespace numascape::described {

/// Its value says which description the pod comes from.
inline const Symbol annotation{"numascape/described"};
inline constexpr const char* byPod = "pod";
/// A row of a node's table has the pod's name and its totals of CPU and memory, and nothing else.
inline constexpr const char* byNode = "node";

inline bool isDescribed(const PodSpec& spec) {
    return spec.annotations.find(annotation) != nullptr;
}

inline bool isRow(const PodSpec& spec) {
    const std::string* source = spec.annotations.find(annotation);
    return source && *source == byNode;
}

} // namespace numascape::described
