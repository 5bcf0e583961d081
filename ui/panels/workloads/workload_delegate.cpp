#include "ui/panels/workloads/workload_delegate.h"

#include "ui/base/paint/drawing.h"
#include "ui/panels/workloads/workload_model.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace numascape::ui {
namespace {

const WorkloadModel& modelOf(const QModelIndex& index) {
    return *static_cast<const WorkloadModel*>(index.model());
}

bool hasTwoLines(const WorkloadRow& row) {
    return row.pod && row.kind != WorkloadRow::Kind::Workload;
}

/// Where room is short, a workload drops the start that it shares with its group: "search-indexer" under "search".
QString nameWithin(double width, const QModelIndex& index) {
    const QString name = index.data().toString();
    const QString start = index.parent().data().toString() + u'-';
    const bool drops = name.startsWith(start) && widthOf(name, TextRole::Body) > width;
    return drops ? QString("…" + name.sliced(start.size())) : name;
}

/// The figure, and at its right a bar on which what the changes add is amber.
void paintAmount(QPainter& painter, const QRectF& box, const QModelIndex& index) {
    const Theme& theme = currentTheme();
    const WorkloadModel& model = modelOf(index);
    const WorkloadRow& row = model.rowAt(index);
    const double figureWidth = model.measure() == Measure::Memory ? 64 : 42;
    drawLabel(painter, {box.topLeft(), QSizeF(figureWidth, box.height())}, index.data().toString(), TextRole::Small,
              theme.text, Qt::AlignRight);
    const double now = fractionOf(amountOf(row.requested, model.measure()), model.largestAmount());
    const double before = fractionOf(amountOf(row.requestedBefore, model.measure()), model.largestAmount());
    const QRectF bar(box.left() + figureWidth + 6, std::round(box.center().y()) - 4, box.width() - figureWidth - 6, 9);
    drawChangedBar(painter, bar, before, now, theme);
    if (const auto used = amountOf(row.used, model.measure()); used && isMostlyKnown(row.used))
        drawUsedLine(painter, bar, fractionOf(*used, model.largestAmount()), now, theme);
}

void paintCost(QPainter& painter, const QRectF& box, const QModelIndex& index) {
    constexpr double figureWidth = 72;
    const Theme& theme = currentTheme();
    const WorkloadModel& model = modelOf(index);
    const WorkloadRow& row = model.rowAt(index);
    drawLabel(painter, {box.topLeft(), QSizeF(figureWidth, box.height())}, index.data().toString(), TextRole::Small,
              row.cost ? theme.text : theme.muted, Qt::AlignRight);
    drawBar(painter, {box.left() + figureWidth + 6, std::round(box.center().y()) - 4, box.width() - figureWidth - 6, 9},
            {{model.largestCost() > 0 ? row.cost.value_or(0) / model.largestCost() : 0,
              row.kind == WorkloadRow::Kind::Idle ? theme.outline : theme.heat(0.8)}});
}

} // namespace

void WorkloadDelegate::paintRow(QPainter& painter, const QRectF& box, QStyle::State state,
                                const QModelIndex& index) const {
    const Theme& theme = currentTheme();
    const WorkloadRow& row = modelOf(index).rowAt(index);
    const bool section = row.kind == WorkloadRow::Kind::Section;
    const bool selected = (state & QStyle::State_Selected) && !section;
    if (selected || (state & QStyle::State_HasFocus))
        drawBox(painter, box, 6, selected ? theme.selection : theme.card, theme.accent);

    QRectF line(foldMarkWidth, 0, 0, hasTwoLines(row) ? 22 : box.height());
    line.setRight(box.right() - 5);
    if (row.pod) {
        const double indent = index.parent().isValid() ? 12 : 4;
        drawBadge(painter, {indent, std::round(box.center().y()) - 8, 17, 16}, row.pod->spec->podClass, theme);
        line.setLeft(indent + 23);
    } else if (!row.children.empty()) {
        drawChevron(painter, {10, box.center().y()}, (state & QStyle::State_Open) ? 90 : 0, theme.muted);
    }
    if (hasTwoLines(row)) {
        drawLabel(painter, line.translated(0, 16), row.detail, TextRole::Small, theme.colourOf(row.tone));
    } else if (!section) {
        const double left = box.right() - amountWidth;
        (modelOf(index).showsCost() ? paintCost : paintAmount)(painter, {QPointF(left, line.top()), line.bottomRight()},
                                                               index.siblingAtColumn(AmountColumn));
        line.setRight(left - 4);
    }

    const QString count = index.siblingAtColumn(PodsColumn).data().toString();
    const bool changed = row.pods != row.podsBefore;
    const TextRole countRole = changed || section ? TextRole::SmallStrong : TextRole::Small;
    drawLabel(painter, line, count, countRole,
              section   ? theme.bad
              : changed ? theme.warning
                        : theme.muted,
              Qt::AlignRight);
    line.setRight(line.right() - widthOf(count, countRole) - 6);
    drawName(painter, line, nameWithin(line.width(), index), section ? TextRole::SmallStrong : TextRole::Body,
             section ? theme.muted : theme.text);
}

QSize WorkloadDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    return {0, Appearance::instance().scaled(hasTwoLines(modelOf(index).rowAt(index)) ? twoLinesHeight : lineHeight)};
}

} // namespace numascape::ui
