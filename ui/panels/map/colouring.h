#pragma once

#include "core/model/cluster.h"
#include "ui/base/document/map_options.h"

#include <string>
#include <vector>

namespace numascape::ui {

/// One choice of what the maps' colours stand for.
struct Colouring {
    ColourBy by = ColourBy::Cpu;
    Symbol resource; ///< Only for `ColourBy::Resource`.

    static Colouring of(const MapOptions& options);
    /// The options with this colouring, and without an overlay, which would hide it.
    MapOptions appliedTo(MapOptions options) const;
    Phrase title() const;
    bool isOfUse() const { return by == ColourBy::CpuUsed || by == ColourBy::MemoryUsed; }
    /// As in `render --colour-by`.
    std::string name() const;
    bool operator==(const Colouring&) const = default;
};

/// Those that suit every cluster, with use if it is known, then GPUs and each other resource that some node has.
std::vector<Colouring> colouringsFor(const Cluster& cluster);

} // namespace numascape::ui
