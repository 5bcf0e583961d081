#pragma once

#include "ui/panels/node/device_rack.h"
#include "ui/panels/node/machine_layout.h"

#include <span>

namespace numascape::ui::nodeview {

/// Lays out one machine at one density. For a given size of cell and width, it picks the numbers of columns that take
/// the least height.
class MachineLayoutBuilder {
public:
    MachineLayoutBuilder(const Topology& topology, std::span<const DeviceCard> cards, const Density& density);

    /// The height that `place` would need; infinite if the width is too small.
    double height(QSizeF cell, double width);
    /// `left` and `width` must give a finite height.
    MachineLayout place(QSizeF cell, double left, double width);

private:
    using Layer = MachineLayout::Layer;

    struct Gaps {
        double across = 0;
        double down = 0;
    };
    struct Grid {
        int columns = 1;
        double height = 0;
    };
    struct Margins {
        Layer layer;
        double head;
        double side;
    };

    Margins marginsOf(const Block& block, bool inNuma) const;
    Gaps topGaps() const;
    Gaps innerGaps() const { return {density_.gap, density_.gap}; }
    /// From the cores down to the bus of the devices.
    double busDrop() const { return density_.gap + 3; }
    QSizeF coreSize(int threads) const;
    QSizeF slotSize(const Block& block) const;

    Grid bestGrid(std::span<const Block> blocks, double width, Gaps gaps, bool inNuma) const;
    double rowHeight(std::span<const Block> row, double columnWidth, bool inNuma) const;
    double blockHeight(const Block& block, double width, bool inNuma) const;
    Grid coreGrid(const Block& block, double width) const;
    /// The devices and memory under a NUMA node's CPUs. Gives their height, and adds them to `layout` if there is one.
    double attachments(const Block& block, QPointF corner, double width, MachineLayout* layout) const;

    /// Gives the boxes of the blocks. The shortest rows grow to fill the height of `room`, if it has one.
    std::vector<QRectF> placeGrid(std::span<const Block> blocks, const QRectF& room, Gaps gaps, bool inNuma,
                                  MachineLayout& layout) const;
    void placeBlock(const Block& block, const QRectF& box, bool inNuma, MachineLayout& layout) const;
    double placeCores(const Block& block, QPointF corner, double width, MachineLayout& layout) const;
    void link(const std::vector<QRectF>& boxes, MachineLayout& layout) const;

    const Topology& topology_;
    const Density& density_;
    std::vector<Block> withCpus_;
    std::vector<Block> withoutCpus_;
    std::map<std::optional<int>, DeviceRack> racks_;
    bool hasSiblings_;
    double corePadding_;
    QSizeF cell_;
};

} // namespace numascape::ui::nodeview
