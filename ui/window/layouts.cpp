#include "ui/window/layouts.h"

#include "ui/window/features.h"

namespace numascape::ui {
namespace {

Pane plannerPane(const Features& features) {
    return {features.planner, {.key = "planner", .percent = 39}};
}

} // namespace

/// The side columns grow little in large type, which would otherwise squeeze out the node on a small screen.
PanelLayout nodeLayout(const Features& features, Side side) {
    const Pane pods(features.pods, {.key = "pods", .percent = 16, .least = 236, .most = 270, .percentInLargeType = 17});
    const Pane map(features.map, {.key = "map", .percent = 38, .least = 276, .most = 380, .percentInLargeType = 50});
    const Pane reasons =
        Pane::column({{features.scores, {.key = "scores", .percent = 45}}, features.why},
                     {.key = "reasons", .percent = 24, .least = 346, .most = 450, .percentInLargeType = 27});
    return {.above = {features.lessonStrip, features.importer->notice(), features.recoveryNotice},
            .middle = Pane::row(
                {pods, Pane::column({map, features.details}), side == Side::Planner ? plannerPane(features) : reasons}),
            .below = {features.timeline}};
}

PanelLayout fleetLayout(const Features& features, Side side) {
    const Pane workloads(features.workloads,
                         {.key = "workloads", .percent = 25, .least = 320, .most = 400, .percentInLargeType = 30});
    const Pane capacity(features.capacity,
                        {.key = "capacity", .percent = 38, .least = 212, .most = 250, .percentInLargeType = 60});
    const Pane details =
        Pane::column({features.inspector, capacity},
                     {.key = "fleetSide", .percent = 23, .least = 310, .most = 400, .percentInLargeType = 28});
    std::vector<QWidget*> below{features.changes};
    if (features.changes->showTimeline->isChecked())
        below.push_back(features.timeline);
    return {.above = {features.lessonStrip, features.importer->notice(), features.recoveryNotice, features.totals},
            .middle =
                Pane::row({workloads, features.fleetMap, side == Side::Planner ? plannerPane(features) : details}),
            .below = below};
}

} // namespace numascape::ui
