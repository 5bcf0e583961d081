#include "ui/panels/fleet_map/fleet_drop.h"

#include "core/planning/changes/changes.h"
#include "core/text/words.h"
#include "ui/base/paint/verdict_look.h"
#include "ui/panels/fleet_map/node_peek.h"

#include <QWheelEvent>

#include <algorithm>
#include <utility>

namespace numascape::ui {
namespace {

constexpr int restMilliseconds = 350;
constexpr std::int64_t mostDroppedReplicas = 1000;

QString verdictInBrief(const MapScene& scene, NodeIndex node) {
    const Verdict* verdict = scene.verdict(node);
    if (!verdict)
        return {};
    if (scene.runsOn(node))
        return text::say(phrase("map", "runs here"));
    const Phrase& brief = scene.document().judgement()->briefOn(node);
    const Phrase& name = lookOf(verdict->kind).name;
    if (verdict->evicts())
        return scene.captions(node).front();
    return text::say(brief.empty() ? name : phrase("map", "%1: %2").with(name, brief));
}

/// The evictions are a change of their own, which can be switched off; one undo takes back both.
void land(Document& document, const Landing& landing, bool evicts) {
    document.clearPod();
    const Moment& last = evicts ? landing.evicting->moment : *landing.moment;
    const Line effect = describeEffect(*document.cluster(), last);
    Scenario next = document.scenario();
    next.record(*landing.moment);
    if (evicts)
        next.record(last);
    const Phrase title = describe(landing.moment->event);
    document.replace(std::move(next), text::say(title));
    document.fleet().select(landing.workload);
    document.announce(text::say(phrase("map", "%1: %2").with(title, effect.text)), effect.tone);
}

} // namespace

FleetDrop::FleetDrop(Document& document, PodDrag& drag, FleetMapView& view)
    : QObject(&view), document_(document), drag_(drag), view_(view) {
    drag.addTarget(*view.viewport(), [this](QPoint point) { return dropAt(point); });
    connect(&drag, &PodDrag::moved, this, &FleetDrop::followDrag);
    connect(&drag, &PodDrag::finished, this, &FleetDrop::endDrag);
    rest_.setSingleShot(true);
    rest_.setInterval(restMilliseconds);
    connect(&rest_, &QTimer::timeout, this, &FleetDrop::peek);
    view.viewport()->installEventFilter(this);
}

std::optional<PoolDrop> FleetDrop::whatIsHeld() const {
    const Fleet& fleet = document_.fleet();
    if (const WorkloadId* workload = fleet.selected<WorkloadId>())
        return PoolDrop{.census = fleet.now(), .workload = *workload};
    if (document_.podIsDraft())
        return PoolDrop{.census = fleet.now(), .model = *document_.pod(), .replicas = replicas_};
    return std::nullopt;
}

Drop FleetDrop::dropAt(QPoint inViewport) {
    const FleetMapPicture& picture = view_.picture();
    const QPointF point = view_.toPicture(inViewport);
    const std::optional<MapPlace> place = picture.placeAt(point);
    view_.pointAt(place);
    // The gaps between cards take nothing, since a drop there was meant for a heading.
    if (!place)
        return {picture.grids().empty() || point.y() <= picture.grids().back().box.bottom() ? Drop::Kind::Nowhere
                                                                                            : Drop::Kind::Scheduler};
    if (const std::optional<NodeIndex> node = picture.nodeAt(*place))
        return {Drop::Kind::Node, picture.scene.heat().node(*node).name(), verdictInBrief(picture.scene.heat(), *node)};
    const PoolCard& card = picture.scene.cards()[place->card];
    std::optional<PoolDrop> held = whatIsHeld();
    if (!held || !card.pool || card.nodes.empty() || place->tile != MapPlace::heading) {
        view_.pointAt(std::nullopt);
        return {};
    }
    held->pool = Symbol(*card.pool);
    aimAt(held);
    return {.kind = Drop::Kind::Other,
            .hint = text::say(landing_ ? landing_->outlook.text : phrase("fleet map", "placing its replicas…")),
            .action = [this, drop = *held] { carryOut(drop); }};
}

void FleetDrop::aimAt(const std::optional<PoolDrop>& wanted) {
    if (std::exchange(aimed_, wanted) == wanted)
        return;
    trial_.cancel();
    if (std::exchange(landing_, nullptr))
        view_.setLanding(nullptr);
    if (wanted)
        trial_.start([drop = *wanted](Progress& /*progress*/) { return landingOf(drop); },
                     [this](std::shared_ptr<const Landing> landing) {
                         landing_ = std::move(landing);
                         view_.setLanding(landing_);
                         drag_.refresh();
                     });
}

void FleetDrop::carryOut(const PoolDrop& drop) {
    const std::shared_ptr<const Landing> landing = landing_ ? landing_ : landingOf(drop);
    if (!landing->moment)
        return document_.announce(text::say(phrase("placing", "Nothing changed. %1").with(landing->outlook.text)),
                                  landing->outlook.tone);
    if (!landing->evicting)
        return land(document_, *landing, false);
    const auto choice = [&](const Phrase& label, bool evicts) {
        return Confirmation::Choice{
            text::say(label),
            whileUnchanged(document_, [&document = document_, landing, evicts] { land(document, *landing, evicts); })};
    };
    document_.ask(
        {.headline = text::say(phrase("fleet map", "Evict pods to make room for %1?").with(landing->workload.name)),
         .body = text::say(phrase("fleet map", "%1.").with(landing->outlook.text)) + QStringLiteral("\n\n") +
                 describeVictims(*landing->evicting),
         .choices = {choice(phrase("placing", "&Evict and place"), true),
                     choice(phrase("placing", "Place only what &fits"), false)}});
}

void FleetDrop::followDrag(const Drop& drop) {
    if (!view_.isVisible())
        return;
    if (drop.kind != Drop::Kind::Other)
        aimAt(std::nullopt);
    if (drop.kind == Drop::Kind::Nowhere)
        view_.pointAt(std::nullopt);
    const std::optional<PoolDrop> held = whatIsHeld();
    const bool deploys = held && !held->workload;
    const Phrase offer = deploys ? phrase("fleet map", "Drop here to deploy %n replica(s)", nullptr, replicas_)
                         : held  ? phrase("fleet map", "Drop here to move all replicas")
                                 : Phrase();
    view_.setDragTexts(text::say(deploys && aimed_ ? phrase("fleet map", "Scroll for more or fewer replicas")
                                                   : phrase("fleet map", "Drop here to let the scheduler choose")),
                       text::say(offer));
    if (std::exchange(restingOn_, drop.node) == drop.node)
        return;
    if (peek_)
        peek_->hide();
    drop.node.empty() ? rest_.stop() : rest_.start();
}

void FleetDrop::peek() {
    const std::optional<MapPlace> place = view_.picture().placeOf(restingOn_);
    if (!place)
        return;
    if (!peek_)
        peek_ = new NodePeek(document_, *view_.window());
    const QRect tile = view_.toViewport(view_.picture().boxOf(*place));
    peek_->showBeside({view_.viewport()->mapTo(view_.window(), tile.topLeft()), tile.size()});
}

void FleetDrop::endDrag() {
    aimAt(std::nullopt);
    rest_.stop();
    restingOn_ = {};
    delete peek_;
    view_.setDragTexts({}, {});
    // A pod that only stood for its workload, or has found a node, would hide what has changed.
    const Fleet& fleet = document_.fleet();
    if (fleet.shown() && (document_.nodeOfPod() || (document_.podIsDraft() && fleet.selected<WorkloadId>())))
        document_.clearPod();
}

bool FleetDrop::eventFilter(QObject* /*target*/, QEvent* event) {
    if (event->type() != QEvent::Wheel || !aimed_ || aimed_->workload)
        return false;
    wheelRemainder_ += static_cast<QWheelEvent*>(event)->angleDelta().y();
    const int notches = wheelRemainder_ / QWheelEvent::DefaultDeltasPerStep;
    wheelRemainder_ %= QWheelEvent::DefaultDeltasPerStep;
    const std::int64_t stride = replicas_ + notches > 20 ? 10 : 1;
    replicas_ = std::clamp<std::int64_t>(replicas_ + notches * stride, 1, mostDroppedReplicas);
    drag_.refresh();
    return true;
}

} // namespace numascape::ui
