#include "ui/base/document/document.h"

#include "core/planning/pending_cause.h"
#include "core/planning/pod_authoring.h"
#include "core/text/words.h"
#include "ui/base/document/fleet.h"

#include <QFileInfo>
#include <QThreadPool>

namespace numascape::ui {

/// Every edit swaps one scenario for another; they share all that did not change.
class Document::Change final : public QUndoCommand {
public:
    Change(Document& document, Scenario after, const QString& undoText, int mergeKey)
        : QUndoCommand(undoText), document_(document), before_(document.scenario_), after_(std::move(after)),
          mergeKey_(mergeKey) {}

    void undo() override { document_.show(before_); }
    void redo() override { document_.show(after_); }
    int id() const override { return mergeKey_ == 0 ? -1 : mergeKey_; }
    bool mergeWith(const QUndoCommand* next) override {
        after_ = static_cast<const Change*>(next)->after_;
        setText(next->text());
        setObsolete(after_.current() == before_.current() && after_.moments.size() == before_.moments.size());
        return true;
    }
    const ClusterPtr& result() const { return after_.current(); }

private:
    Document& document_;
    Scenario before_;
    Scenario after_;
    int mergeKey_;
};

Document::Document(QObject* parent) : QObject(parent), fleet_(new Fleet(*this)) {}

void Document::open(Scenario scenario, const QString& title, const QString& savePath, Judge judge) {
    auto outgoing = std::make_shared<std::pair<Scenario, Judge>>(scenario_, std::exchange(judge_, std::move(judge)));
    undoStack_.clear();
    title_ = title;
    savePath_ = savePath;
    scenario_ = std::move(scenario);
    pod_.reset();
    nodeName_ = pointedNode_ = {};
    // The next cluster may lack the resource, or figures of use.
    const bool anyCluster = mapOptions_.colourBy < ColourBy::Gpus;
    mapOptions_ = {.colourBy = anyCluster ? mapOptions_.colourBy : ColourBy::Cpu};
    fleet_->startAfresh();
    if (const std::vector<RefusedPod>& refused = cluster()->catalog->refusedPods; !refused.empty()) {
        pod_ = refused.front().pod;
        nodeName_ = refused.front().node;
    }
    aimAtCursor();
    show(scenario_);
    Q_EMIT mapOptionsChanged();
    Q_EMIT titleChanged();
    Q_EMIT opened();
    // Freeing a large cluster takes several frames, so another thread does it.
    QThreadPool::globalInstance()->start([gone = std::move(outgoing)] {});
}

void Document::markSaved(const QString& path) {
    savePath_ = path;
    title_ = QFileInfo(path).fileName();
    undoStack_.setClean();
    Q_EMIT titleChanged();
}

bool Document::perform(std::span<const Step> steps) {
    try {
        commit(numascape::perform(*cluster(), steps));
        return true;
    } catch (const InputError& error) {
        announce(text::say(error), Tone::Bad);
        return false;
    }
}

void Document::commit(Moment moment, int mergeKey) {
    Scenario next = scenario_;
    const auto* last = static_cast<const Change*>(undoStack_.command(undoStack_.index() - 1));
    if (last && last->id() == mergeKey && last->result() == cluster())
        --next.cursor;
    const QString undoText = text::say(describe(moment.event));
    next.record(std::move(moment));
    replace(std::move(next), undoText, mergeKey);
}

void Document::replace(Scenario scenario, const QString& undoText, int mergeKey) {
    undoStack_.push(new Change(*this, std::move(scenario), undoText, mergeKey));
}

void Document::setCursor(std::size_t position) {
    position = std::min(position, scenario_.moments.size());
    if (position == scenario_.cursor)
        return;
    scenario_.cursor = position;
    pod_.reset();
    aimAtCursor();
    show(scenario_);
}

void Document::aimAtCursor() {
    if (scenario_.cursor == 0)
        return;
    const Event& event = scenario_.moments[scenario_.cursor - 1].event;
    if (const auto found = event.pod.empty() ? std::nullopt : cluster()->findPod(event.pod))
        pod_ = found->pod;
    if (!event.node.empty())
        nodeName_ = event.node;
}

void Document::show(Scenario scenario) {
    scenario_ = std::move(scenario);
    if (!node())
        nodeName_ = cluster()->nodes.empty() ? Symbol() : cluster()->nodes.front()->name();
    judgePod();
    updatePreview();
    fleet_->follow();
    highlight_ = {};
    const bool hadOverlay = std::exchange(mapOptions_.overlay, nullptr) != nullptr;
    Q_EMIT scenarioChanged();
    Q_EMIT selectionChanged();
    if (hadOverlay)
        Q_EMIT mapOptionsChanged();
}

void Document::judgePod() {
    located_ = pod_ ? cluster()->findPod(pod_->key) : std::nullopt;
    if (located_)
        pod_ = located_->pod;
    judgement_ = pod_ ? std::make_shared<const Judgement>(judge_.judge(cluster(), *pod_)) : nullptr;
}

void Document::updatePreview() {
    const std::optional<NodeIndex> index = cluster()->indexOf(nodeName_);
    if (!judgement_ || !index)
        preview_ = nullptr;
    else if (located_ && located_->node == index)
        preview_ = std::make_shared<const Preview>(judge_.recall(scenario_, *located_));
    else
        preview_ = std::make_shared<const Preview>(judge_.preview(*judgement_, *index));
}

NodeReasoning Document::currentReasoning() const {
    return nodeOfPod() == node() ? judge_.explain(*judgement_, *located_->node) : preview_->scheduler;
}

NodePtr Document::nodeOfPod() const {
    return located_ && located_->node ? cluster()->nodes[*located_->node] : nullptr;
}

void Document::selectPod(const Pod& selected, Symbol nodeName) {
    if (pod_ != selected) {
        pod_ = selected;
        judgePod();
    }
    if (cluster()->indexOf(nodeName))
        nodeName_ = nodeName;
    else if (const NodePtr home = nodeOfPod())
        nodeName_ = home->name();
    else if (const std::optional<NodeIndex> telling = mostTellingNode(*judgement_))
        nodeName_ = cluster()->nodes[*telling]->name();
    updatePreview();
    setHighlight({});
    Q_EMIT selectionChanged();
}

void Document::selectNode(Symbol name) {
    if (name == nodeName_ || !cluster()->indexOf(name))
        return;
    nodeName_ = name;
    updatePreview();
    setHighlight({});
    Q_EMIT selectionChanged();
}

void Document::clearPod() {
    pod_.reset();
    judgePod();
    updatePreview();
    setHighlight({});
    Q_EMIT selectionChanged();
}

Pod Document::draftOf(const Pod& pattern) const {
    PodSpecPtr spec = pattern.spec;
    const std::vector<SchedulerProfile>& schedulers = cluster()->catalog->schedulers;
    if (!schedulers.empty() &&
        std::ranges::find(schedulers, spec->schedulerName, &SchedulerProfile::name) == schedulers.end()) {
        PodSpec adapted = *spec;
        adapted.schedulerName = schedulers.front().name;
        spec = makePodSpec(std::move(adapted));
    }
    return numberedPods(*cluster(), pattern.name(), spec, 1).front();
}

void Document::pointAtNode(Symbol name) {
    if (std::exchange(pointedNode_, name) != name)
        Q_EMIT pointedNodeChanged();
}

void Document::setHighlight(const Highlight& lit) {
    if (std::exchange(highlight_, lit) != lit)
        Q_EMIT highlightChanged();
}

void Document::setMapOptions(MapOptions options) {
    mapOptions_ = std::move(options);
    Q_EMIT mapOptionsChanged();
}

} // namespace numascape::ui
