#include "ui/panels/map/map_view.h"

#include "core/text/words.h"
#include "ui/base/widgets/labels.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace numascape::ui {

MapView::MapView(Document& document, const PodDrag& drag)
    : drag_(drag), document_(document), picture_(std::make_shared<MapPicture>(document_, MapPicture::Legend::Apart)) {
    setAccessibleName(text::say(phrase("map", "Cluster map")));
    setPicture(picture_);
    connect(&document_, &Document::selectionChanged, this, &MapView::followSelection);
    connect(&document_, &Document::mapOptionsChanged, this, [this] {
        refresh();
        revealSelection(); // grouping moves the tiles
    });
    connect(&document_, &Document::opened, this, &MapView::zoomToFit);
    connect(&document_, &Document::pointedNodeChanged, this, &MapView::moveRings);
}

void MapView::refresh() {
    shownCluster_ = document_.cluster();
    shownJudgement_ = document_.judgement();
    picture_->refresh();
    rearrange();
    Q_EMIT refreshed();
}

void MapView::followSelection() {
    if (shownCluster_ != document_.cluster() || shownJudgement_ != document_.judgement())
        refresh();
    moveRings();
    if (std::exchange(revealed_, ringed_[0]) != ringed_[0] && !drag_.active()) {
        revealSelection();
        announceFocusedPart();
    }
}

void MapView::moveRings() {
    const std::array now{document_.node() ? document_.node()->name() : Symbol(), document_.pointedNode()};
    for (const std::array<Symbol, 2>& names : {std::exchange(ringed_, now), now})
        for (const Symbol name : names)
            if (const QRectF ring = picture_->ringOf(name); !ring.isEmpty())
                viewport()->update(toViewport(ring).adjusted(-1, -1, 1, 1));
}

void MapView::revealSelection() {
    const QRectF ring = document_.node() ? picture_->ringOf(document_.node()->name()) : QRectF();
    if (ring.isEmpty())
        return;
    // After a long jump the eye looks for the node in the middle; a step with the keys scrolls no more than it must.
    const QRect shown = toViewport(ring);
    if (shown.top() > viewport()->height() + shown.height() || shown.bottom() < -shown.height())
        verticalScrollBar()->setValue(verticalScrollBar()->value() + shown.center().y() - viewport()->height() / 2);
    else
        scrollTo(ring);
}

void MapView::setZoom(std::optional<int> level) {
    picture_->setZoom(level);
    rearrange();
    revealSelection();
    Q_EMIT refreshed();
}

void MapView::setOnStage(bool wanted) {
    if (std::exchange(onStage_, wanted) != wanted)
        rearrange();
}

double MapView::zoomFor(QSizeF whole) {
    constexpr QSizeF tile(220, 170);
    constexpr double largest = 2;
    const auto tiles = static_cast<double>(std::max<std::size_t>(1, document_.cluster()->nodes.size()));
    const double filling = std::min({largest, whole.width() / (tiles * tile.width()), whole.height() / tile.height()});
    return std::max(PictureView::zoomFor(whole), onStage_ && whole.width() > 2 * largest * tile.width() ? filling : 0);
}

void MapView::zoomToFit() {
    setZoom(std::nullopt);
}

void MapView::zoomBy(int steps, std::optional<QPointF> anchor) {
    const MapLayout& tiles = picture_->layout();
    std::optional<NodeIndex> held = anchor ? tiles.nodeAt(toPicture(*anchor)) : std::nullopt;
    if (const MapLayout::Group* group = anchor ? tiles.groupAt(toPicture(*anchor)) : nullptr)
        held = group->nodes.front();
    setZoom(std::clamp(tiles.zoom() + steps, 0, MapLayout::zoomLevels - 1));
    if (held)
        verticalScrollBar()->setValue(verticalScrollBar()->value() + toViewport(tiles.tileOf(*held)).center().y() -
                                      qRound(anchor->y()));
}

