#include "core/planning/money/plan.h"

#include "core/model/ranges.h"
#include "core/planning/changes/changes.h"
#include "core/planning/daemons.h"
#include "core/planning/questions/drain.h"
#include "core/planning/under_way.h"

#include <algorithm>
#include <utility>
#include <variant>

namespace numascape {
namespace {

template <typename... Kinds>
bool hasOnly(const Moment& moment) {
    return std::ranges::all_of(*moment.steps,
                               [](const Step& step) { return (std::holds_alternative<Kinds>(step) || ...); });
}

/// Whether the tables of workloads and pools tell all about it.
bool isToldByTables(const Moment& moment) {
    const auto keepsNodes = [](const Step& step) {
        const auto* drain = std::get_if<step::Drain>(&step);
        return drain && !drain->removesNodes;
    };
    return hasOnly<step::Resize, step::ChangePool, step::Drain, step::RemoveNodes, step::AddNodes>(moment) &&
           std::ranges::none_of(*moment.steps, keepsNodes);
}

const Workload* findNamed(const Census& census, const WorkloadId& id) {
    if (!id.kind.empty())
        return census.findWorkload(id);
    return findIf(census.workloads(), [&](const Workload& workload) {
        return workload.id.namespaceName == id.namespaceName && workload.id.name == id.name;
    });
}

std::int64_t zonesIn(const Cluster& cluster) {
    auto zones = setOf(cluster.nodes, [](const NodePtr& node) { return node->spec->labels.get(label::zone); });
    zones.erase(Symbol());
    return std::ssize(zones);
}

class PlanMaker {
public:
    PlanMaker(const Scenario& scenario, std::size_t from, Progress& progress)
        : scenario_(scenario), from_(from), progress_(progress), prices_(scenario),
          today_(std::make_shared<const Census>(scenario.at(from))),
          after_(std::make_shared<const Census>(scenario.current())), answer_{.prices = scenario.prices} {}

    PlanAnswer make() {
        const ClusterPtr& after = after_->cluster();
        answer_.zones = zonesIn(*today_->cluster());
        answer_.diff = ask(after, DiffQuery{.before = today_->cluster(), .prices = prices_}, progress_);
        answer_.today = stateOf(today_);
        answer_.after = after == today_->cluster() ? answer_.today : stateOf(after_);
        for (std::size_t index = from_; index < scenario_.cursor; ++index)
            addChange(index);
        compareNodes();
        return std::move(answer_);
    }

private:
    PlanAnswer::State stateOf(const CensusPtr& census) {
        const ClusterPtr& cluster = census->cluster();
        PlanAnswer::State state{.cluster = cluster, .cost = prices_.ofCluster(*census), .used = useOf(*cluster)};
        if (const CostsPtr costs = costsOf(census, prices_))
            state.idle = costs->total().idle;
        if (answer_.zones < 2 || zonesIn(*cluster) == 0)
            return state;
        const LossAnswer losses =
            ask(settleWhatIsUnderWay(cluster).cluster, LossQuery{.groupLabel = label::zone}, progress_);
        for (const LossAnswer::Loss& loss : losses.losses)
            state.strandedByZone = std::max<std::int64_t>(state.strandedByZone, std::ssize(loss.stranded));
        state.misdirectedByZone = losses.mostMisdirected();
        return state;
    }

    void addChange(std::size_t index) {
        progress_.check();
        const Moment& moment = scenario_.moments[index];
        answer_.lapsed += moment.enabled && !moment.inEffect() ? 1 : 0;
        if (!moment.inEffect() || hasOnly<step::AddObjects>(moment))
            return;
        answer_.misdirected += moment.event.misdirected;
        answer_.blocked += moment.event.blocked;
        if (moment.event.blocked == 0 && !moment.event.budget.empty())
            answer_.brokenBudget = moment.event.budget;
        bool told = isToldByTables(moment) && moment.event.blocked == 0;
        for (const Step& step : *moment.steps)
            if (const auto* resize = std::get_if<step::Resize>(&step))
                told &= addResized(resize->workload);
        if (!told)
            answer_.others.push_back({describe(moment.event), describeEffect(*scenario_.at(index), moment),
                                      costOfChange(scenario_.at(index), moment.after, prices_)});
    }

