#include "core/agents/katalyst/explanation_hints.h"
#include "core/agents/katalyst/katalyst.h"
#include "core/agents/katalyst/settings.h"
#include "core/scheduling/katalyst/plugins.h"
#include "core/scheduling/topology_match/zone_scores.h"

namespace numascape::scheduling::katalyst_plugins {
namespace {

using katalyst::Setup;
using katalyst::TopologyPolicy;
using zones::Claim;
using zones::Mask;
using zones::ZoneTable;

constexpr const char* policyField = "resourcePluginPolicy";

struct TopologyArguments {
    explicit TopologyArguments(const Value& args) : scoring(args), native(katalyst::isNativePolicy(args[policyField])) {
        for (const Value& name : args["alignedResources"].items())
            aligned.push_back(name.symbol());
        if (aligned.empty())
            aligned = {resource::cpu, resource::memory};
    }

    bool aligns(Symbol name) const { return std::ranges::count(aligned, name) > 0; }

    zones::ZoneScoring scoring;
    bool native;
    std::vector<Symbol> aligned;
};

/// A pod that the plugin judges.
struct BoundPod {
    bool exclusive = false;
    std::vector<Claim> filtered; ///< The main container; under the native policy, every ordinary one.
    std::vector<Claim> scored;
    std::vector<Claim> whole; ///< Under the native policy, for a node of the scope `pod`.
};

std::optional<BoundPod> readNativePod(const Pod& source) {
    const PodSpec& spec = *source.spec;
    BoundPod pod{.scored = zones::containerClaims(spec)};
    const auto isWhole = [](const Claim& claim) { return claim.requests.get(resource::cpu) % 1000 == 0; };
    if (spec.qos != QosClass::Guaranteed || !std::ranges::all_of(pod.scored, isWhole))
        return std::nullopt;
    pod.filtered.assign(pod.scored.begin() + std::ssize(spec.initContainers), pod.scored.end());
    // Unlike NodeResourceTopologyMatch, this plugin leaves the overhead out.
    PodSpec bare = spec;
    bare.overhead = {};
    pod.whole = {{std::string(source.name()), zones::effectiveRequest(bare)}};
    return pod;
}

std::optional<BoundPod> readBoundPod(const Pod& pod, const TopologyArguments& arguments) {
    if (arguments.native)
        return readNativePod(pod);
    // Unlike the agent, the scheduler reads this one annotation, and all or nothing of it.
    const auto memory = katalyst::Enhancement::of(*pod.spec, katalyst::memoryEnhancement);
    if (pod.spec->level != KatalystLevel::Dedicated || pod.spec->containers.empty() ||
        memory.error != katalyst::Enhancement::Error::None || !memory.isOn(katalyst::keys::binding))
        return std::nullopt;
    BoundPod bound{.exclusive = memory.isOn(katalyst::keys::exclusive), .scored = zones::containerClaims(*pod.spec)};
    bound.filtered = {bound.scored[katalyst::Demand(pod, {}).main]};
    for (Claim& claim : bound.scored)
        for (const auto& [name, amount] : Resources(claim.requests))
            if (!arguments.aligns(name))
                claim.requests.erase(name);
    return bound;
}

/// The fewest NUMA nodes, taken by id, whose capacities cover the request; or all of them.
int nodesToCover(const Setup& setup, Symbol name, std::int64_t request) {
    int count = 0;
    for (const int position : zones::Positions{setup.nodes}) {
        const NumaNode& node = setup.numa.at(position);
        ++count;
        const auto isHere = [&](const Device& device) { return device.resource == name && device.numaNode == node.id; };
        request -= name == resource::cpu      ? node.cpus.size() * 1000
                   : name == resource::memory ? node.memory
                                              : std::ranges::count_if(setup.topology().devices, isHere);
        if (request <= 0)
            break;
    }
    return count;
}

bool hasPodScope(const Setup& setup) {
    return setup.config.kubelet.podScope;
}

/// What the filter and the scorer share.
class TopologyJudge {
public:
    TopologyJudge(BoundPod pod, const TopologyArguments& arguments, const Snapshot& snapshot)
        : pod_(std::move(pod)), arguments_(arguments), snapshot_(snapshot),
          unjudged_(
              arguments.native
                  ? phrase("katalyst", "Only Katalyst nodes under single-numa-node are judged.")
                  : phrase(
                        "katalyst",
                        "Only Katalyst nodes under numeric or single-numa-node, with the scope container, are judged.")) {
    }

protected:
    /// Null for a node that the plugin does not judge.
    const Setup* judgedSetup(NodeIndex node) const {
        const katalyst::Ledger* ledger = katalyst::ledgerOf(snapshot_.node(node));
        const TopologyPolicy policy = ledger ? ledger->setup->config.topologyPolicy : TopologyPolicy::None;
        const bool judged =
            policy == TopologyPolicy::SingleNumaNode || (policy == TopologyPolicy::Numeric && !arguments_.native);
        return judged && (arguments_.native || !hasPodScope(*ledger->setup)) ? ledger->setup.get() : nullptr;
    }

    ZoneTable tableOf(NodeIndex node) const {
        ZoneTable table(snapshot_.node(node));
        if (pod_.exclusive)
            for (const Symbol name : arguments_.aligned)
                table.closeBusy(name);
        return table;
    }

    BoundPod pod_;
    const TopologyArguments& arguments_;
    const Snapshot& snapshot_;
    Phrase unjudged_;
};

class TopologyFilter final : public Filter, TopologyJudge {
public:
    using TopologyJudge::TopologyJudge;

