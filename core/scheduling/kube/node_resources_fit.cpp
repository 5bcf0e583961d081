#include "core/scheduling/kube/plugins.h"
#include "core/scheduling/kube/scored_resources.h"
#include "core/scheduling/resource_arguments.h"
#include "core/scheduling/shortages.h"

#include <set>

namespace numascape::scheduling::kube {
namespace {

std::int64_t residentCount(const Node& node, Symbol /*resource*/) {
    return std::ssize(node.residents);
}

/// Which resources the filter checks, and against what.
struct FitArguments {
    explicit FitArguments(const Value& args) {
        for (const Value& name : args["ignoredResources"].items())
            ignored.insert(name.text());
        for (const Value& group : args["ignoredResourceGroups"].items())
            ignoredGroups.insert(group.text());
        if (args[unlistedResourcesField].boolean())
            for (const PluginKind& kind : pluginKinds())
                for (const UnlistedResource& each : kind.unlisted)
                    unlisted[each.name] = each.allocatable;
    }

    bool ignores(Symbol name) const {
        const std::string& text = name.str();
        return resource::isExtended(name) &&
               (ignored.contains(text) || ignoredGroups.contains(text.substr(0, text.find('/'))));
    }

    std::set<std::string> ignored;
    std::set<std::string> ignoredGroups;
    SymbolMap<NodeMeasure> unlisted;
};

class FitFilter final : public Filter {
public:
    FitFilter(const PodSpec& spec, const FitArguments& arguments, Snapshot& snapshot) {
        demands_.reserve(spec.request.size() + 1);
        demands_.push_back(
            {resource::pods, 1, snapshot.allocatable(resource::pods).data(), snapshot.column(residentCount).data()});
        const auto demand = [&](Symbol name) {
            if (spec.request.get(name) <= 0 || arguments.ignores(name) ||
                std::ranges::count(demands_, name, &Demand::name) > 0)
                return;
            const NodeMeasure unlisted = arguments.unlisted.get(name);
            const Column& allocatable = unlisted ? snapshot.column(unlisted, name) : snapshot.allocatable(name);
            demands_.push_back({name, spec.request.get(name), allocatable.data(), snapshot.requested(name).data()});
        };
        for (const Symbol name : {resource::cpu, resource::memory, resource::ephemeralStorage})
            demand(name);
        for (const auto& [name, amount] : spec.request)
            demand(name);
    }

    FailureCode check(NodeIndex node, Section* notes) override {
        constexpr std::size_t bits = 63; // The last one tells a node that is too small even when empty.
        FailureCode shortages = noFailure;
        for (std::size_t i = 0; i < demands_.size(); ++i)
            shortages |= FailureCode{demands_[i].unmetOn(node)} << (i % bits);
        if (notes)
            for (const Demand& demand : demands_)
                explain(demand, node, *notes);
        if (shortages == noFailure)
            return noFailure;
        return demands_.size() > bits ? FailureCode{1} + node : shortages | FailureCode{isTooSmall(node)} << bits;
    }

    bool appendInputs(std::vector<std::int64_t>& key) const override {
        for (const Demand& demand : demands_)
            key.insert(key.end(), {std::int64_t{demand.name.id()}, demand.request});
        return true;
    }
    bool strike(Stripe stripe) const override {
        for (const Demand& demand : demands_)
            nodeLoops().strikeShort({demand.allocatable + stripe.first, demand.used + stripe.first, demand.request},
                                    stripe.totals);
        return true;
    }

    Rejection rejection(FailureCode /*failure*/, NodeIndex node) override {
        Rejection result{.curable = !isTooSmall(node)};
        for (const Demand& demand : demands_) {
            if (!demand.unmetOn(node))
                continue;
            const bool full = demand.name == resource::pods;
            result.reasons.push_back(full ? "Too many pods" : "Insufficient " + demand.name.str());
            if (result.brief.empty())
                result.brief = full ? phrase("scheduler", "too many pods") : shortageBrief(demand.name);
        }
        return result;
    }

private:
    struct Demand {
        Symbol name;
        std::int64_t request;
        const std::int64_t* allocatable; ///< By NodeIndex, as is `used`.
        const std::int64_t* used;

        bool unmetOn(NodeIndex node) const { return request > allocatable[node] - used[node]; }
    };

    bool isTooSmall(NodeIndex node) const {
        return std::ranges::any_of(std::span(demands_).subspan(1),
                                   [node](const Demand& demand) { return demand.request > demand.allocatable[node]; });
    }

    static void explain(const Demand& demand, NodeIndex node, Section& notes) {
        const bool unmet = demand.unmetOn(node);
        if (demand.name != resource::pods)
            noteDemand(notes, demand.name, demand.request, demand.used[node], demand.allocatable[node], unmet);
        else if (unmet)
            addNote(
                notes,
                phrase("scheduler", "The node runs %n pod(s), and allows no more than %1.", nullptr, demand.used[node])
                    .with(demand.allocatable[node]),
                Tone::Bad);
    }

    std::vector<Demand> demands_;
};

Plugin configureFit(const Value& args) {
    const Value& scoring = args["scoringStrategy"];
    return {.filter =
                [arguments = FitArguments(args)](const Pod& pod, Snapshot& snapshot) {
                    return std::make_unique<FitFilter>(*pod.spec, arguments, snapshot);
                },
            .scorer =
                [strategy = readFitStrategy(scoring["type"], scoring["requestedToCapacityRatio"]),
                 resources = readResourceWeights(scoring["resources"], usualResources())](const Pod& pod,
                                                                                          Snapshot& snapshot) {
                    return makeFitScorer(strategy, paddedOperands(resources, *pod.spec, snapshot));
                }};
}

std::vector<Setting> fitSettings() {
    std::vector<Setting> settings{fitStrategySetting("scoringStrategy", {"requestedToCapacityRatio"}),
                                  shapeSetting("shape", "requestedToCapacityRatio")};
    for (const auto& [id, name] : {std::pair{"cpuWeight", resource::cpu}, std::pair{"memoryWeight", resource::memory},
                                   std::pair{"gpuWeight", Symbol("nvidia.com/gpu")}})
        settings.push_back(resourceWeightSetting(id, {"scoringStrategy", "resources"}, name, usualResources()));
    return settings;
}

SchedulerPreset binPacking() {
    Value entry = Value::map({{"name", "NodeResourcesFit"}});
    entry.at("args").at("scoringStrategy").set("type", "MostAllocated");
    return {.id = "bin-packing",
            .title = phrase("scheduler", "kube-scheduler, bin packing"),
            .kind = "kube",
            .config = Value::map({{"pluginConfig", Value::list({entry})}, {unlistedResourcesField, true}})};
}

} // namespace

PluginKind nodeResourcesFit() {
    return {.name = "NodeResourcesFit",
            .title = phrase("scheduler", "Resources fit"),
            .help = phrase("scheduler", "Checks that the pod's requests fit, and scores how full the node would be."),
            .standard = true,
            .configure = configureFit,
            .arguments = {"ignoredResources", "ignoredResourceGroups", "scoringStrategy.type",
                          "scoringStrategy.resources.name", "scoringStrategy.resources.weight",
                          "scoringStrategy.requestedToCapacityRatio.shape.utilization",
                          "scoringStrategy.requestedToCapacityRatio.shape.score"},
            .settings = fitSettings(),
            .presets = {binPacking()}};
}

} // namespace numascape::scheduling::kube
