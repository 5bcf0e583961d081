#include "ui/panels/pods/pod_delegate.h"

#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/panels/pods/pod_list_model.h"
#include "ui/panels/pods/pod_summary.h"

#include <QPainter>

namespace numascape::ui {
namespace {

void paintHeadingRow(QPainter& painter, const QRectF& box, QStyle::State state, const QModelIndex& index) {
    const Theme& theme = currentTheme();
    const QList<QPointF> chevron = index.data(PodListModel::FoldedRole).toBool()
                                       ? QList<QPointF>{{-2, -4}, {2, 0}, {-2, 4}}
                                       : QList<QPointF>{{-4, -2}, {0, 2}, {4, -2}};
    painter.setPen(QPen(theme.muted, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF(chevron).translated(box.right() - 8, box.center().y()));
    drawName(painter, box.adjusted(2, 0, -18, 0), index.data().toString(), TextRole::SmallStrong, theme.muted);
    if (state & QStyle::State_HasFocus)
        drawBox(painter, box, 5, {}, theme.accent);
}

void paintPodRow(QPainter& painter, const QRectF& box, QStyle::State state, const QModelIndex& index) {
    const Theme& theme = currentTheme();
    const auto pod = index.data(PodListModel::PodRole).value<Pod>();
    const bool selected = state & QStyle::State_Selected;
    const bool tinted =
        index.data(PodListModel::HighlightedRole).toBool() || (selected && (state & QStyle::State_HasFocus));
    drawBox(painter, box, 7, tinted ? theme.selection : theme.card, selected ? theme.accent : theme.border,
            selected ? 2 : 1);
    drawBadge(painter, QRectF(box.left() + 7, box.center().y() - 12, 24, 24), pod.spec->podClass, theme);

    // Where room is short, the namespace is left out, and so is the class, which the badge also shows.
    const QRectF line(box.left() + 38, box.top() + 4, box.width() - 44, 18);
    QString name = index.data().toString();
    if (widthOf(name, TextRole::Strong) > line.width())
        name = QString::fromStdString(text::shortPodName(pod.name()));
    drawName(painter, line, name, TextRole::Strong, theme.text);
    QString summary = requestItems(*pod.spec).join(" · ");
    if (const QString full = text::say(titleOf(pod.spec->podClass)) + " · " + summary;
        widthOf(full, TextRole::Small) <= line.width())
        summary = full;
    drawLabel(painter, line.translated(0, 16), summary, TextRole::Small, theme.muted);
}

} // namespace

void PodDelegate::paintRow(QPainter& painter, const QRectF& row, QStyle::State state, const QModelIndex& index) const {
    painter.fillRect(row, currentTheme().card);
    if (index.data(PodListModel::PodRole).isValid())
        paintPodRow(painter, QRectF(0, 0, row.width(), podHeight - 4), state, index);
    else
        paintHeadingRow(painter, QRectF(0, 0, row.width(), headingHeight - 2), state, index);
}

QSize PodDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const {
    return {0, Appearance::instance().scaled(index.data(PodListModel::PodRole).isValid() ? podHeight : headingHeight)};
}

} // namespace numascape::ui
