#pragma once

#include "core/planning/questions/check.h"
#include "core/planning/summary.h"

#include <QObject>

#include <optional>
#include <set>
#include <string>
#include <variant>

namespace numascape::ui {

class Document;

/// The pods of one namespace, or with one value of a label.
struct GroupId {
    Grouping by;
    std::string name;
    bool operator==(const GroupId&) const = default;
};

struct PoolId {
    std::string name;
    bool operator==(const PoolId&) const = default;
};

using NodeNames = std::set<Symbol>;

/// It names things in terms that hold in every state, so it outlasts a change and its undoing.
using FleetSelection = std::variant<std::monostate, WorkloadId, GroupId, PoolId, NodeNames>;

/// The part of the Document that the Fleet layout shows: workloads and pools, and what is selected among them.
class Fleet : public QObject {
    Q_OBJECT
public:
    explicit Fleet(Document& document);

    /// The state at the cursor, and the cluster as it was read. They are one object while nothing has changed.
    const CensusPtr& now() const { return now_; }
    const CensusPtr& baseline() const { return baseline_; }

    const FleetSelection& selection() const { return selection_; }
    /// Null unless something of that kind is selected.
    template <typename Kind>
    const Kind* selected() const {
        return std::get_if<Kind>(&selection_);
    }
    /// Also drops the document's selected pod, whose verdicts would hide what is lit.
    void select(FleetSelection wanted);
    /// By NodeIndex: the nodes of the selection. Empty while nothing is selected.
    const std::vector<bool>& litNodes() const;

    /// What `check` found in the current state, or in an earlier one while it is still at work. May be null.
    const std::shared_ptr<const CheckAnswer>& findings() const { return findings_; }
    /// The nodes with an error or a warning among them.
    const NodeNames& nodesWithFindings() const { return nodesWithFindings_; }
    void setFindings(std::shared_ptr<const CheckAnswer> answer);

    /// Whether the window shows the Fleet layout rather than the Node layout.
    bool shown() const { return shown_; }
    void setShown(bool wanted);
    /// These select it in the document, and turn to the Node layout.
    void openNode(Symbol name);
    void openPod(const Pod& pod, Symbol nodeName = {});

    /// The document calls these before it tells anyone of a new scenario, and of a new state.
    void startAfresh();
    void follow();

Q_SIGNALS:
    /// `now` or `baseline` is another. `selectionChanged` always follows.
    void changed();
    /// The selection has changed, or the nodes that it lights may have.
    void selectionChanged();
    void findingsChanged();
    void shownChanged();

private:
    Document& document_;
    CensusPtr now_;
    CensusPtr baseline_;
    FleetSelection selection_;
    mutable std::optional<std::vector<bool>> lit_;
    std::shared_ptr<const CheckAnswer> findings_;
    NodeNames nodesWithFindings_;
    bool shown_ = false;
};

/// Whether the cluster is best seen as a whole: it has more than a dozen nodes, or several real ones.
bool isFleet(const Cluster& cluster);

} // namespace numascape::ui
