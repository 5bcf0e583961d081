#include "ui/window/layouts.h"

#include "ui/window/features.h"

namespace numascape::ui {
namespace {

/// The side columns grow little in large type, which would otherwise squeeze out the node on a small screen.
PanelLayout nodeLayoutBeside(const Features& features, const Pane& side) {
    const Pane pods(features.pods, {.key = "pods", .percent = 16, .least = 236, .most = 270, .percentInLargeType = 17});
    const Pane map(features.map, {.key = "map", .percent = 38, .least = 276, .most = 380, .percentInLargeType = 50});
    return {.above = {features.lessonStrip, features.importer->notice(), features.recoveryNotice},
            .middle = Pane::row({pods, Pane::column({map, features.details}), side}),
            .below = {features.timeline}};
}

} // namespace

PanelLayout nodeLayout(const Features& features) {
    const Pane scores(features.scores, {.key = "scores", .percent = 45});
    return nodeLayoutBeside(
        features, Pane::column({scores, features.why},
                               {.key = "reasons", .percent = 24, .least = 346, .most = 450, .percentInLargeType = 27}));
}

PanelLayout planLayout(const Features& features) {
    return nodeLayoutBeside(features, {features.planner, {.key = "planner", .percent = 39}});
}

} // namespace numascape::ui
