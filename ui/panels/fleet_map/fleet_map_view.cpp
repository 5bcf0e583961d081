#include "ui/panels/fleet_map/fleet_map_view.h"

#include "core/model/ranges.h"
#include "core/text/words.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/when_shown.h"

#include <QKeyEvent>

#include <algorithm>
#include <utility>

namespace numascape::ui {

FleetMapView::FleetMapView(Document& document)
    : document_(document), picture_(std::make_shared<FleetMapPicture>(document)) {
    setObjectName("fleetMap");
    setAccessibleName(text::say(phrase("fleet map", "Map of the pools and their nodes")));
    setFocusPolicy(Qt::StrongFocus);
    setPicture(picture_);
    setDragTexts({}, {});
    auto* refresher = new WhenShown(*this, [this] { refresh(); });
    const Fleet& fleet = document.fleet();
    connect(&fleet, &Fleet::changed, refresher, &WhenShown::request);
    connect(&fleet, &Fleet::findingsChanged, refresher, &WhenShown::request);
    connect(&document, &Document::mapOptionsChanged, refresher, &WhenShown::request);
    connect(&fleet, &Fleet::selectionChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::selectionChanged, this, [this, refresher] {
        if (shownJudgement_ != document_.judgement())
            refresher->request();
        if (isVisible())
            followDocument();
    });
    connect(&document, &Document::opened, this, [this] {
        current_.reset();
        anchor_ = {};
    });
}

void FleetMapView::refresh() {
    shownJudgement_ = document_.judgement();
    picture_->scene.refresh();
    rearrange();
    if (current_ && !picture_->has(*current_))
        current_.reset();
    followDocument();
    Q_EMIT refreshed();
}

/// With a pod, the document's node is the one that "Place here" means, so it must be seen.
void FleetMapView::followDocument() {
    const bool aims = document_.pod() && document_.node() && !picture_->scene.showsLanding();
    if (aims)
        current_ = picture_->placeOf(document_.node()->name());
    const bool byKeys = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    moveCue(picture_->cues.focused, aims || byKeys ? current_ : std::nullopt);
}

void FleetMapView::moveCue(std::optional<MapPlace>& cue, std::optional<MapPlace> place) {
    if (cue == place)
        return;
    for (const std::optional<MapPlace>& each : {std::exchange(cue, place), place})
        if (each && picture_->has(*each))
            viewport()->update(toViewport(each->tile == MapPlace::heading
                                              ? picture_->grids()[each->card].box
                                              : picture_->boxOf(*each) + (QMarginsF() + 4)));
}

void FleetMapView::pointAt(std::optional<MapPlace> place) {
    moveCue(picture_->cues.pointed, place);
}

void FleetMapView::setDragTexts(const QString& hint, const QString& offer) {
    const QString shown = hint.isEmpty() ? text::say(phrase("fleet map", "Double-click a node to open it")) : hint;
    FleetMapPicture::Cues& cues = picture_->cues;
    if (cues.hint == shown && cues.offer == offer)
        return;
    cues.hint = shown;
    cues.offer = offer;
    viewport()->update();
}

void FleetMapView::setLanding(std::shared_ptr<const Landing> landing) {
    picture_->scene.setLanding(std::move(landing));
    rearrange();
    followDocument();
}

int FleetMapView::partCount() const {
    return sumOf(picture_->grids(), [](const CardGrid& grid) { return 1 + grid.count; });
}

MapPlace FleetMapView::placeOfPart(int index) const {
    std::size_t card = 0;
    for (; index > picture_->grids()[card].count; ++card)
        index -= 1 + picture_->grids()[card].count;
    return {card, index - 1};
}

PictureView::Part FleetMapView::part(int index) const {
    const MapPlace place = placeOfPart(index);
    return {linesAbout(place).join(". "), picture_->boxOf(place)};
}

int FleetMapView::focusedPart() const {
    if (!current_)
        return -1;
    int index = current_->tile + 1;
    for (std::size_t card = 0; card < current_->card; ++card)
        index += 1 + picture_->grids()[card].count;
    return index;
}

Symbol FleetMapView::nameAt(std::optional<MapPlace> place) const {
    const std::optional<NodeIndex> node = place ? picture_->nodeAt(*place) : std::nullopt;
    return node ? picture_->scene.heat().node(*node).name() : Symbol();
}

QStringList FleetMapView::linesAbout(MapPlace place) const {
    const FleetScene& scene = picture_->scene;
    const PoolCard& card = scene.cards()[place.card];
    if (place.tile == MapPlace::heading)
        return QStringList{card.title} + scene.description(card);
    if (const std::optional<NodeIndex> node = picture_->nodeAt(place))
        return QStringList{text::say(nameAt(place))} + scene.description(*node);
    return {text::say(card.removed[place.tile - card.nodes.size()]), text::say(phrase("fleet map", "removed"))};
}

QString FleetMapView::tipAt(QPointF point) const {
    const std::optional<MapPlace> place = picture_->placeAt(point);
    if (!place)
        return {};
    const QStringList lines = linesAbout(*place);
    return plainTip(lines.front(), lines.mid(1).join(u'\n'));
}

void FleetMapView::pointerMoved(std::optional<QPointF> point) {
    pointAt(point ? picture_->placeAt(*point) : std::nullopt);
}

void FleetMapView::focusOutEvent(QFocusEvent* event) {
    PictureView::focusOutEvent(event);
    if (isVisible())
        followDocument();
}

} // namespace numascape::ui
