#include "core/planning/latency/cost_model.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace numascape::cost {

double queueing(double load) {
    struct Point {
        double megabytesPerSecond;
        double nanoseconds;
    };
    static constexpr auto curve = std::to_array<Point>({{0, nearRead},
                                                        {35'265, 91.03},
                                                        {85'020, 95.48},
                                                        {111'587, 101.21},
                                                        {160'243, 121.92},
                                                        {215'075, 227.05},
                                                        {216'643, 275.25}});
    const double traffic = std::clamp(load, 0.0, 1.0) * curve.back().megabytesPerSecond;
    std::size_t above = 1;
    while (curve[above].megabytesPerSecond < traffic)
        ++above;
    const Point& low = curve[above - 1];
    const Point& high = curve[above];
    const double along = (traffic - low.megabytesPerSecond) / (high.megabytesPerSecond - low.megabytesPerSecond);
    return std::lerp(low.nanoseconds, high.nanoseconds, along) - nearRead;
}

double timeWithReadsOf(double nanoseconds, double waiting) {
    return 1 - waiting + waiting * nanoseconds / nearRead;
}

double timeOnOneCore(double waiting) {
    return std::max(1.0, 2 * (1 - waiting));
}

double handover(Nearness nearness) {
    static constexpr std::array medians{9.8, 22.7, 150.8, 197.2};
    return medians[static_cast<std::size_t>(nearness)];
}

} // namespace numascape::cost