Symbol MapView::nameAt(QPointF point) const {
    const std::optional<NodeIndex> index = picture_->layout().nodeAt(point);
    return index ? picture_->scene().node(*index).name() : Symbol();
}

Drop MapView::dropAt(QPoint inView) {
    // Near an edge, a drag scrolls on to the tiles beyond it.
    constexpr int edge = 14;
    if (inView.y() < edge || inView.y() > viewport()->height() - edge)
        verticalScrollBar()->setValue(verticalScrollBar()->value() + (inView.y() < edge ? -edge : edge));
    const Symbol name = nameAt(toPicture(inView));
    return {name.empty() ? Drop::Kind::Scheduler : Drop::Kind::Node, name};
}

PictureView::Part MapView::part(int index) const {
    const NodeIndex node = picture_->layout().order()[index];
    const QStringList name{QString::fromStdString(picture_->scene().node(node).name().str())};
    return {(name + picture_->scene().description(node)).join(". "), picture_->layout().tileOf(node)};
}

int MapView::focusedPart() const {
    const std::vector<NodeIndex>& order = picture_->layout().order();
    const auto found = document_.node()
                           ? std::ranges::find(order, *document_.cluster()->indexOf(document_.node()->name()))
                           : order.end();
    return found == order.end() ? -1 : static_cast<int>(found - order.begin());
}

void MapView::pointerMoved(std::optional<QPointF> point) {
    document_.pointAtNode(point ? nameAt(*point) : Symbol());
}

void MapView::clicked(QPointF point) {
    document_.selectNode(nameAt(point));
}

QString MapView::tipAt(QPointF point) const {
    const MapScene& scene = picture_->scene();
    if (const std::optional<NodeIndex> index = picture_->layout().nodeAt(point))
        return plainTip(QString::fromStdString(scene.node(*index).name().str()), scene.description(*index).join(u'\n'));
    const MapLayout::Group* group = picture_->layout().groupAt(point);
    if (!group)
        return {};
    return plainTip(QString::fromStdString(group->name.str()),
                    (scene.summary(group->nodes) + u'\n' + scene.requestsOn(group->nodes)).trimmed());
}

void MapView::resizeEvent(QResizeEvent* event) {
    PictureView::resizeEvent(event);
    // The card may change its height in turn, which the layout that is under way would overrule.
    QMetaObject::invokeMethod(this, &MapView::refreshed, Qt::QueuedConnection);
}

void MapView::keyPressEvent(QKeyEvent* event) {
    const int at = focusedPart();
    const int columns = picture_->layout().columns();
    const std::map<int, int> targets{{Qt::Key_Left, at - 1},     {Qt::Key_Right, at + 1},
                                     {Qt::Key_Up, at - columns}, {Qt::Key_Down, at + columns},
                                     {Qt::Key_Home, 0},          {Qt::Key_End, partCount() - 1}};
    if (targets.contains(event->key()) && partCount() > 0) {
        const NodeIndex target = picture_->layout().order()[std::clamp(targets.at(event->key()), 0, partCount() - 1)];
        document_.selectNode(picture_->scene().node(target).name());
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        Q_EMIT confirmed();
    } else {
        PictureView::keyPressEvent(event);
    }
}

void MapView::wheelEvent(QWheelEvent* event) {
    if (!(event->modifiers() & Qt::ControlModifier))
        return PictureView::wheelEvent(event);
    wheelRemainder_ += event->angleDelta().y();
    const int notches = wheelRemainder_ / QWheelEvent::DefaultDeltasPerStep;
    wheelRemainder_ %= QWheelEvent::DefaultDeltasPerStep;
    if (notches != 0)
        zoomBy(notches, event->position());
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const Symbol name = nameAt(toPicture(event->position()));
    if (picture_->layout().detail() != Detail::Full)
        zoomBy(2, event->position());
    else if (!name.empty())
        Q_EMIT editRequested();
}

void MapView::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Mouse)
        clicked(toPicture(event->pos()));
    Q_EMIT menuRequested(event->globalPos());
}

} // namespace numascape::ui
