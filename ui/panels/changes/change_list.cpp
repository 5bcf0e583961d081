#include "ui/panels/changes/change_list.h"

#include "ui/base/paint/drawing.h"
#include "ui/base/widgets/zoomed.h"
#include "ui/panels/changes/change_model.h"

#include <QContextMenuEvent>
#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>

namespace numascape::ui {
namespace {

constexpr int chipHeight = 44;
constexpr int narrowestChip = 280;
constexpr int chipGap = 6;
constexpr int tickWidth = 32;
constexpr int menuWidth = 24;

class ChipDelegate final : public ZoomedDelegate {
public:
    using ZoomedDelegate::ZoomedDelegate;

    void paintRow(QPainter& painter, const QRectF& row, QStyle::State state, const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        const QRectF box(0, 0, row.width() - chipGap, chipHeight);
        const auto tone = static_cast<Tone>(index.data(ChangeModel::ToneRole).toInt());
        const bool inEffect = index.data(ChangeModel::InEffectRole).toBool();
        drawBox(painter, box, 7, inEffect ? theme.inset : theme.card,
                (state & QStyle::State_HasFocus)                 ? theme.accent
                : (state & QStyle::State_MouseOver) || !inEffect ? theme.outline
                                                                 : theme.border,
                1, inEffect ? Qt::SolidLine : Qt::DashLine);
        const QRectF tick(10, 14, 16, 16);
        if (index.data(Qt::CheckStateRole).toInt() == Qt::Checked) {
            drawBox(painter, tick, 4, inEffect ? theme.accent : theme.reserved);
            drawMark(painter, tick.adjusted(3, 3, -3, -3), Mark::Tick, theme.card);
        } else {
            drawBox(painter, tick, 4, theme.card, theme.outline);
        }
        const QRectF line(tickWidth + 3, 4, box.width() - tickWidth - menuWidth - 3, 18);
        drawName(painter, line, index.data().toString(), TextRole::Body, inEffect ? theme.text : theme.muted);
        drawLabel(painter, line.translated(0, 17), index.data(ChangeModel::EffectRole).toString(), TextRole::Small,
                  tone == Tone::Plain ? theme.muted : theme.colourOf(tone));
        for (const double y : {15.5, 20.5, 25.5})
            drawBox(painter, {box.right() - 14, y, 3, 3}, 1.5, theme.muted);
    }
    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return static_cast<const QListView*>(parent())->gridSize();
    }
};

bool isChipKey(const QKeyEvent& event) {
    return event.matches(QKeySequence::Delete) || event.matches(QKeySequence::Copy) || event.key() == Qt::Key_F2;
}

} // namespace

ChangeList::ChangeList() {
    setObjectName("changes");
    setItemDelegate(new ChipDelegate(this));
    setFlow(LeftToRight);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

bool ChangeList::fitInto(int room, bool mayUnfold) {
    constexpr int mostRows = 4;
    const Appearance& appearance = Appearance::instance();
    const int count = model()->rowCount();
    const bool overflows = count > std::max(1, room / appearance.scaled(narrowestChip));
    const bool unfolded = overflows && mayUnfold;
    // A list view keeps room for a scroll bar even where it needs none.
    const int bar = unfolded ? verticalScrollBar()->sizeHint().width() + 8 : 0;
    const int across = std::max(1, (room - bar) / appearance.scaled(narrowestChip));
    const int chipWidth = std::clamp((room - bar) / std::clamp(count, 1, across), 1, appearance.scaled(370));
    const int rows = unfolded ? std::clamp((count + across - 1) / across, 1, mostRows) : 1;
    const QSize chip(chipWidth, appearance.scaled(chipHeight + (rows > 1 ? chipGap : 0)));
    if (chip != gridSize() || unfolded != isWrapping()) {
        setGridSize(chip);
        setWrapping(unfolded);
    }
    setVerticalScrollBarPolicy(unfolded ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setMaximumWidth(chipWidth * std::min(count, across) + bar);
    setFixedHeight(chip.height() * rows);
    return overflows;
}

QRect ChangeList::tickOf(int row) const {
    QRect box = visualRect(model()->index(row, 0));
    box.setWidth(Appearance::instance().scaled(tickWidth));
    return box;
}

QRect ChangeList::menuButtonOf(int row) const {
    QRect box = visualRect(model()->index(row, 0));
    box.setLeft(box.right() - Appearance::instance().scaled(menuWidth + chipGap));
    return box;
}

bool ChangeList::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isChipKey(*static_cast<QKeyEvent*>(event))) {
        event->accept(); // ahead of the window's own use of the key
        return true;
    }
    return QListView::event(event);
}

void ChangeList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (currentIndex().isValid() && key == Qt::Key_Space)
        Q_EMIT switchWanted();
    else if (currentIndex().isValid() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2))
        Q_EMIT editWanted();
    else if (currentIndex().isValid() && event->matches(QKeySequence::Delete))
        Q_EMIT removalWanted();
    else if (currentIndex().isValid() && event->matches(QKeySequence::Copy))
        Q_EMIT copyWanted();
    else
        QListView::keyPressEvent(event);
}

void ChangeList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid())
        return;
    setCurrentIndex(index);
    if (event->button() != Qt::LeftButton)
        return;
    if (tickOf(index.row()).contains(event->pos()))
        Q_EMIT switchWanted();
    else if (menuButtonOf(index.row()).contains(event->pos()))
        Q_EMIT menuRequested(event->globalPosition().toPoint());
    else if (event->type() == QEvent::MouseButtonDblClick)
        Q_EMIT editWanted();
    else
        Q_EMIT subjectWanted();
}

void ChangeList::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void ChangeList::contextMenuEvent(QContextMenuEvent* event) {
    if (currentIndex().isValid())
        Q_EMIT menuRequested(event->reason() == QContextMenuEvent::Mouse
                                 ? event->globalPos()
                                 : viewport()->mapToGlobal(menuButtonOf(currentIndex().row()).center()));
}

} // namespace numascape::ui
