#pragma once

#include "core/model/progress.h"
#include "ui/base/document/fleet.h"
#include "ui/base/paint/figures.h"

#include <QString>

#include <optional>
#include <vector>

/// The rows of the Workloads panel, as values that any thread may make.
namespace numascape::ui {

struct WorkloadRow {
    enum class Kind { Group, Workload, Section, Pending, Refused, Template, Idle };

    Kind kind = Kind::Group;
    QString name;
    QString detail; ///< A line under the name; in a group or a workload, only for the tooltip.
    Tone tone = Tone::Muted;
    FleetSelection selection;
    std::optional<Pod> pod; ///< One that stands for the row.
    Symbol node;            ///< The one that refused it.
    std::int64_t pods = 0;
    std::int64_t podsBefore = 0; ///< In the baseline.
    Amounts requested;
    Amounts requestedBefore;
    UseTotal used;
    std::optional<double> cost; ///< For a month; nothing if it is unknown.
    bool costsMore = false;     ///< Some of its nodes have no price.
    double unusedCost = 0;
    Symbol currency;
    std::vector<WorkloadRow> children;
};

enum WorkloadColumn { NameColumn, PodsColumn, AmountColumn, WorkloadColumnCount };

struct WorkloadOrder {
    Measure measure = Measure::Cpu; ///< What `AmountColumn` shows.
    int column = AmountColumn;
    Qt::SortOrder direction = Qt::DescendingOrder;
    bool byCost = false; ///< Then `AmountColumn` shows that, and what is idle has rows of its own.
};

/// A row for each group over a row for each of its workloads, with those that only the baseline has. By workload,
/// there is one level.
std::vector<WorkloadRow> groupRows(const CensusPtr& baseline, const CensusPtr& now, const Grouping& by,
                                   const WorkloadOrder& order, const NodePrices& prices = {});
/// The sections of what does not run: pending pods by workload with their cause, refused pods, and templates.
std::vector<WorkloadRow> waitingRows(const Census& now, Progress& progress);

} // namespace numascape::ui
