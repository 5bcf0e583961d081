#include "core/scheduling/kube/plugins.h"
#include "core/scheduling/kube/spread_counts.h"

namespace numascape::scheduling::kube {
namespace {

Plugin configureSpread(const Value& args) {
    const SpreadDefaults defaults(args);
    return {.filter =
                [defaults](const Pod& pod, Snapshot& snapshot) {
                    return makeSpreadFilter(defaults.planFor(*pod.spec, true, snapshot), *pod.spec, snapshot);
                },
            .scorer =
                [defaults](const Pod& pod, Snapshot& snapshot) {
                    return makeSpreadScorer(defaults.planFor(*pod.spec, false, snapshot), *pod.spec, snapshot);
                }};
}

Setting defaultingSetting() {
    Setting setting =
        storedAt({"defaultingType"}, "System",
                 {.id = "defaultingType",
                  .label = phrase("scheduler", "Default spread"),
                  .help = phrase("scheduler", "How the pods of a Service or controller are spread if they do not say."),
                  .type = Setting::Type::Choice,
                  .choices = {{"System", phrase("scheduler", "over nodes and zones")},
                              {"List", phrase("scheduler", "only as the profile lists")}}});
    setting.write = [store = setting.write](Value& args, const std::string& text) {
        if (text != "List")
            args.erase("defaultConstraints");
        store(args, text);
    };
    return setting;
}

} // namespace

PluginKind podTopologySpread() {
    return {.name = "PodTopologySpread",
            .title = phrase("scheduler", "Spread"),
            .help = phrase("scheduler", "Evens out matching pods over nodes, zones or other domains."),
            .standard = true,
            .weight = 2,
            .configure = configureSpread,
            .arguments = {"defaultingType", "defaultConstraints.topologyKey", "defaultConstraints.maxSkew",
                          "defaultConstraints.minDomains", "defaultConstraints.whenUnsatisfiable",
                          "defaultConstraints.nodeAffinityPolicy", "defaultConstraints.nodeTaintsPolicy"},
            .settings = {defaultingSetting()}};
}

} // namespace numascape::scheduling::kube
