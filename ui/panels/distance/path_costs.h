#pragma once

#include "core/model/phrase.h"
#include "core/model/topology.h"

#include <QString>

#include <optional>
#include <vector>

namespace numascape::ui {

/// What the ways between a machine's NUMA nodes cost: nanoseconds where it has measurements, and otherwise the
/// firmware's relative distances. The one is never worked out from the other.
class PathCosts {
public:
    /// Nothing measures the way to a device.
    enum class Target { Memory, Device };

    /// The topology must outlive it.
    explicit PathCosts(const Topology& topology, Target target = Target::Memory);

    bool measured() const { return measured_; }
    std::optional<double> between(int from, int to) const;
    /// The figure alone, or "?".
    QString figure(int from, int to) const;
    /// "131 ns" or "distance 21".
    Phrase label(int from, int to) const;
    /// How long an animated read takes there and back; nothing where the cost is unknown.
    std::optional<double> secondsOfTrip(int from, int to) const;
    /// NUMA nodes with memory, the nearest first: all of them, or on a large machine a few from nearest to farthest.
    std::vector<int> sampleTargets(int from) const;

private:
    const Topology& topology_;
    bool measured_;
};

} // namespace numascape::ui
