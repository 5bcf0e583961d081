#include "core/scheduling/katalyst/plugins.h"
#include "core/scheduling/katalyst/qos_operands.h"

namespace numascape::scheduling::katalyst_plugins {
namespace {

Plugin configureQosBalance(const Value& args) {
    return {.scorer = [resources = QosResources(args)](const Pod& pod, Snapshot& snapshot) {
        return makeBalanceScorer(resources.operands(*pod.spec, QosResources::Padding::None, snapshot));
    }};
}

} // namespace

PluginKind qosAwareBalance() {
    return {
        .name = balanceName,
        .title = phrase("katalyst", "QoS balance"),
        .help = phrase("katalyst", "Favours nodes whose CPU and memory would be equally full; for a reclaimed pod, "
                                   "their reclaimable CPU and memory."),
        .configure = configureQosBalance,
        .arguments = {"resources.name", "resources.weight", "reclaimedResources.name", "reclaimedResources.weight"}};
}

} // namespace numascape::scheduling::katalyst_plugins
