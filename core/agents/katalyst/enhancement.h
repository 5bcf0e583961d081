#pragma once

#include "core/model/pod.h"

#include <map>

namespace numascape::katalyst {

inline const Symbol cpuEnhancement{"katalyst.kubewharf.io/cpu_enhancement"};
inline const Symbol memoryEnhancement{"katalyst.kubewharf.io/memory_enhancement"};
inline const Symbol networkEnhancement{"katalyst.kubewharf.io/network_enhancement"};
/// In the order in which they overwrite each other.
inline const std::array enhancementAnnotations{cpuEnhancement, memoryEnhancement, networkEnhancement};

inline const Symbol mainContainerAnnotation{"kubernetes.io/main-container-name"};
/// Stands in for a pod's measured resident memory.
inline const Symbol rssAnnotation{"numascape/rss"};

namespace keys {
inline constexpr const char* pool = "cpuset_pool";
inline constexpr const char* tolerance = "suppression_tolerance_rate";
inline constexpr const char* burstPolicy = "cpu_burst_policy";
inline constexpr const char* burstPercent = "cpu_burst_percent";
inline constexpr const char* binding = "numa_binding";
inline constexpr const char* exclusive = "numa_exclusive";
inline constexpr const char* oomPriority = "oom_priority";
inline constexpr const char* rssThreshold = "rss_overuse_threshold";
inline constexpr const char* namespaceType = "namespace_type";
inline constexpr const char* restricted = "topology_affinity_restricted";
} // namespace keys

/// One enhancement annotation: a JSON object of strings, read as Go reads it.
struct Enhancement {
    enum class Error {
        None,
        NotAString, ///< Such a value counts as "".
        BadJson,    ///< There are no values.
    };

    std::map<std::string, std::string, std::less<>> values;
    Error error = Error::None;

    static Enhancement parse(std::string_view json);
    /// Empty if the pod lacks the annotation.
    static Enhancement of(const PodSpec& pod, Symbol annotationName);
    std::string json() const;

    /// Null if it is absent.
    const std::string* find(std::string_view key) const;
    std::string get(std::string_view key) const;
    bool isOn(std::string_view key) const { return get(key) == "true"; }
    void overwriteWith(Enhancement later);
};

} // namespace numascape::katalyst
