#pragma once

#include "ui/base/theme/theme.h"
#include "ui/panels/node/blocks.h"

namespace numascape::ui::nodeview {

/// How much room goes to frames and captions rather than to threads. A head is the strip at the top of a
/// box that holds its caption; at height 0 there is none.
struct Density {
    Folding folding;
    TextRole heading;
    TextRole caption;
    double outerHead; ///< Of a box that holds NUMA nodes.
    double numaHead;
    double innerHead; ///< Of a box inside a NUMA node.
    double padding;
    double innerPadding;
    double gap;
    double corePadding;
    double coreGap;
    double threadGap;
    double barRow;
    bool barFigures;
    TextRole chipLabel;
    double chipHeight;
    double rootHead; ///< Of a PCIe root.
    double stem;     ///< From the bus down to a root.
    double linkGap;
    double leastNumaWidth;
};

inline constexpr Density roomy{.folding = Folding::None,
                               .heading = TextRole::Strong,
                               .caption = TextRole::Small,
                               .outerHead = 25,
                               .numaHead = 28,
                               .innerHead = 19,
                               .padding = 9,
                               .innerPadding = 6,
                               .gap = 7,
                               .corePadding = 3,
                               .coreGap = 4,
                               .threadGap = 2,
                               .barRow = 23,
                               .barFigures = true,
                               .chipLabel = TextRole::Small,
                               .chipHeight = 22,
                               .rootHead = 18,
                               .stem = 9,
                               .linkGap = 48,
                               .leastNumaWidth = 250};

/// For a slide, where devices would look small beside the threads.
inline constexpr Density grand = [] {
    Density larger = roomy;
    larger.chipLabel = TextRole::Strong;
    larger.chipHeight = 32;
    larger.rootHead = 22;
    larger.stem = 12;
    return larger;
}();

inline constexpr Density snug{.folding = Folding::Caches,
                              .heading = TextRole::SmallStrong,
                              .caption = TextRole::Tiny,
                              .outerHead = 19,
                              .numaHead = 21,
                              .innerHead = 15,
                              .padding = 5,
                              .innerPadding = 3,
                              .gap = 4,
                              .corePadding = 2,
                              .coreGap = 2,
                              .threadGap = 1,
                              .barRow = 16,
                              .barFigures = true,
                              .chipLabel = TextRole::Tiny,
                              .chipHeight = 16,
                              .rootHead = 15,
                              .stem = 6,
                              .linkGap = 44,
                              .leastNumaWidth = 165};

inline constexpr Density tight{.folding = Folding::All,
                               .heading = TextRole::Tiny,
                               .caption = TextRole::Tiny,
                               .outerHead = 15,
                               .numaHead = 15,
                               .innerHead = 0,
                               .padding = 3,
                               .innerPadding = 2,
                               .gap = 2,
                               .corePadding = 0,
                               .coreGap = 2,
                               .threadGap = 1,
                               .barRow = 7,
                               .barFigures = false,
                               .chipLabel = TextRole::Tiny,
                               .chipHeight = 13,
                               .rootHead = 0,
                               .stem = 4,
                               .linkGap = 22,
                               .leastNumaWidth = 76};

} // namespace numascape::ui::nodeview