    /// False for a workload that is not there both today and afterwards, or whose requests stay.
    bool addResized(const WorkloadId& id) {
        const Workload* was = findNamed(*today_, id);
        const Workload* is = findNamed(*after_, id);
        if (!was || !is)
            return false;
        if (std::ranges::count(answer_.resized, was->key, &PlanAnswer::Resized::key) > 0)
            return true;
        const Pod& pod = was->pods.front().pod;
        PlanAnswer::Resized row{was->key, pod.key, std::ssize(was->pods), Amounts::of(pod.spec->request),
                                Amounts::of(is->pods.back().pod.spec->request)};
        if (row.before == row.after)
            return false;
        addMeasured(row, was->id);
        const Catalog& catalog = *after_->cluster()->catalog;
        row.autoscaled =
            (row.before.cpuMilli != row.after.cpuMilli && isAutoscaledBy(resource::cpu, was->id, catalog)) ||
            (row.before.memory != row.after.memory && isAutoscaledBy(resource::memory, was->id, catalog));
        answer_.diff.caveats.noteResizing(*pod.spec, catalog);
        row.freed = worthOfResizing(*was, row.after);
        answer_.resized.push_back(std::move(row));
        return true;
    }

    void addMeasured(PlanAnswer::Resized& row, const WorkloadId& id) const {
        const auto& use = after_->cluster()->catalog->use;
        if (!use || !use->workloads.contains(id))
            return;
        for (const ContainerUse& container : use->workloads.at(id).containers) {
            if (container.cpu.known())
                row.busyCpu = row.busyCpu.value_or(0) + container.cpu[Statistic::P95];
            if (container.memory.known())
                row.peakMemory = row.peakMemory.value_or(0) + container.memory[Statistic::Peak];
        }
    }

    std::optional<double> worthOfResizing(const Workload& workload, const Amounts& wanted) {
        if (!costs_)
            costs_ = costsOf(today_, prices_);
        double freed = 0;
        for (const Cluster::Located& at : std::span(workload.pods).first(workload.running)) {
            const NodeBill* bill = costs_ ? costs_->billOf(at.node.value()) : nullptr;
            if (!bill)
                return std::nullopt;
            freed += bill->worthOf(Amounts::of(at.pod.spec->request)) - bill->worthOf(wanted);
        }
        return freed;
    }

    void compareNodes() {
        const Cluster& today = *today_->cluster();
        const Cluster& after = *after_->cluster();
        const std::vector<std::optional<double>> prices = prices_.byNode(today);
        for (const Pool& pool : today_->pools())
            for (const NodeIndex index : pool.nodes) {
                const Node& node = *today.nodes[index];
                const std::string type = typeOf(*node.spec);
                if (const NodePtr kept = after.findNode(node.name())) {
                    answer_.retyped += typeOf(*kept->spec) == type ? 0 : 1;
                    continue;
                }
                answer_.removed.push_back({node.name(), pool.name, type, prices[index]});
                const std::vector<Pod> leaving = movablePodsOn(node);
                answer_.moved += std::ssize(leaving);
                answer_.unowned += std::ranges::count_if(leaving, hasNoController);
            }
        answer_.added = std::ssize(after.nodes) - std::ssize(today.nodes) + std::ssize(answer_.removed);
    }

    const Scenario& scenario_;
    std::size_t from_;
    Progress& progress_;
    NodePrices prices_;
    CensusPtr today_;
    CensusPtr after_;
    CostsPtr costs_; ///< Today's, once they are needed.
    PlanAnswer answer_;
};

} // namespace

std::size_t todayIn(const Scenario& scenario) {
    std::size_t position = 0;
    while (position < scenario.cursor && scenario.moments[position].event.kind == Event::Kind::Imported &&
           hasOnly<step::AddObjects, step::PutNodes, step::AmendNodes, step::EditNodes>(scenario.moments[position]))
        ++position;
    return position;
}

PlanAnswer planOf(const Scenario& scenario, std::size_t from, Progress& progress) {
    return PlanMaker(scenario, from, progress).make();
}

} // namespace numascape
