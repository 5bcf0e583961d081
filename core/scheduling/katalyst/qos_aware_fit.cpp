#include "core/agents/katalyst/katalyst.h"
#include "core/scheduling/katalyst/plugins.h"
#include "core/scheduling/katalyst/qos_operands.h"
#include "core/scheduling/resource_arguments.h"
#include "core/scheduling/shortages.h"

namespace numascape::scheduling::katalyst_plugins {
namespace {

constexpr const char* plainRatioField = "requestedToCapacityRatio";
constexpr const char* reclaimedRatioField = "reclaimedRequestedToCapacityRatio";

std::int64_t runsKatalyst(const Node& node, Symbol /*resource*/) {
    return katalyst::ledgerOf(node) ? 1 : 0;
}

std::int64_t reclaimableOrListed(const Node& node, Symbol name) {
    return katalyst::ledgerOf(node) ? reclaimableOn(node, name) : node.allocatable.get(name);
}

/// Each of the low bits of a failure code stands for one resource that is short.
class ReclaimedFilter final : public Filter {
public:
    ReclaimedFilter(const Pod& pod, Snapshot& snapshot) : hasAgent_(snapshot.column(runsKatalyst)) {
        for (const Symbol name : reclaimedResources())
            operands_.push_back({{name},
                                 &snapshot.column(reclaimableOn, name),
                                 &snapshot.sum(reclaimedRequest, name),
                                 reclaimedRequest(*pod.spec, name)});
    }

    FailureCode check(NodeIndex node, Section* notes) override {
        if (hasAgent_[node] == 0) {
            if (notes)
                addNote(*notes, phrase("katalyst", "The node does not run Katalyst, so it has nothing to reclaim."),
                        Tone::Bad);
            return noAgent;
        }
        FailureCode failure = noFailure;
        for (std::size_t i = 0; i < operands_.size(); ++i) {
            const ResourceOperand& operand = operands_[i];
            const std::int64_t reclaimable = (*operand.allocatable)[node];
            const std::int64_t used = (*operand.used)[node];
            const bool unmet = operand.request > reclaimable - used;
            failure |= FailureCode{unmet} << i;
            if (notes)
                noteDemand(*notes, operand.resource.name, operand.request, used, reclaimable, unmet);
        }
        return failure;
    }

    Rejection rejection(FailureCode failure, NodeIndex /*node*/) override {
        if (failure == noAgent)
            return {.reasons = {"node not found in the extended cache"}, .brief = phrase("katalyst", "no Katalyst")};
        Rejection result{.brief = shortageBrief(operands_[std::countr_zero(failure)].resource.name)};
        for (std::size_t i = 0; i < operands_.size(); ++i)
            if ((failure >> i & 1) != 0)
                result.reasons.push_back("Insufficient " + operands_[i].resource.name.str());
        return result;
    }

private:
    static constexpr FailureCode noAgent = 4;

    const Column& hasAgent_;
    std::vector<ResourceOperand> operands_;
};

std::unique_ptr<Filter> makeReclaimedFilter(const Pod& pod, Snapshot& snapshot) {
    const auto requested = [&](Symbol name) { return reclaimedRequest(*pod.spec, name) > 0; };
    return std::ranges::any_of(reclaimedResources(), requested) ? makeRule<ReclaimedFilter>(pod, snapshot) : nullptr;
}

Plugin configureQosFit(const Value& args) {
    const Value& scoring = args["scoringStrategy"];
    return {.filter = makeReclaimedFilter,
            .scorer = [plain = readFitStrategy(scoring["type"], scoring[plainRatioField]),
                       reclaimed = readFitStrategy(scoring["type"], scoring[reclaimedRatioField]),
                       resources = QosResources(scoring)](const Pod& pod, Snapshot& snapshot) {
                return makeFitScorer(pod.spec->level == KatalystLevel::Reclaimed ? reclaimed : plain,
                                     resources.operands(*pod.spec, QosResources::Padding::StandIns, snapshot));
            }};
}

std::vector<Setting> qosFitSettings() {
    const std::string prefix = std::string(fitName) + '.';
    Setting reclaimedShape = shapeSetting(prefix + "reclaimedShape", reclaimedRatioField);
    reclaimedShape.label = phrase("katalyst", "Curve for reclaimed pods");
    return {fitStrategySetting(prefix + "scoringStrategy", {plainRatioField, reclaimedRatioField}),
            shapeSetting(prefix + "shape", plainRatioField), std::move(reclaimedShape)};
}

/// Katalyst's three plugins, in place of the two stock resource scores.
SchedulerPreset katalystPreset() {
    Value config = Value::map({{unlistedResourcesField, true}});
    for (const char* name : {fitName, topologyName})
        config.at("plugins").at("filter").at("enabled").append(Value::map({{"name", name}}));
    Value& score = config.at("plugins").at("score");
    for (const char* name : {"NodeResourcesFit", "NodeResourcesBalancedAllocation"})
        score.at("disabled").append(Value::map({{"name", name}}));
    for (const auto& [name, weight] : {std::pair{fitName, 4}, std::pair{balanceName, 1}, std::pair{topologyName, 4}})
        score.at("enabled").append(Value::map({{"name", name}, {"weight", weight}}));

    Value stockFit = Value::map({{"name", "NodeResourcesFit"}});
    for (const Symbol name : reclaimedResources())
        stockFit.at("args").at("ignoredResources").append(name);
    config.at("pluginConfig").append(std::move(stockFit));
    return {.id = "katalyst", .title = std::string("Katalyst"), .kind = "kube", .config = std::move(config)};
}

} // namespace

PluginKind qosAwareFit() {
    return {.name = fitName,
            .title = phrase("katalyst", "QoS fit"),
            .help = phrase("katalyst", "Checks and scores reclaimed pods against what Katalyst can reclaim, and scores "
                                       "other pods against the node's allocatable."),
            .weight = 4,
            .configure = configureQosFit,
            .arguments = {"scoringStrategy.type", "scoringStrategy.resources.name", "scoringStrategy.resources.weight",
                          "scoringStrategy.reclaimedResources.name", "scoringStrategy.reclaimedResources.weight",
                          "scoringStrategy.requestedToCapacityRatio.shape.utilization",
                          "scoringStrategy.requestedToCapacityRatio.shape.score",
                          "scoringStrategy.reclaimedRequestedToCapacityRatio.shape.utilization",
                          "scoringStrategy.reclaimedRequestedToCapacityRatio.shape.score"},
            .settings = qosFitSettings(),
            .presets = {katalystPreset()},
            .unlisted = {{resource::reclaimedMillicpu, reclaimableOrListed},
                         {resource::reclaimedMemory, reclaimableOrListed}}};
}

} // namespace numascape::scheduling::katalyst_plugins
