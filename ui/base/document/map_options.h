#pragma once

#include "core/model/phrase.h"
#include "core/model/selectors.h"

#include <memory>
#include <unordered_map>

namespace numascape::ui {

enum class ColourBy { Cpu, Memory, ExclusiveCpus, QosMix, Score, Gpus, CpuUsed, MemoryUsed, Resource };

/// An answer drawn on the map in place of the heat, such as how many more pods fit on each node.
struct MapOverlay {
    struct Entry {
        double heat = 0; ///< From 0 to 1.
        Phrase figure;   ///< In the tile's cell: "12".
        Phrase caption;  ///< Under it: "limited by memory".
        bool alert = false;
    };
    Phrase title; ///< For the legend, as are the two ends of its scale.
    Phrase low;
    Phrase high;
    std::unordered_map<Symbol, Entry> nodes; ///< By name; an absent node is left blank.
};

struct MapOptions {
    ColourBy colourBy = ColourBy::Cpu;
    Symbol resource;                           ///< The one that `ColourBy::Resource` means.
    Symbol groupBy;                            ///< A node label for the Node layout's map; empty for none.
    Symbol cardsBy;                            ///< A node label for the Fleet layout's map; empty for pools.
    Selector nodeFilter;                       ///< Other nodes are dimmed on the maps, and left out of the tables.
    Symbol namespaceName;                      ///< If set, only its pods heat the map and are listed.
    std::shared_ptr<const MapOverlay> overlay; ///< Dropped when the cluster changes.
};

} // namespace numascape::ui
