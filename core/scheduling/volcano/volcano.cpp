#include "core/scheduling/volcano/volcano.h"

#include "core/agents/volcano/explanation.h"
#include "core/agents/volcano/ledger.h"
#include "core/agents/volcano/resource_fit.h"
#include "core/agents/volcano/volcano.h"
#include "core/model/input_error.h"
#include "core/scheduling/shortages.h"

namespace numascape::scheduling::volcano {

namespace {

namespace agent = numascape::volcano;

constexpr const char* numaAware = "numa-aware";
constexpr const char* resourceFit = "allocate";
constexpr std::int64_t weightLimit = 1'000'000;

const agent::Setup* setupOf(const Node& node) {
    const agent::Ledger* ledger = agent::Ledger::of(node);
    return ledger ? &ledger->setup() : nullptr;
}

agent::Plan planOn(const Node& node, const PodSpec& pod) {
    const agent::Ledger* ledger = agent::Ledger::of(node);
    return ledger ? agent::planFor(pod, &ledger->setup(), ledger->freeCpus()) : agent::planFor(pod, nullptr, {});
}

bool asksForPolicy(const PodSpec& pod) {
    return pod.qos == QosClass::Guaranteed && !agent::policyOf(pod).empty();
}

class FitFilter final : public Filter {
public:
    FitFilter(const Pod& pod, Snapshot& snapshot) {
        for (const agent::Demand& demand : agent::demandsOf(*pod.spec))
            tests_.push_back(
                {demand, &snapshot.sum(agent::requestOf, demand.resource), &snapshot.allocatable(demand.resource)});
    }

    FailureCode check(NodeIndex node, Section* notes) override {
        for (std::size_t index = 0; index < tests_.size(); ++index) {
            agent::Demand demand = tests_[index].demand;
            demand.used = (*tests_[index].used)[node];
            demand.allocatable = (*tests_[index].allocatable)[node];
            if (notes && (!demand.fits() || (demand.needed > 0 && demand.resource != resource::pods)))
                noteDemand(*notes, demand.resource, demand.needed, demand.used, demand.allocatable, !demand.fits());
            if (!demand.fits())
                return index + 1;
        }
        return noFailure;
    }

    Rejection rejection(FailureCode failure, NodeIndex /*node*/) override {
        const agent::Demand& demand = tests_[failure - 1].demand;
        return {resourceFit, {demand.reason()}, shortageBrief(demand.resource)};
    }

private:
    struct Test {
        agent::Demand demand;
        const Column* used;
        const Column* allocatable;
    };
    std::vector<Test> tests_;
};

class NumaFilter final : public Filter {
public:
    NumaFilter(const Pod& pod, const Snapshot& snapshot) : pod_(pod), snapshot_(snapshot) {}

    FailureCode check(NodeIndex index, Section* notes) override {
        const Node& node = snapshot_.node(index);
        const agent::Plan plan = planOn(node, *pod_.spec);
        if (!plan.refused())
            return noFailure;
        if (notes)
            addNote(*notes, agent::refusalOf(plan, pod_, node, setupOf(node)).cause, Tone::Bad);
        // One reason names the node and the container, and another the node's policy.
        FailureCode detail = 0;
        if (plan.refusal == agent::Plan::Refusal::Container)
            detail = FailureCode{index} * pod_.spec->containers.size() + plan.bookings.size();
        else if (plan.refusal == agent::Plan::Refusal::OtherPolicy)
            detail = static_cast<FailureCode>(setupOf(node)->config.topologyPolicy);
        return detail << 3U | static_cast<FailureCode>(plan.refusal);
    }

    Rejection rejection(FailureCode /*failure*/, NodeIndex index) override {
        const Node& node = snapshot_.node(index);
        Admission refusal = agent::refusalOf(planOn(node, *pod_.spec), pod_, node, setupOf(node));
        return {numaAware, {std::move(refusal.reason)}, std::move(refusal.brief)};
    }

private:
    const Pod& pod_;
    const Snapshot& snapshot_;
};

class SpanScorer final : public Scorer {
public:
    SpanScorer(const Pod& pod, const Snapshot& snapshot) : pod_(*pod.spec), snapshot_(snapshot) {}

    Scope scope() const override { return Scope::Feasible; }