    FailureCode check(NodeIndex node, Section* notes) override {
        const Setup* setup = judgedSetup(node);
        if (!setup) {
            if (notes)
                addNote(*notes, unjudged_);
            return noFailure;
        }
        ZoneTable table = tableOf(node);
        const bool fits = setup->config.topologyPolicy == TopologyPolicy::Numeric
                              ? fitsNumeric(*setup, table, notes)
                              : fitsSingleNodes(hasPodScope(*setup) ? pod_.whole : pod_.filtered, table, notes);
        if (notes && pod_.exclusive)
            addNote(*notes,
                    phrase("katalyst", "With numa_exclusive, a NUMA node that has a dedicated pod counts as full."));
        return fits ? noFailure : hasPodScope(*setup) ? podMisaligned : containerMisaligned;
    }

    Rejection rejection(FailureCode failure, NodeIndex /*node*/) override {
        return zones::misalignment(failure == podMisaligned ? "pod" : "container");
    }

private:
    static constexpr FailureCode containerMisaligned = 1;
    static constexpr FailureCode podMisaligned = 2;

    static bool fitsSingleNodes(const std::vector<Claim>& claims, ZoneTable& table, Section* notes) {
        for (const Claim& claim : claims) {
            Resources needs;
            for (const auto& [name, amount] : claim.requests)
                if (table.find(name) || !resource::isExtended(name))
                    needs[name] = amount;
            const Mask fitting = table.holding(claim.name, needs, notes);
            if (fitting == 0)
                return false;
            table.subtract(needs, zones::bitAt(std::countr_zero(fitting)));
        }
        return true;
    }

    bool fitsNumeric(const Setup& setup, const ZoneTable& table, Section* notes) const {
        const Claim& main = pod_.filtered.front();
        std::vector<katalyst::HintList> lists;
        for (const zones::ZoneColumn& column : table.columns) {
            const std::int64_t need = main.requests.get(column.resource);
            const bool aligned = arguments_.aligns(column.resource);
            if (need > 0)
                lists.push_back(listHints(column.resource, aligned,
                                          katalyst::GroupRule{.need = need,
                                                              .free = column.available,
                                                              .width = nodesToCover(setup, column.resource, need),
                                                              .singleNode = aligned && !pod_.exclusive,
                                                              .oneSocket = aligned,
                                                              .occupied = aligned && pod_.exclusive ? column.busy : 0},
                                          setup));
        }
        const auto merged = mergeHints(lists, TopologyPolicy::Numeric, setup.nodes);
        if (notes && !merged)
            addNote(*notes, explainFailedMerge(setup, main.name, lists), Tone::Bad);
        else if (notes && !lists.empty())
            addNote(*notes, phrase("zones", "%1 fits on NUMA %2.").with(main.name, table.idsOf(merged->front())));
        return merged.has_value();
    }
};

class TopologyScorer final : public Scorer, TopologyJudge {
public:
    using TopologyJudge::TopologyJudge;

    std::int64_t score(NodeIndex node, Section* sums) override {
        const Setup* setup = judgedSetup(node);
        if (!setup)
            return zones::unjudgedNodeScore(unjudged_, sums);
        const auto candidateSize = [&](const Claim& claim) {
            int size = 1;
            if (pod_.exclusive && setup->config.topologyPolicy == TopologyPolicy::Numeric)
                for (const auto& [name, amount] : claim.requests)
                    size = std::max(size, nodesToCover(*setup, name, amount));
            return size;
        };
        return arguments_.scoring.score(tableOf(node), hasPodScope(*setup) ? pod_.whole : pod_.scored, candidateSize,
                                        katalyst::hintedNumaNodeLimit, sums);
    }
};

Plugin configureTopology(const Value& args) {
    const TopologyArguments arguments(args);
    return {.filter = [arguments](const Pod& pod, Snapshot& snapshot) -> std::unique_ptr<Filter> {
                auto bound = readBoundPod(pod, arguments);
                return bound ? std::make_unique<TopologyFilter>(std::move(*bound), arguments, snapshot) : nullptr;
            },
            .scorer = [arguments](const Pod& pod, Snapshot& snapshot) -> std::unique_ptr<Scorer> {
                if (auto bound = readBoundPod(pod, arguments))
                    return std::make_unique<TopologyScorer>(std::move(*bound), arguments, snapshot);
                return zones::makeUnjudgedScorer(
                    arguments.native ? phrase("katalyst", "Only Guaranteed pods with whole CPUs are judged.")
                                     : phrase("katalyst", "Only dedicated pods with numa_binding are judged."));
            }};
}

} // namespace

PluginKind nodeResourceTopology() {
    const Phrase policyHelp = phrase("katalyst", "Under dynamic it judges dedicated pods with NUMA binding; under "
                                                 "native, Guaranteed pods with whole CPUs. It should match the nodes.");
    return {.name = topologyName,
            .title = phrase("katalyst", "Katalyst NUMA"),
            .help = phrase("katalyst", "Checks and scores the NUMA nodes of Katalyst nodes for dedicated pods."),
            .weight = 4,
            .configure = configureTopology,
            .arguments = {policyField, "alignedResources", "scoringStrategy.type", "scoringStrategy.resources.name",
                          "scoringStrategy.resources.weight"},
            .settings = {zones::strategySetting(topologyName),
                         storedAt({policyField}, "dynamic", katalyst::policySetting(policyField, policyHelp))}};
}

} // namespace numascape::scheduling::katalyst_plugins
