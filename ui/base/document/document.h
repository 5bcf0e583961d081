#pragma once

#include "core/planning/judge.h"
#include "ui/base/document/map_options.h"

#include <QObject>
#include <QUndoStack>

namespace numascape::ui {

class Fleet;

/// What the pointer is on, lit in every view.
struct Highlight {
    Symbol pod;
    Spot spot;
    bool operator==(const Highlight&) const = default;
};

/// Something that is done only if the user agrees. They can always cancel.
struct Confirmation {
    struct Choice {
        QString label;
        std::function<void()> run;
    };
    QString headline;
    QString body;
    std::vector<Choice> choices;
};

/// The open scenario, its undo stack, and what is selected in it. Views read from here and never from each other.
/// It needs no window, so `render` uses one too.
class Document : public QObject {
    Q_OBJECT
public:
    explicit Document(QObject* parent = nullptr);

    const Scenario& scenario() const { return scenario_; }
    const ClusterPtr& cluster() const { return scenario_.current(); }
    QUndoStack& undoStack() { return undoStack_; }
    /// Its workloads and pools, and what is selected among them.
    Fleet& fleet() { return *fleet_; }
    const Fleet& fleet() const { return *fleet_; }

    /// Starts afresh with nothing to undo, and selects what is most worth a look: the refusal at the cursor, if any.
    /// `savePath` is empty unless Save may overwrite the file. `judge` may already know the cluster.
    void open(Scenario scenario, const QString& title, const QString& savePath = {}, Judge judge = {});
    void markSaved(const QString& path);
    const QString& title() const { return title_; }
    const QString& savePath() const { return savePath_; }

    /// Applies the steps as one moment and one undo step. If they cannot apply, it says why and gives false.
    bool perform(std::span<const Step> steps);
    /// Records a moment that was worked out elsewhere, from `cluster()`. While `mergeKey` repeats and is not 0, as in
    /// the sweep of a slider, each moment replaces the last.
    void commit(Moment moment, int mergeKey = 0);
    /// Replaces the whole scenario as one undo step, which it shares with the last while `mergeKey` repeats.
    void replace(Scenario scenario, const QString& undoText, int mergeKey = 0);
    /// Moves along the timeline, which is no edit, and selects what happened there.
    void setCursor(std::size_t position);

    /// The selected pod: running, pending, or a draft that the cluster lacks.
    const std::optional<Pod>& pod() const { return pod_; }
    bool podIsDraft() const { return pod_ && !located_; }
    /// Null unless the selected pod is running.
    NodePtr nodeOfPod() const;
    /// The selected node; null only in a cluster without nodes.
    NodePtr node() const { return cluster()->findNode(nodeName_); }
    /// Null without a selected pod.
    const std::shared_ptr<const Judgement>& judgement() const { return judgement_; }
    /// What the selected pod would get on the selected node or, if it runs there, why it got what it holds. Null unless
    /// both are selected.
    const std::shared_ptr<const Preview>& preview() const { return preview_; }
    /// How the scheduler arrived at `judgement()` for the selected node. The preview holds the same, unless the pod
    /// already runs there: then the preview explains the moment when the pod arrived.
    NodeReasoning currentReasoning() const;

    /// Selects the pod and, unless `nodeName` is given, the node that it runs on or would go to.
    void selectPod(const Pod& selected, Symbol nodeName = {});
    void selectNode(Symbol name);
    void clearPod();
    /// A draft of `pattern`, under a name that no pod has and for a scheduler that exists.
    Pod draftOf(const Pod& pattern) const;

    /// The tile under the pointer; empty for none.
    Symbol pointedNode() const { return pointedNode_; }
    void pointAtNode(Symbol name);
    const Highlight& highlight() const { return highlight_; }
    void setHighlight(const Highlight& lit);

    const MapOptions& mapOptions() const { return mapOptions_; }
    void setMapOptions(MapOptions options);

    /// Tells the user how an action went, for a few seconds.
    void announce(const QString& text, Tone tone = Tone::Plain) { Q_EMIT announced(text, tone); }
    void ask(const Confirmation& confirmation) { Q_EMIT asked(confirmation); }

Q_SIGNALS:
    void opened();
    /// The cluster, the timeline or the cursor has changed. `selectionChanged` always follows.
    void scenarioChanged();
    /// The selected pod or node, the judgement or the preview has changed.
    void selectionChanged();
    void pointedNodeChanged();
    void highlightChanged();
    void mapOptionsChanged();
    void titleChanged();
    void announced(const QString& text, numascape::Tone tone);
    void asked(const numascape::ui::Confirmation& confirmation);

private:
    class Change;

    void show(Scenario scenario);
    void aimAtCursor();
    void judgePod();
    void updatePreview();

    Scenario scenario_;
    QString title_;
    QString savePath_;
    QUndoStack undoStack_;

    mutable Judge judge_; // asking it only fills its caches
    std::optional<Pod> pod_;
    std::optional<Cluster::Located> located_;
    Symbol nodeName_;
    std::shared_ptr<const Judgement> judgement_;
    std::shared_ptr<const Preview> preview_;

    Symbol pointedNode_;
    Highlight highlight_;
    MapOptions mapOptions_;
    Fleet* fleet_; ///< Last, since it reads the scenario when it is made.
};

} // namespace numascape::ui
