#include "core/model/version_rules.h"
#include "core/scheduling/kube/plugins.h"
#include "core/scheduling/kube/scored_resources.h"
#include "core/scheduling/resource_arguments.h"

namespace numascape::scheduling::kube {
namespace {

Plugin configureBalance(const Value& args) {
    return {.scorer = [resources = readResourceWeights(args["resources"], usualResources())](
                          const Pod& pod, Snapshot& snapshot) -> std::unique_ptr<Scorer> {
        std::vector<ResourceOperand> operands = plainOperands(resources, *pod.spec, snapshot);
        const bool asksNothing =
            std::ranges::all_of(operands, [](const ResourceOperand& each) { return each.request == 0; });
        if (asksNothing && !applies(VersionRule::BalanceScoresEveryPod, snapshot.version()))
            return nullptr;
        return applies(VersionRule::BalanceScoresChange, snapshot.version()) ? makeBalanceChangeScorer(operands)
                                                                             : makeBalanceScorer(std::move(operands));
    }};
}

} // namespace

PluginKind balancedAllocation() {
    return {.name = "NodeResourcesBalancedAllocation",
            .title = phrase("scheduler", "Balance"),
            .help = phrase("scheduler", "Favours nodes whose CPU and memory would be equally full."),
            .standard = true,
            .configure = configureBalance,
            .arguments = {"resources.name", "resources.weight"}};
}

} // namespace numascape::scheduling::kube
