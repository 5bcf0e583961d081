#include "ui/window/panel_area.h"

#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/screen_room.h"

#include <QApplication>
#include <QBoxLayout>
#include <QSplitter>

#include <numeric>

namespace numascape::ui {
namespace {

constexpr int cardGap = 8;

int defaultLength(const PaneSize& size, int room) {
    const int wanted = Appearance::instance().scaled(std::clamp(room * size.percent / 100, size.least, size.most));
    return std::max(std::min(size.least, room / 2), std::min(wanted, room * size.percentInLargeType / 100));
}

/// Presentation mode has sizes of its own, so that leaving it brings the ordinary ones back.
QString keyOf(const PaneSize& size) {
    return Appearance::instance().zoom() == 1 ? size.key : size.key + "-large";
}

} // namespace

Pane Pane::row(std::vector<Pane> parts, PaneSize wanted) {
    Pane pane(nullptr, std::move(wanted));
    pane.panes = std::move(parts);
    return pane;
}

Pane Pane::column(std::vector<Pane> parts, PaneSize wanted) {
    Pane pane = row(std::move(parts), std::move(wanted));
    pane.orientation = Qt::Vertical;
    return pane;
}

/// A row or a column, which works out the lengths of its panes again whenever its own changes.
class PanelArea::Splitter final : public QSplitter {
public:
    Splitter(PanelArea& area, const Pane& pane) : QSplitter(pane.orientation), area_(area), panes_(pane.panes) {
        setHandleWidth(cardGap);
        setChildrenCollapsible(false);
        connect(&area, &PanelArea::sizesChanged, this, &Splitter::fit);
        connect(this, &QSplitter::splitterMoved, this, [this](int /*position*/, int handleIndex) {
            for (const int index : {handleIndex - 1, handleIndex})
                if (panes_[index].size.percent > 0)
                    area_.draggedSizes_[keyOf(panes_[index].size)] = sizes()[index];
        });
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QSplitter::resizeEvent(event);
        fit();
    }

private:
    void fit() {
        const int room = orientation() == Qt::Horizontal ? width() : height();
        QList<int> lengths;
        for (const Pane& pane : panes_)
            lengths << area_.draggedSizes_.value(keyOf(pane.size), defaultLength(pane.size, room)).toInt();
        const int left = room - cardGap * (count() - 1) - std::reduce(lengths.begin(), lengths.end());
        const auto sharers = static_cast<int>(lengths.count(0));
        for (int& length : lengths)
            if (length == 0)
                length = std::max(1, left / sharers);
        setSizes(lengths);
    }

    PanelArea& area_;
    std::vector<Pane> panes_;
};

PanelArea::PanelArea(QWidget* parent) : QWidget(parent), unplaced_(new QWidget(this)) {
    unplaced_->hide();
    unplaced_->ensurePolished(); // or showing the window would polish all that it then holds
    (new QVBoxLayout(this))->setContentsMargins(cardGap, cardGap, cardGap, cardGap);
    connect(&Appearance::instance(), &Appearance::zoomChanged, this, &PanelArea::sizesChanged);
}

void PanelArea::setPanelLayout(const PanelLayout& wanted) {
    if (std::exchange(shown_, wanted) == wanted)
        return;
    QWidget* focused = window()->focusWidget();
    QWidget* old = std::exchange(content_, new QWidget(this));
    const std::vector<QWidget*> oldPanels = std::exchange(panels_, {});

    auto* column = new QVBoxLayout(content_);
    column->setContentsMargins({});
    column->setSpacing(cardGap);
    for (QWidget* panel : wanted.above)
        column->addWidget(build(panel));
    column->addWidget(build(wanted.middle), 1);
    for (QWidget* panel : wanted.below)
        column->addWidget(build(panel));

    for (QWidget* panel : oldPanels)
        if (old->isAncestorOf(panel))
            keep(panel);
    const bool keepsFocus = content_->isAncestorOf(focused);
    delete old;
    layout()->addWidget(content_);
    content_->show();
    if (keepsFocus)
        focused->setFocus();
}

void PanelArea::restyle(const QString& sheet) {
    for (QWidget* hidden : unplaced_->findChildren<QWidget*>())
        QCoreApplication::removePostedEvents(hidden, QEvent::PolishRequest);
    qApp->installEventFilter(this);
    qApp->setStyleSheet(sheet);
    qApp->removeEventFilter(this);
}

bool PanelArea::eventFilter(QObject* target, QEvent* event) {
    return event->type() == QEvent::StyleChange && unplaced_->isAncestorOf(qobject_cast<QWidget*>(target));
}

void PanelArea::keep(const PanelLayout& unshown) {
    std::vector<Pane> left{unshown.middle};
    left.insert(left.end(), unshown.above.begin(), unshown.above.end());
    left.insert(left.end(), unshown.below.begin(), unshown.below.end());
    while (!left.empty()) {
        const Pane pane = std::move(left.back());
        left.pop_back();
        if (pane.panel)
            keep(pane.panel);
        left.insert(left.end(), pane.panes.begin(), pane.panes.end());
    }
}

QWidget* PanelArea::build(const Pane& pane) {
    if (pane.panel)
        return panels_.emplace_back(pane.panel);
    auto* splitter = new Splitter(*this, pane);
    splitter->setParent(content_);
    for (const Pane& part : pane.panes)
        splitter->addWidget(build(part));
    return splitter;
}

QSize PanelArea::minimumSizeHint() const {
    const QSize bars(0, Appearance::instance().scaled(80));
    return QWidget::minimumSizeHint().boundedTo(roomOnScreen(*this) - bars);
}

void PanelArea::setDraggedSizes(const QVariantMap& sizes) {
    draggedSizes_ = sizes;
    Q_EMIT sizesChanged();
}

} // namespace numascape::ui
