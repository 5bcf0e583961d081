#include "ui/panels/node/device_rack.h"

#include "ui/base/paint/drawing.h"

#include <algorithm>
#include <cmath>

namespace numascape::ui::nodeview {
namespace {

constexpr int mostNamedCards = 12;
constexpr double widestCard = 120;
constexpr double labelMargins = 8;
constexpr double cardGap = 2;

QString firstWithin(const QStringList& forms, TextRole role, double width) {
    const auto found = std::ranges::find_if(forms, [&](const QString& form) { return widthOf(form, role) <= width; });
    return found == forms.end() ? forms.back() : *found;
}

/// From the longest form to the shortest.
QStringList captionsOfRoot(Symbol root, bool inferred) {
    const QString name = QString::fromStdString(root.str()) + (inferred ? QStringLiteral(" ≈") : QString());
    if (name.startsWith(u"pci"))
        return {name, name.section(u':', -1)};
    return {QStringLiteral("PCIe ") + name, name};
}

int columnsWithin(double width, double each) {
    return std::max(1, static_cast<int>((width + cardGap) / (each + cardGap)));
}

} // namespace

DeviceRack::DeviceRack(std::span<const DeviceCard> cards, const Density& density, bool wired)
    : density_(density), wired_(wired), leastUnit_(2 * density.chipHeight), widestUnit_(leastUnit_) {
    std::map<NodeDevice::Kind, int> counts;
    for (const DeviceCard& card : cards)
        ++counts[card.kind];
    std::map<Symbol, Group> roots;
    std::vector<Group> loose;
    Group looseSquares;
    const auto unitFor = [](const QString& label, TextRole role) {
        return std::min(std::ceil(widthOf(label, role)) + labelMargins, widestCard);
    };
    for (const DeviceCard& card : cards) {
        const bool named = counts[card.kind] <= mostNamedCards;
        Group& group = !card.pcieRoot.empty() ? roots[card.pcieRoot]
                       : named                ? loose.emplace_back(Group{.framed = false})
                                              : looseSquares;
        group.root = card.pcieRoot;
        Shelf& shelf = group.shelves[card.kind];
        shelf.cards.push_back(card);
        shelf.named = named;
        shelf.divided |= named && card.divided;
        if (named) {
            leastUnit_ = std::max(leastUnit_, unitFor(card.labels.back(), density.chipLabel));
            widestUnit_ = std::max(widestUnit_, unitFor(card.labels.front(), density.chipLabel) + density.padding);
        }
        if (shelf.divided || (named && !card.pcieRoot.empty()))
            widestUnit_ = std::max(widestUnit_, (shelf.divided ? 6 : 4) * density.chipHeight);
        if (!card.pcieRoot.empty() && density.rootHead > 0)
            widestUnit_ = std::max(widestUnit_, unitFor(captionsOfRoot(card.pcieRoot, true).front(), TextRole::Tiny));
    }
    for (auto& [root, group] : roots)
        groups_.push_back(std::move(group));
    groups_.insert(groups_.end(), loose.begin(), loose.end());
    if (!looseSquares.shelves.empty())
        groups_.push_back(std::move(looseSquares));
}

QSizeF DeviceRack::cardSize(const Shelf& shelf, double unit) const {
    const double part = std::round(density_.chipHeight * 0.6);
    return shelf.named ? QSizeF(unit, density_.chipHeight + (shelf.divided ? part : 0)) : QSizeF(part, part);
}

double DeviceRack::widthOfGroup(const Group& group, double unit, double most) const {
    const double inner = most - 2 * paddingOf(group);
    double widest = unit;
    for (const auto& [kind, shelf] : group.shelves) {
        const double each = cardSize(shelf, unit).width();
        // The squares of a root stand in a few lines, so that the roots stay side by side.
        const int lines = shelf.named || group.root.empty() ? 1 : 3;
        const int wanted = (static_cast<int>(shelf.cards.size()) + lines - 1) / lines;
        widest = std::max(widest, std::min(wanted, columnsWithin(inner, each)) * (each + cardGap) - cardGap);
    }
    return std::min(widest, inner) + 2 * paddingOf(group);
}

double DeviceRack::arrangeGroup(const Group& group, double unit, QPointF corner, double width,
                                MachineLayout* layout) const {
    const double padding = paddingOf(group);
    const double inner = width - 2 * padding;
    const double head = group.root.empty() ? 0 : density_.rootHead;
    double top = std::max(head, padding);
    bool inferred = false;
    for (const auto& [kind, shelf] : group.shelves) {
        QSizeF size = cardSize(shelf, unit);
        const auto count = static_cast<int>(shelf.cards.size());
        const int columns = std::min(count, columnsWithin(inner, size.width()));
        if (shelf.named)
            size.setWidth(std::floor((inner + cardGap) / columns) - cardGap);
        for (int index = 0; layout && index < count; ++index) {
            const DeviceCard& card = shelf.cards[index];
            const int line = index / columns;
            const QRectF box(corner + QPointF(padding + index % columns * (size.width() + cardGap),
                                              top + line * (size.height() + cardGap)),
                             size);
            MachineLayout::Chip chip{.device = card.device, .root = layout->roots.size(), .box = box};
            if (shelf.named)
                chip.label = firstWithin(card.labels, density_.chipLabel, box.width() - labelMargins / 2);
            if (shelf.named && card.divided)
                chip.track = box.adjusted(2, density_.chipHeight - 1, -2, -2);
            layout->chips.push_back(std::move(chip));
            inferred |= card.inferred;
        }
        const int lines = (count + columns - 1) / columns;
        top += lines * (size.height() + cardGap);
    }
    const double total = top - cardGap + padding;
    if (!layout)
        return total;
    MachineLayout::Root& root = layout->roots.emplace_back(MachineLayout::Root{
        .name = group.root, .framed = group.framed, .inferred = inferred, .box = QRectF(corner, QSizeF(width, total))});
    if (head > 0)
        root.caption = firstWithin(captionsOfRoot(group.root, inferred), TextRole::Tiny, width - 4);
    return total;
}

double DeviceRack::arrange(double unit, QPointF corner, double width, MachineLayout* layout) const {
    const double gap = density_.coreGap + 1;
    const double stem = wired_ ? density_.stem : 0;
    double whole = -gap;
    for (const Group& group : groups_)
        whole += widthOfGroup(group, unit, width) + gap;
    // Further rows are reached by a trunk at the left.
    const double indent = whole > width ? stem : 0;

    double top = corner.y();
    for (auto first = groups_.begin(); first != groups_.end();) {
        double spare = width - indent + gap;
        auto end = first;
        for (; end != groups_.end(); ++end) {
            const double needed = widthOfGroup(*end, unit, width - indent) + gap;
            if (end != first && needed > spare)
                break;
            spare -= needed;
        }
        const auto count = static_cast<double>(end - first);
        const double spread = std::min(std::floor(spare / count), 3 * gap);
        double left = corner.x() + indent + std::floor((spare - spread * (count - 1)) / 2);
        double tallest = 0;
        for (; first != end; ++first) {
            const double own = widthOfGroup(*first, unit, width - indent);
            tallest = std::max(tallest, arrangeGroup(*first, unit, {left, top + stem}, own, layout));
            if (layout && wired_) {
                QPolygonF& lead = layout->roots.back().lead;
                if (top > corner.y())
                    lead << corner + QPointF(1, 0) << QPointF(corner.x() + 1, top);
                const double middle = std::round(left + own / 2);
                lead << QPointF(middle, top) << QPointF(middle, top + stem);
            }
            left += own + gap + spread;
        }
        top += stem + tallest + gap;
    }
    return top - gap - corner.y();
}

void DeviceRack::place(QPointF corner, double width, MachineLayout& layout) const {
    const double least = height(width);
    double unit = widestUnit_;
    while (unit > leastUnit_ && arrange(unit, {}, width, nullptr) > least)
        --unit;
    arrange(std::max(unit, leastUnit_), corner, width, &layout);
}

std::map<std::optional<int>, DeviceRack> racksOf(std::span<const DeviceCard> cards, const Density& density,
                                                 bool wired) {
    std::map<std::optional<int>, std::vector<DeviceCard>> byNumaNode;
    for (const DeviceCard& card : cards)
        byNumaNode[card.numaId].push_back(card);
    std::map<std::optional<int>, DeviceRack> racks;
    for (const auto& [numaId, here] : byNumaNode)
        racks.try_emplace(numaId, here, density, wired && numaId.has_value());
    return racks;
}

} // namespace numascape::ui::nodeview
