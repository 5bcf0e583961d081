#include "ui/base/widgets/wrapping_row.h"

#include "ui/base/paint/flow_layout.h"

#include <QWidget>

#include <algorithm>
#include <span>

namespace numascape::ui {

WrappingRow::WrappingRow(int gap, QWidget* parent) : QLayout(parent) {
    setContentsMargins({});
    setSpacing(gap);
}

void WrappingRow::addTrailing(QWidget* widget) {
    addWidget(widget);
    trailing_ = items_.back().get();
}

void WrappingRow::addItem(QLayoutItem* item) {
    items_.emplace(items_.end() - (trailing_ ? 1 : 0), item);
    invalidate();
}

QLayoutItem* WrappingRow::itemAt(int index) const {
    return index >= 0 && index < count() ? items_[index].get() : nullptr;
}

QLayoutItem* WrappingRow::takeAt(int index) {
    if (!itemAt(index))
        return nullptr;
    QLayoutItem* item = items_[index].release();
    items_.erase(items_.begin() + index);
    if (item == trailing_)
        trailing_ = nullptr;
    return item;
}

std::vector<WrappingRow::Placed> WrappingRow::flow(int width) const {
    constexpr int lineGap = 4;
    FlowLayout lines({}, std::max(width, 1), QSize(spacing(), lineGap));
    std::vector<Placed> placed;
    for (const auto& item : items_)
        if (!item->isEmpty())
            placed.push_back({item.get(), lines.place(item->sizeHint())});
    return placed;
}

QSize WrappingRow::sizeHint() const {
    QRectF all;
    for (const Placed& each : flow(QWIDGETSIZE_MAX))
        all |= each.box;
    return all.size().toSize();
}

QSize WrappingRow::minimumSize() const {
    QSize least(0, 0);
    for (const auto& item : items_)
        if (!item->isEmpty())
            least = least.expandedTo(item->widget()->minimumSizeHint());
    return least;
}

int WrappingRow::heightForWidth(int width) const {
    double bottom = 0;
    for (const Placed& each : flow(width))
        bottom = std::max(bottom, each.box.bottom());
    return qRound(bottom);
}

void WrappingRow::setGeometry(const QRect& box) {
    QLayout::setGeometry(box);
    const auto expands = [](const Placed& each) { return each.item->expandingDirections().testFlag(Qt::Horizontal); };
    const std::vector<Placed> placed = flow(box.width());
    for (auto first = placed.begin(); first != placed.end();) {
        const double top = first->box.top();
        const std::span line(
            first, std::find_if(first, placed.end(), [top](const Placed& each) { return each.box.top() > top; }));
        const double height =
            std::ranges::max(line, {}, [](const Placed& each) { return each.box.height(); }).box.height();
        const auto sharers = static_cast<int>(std::ranges::count_if(line, expands));
        const int spare = box.width() - qRound(line.back().box.right());
        int shift = 0;
        for (const Placed& each : line) {
            const int growth = expands(each) ? spare / sharers : 0;
            const QRect own = each.box.toRect();
            each.item->setGeometry({box.left() + own.left() + (each.item == trailing_ ? spare : shift),
                                    box.top() + qRound(top + (height - own.height()) / 2), own.width() + growth,
                                    own.height()});
            shift += growth;
        }
        first += std::ssize(line);
    }
}

} // namespace numascape::ui
