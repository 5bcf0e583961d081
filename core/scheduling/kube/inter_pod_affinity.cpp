#include "core/scheduling/kube/affinity_counts.h"
#include "core/scheduling/kube/plugins.h"
#include "core/scheduling/resource_arguments.h"

namespace numascape::scheduling::kube {
namespace {

constexpr const char* hardWeightField = "hardPodAffinityWeight";
constexpr const char* ignoreOthersField = "ignorePreferredTermsOfExistingPods";
constexpr std::int64_t highestHardWeight = 100;

Plugin configurePodAffinity(const Value& args) {
    const AffinityArguments arguments{readInteger(args[hardWeightField], 1, highestHardWeight),
                                      args[ignoreOthersField].boolean()};
    return {.filter = makePodAffinityFilter, .scorer = [arguments](const Pod& pod, Snapshot& snapshot) {
                return makePodAffinityScorer(*pod.spec, arguments, snapshot);
            }};
}

} // namespace

PluginKind interPodAffinity() {
    return {
        .name = "InterPodAffinity",
        .title = phrase("scheduler", "Pod affinity"),
        .help = phrase("scheduler", "Keeps pods beside, or away from, the pods that they name."),
        .standard = true,
        .weight = 2,
        .configure = configurePodAffinity,
        .arguments = {hardWeightField, ignoreOthersField},
        .settings = {
            storedAt(
                {hardWeightField}, "1",
                {.id = hardWeightField,
                 .label = phrase("scheduler", "Weight of required affinity"),
                 .help = phrase("scheduler", "What a running pod's required affinity adds for a pod that it matches."),
                 .type = Setting::Type::Integer,
                 .maximum = highestHardWeight}),
            storedAt({ignoreOthersField}, "false",
                     {.id = ignoreOthersField,
                      .label = phrase("scheduler", "Only pods with preferences"),
                      .help = phrase("scheduler", "Skips this score for a pod that has no preferred terms of its own."),
                      .type = Setting::Type::Switch})}};
}

} // namespace numascape::scheduling::kube
