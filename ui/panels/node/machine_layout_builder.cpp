#include "ui/panels/node/machine_layout_builder.h"

#include "core/model/ranges.h"
#include "ui/panels/node/scene.h"

#include <cmath>

namespace numascape::ui::nodeview {
namespace {

constexpr double impossible = std::numeric_limits<double>::infinity();
constexpr std::size_t mostLinkedSockets = 4;

int partsOf(std::size_t count, int each) {
    return (static_cast<int>(count) + each - 1) / each;
}

/// A core is at most two threads tall.
int threadColumns(int threads) {
    return (threads + 1) / 2;
}

double columnWidthOf(double width, int columns, double gap) {
    return std::floor((width - gap * (columns - 1)) / columns);
}

std::span<const Block> rowOf(std::span<const Block> blocks, std::size_t first, int columns) {
    return blocks.subspan(first, std::min<std::size_t>(columns, blocks.size() - first));
}

} // namespace

MachineLayoutBuilder::MachineLayoutBuilder(const Topology& topology, std::span<const DeviceCard> cards,
                                           const Density& density)
    : topology_(topology), density_(density), withCpus_(cpuBlocks(topology, density.folding)),
      withoutCpus_(blocksWithoutCpus(topology, setOf(cards, &DeviceCard::numaId))),
      racks_(racksOf(cards, density, true)), hasSiblings_(std::ssize(topology.cores) < topology.cpus.size()),
      corePadding_(hasSiblings_ ? density.corePadding : 0) {}

MachineLayoutBuilder::Margins MachineLayoutBuilder::marginsOf(const Block& block, bool inNuma) const {
    if (inNuma)
        return {Layer::Inner, std::max(density_.innerHead, density_.innerPadding), density_.innerPadding};
    if (block.units.front().standsForNuma())
        return {Layer::Numa, density_.numaHead, density_.padding};
    return {Layer::Outer, density_.outerHead, density_.padding};
}

MachineLayoutBuilder::Gaps MachineLayoutBuilder::topGaps() const {
    constexpr double nanosecondsGap = 40;
    if (withCpus_.size() <= mostLinkedSockets && !topology_.latencies.memory.nanoseconds.empty())
        return {std::max(density_.linkGap, nanosecondsGap), density_.outerHead - 2};
    const bool linked = withCpus_.size() <= mostLinkedSockets && !topology_.numaNodes.empty() &&
                        !topology_.numaNodes.front().distances.empty();
    return linked ? Gaps{density_.linkGap, density_.outerHead - 2} : Gaps{density_.gap + 2, density_.gap + 2};
}

QSizeF MachineLayoutBuilder::coreSize(int threads) const {
    const double gap = density_.threadGap;
    return {threadColumns(threads) * (cell_.width() + gap) - gap + 2 * corePadding_,
            std::min(threads, 2) * (cell_.height() + gap) - gap + 2 * corePadding_};
}

QSizeF MachineLayoutBuilder::slotSize(const Block& block) const {
    const int threads = std::ranges::max(block.cores, {}, &CpuSet::size).size();
    return coreSize(threads) + QSizeF(density_.coreGap, density_.coreGap);
}

MachineLayoutBuilder::Grid MachineLayoutBuilder::coreGrid(const Block& block, double width) const {
    if (block.cores.empty())
        return {};
    const QSizeF slot = slotSize(block);
    const int mostColumns = static_cast<int>((width + density_.coreGap) / slot.width());
    if (mostColumns < 1)
        return {1, impossible};
    const int rows = partsOf(block.cores.size(), mostColumns);
    return {partsOf(block.cores.size(), rows), rows * slot.height() - density_.coreGap};
}

double MachineLayoutBuilder::attachments(const Block& block, QPointF corner, double width,
                                         MachineLayout* layout) const {
    const Unit& unit = block.units.front();
    const NumaNode* numa = unit.level == Unit::Level::Numa ? topology_.findNumaNode(unit.id) : nullptr;
    if (!numa && (unit.level != Unit::Level::NoNuma || !block.cpus.empty()))
        return 0;

    QPointF at(0, block.cpus.empty() ? 0 : density_.gap - 1);
    if (const auto rack = racks_.find(numa ? std::optional(numa->id) : std::nullopt); rack != racks_.end()) {
        at.setY(numa ? busDrop() : 0);
        if (layout) {
            rack->second.place(corner + at, width, *layout);
            if (numa)
                layout->buses.emplace_back(corner + at + QPointF(1, 0), corner + at + QPointF(width - 1, 0));
        }
        at.ry() += rack->second.height(width) + (numa ? density_.threadGap + 1 : 0);
    }
    if (numa) {
        for (const auto& [type, bytes] : memoryByType(*numa)) {
            if (layout)
                layout->memory.push_back({numa->id, type, QRectF(corner + at, QSizeF(width, density_.barRow))});
            at.ry() += density_.barRow;
        }
    }
    return at.y();
}

double MachineLayoutBuilder::blockHeight(const Block& block, double width, bool inNuma) const {
    constexpr double leastCaptionWidth = 52;
    const Margins margins = marginsOf(block, inNuma);
    const bool isNuma = margins.layer == Layer::Numa;
    const double captionedWidth = density_.innerHead > 0 ? leastCaptionWidth : 0;
    if (width < (isNuma ? density_.leastNumaWidth : captionedWidth))
        return impossible;
    const double inner = width - 2 * margins.side;
    const Grid content = block.children.empty() ? coreGrid(block, inner)
                                                : bestGrid(block.children, inner, innerGaps(), inNuma || isNuma);
    return margins.head + content.height + (isNuma ? attachments(block, {}, inner, nullptr) : 0) + margins.side;
}

double MachineLayoutBuilder::rowHeight(std::span<const Block> row, double columnWidth, bool inNuma) const {
    double tallest = 0;
    for (const Block& block : row)
        tallest = std::max(tallest, blockHeight(block, columnWidth, inNuma));
    return tallest;
}

MachineLayoutBuilder::Grid MachineLayoutBuilder::bestGrid(std::span<const Block> blocks, double width, Gaps gaps,
                                                          bool inNuma) const {
    // An L3 reads best with its cores in one row, which is worth the height of a further caption.
    const double rowBonus = inNuma ? marginsOf(blocks.front(), true).head + density_.innerPadding + gaps.down : 0;
    Grid best{1, impossible};
    double bestCost = impossible;
    for (int columns = 1; columns <= std::ssize(blocks); ++columns) {
        const int rows = partsOf(blocks.size(), columns);
        if (partsOf(blocks.size(), rows) != columns)
            continue; // fewer columns make as few rows
        double total = (rows - 1) * gaps.down;
        for (std::size_t first = 0; first < blocks.size(); first += columns)
            total += rowHeight(rowOf(blocks, first, columns), columnWidthOf(width, columns, gaps.across), inNuma);
        if (total == impossible)
            break;
        if (total - rows * rowBonus <= bestCost) {
            best = {columns, total};
            bestCost = total - rows * rowBonus;
        }
    }
    return best;
}

double MachineLayoutBuilder::height(QSizeF cell, double width) {
    cell_ = cell;
    const double main = bestGrid(withCpus_, width, topGaps(), false).height;
    return withoutCpus_.empty() ? main
                                : main + density_.gap + 2 + bestGrid(withoutCpus_, width, innerGaps(), false).height;
}

double MachineLayoutBuilder::placeCores(const Block& block, QPointF corner, double width, MachineLayout& layout) const {
    if (block.cores.empty())
        return 0;
    const Grid grid = coreGrid(block, width);
    const QSizeF slot = slotSize(block);
    // Some of the spare width goes between the cores, and the rest to both sides.
    const double spare = width + density_.coreGap - grid.columns * slot.width();
    const double spread = std::min(std::floor(spare / grid.columns), density_.coreGap);
    corner.rx() += std::floor((spare - spread * (grid.columns - 1)) / 2);

    for (int index = 0; index < std::ssize(block.cores); ++index) {
        const CpuSet& core = block.cores[index];
        const int row = index / grid.columns;
        const QPointF at = corner + QPointF(index % grid.columns * (slot.width() + spread), row * slot.height());
        if (hasSiblings_)
            layout.cores.emplace_back(at, coreSize(core.size()));
        const int columns = threadColumns(core.size());
        int thread = 0;
        for (const int cpu : core) {
            const int threadRow = thread / columns;
            const QPointF offset(corePadding_ + thread % columns * (cell_.width() + density_.threadGap),
                                 corePadding_ + threadRow * (cell_.height() + density_.threadGap));
            layout.cells.push_back({cpu, QRectF(at + offset, cell_)});
            ++thread;
        }
    }
    return grid.height;
}

void MachineLayoutBuilder::placeBlock(const Block& block, const QRectF& box, bool inNuma, MachineLayout& layout) const {
    const Margins margins = marginsOf(block, inNuma);
    const bool isNuma = margins.layer == Layer::Numa;
    QRectF inner = box.adjusted(margins.side, margins.head, -margins.side, -margins.side);
    const double captionHeight = inNuma ? density_.innerHead : margins.head;
    const std::size_t frame = layout.frames.size();
    layout.frames.push_back({block.units, block.cpus, margins.layer, box,
                             QRectF(inner.left() + 2, box.top() + 1, inner.width() - 4, captionHeight)});
    if (isNuma)
        inner.setHeight(0);
    const double bottom = block.children.empty()
                              ? inner.top() + placeCores(block, inner.topLeft(), inner.width(), layout)
                              : placeGrid(block.children, inner, innerGaps(), inNuma || isNuma, layout).back().bottom();
    if (!isNuma)
        return;
    const bool hasBus = racks_.contains(layout.frames[frame].numaId());
    layout.frames[frame].bus = bottom + (hasBus ? busDrop() : density_.gap / 2 + 1);
    attachments(block, {inner.left(), bottom}, inner.width(), &layout);
}

std::vector<QRectF> MachineLayoutBuilder::placeGrid(std::span<const Block> blocks, const QRectF& room, Gaps gaps,
                                                    bool inNuma, MachineLayout& layout) const {
    const Grid grid = bestGrid(blocks, room.width(), gaps, inNuma);
    const double columnWidth = columnWidthOf(room.width(), grid.columns, gaps.across);
    std::vector<double> heights;
    for (std::size_t first = 0; first < blocks.size(); first += grid.columns)
        heights.push_back(rowHeight(rowOf(blocks, first, grid.columns), columnWidth, inNuma));
    for (auto spare = static_cast<int>(room.height() - grid.height); spare > 0; --spare)
        ++*std::ranges::min_element(heights);

    std::vector<QRectF> boxes;
    double top = room.top();
    for (const double rowsHeight : heights) {
        QRectF box(room.left(), top, columnWidth, rowsHeight);
        for (const Block& block : rowOf(blocks, boxes.size(), grid.columns)) {
            placeBlock(block, box, inNuma, layout);
            boxes.push_back(box);
            box.translate(columnWidth + gaps.across, 0);
        }
        top += rowsHeight + gaps.down;
    }
    return boxes;
}

void MachineLayoutBuilder::link(const std::vector<QRectF>& boxes, MachineLayout& layout) const {
    const auto join = [&](std::size_t one, std::size_t other, const QLineF& line) {
        const auto& latencies = topology_.latencies.memory.nanoseconds;
        std::vector<int> distances;
        for (const int from : topology_.numaNodesOf(withCpus_[one].cpus))
            for (const int to : topology_.numaNodesOf(withCpus_[other].cpus))
                if (latencies.contains({from, to}))
                    distances.push_back(qRound(latencies.at({from, to})));
                else if (const std::optional<int> distance = topology_.distance(from, to);
                         distance && latencies.empty())
                    distances.push_back(*distance);
        if (!distances.empty())
            layout.links.push_back({line, std::ranges::min(distances), std::ranges::max(distances), withCpus_[one].cpus,
                                    withCpus_[other].cpus, !latencies.empty()});
    };
    const auto columns = static_cast<std::size_t>(std::ranges::count(boxes, boxes.front().top(), &QRectF::top));
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const QRectF& box = boxes[index];
        QPointF middle = box.center().toPoint();
        // Level with a bus, so that the way to a far device is one straight line.
        if (const auto bus =
                std::ranges::find_if(layout.buses, [&](const QLineF& line) { return box.contains(line.p1()); });
            bus != layout.buses.end() && topology_.numaNodesOf(withCpus_[index].cpus).size() == 1)
            middle.setY(bus->y1());
        if ((index + 1) % columns != 0 && index + 1 < boxes.size())
            join(index, index + 1, {box.right(), middle.y(), boxes[index + 1].left(), middle.y()});
        if (index + columns < boxes.size())
            join(index, index + columns, {middle.x(), box.bottom(), middle.x(), boxes[index + columns].top()});
    }
}

MachineLayout MachineLayoutBuilder::place(QSizeF cell, double left, double width) {
    MachineLayout layout{.density = &density_, .size = {2 * left + width, height(cell, width)}};
    const std::vector<QRectF> boxes = placeGrid(withCpus_, {left, 0, width, 0}, topGaps(), false, layout);
    if (boxes.size() <= mostLinkedSockets)
        link(boxes, layout);
    if (!withoutCpus_.empty())
        placeGrid(withoutCpus_, {left, boxes.back().bottom() + density_.gap + 2, width, 0}, innerGaps(), false, layout);
    return layout;
}

} // namespace numascape::ui::nodeview
