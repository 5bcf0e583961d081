#include "ui/window/layouts.h"

#include "ui/base/theme/appearance.h"
#include "ui/window/features.h"

namespace numascape::ui {
namespace {

/// In a narrow window the planner takes the list's room too. Its forms offer the same pods.
Pane middleOf(const Features& features, const Pane& list, const Pane& centre, const Pane& usual, Side side, Room room) {
    if (side == Side::Usual)
        return Pane::row({list, centre, usual});
    if (room.narrow)
        return Pane::row({centre, {features.planner, {.key = "widePlanner", .percent = 52}}});
    return Pane::row({list, centre, {features.planner, {.key = "planner", .percent = 39}}});
}

} // namespace

Room roomIn(QSize window) {
    const Appearance& look = Appearance::instance();
    return {.narrow = window.width() < look.scaled(1200), .low = window.height() < look.scaled(620)};
}

/// The side columns grow little in large type, which would otherwise squeeze out the node on a small screen.
PanelLayout nodeLayout(const Features& features, Side side, Room room) {
    const Pane pods(features.pods, {.key = "pods", .percent = 16, .least = 236, .most = 270, .percentInLargeType = 17});
    const Pane map(features.map, {.key = "map", .percent = 38, .least = 276, .most = 380, .percentInLargeType = 50});
    const Pane reasons =
        Pane::column({{features.scores, {.key = "scores", .percent = 45}}, features.why},
                     {.key = "reasons", .percent = 24, .least = 346, .most = 450, .percentInLargeType = 27});
    std::vector<QWidget*> below;
    if (!room.low || !features.lessonPlayer.lesson())
        below.push_back(features.timeline);
    return {.above = {features.lessonStrip, features.importer->notice(), features.recoveryNotice},
            .middle = middleOf(features, pods, Pane::column({map, features.details}), reasons, side, room),
            .below = below};
}

PanelLayout fleetLayout(const Features& features, Side side, Room room) {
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
    std::vector<QWidget*> above{features.lessonStrip, features.importer->notice(), features.recoveryNotice};
    const bool busy = side == Side::Planner || below.size() > 1 || features.lessonPlayer.lesson();
    if (!room.low || !busy)
        above.push_back(features.totals);
    return {.above = above,
            .middle = middleOf(features, workloads, features.fleetMap, details, side, room),
            .below = below};
}

} // namespace numascape::ui
