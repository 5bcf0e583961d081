#include "core/planning/questions/fit_by_node.h"

#include "core/planning/parallel.h"
#include "core/planning/pod_edits.h"
#include "core/scheduling/scheduler.h"

namespace numascape {

namespace {

bool mentions(const Value& config, std::string_view word) {
    if (!config.isList() && !config.isMap())
        return config.text() == word;
    return std::ranges::any_of(config.isList() ? config.items() : config.fields(),
                               [&](const Value& child) { return mentions(child, word); });
}

std::int64_t copiesByTotals(const PodSpec& spec, const Node& node, std::int64_t most) {
    if (const std::int64_t* slots = node.allocatable.find(resource::pods))
        most = std::min(most, *slots - std::ssize(node.residents));
    for (const auto& [name, amount] : spec.request)
        if (const std::int64_t* allocatable = node.allocatable.find(name); allocatable && amount > 0)
            most = std::min(most, (*allocatable - node.requested.get(name)) / amount);
    return most;
}

/// The search, on one node, for the number of copies with which the scheduler first turns it down.
struct Filling {
    struct State {
        NodePtr node;
        std::int64_t copies = 0;
    };

    State accepted; ///< The fullest that the scheduler has accepted.
    State tried;
    std::int64_t guess = 0;
    std::int64_t atLeast = 0;
    std::optional<std::int64_t> atMost;
    std::optional<std::int64_t> refusedAt; ///< With this many copies on it, the agent refuses the next.
    Admission refusal;

    std::int64_t nextTry(std::int64_t most) const {
        if (atMost)
            return atLeast + (*atMost - atLeast) / 2;
        return std::min(most, atLeast <= guess ? std::max(atLeast, guess - 1) : 2 * atLeast);
    }

    /// Copies that the agent refuses are entered in the node's totals alone, as the scheduler sees them.
    void prepare(std::span<const Pod> copies) {
        auto node = std::make_shared<Node>(*accepted.node);
        const std::shared_ptr<Agent> agent = node->agent->clone();
        node->agent = agent;
        node->residents.reserve(node->residents.size() + copies.size() - accepted.copies);
        for (std::int64_t turn = accepted.copies; turn < std::ssize(copies); ++turn) {
            if (!refusedAt || turn < *refusedAt) {
                if (Admission admission = agent->admit(copies[turn], *node, nullptr); !admission.admitted()) {
                    refusedAt = turn;
                    refusal = std::move(admission);
                }
            }
            node->add({copies[turn], refusedAt && turn >= *refusedAt ? Provenance::Unknown : Provenance::Placed});
        }
        tried = {std::move(node), std::ssize(copies)};
    }
};

void settle(FitAnswer& answer, NodeIndex index, const Filling& filling) {
    FitAnswer::OnNode& entry = answer.nodes[index];
    entry.admitted = entry.scheduler = filling.atMost.value();
    if (filling.refusedAt && *filling.refusedAt < entry.scheduler) {
        entry.admitted = *filling.refusedAt;
        entry.stopAt(filling.refusal);
        answer.caveats.undecided += filling.refusal.outcome == Admission::Outcome::Undecided ? 1 : 0;
    }
    entry.stranded =
        Amounts::freeOn(*answer.cluster->nodes[index]).less(Amounts::of(answer.podAt(0).spec->request), entry.admitted);
    answer.placements.insert(answer.placements.end(), entry.admitted, index);
}

} // namespace

bool spreadsByDefault(const Catalog& catalog) {
    return std::ranges::any_of(catalog.schedulers,
                               [](const SchedulerProfile& each) { return mentions(each.config, "DoNotSchedule"); });
}

bool nodesFillAlone(const PodSpec& spec, const Catalog& catalog) {
    const auto selectsItself = [&](const auto& rule) { return rule.selector && rule.selector->matches(spec.labels); };
    const auto spreads = [&](const SpreadConstraint& rule) { return rule.required && selectsItself(rule); };
    return std::ranges::none_of(spec.affinity.required, selectsItself) &&
           std::ranges::none_of(spec.antiAffinity.required, selectsItself) &&
           std::ranges::none_of(spec.spread, spreads) && !spreadsByDefault(catalog);
}

void fillNodeByNode(FitAnswer& answer, Progress& progress) {
    constexpr std::size_t nodesPerBatch = 16;
    constexpr std::int64_t fullestRealNode = 256;
    const std::vector<NodePtr>& nodes = answer.cluster->nodes;
    const Pod& pod = answer.podAt(0);
    const std::int64_t most =
        std::clamp(FitAnswer::totalLimit / (std::ssize(nodes) + 1), fullestRealNode, FitAnswer::nodeLimit);

    PodCopier copier(*answer.cluster);
    const Pod next = copier.copyOf(pod);
    std::vector<Pod> copies;
    std::vector<Filling> fillings;
    std::vector<NodeIndex> open;
    for (const NodePtr& node : nodes) {
        open.push_back(static_cast<NodeIndex>(fillings.size()));
        fillings.push_back({.accepted = {node}, .tried = {node}, .guess = copiesByTotals(*pod.spec, *node, most)});
    }

    Scheduler scheduler(*answer.cluster);
    Ranking ranking = scheduler.rank(next);
    answer.obstacle = ranking.obstacle;
    while (true) {
        answer.caveats.note(ranking.unchecked);
        for (const NodeIndex index : open) {
            Filling& filling = fillings[index];
            if (const Ranking::Entry& entry = ranking.nodes[index]; !entry.feasible()) {
                filling.atMost = filling.tried.copies;
                answer.nodes[index].stopAt(ranking.rejections[entry.rejection]);
            } else if (filling.tried.copies == most) {
                filling.atMost = filling.atLeast = most;
                answer.capped = true;
            } else {
                filling.accepted = filling.tried;
                filling.atLeast = filling.tried.copies + 1;
            }
        }
        std::erase_if(open, [&](NodeIndex index) { return fillings[index].atMost == fillings[index].atLeast; });
        if (open.empty())
            break;

        for (const NodeIndex index : open)
            while (std::ssize(copies) < fillings[index].nextTry(most))
                copies.push_back(copier.copyOf(pod));
        inParallel(open.size(), nodesPerBatch, [&](std::size_t item, std::size_t) {
            progress.check();
            Filling& filling = fillings[open[item]];
            filling.prepare(std::span(copies).first(filling.nextTry(most)));
        });
        for (const NodeIndex index : open)
            scheduler.follow(index, fillings[index].tried.node);
        ranking = scheduler.rank(next);
    }
    for (NodeIndex index = 0; index < nodes.size(); ++index)
        settle(answer, index, fillings[index]);
}

} // namespace numascape
