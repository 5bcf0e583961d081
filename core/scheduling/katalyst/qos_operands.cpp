#include "core/scheduling/katalyst/qos_operands.h"

#include "core/agents/katalyst/katalyst.h"
#include "core/agents/katalyst/ledger.h"
#include "core/scheduling/kube/scored_resources.h"
#include "core/scheduling/resource_arguments.h"
#include "core/scheduling/topology_match/zone_table.h"

namespace numascape::scheduling::katalyst_plugins {
namespace {

std::int64_t statedRequest(const PodSpec& spec, Symbol name) {
    return zones::effectiveRequest(spec).get(name);
}

std::int64_t paddedRequest(const PodSpec& spec, Symbol name) {
    static const Quantities standIns{{resource::cpu, Quantity::fromMilli(standInMillicores)},
                                     {resource::reclaimedMillicpu, Quantity::fromUnits(standInMillicores)},
                                     {resource::memory, Quantity::fromUnits(standInBytes)},
                                     {resource::reclaimedMemory, Quantity::fromUnits(standInBytes)}};
    return zones::effectiveRequest(spec, standIns).get(name);
}

std::int64_t paddedReclaimedRequest(const PodSpec& spec, Symbol name) {
    return spec.level == KatalystLevel::Reclaimed ? paddedRequest(spec, name) : 0;
}

} // namespace

std::int64_t reclaimableOn(const Node& node, Symbol name) {
    const katalyst::Ledger* ledger = katalyst::ledgerOf(node);
    return ledger ? ledger->setup->config.reclaimable.get(name) : 0;
}

std::int64_t reclaimedRequest(const PodSpec& spec, Symbol name) {
    return spec.level == KatalystLevel::Reclaimed ? statedRequest(spec, name) : 0;
}

QosResources::QosResources(const Value& block)
    : plain_(readResourceWeights(block["resources"], kube::usualResources())),
      reclaimed_(readResourceWeights(block["reclaimedResources"], reclaimedResources())) {}

std::vector<ResourceOperand> QosResources::operands(const PodSpec& spec, Padding padding, Snapshot& snapshot) const {
    const bool reclaimed = spec.level == KatalystLevel::Reclaimed;
    std::vector<ResourceOperand> result;
    if (reclaimed)
        for (const ResourceWeight& each : reclaimed_)
            result.push_back({.resource = each, .allocatable = &snapshot.column(reclaimableOn, each.name)});
    else
        result = kube::plainOperands(plain_, spec, snapshot);

    const PodMeasure stated = reclaimed ? reclaimedRequest : statedRequest;
    const PodMeasure padded = reclaimed ? paddedReclaimedRequest : paddedRequest;
    const PodMeasure counted = padding == Padding::StandIns ? padded : stated;
    for (ResourceOperand& operand : result) {
        const Symbol name = operand.resource.name;
        operand.used = &snapshot.sum(counted, name);
        operand.request = counted(spec, name);
        if (padding == Padding::StandIns) {
            operand.statedUse = &snapshot.sum(stated, name);
            operand.statedRequest = stated(spec, name);
        }
    }
    return result;
}

} // namespace numascape::scheduling::katalyst_plugins
