#include "ui/panels/fleet_map/fleet_map_view.h"

#include <QKeyEvent>

#include <algorithm>
#include <utility>

// How the pointer and the keys select on the fleet's map.
namespace numascape::ui {

NodeNames FleetMapView::selectedNodes() const {
    const NodeNames* names = document_.fleet().selected<NodeNames>();
    return names ? *names : NodeNames();
}

void FleetMapView::selectNodes(NodeNames names) {
    document_.fleet().select(std::move(names));
}

NodeNames FleetMapView::nodesBetween(MapPlace first, MapPlace last) const {
    const std::vector<PoolCard>& cards = picture_->scene.cards();
    const MapScene& heat = picture_->scene.heat();
    NodeNames names;
    for (std::size_t card = first.card; card <= last.card && card < cards.size(); ++card)
        for (int tile = 0; const NodeIndex node : cards[card].nodes)
            if (const MapPlace place{card, tile++}; first <= place && place <= last && heat.passesFilter(node))
                names.insert(heat.node(node).name());
    return names;
}

void FleetMapView::choose(MapPlace place, Qt::KeyboardModifiers modifiers) {
    const PoolCard& card = picture_->scene.cards()[place.card];
    const bool adds = modifiers.testFlag(Qt::ControlModifier);
    const bool reaches = modifiers.testFlag(Qt::ShiftModifier);
    const Symbol name = nameAt(place);
    const MapPlace end{place.card, name.empty() ? card.tileCount() : place.tile};
    if (name.empty() && card.pool && !adds && !reaches) {
        document_.fleet().select(PoolId{*card.pool});
    } else if (name.empty() || adds || reaches || !document_.pod()) {
        NodeNames names = adds ? selectedNodes() : NodeNames();
        if (reaches)
            names.merge(nodesBetween(std::min(anchor_, place), std::max(anchor_, end)));
        else if (name.empty())
            names.merge(nodesBetween({place.card}, end));
        else if (!names.insert(name).second)
            names.erase(name);
        selectNodes(std::move(names));
    }
    current_ = place;
    if (!reaches)
        anchor_ = place;
    document_.selectNode(name);
    followDocument();
}

void FleetMapView::clicked(QPointF point) {
    if (const std::optional<MapPlace> place = picture_->placeAt(point))
        choose(*place, pressedWith_);
    else if (!pressedWith_)
        selectNodes({});
}

void FleetMapView::dragStarted(QPointF from) {
    band_ = Band{from, pressedWith_ ? selectedNodes() : NodeNames()};
    pointAt(std::nullopt);
}

void FleetMapView::stretchBand(QPointF to) {
    const QRectF area = QRectF(band_->from, to).normalized() + (QMarginsF() + 0.5);
    viewport()->update(toViewport(std::exchange(picture_->cues.band, area).united(area)).adjusted(-2, -2, 2, 2));
    NodeNames names = band_->kept;
    for (std::size_t card = 0; card < picture_->grids().size(); ++card)
        for (const int tile : picture_->grids()[card].tilesIn(area))
            if (const std::optional<NodeIndex> node = picture_->nodeAt({card, tile});
                node && picture_->scene.heat().passesFilter(*node))
                names.insert(picture_->scene.heat().node(*node).name());
    selectNodes(std::move(names));
}

void FleetMapView::mousePressEvent(QMouseEvent* event) {
    pressedWith_ = event->modifiers() & (Qt::ControlModifier | Qt::ShiftModifier);
    window()->setAttribute(Qt::WA_KeyboardFocusChange, false);
    PictureView::mousePressEvent(event);
}

void FleetMapView::mouseMoveEvent(QMouseEvent* event) {
    if (!band_)
        PictureView::mouseMoveEvent(event);
    if (band_)
        stretchBand(toPicture(event->position()));
}

void FleetMapView::mouseReleaseEvent(QMouseEvent* event) {
    PictureView::mouseReleaseEvent(event);
    if (!std::exchange(band_, std::nullopt))
        return;
    picture_->cues.band = {};
    viewport()->update();
}

void FleetMapView::mouseDoubleClickEvent(QMouseEvent* event) {
    const Symbol name = nameAt(picture_->placeAt(toPicture(event->position())));
    // With Ctrl or Shift, two quick clicks are two clicks.
    if (name.empty() || event->button() != Qt::LeftButton || pressedWith_)
        mousePressEvent(event);
    else
        document_.fleet().openNode(name);
}

void FleetMapView::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    const std::optional<MapPlace> place = byMouse ? picture_->placeAt(toPicture(event->pos())) : current_;
    if (place && !selectedNodes().contains(nameAt(place)))
        choose(*place, {});
    document_.selectNode(nameAt(place));
    Q_EMIT menuRequested(byMouse || !place ? event->globalPos()
                                           : viewport()->mapToGlobal(toViewport(picture_->boxOf(*place)).center()));
}

std::optional<MapPlace> FleetMapView::placeAfterKey(int key) const {
    const int last = partCount() - 1;
    const int at = focusedPart();
    if (last < 0)
        return std::nullopt;
    if (key == Qt::Key_Home || key == Qt::Key_End)
        return placeOfPart(key == Qt::Key_Home ? 0 : last);
    if (key != Qt::Key_Left && key != Qt::Key_Right && key != Qt::Key_Up && key != Qt::Key_Down)
        return std::nullopt;
    const int sign = key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1;
    if (!current_ || key == Qt::Key_Left || key == Qt::Key_Right || current_->tile == MapPlace::heading)
        return placeOfPart(std::clamp(at + sign, 0, last));
    // Past a card's first or last row lies a heading.
    const CardGrid& grid = picture_->grids()[current_->card];
    const int tile = std::clamp(current_->tile + sign * grid.columns, MapPlace::heading, grid.count);
    return placeOfPart(std::min(at + tile - current_->tile, last));
}

void FleetMapView::keyPressEvent(QKeyEvent* event) {
    const Qt::KeyboardModifiers modifiers = event->modifiers() & (Qt::ControlModifier | Qt::ShiftModifier);
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (const std::optional<MapPlace> next = placeAfterKey(event->key())) {
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        // Ctrl moves without selecting. Passing a heading must not let go of the pod.
        if (modifiers != Qt::ControlModifier && !(document_.pod() && nameAt(next).empty()))
            choose(*next, modifiers);
        current_ = next;
        moveCue(picture_->cues.focused, next);
        scrollTo(picture_->boxOf(*next));
        announceFocusedPart();
    } else if (event->key() == Qt::Key_Space && current_) {
        choose(*current_, nameAt(current_).empty() ? modifiers : Qt::ControlModifier);
    } else if (event->matches(QKeySequence::SelectAll)) {
        selectNodes(nodesBetween({}, {picture_->grids().size()}));
    } else if (event->key() == Qt::Key_Escape) {
        selectNodes({});
    } else if (const Symbol name = nameAt(current_); enter && !name.empty()) {
        document_.selectNode(name);
        if (document_.pod())
            Q_EMIT confirmed();
        else
            document_.fleet().openNode(name);
    } else {
        PictureView::keyPressEvent(event);
    }
}

} // namespace numascape::ui
