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

/// The machine takes what the others leave, so they stand in at most three columns.
Pane stageOf(const Features& features, const std::set<LessonStep::Panel>& shown) {
    using enum LessonStep::Panel;
    std::vector<Pane> row;
    // Of those panels that are shown; none if there are none.
    const auto addColumn = [&](std::initializer_list<LessonStep::Panel> wanted, const PaneSize& size) {
        std::vector<Pane> panes;
        for (const LessonStep::Panel panel : wanted)
            if (shown.contains(panel))
                panes.emplace_back(features.panelOf(panel));
        if (!panes.empty())
            row.push_back(panes.size() == 1 ? Pane(panes.front().panel, size) : Pane::column(panes, size));
    };
    const PaneSize list{.key = "learnPods", .percent = 16, .least = 210, .most = 260, .percentInLargeType = 18};
    const PaneSize map{.key = "learnMap", .percent = 30, .least = 330, .most = 480, .percentInLargeType = 31};
    const PaneSize side{.key = "learnSide", .percent = 27, .least = 320, .most = 460, .percentInLargeType = 27};
    if (!shown.contains(Machine)) {
        addColumn({Pods}, shown.size() > 1 ? list : PaneSize());
        for (const LessonStep::Panel panel : {Map, Yaml, Scores, Why})
            addColumn({panel}, {});
        return Pane::row(std::move(row));
    }
    if (shown.contains(Map) && (shown.contains(Yaml) || shown.contains(Scores) || shown.contains(Why))) {
        addColumn({Pods, Map}, map);
    } else {
        addColumn({Pods}, list);
        addColumn({Map}, map);
    }
    row.emplace_back(features.details);
    addColumn({Yaml, Scores, Why}, side);
    return Pane::row(std::move(row));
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
    const bool crowded = room.low && features.lessonPlayer.lesson();
    const bool sparesMap = crowded && features.document.cluster()->nodes.size() == 1;
    const Pane centre = sparesMap ? Pane(features.details) : Pane::column({map, features.details});
    std::vector<QWidget*> below;
    if (!crowded)
        below.push_back(features.timeline);
    return {.above = {features.lessonStrip, features.importer->notice(), features.recoveryNotice, features.invitation},
            .middle = middleOf(features, pods, centre, reasons, side, room),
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

PanelLayout learnLayout(const Features& features) {
    const LessonPlayer& player = features.lessonPlayer;
    if (!player.lesson() || player.concluded())
        return {.above = {features.recoveryNotice},
                .middle = player.lesson() ? features.closingPage : features.coursePage};
    return {.above = {features.lessonStrip, features.recoveryNotice},
            .middle = player.step().stage ? Pane(features.stage) : stageOf(features, player.panels())};
}

} // namespace numascape::ui
