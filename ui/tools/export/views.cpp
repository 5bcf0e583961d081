#include "ui/tools/export/views.h"

#include "ui/panels/distance/distance_picture.h"
#include "ui/panels/distance/latency_picture.h"
#include "ui/panels/fleet_map/fleet_map_picture.h"
#include "ui/panels/history/history_picture.h"
#include "ui/panels/map/map_picture.h"
#include "ui/panels/node/node_picture.h"
#include "ui/panels/scores/scores_picture.h"
#include "ui/panels/timeline/timeline_picture.h"
#include "ui/panels/why/why_picture.h"
#include "ui/tools/export/fleet_picture.h"
#include "ui/tools/export/window_picture.h"

namespace numascape::ui {
namespace {

template <int width, int height>
QSizeF fixedRoom(const Document& /*document*/) {
    return {width, height};
}

template <typename Kind>
ExportView viewOf(ExportView view) {
    view.make = [](const Document& document) -> std::unique_ptr<Picture> { return std::make_unique<Kind>(document); };
    view.matches = [](const Picture* shown) { return dynamic_cast<const Kind*>(shown) != nullptr; };
    return view;
}

} // namespace

std::span<const ExportView> exportViews() {
    static const std::array views{
        viewOf<WindowPicture>({.id = "window",
                               .name = phrase("export", "Whole window"),
                               .room = fixedRoom<1552, 820>,
                               .followsPod = true}),
        viewOf<FleetPicture>({.id = "fleet",
                              .name = phrase("export", "Whole fleet"),
                              .room = fixedRoom<1392, 732>,
                              .showsFindings = true}),
        viewOf<FleetMapPicture>(
            {.id = "pools", .name = phrase("export", "Pools"), .room = fixedRoom<1072, 552>, .showsFindings = true}),
        viewOf<MapPicture>({.id = "cluster", .name = phrase("map", "Cluster"), .room = fixedRoom<960, 470>}),
        viewOf<NodePicture>({.id = "node", .name = phrase("node", "Node"), .room = &NodePicture::bestRoom}),
        viewOf<ScoresPicture>(
            {.id = "scores", .name = phrase("export", "Scores"), .room = fixedRoom<560, 520>, .needsPod = true}),
        viewOf<WhyPicture>({.id = "why",
                            .name = phrase("export", "Why"),
                            .room = fixedRoom<560, 520>,
                            .needsPod = true,
                            .followsPod = true}),
        viewOf<DistancePicture>({.id = "distance",
                                 .name = phrase("distance", "Distance"),
                                 .room = fixedRoom<912, 420>,
                                 .followsPod = true}),
        viewOf<LatencyPicture>({.id = "latency", .name = phrase("latency", "Latencies"), .room = fixedRoom<912, 420>}),
        viewOf<TimelinePicture>({.id = "timeline", .name = phrase("export", "Timeline"), .room = fixedRoom<912, 200>}),
        viewOf<HistoryPicture>({.id = "history", .name = phrase("history", "Requests"), .room = fixedRoom<912, 320>}),
    };
    return views;
}

const ExportView& exportView(std::string_view id) {
    return *std::ranges::find(exportViews(), id, &ExportView::id);
}

} // namespace numascape::ui
