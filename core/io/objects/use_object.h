#pragma once

#include "core/model/use.h"
#include "core/model/value.h"

/// What a source says of use, before it is matched to any pod.
namespace numascape::io {

/// One resource of one container, summed up at once, since a history has too many samples to keep.
struct UseReading {
    /// The samples of one step of time. Both are NaN if there are none.
    struct Stretch {
        float mean = 0;
        float peak = 0;
    };

    Symbol namespaceName; ///< Empty if the source does not say.
    Symbol pod;
    Symbol container; ///< Empty for a whole pod.
    Symbol resourceName;
    UseFigures figures;
    std::int64_t start = 0; ///< Of the first stretch; a multiple of the step.
    std::vector<Stretch> stretches;
};

/// One table or one answer.
struct UseReadings {
    std::vector<UseReading> all;
    std::int64_t from = 0; ///< As in MeasuredUse.
    std::int64_t to = 0;
    std::int64_t step = 0;
    /// The table has no header, so its two names may as well be those of a pod and a container.
    bool namesUnsure = false;
};

/// It has one of the two.
struct UseObject {
    std::shared_ptr<const UseReadings> readings;
    std::shared_ptr<const MeasuredUse> saved;
    bool operator==(const UseObject&) const = default;
};

/// The last second that a sample may be dated, in the year 2242.
inline constexpr std::int64_t latestUseTime = std::int64_t{1} << 33;

UseFigures oneSample(std::int64_t amount);
/// A PodMetrics object of the metrics API. These two throw InputError.
UseObject readPodMetrics(const Value& object);
UseObject readMeasuredUse(const Value& object);
Value measuredUseValue(const MeasuredUse& use);

} // namespace numascape::io