    std::int64_t score(NodeIndex index, Section* sums) override {
        const Node& node = snapshot_.node(index);
        const NumaSet touched = node.topology()->numaNodesOf(planOn(node, pod_).cpus());
        if (sums)
            addSum(*sums, phrase("volcano", "Span"),
                   touched.empty() ? phrase("volcano", "nothing booked")
                                   : phrase("volcano", "NUMA nodes %1").with(touched),
                   touched.size());
        return touched.size();
    }

    std::int64_t normalise(std::int64_t span, ScoreRange range, Section* sums) const override {
        const std::int64_t most = range.highest;
        const std::int64_t result = most == 0 ? 100 : 100 - 100 * span / most;
        if (sums) {
            addSum(*sums, phrase("volcano", "Widest"), phrase("volcano", "on any node that fits"), most);
            addScore(*sums, most == 0 ? Phrase() : phrase("scheduler", "100 − 100 × %1 ÷ %2").with(span, most), result);
            if (span == 0)
                addNote(*sums, phrase("volcano", "Where nothing can be booked, the score is the highest."),
                        Tone::Warning);
            else if (range.lowest == most)
                addNote(*sums, phrase("volcano", "The span is the same on every node, so all score 0."));
        }
        return result;
    }

private:
    const PodSpec& pod_;
    const Snapshot& snapshot_;
};

bool otherPluginsMatter(const PodSpec& pod, const Snapshot& snapshot) {
    const auto repels = [](const NodePtr& node) { return node->spec->unschedulable || !node->spec->taints.empty(); };
    return !pod.nodeSelector.empty() || pod.nodeAffinity.required || !pod.affinity.required.empty() ||
           !pod.antiAffinity.required.empty() || !pod.spread.empty() || std::ranges::any_of(snapshot.nodes(), repels);
}

void finishRanking(const Pod& pod, Snapshot& snapshot, Ranking& ranking) {
    if (otherPluginsMatter(*pod.spec, snapshot))
        ranking.unchecked.push_back(
            phrase("volcano", "taints, selectors and affinity, which Volcano's other plugins test"));
    if (!ranking.best.empty())
        return;
    ranking.message =
        "0/" + std::to_string(snapshot.size()) + " nodes are unavailable: " + countedReasons(ranking) + ".";
    const auto publishes = [](const NodePtr& node) { return agent::Ledger::of(*node) != nullptr; };
    if (asksForPolicy(*pod.spec) && snapshot.size() > 0 && std::ranges::none_of(snapshot.nodes(), publishes))
        ranking.obstacle = phrase("volcano", "The pod asks for a NUMA policy, but no node publishes its topology to "
                                             "Volcano. Give the nodes the Volcano agent.");
}

Profile configureVolcano(const Value& config) {
    const Value& weight = config["numaWeight"];
    if (weight.integer() < 0 || weight.integer() > weightLimit)
        throw InputError(phrase("selectors", "%1 must be from 0 to %2").with(weight.key(), weightLimit), weight.line());
    const FilterMaker numa = [](const Pod& pod, Snapshot& snapshot) {
        return pod.spec->qos == QosClass::Guaranteed ? std::make_unique<NumaFilter>(pod, snapshot) : nullptr;
    };
    const ScorerMaker span = [](const Pod& pod, Snapshot& snapshot) {
        return asksForPolicy(*pod.spec) ? std::make_unique<SpanScorer>(pod, snapshot) : nullptr;
    };
    return {.filters = {{resourceFit, phrase("scheduler", "Resources fit"), makeRule<FitFilter>},
                        {numaAware, phrase("volcano", "NUMA policy"), numa}},
            .scorers = {{{numaAware, phrase("volcano", "Few NUMA nodes"), weight.integer(1)}, span}},
            .finish = finishRanking};
}

} // namespace

SchedulerKind schedulerKind() {
    Setting weight{.id = "numaWeight",
                   .group = std::string("Volcano"),
                   .label = phrase("volcano", "Weight of numa-aware"),
                   .help = phrase("volcano", "Multiplies the score that a node gets for a pod on few NUMA nodes."),
                   .type = Setting::Type::Integer,
                   .maximum = weightLimit};
    return {.name = "volcano",
            .title = std::string("Volcano"),
            .version = agent::modelledVersion,
            .settings = {storedAt({"numaWeight"}, "1", std::move(weight))},
            .configure = configureVolcano,
            .presets = {{"volcano", phrase("volcano", "Volcano, NUMA-aware"), "volcano", {}}}};
}

} // namespace numascape::scheduling::volcano
