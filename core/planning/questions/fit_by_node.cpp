#include "core/planning/questions/fit_by_node.h"

#include "core/model/quota.h"
#include "core/planning/engine.h"
#include "core/planning/pod_edits.h"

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
    std::int64_t accepted = 0; ///< The most copies with which the scheduler has accepted one more.
    std::int64_t tried = 0;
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

    void note(Engine::Batch& batch) {
        tried = accepted + std::ssize(batch.pods);
        if (batch.admitted < batch.pods.size() && !refusedAt) {
            refusedAt = accepted + static_cast<std::int64_t>(batch.admitted);
            refusal = std::move(batch.refusal);
        }
    }
};

void settle(FitAnswer& answer, NodeIndex index, const Filling& filling) {
    FitAnswer::OnNode& entry = answer.nodes[index];
    entry.admitted = entry.scheduler = filling.atMost.value();
    if (filling.refusedAt && *filling.refusedAt < entry.scheduler) {
        entry.admitted = *filling.refusedAt;
        entry.stopAt(filling.refusal);
        answer.caveats.noteAdmission(answer.podAt(0), *answer.cluster->nodes[index], filling.refusal);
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
    const scheduling::ProfileMap profiles(catalog);
    const scheduling::ProfileMap::Entry* scheduler = profiles.schedulerOf(spec);
    const bool reserves = spec.hasClaims() && scheduler && !scheduler->profile.reserves.empty();
    const bool underQuota = std::ranges::any_of(catalog.quotas, [&](const auto& entry) {
        return entry.second.namespaceName == spec.namespaceName && covers(entry.second, spec);
    });
    return !reserves && !underQuota && std::ranges::none_of(spec.affinity.required, selectsItself) &&
           std::ranges::none_of(spec.antiAffinity.required, selectsItself) &&
           std::ranges::none_of(spec.spread, spreads) && !spreadsByDefault(catalog);
}

void fillNodeByNode(FitAnswer& answer, Progress& progress) {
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
        fillings.push_back({.guess = copiesByTotals(*pod.spec, *node, most)});
    }

    Engine engine(*answer.cluster);
    Engine::Checkpoint beforeTry = engine.checkpoint();
    Ranking ranking = engine.rank(next);
    answer.obstacle = ranking.obstacle;
    answer.forbidden = ranking.forbidden;
    while (true) {
        answer.caveats.note(ranking.unchecked);
        for (const NodeIndex index : open) {
            Filling& filling = fillings[index];
            if (const Ranking::Entry& entry = ranking.nodes[index]; !entry.feasible()) {
                filling.atMost = filling.tried;
                answer.nodes[index].stopAt(ranking.rejections[entry.rejection]);
            } else if (filling.tried == most) {
                filling.atMost = filling.atLeast = most;
                answer.capped = true;
            } else {
                filling.accepted = filling.tried;
                filling.atLeast = filling.tried + 1;
            }
        }
        std::erase_if(open, [&](NodeIndex index) { return fillings[index].atMost == fillings[index].atLeast; });
        if (open.empty())
            break;

        for (const NodeIndex index : open) {
            if (fillings[index].tried != fillings[index].accepted)
                engine.rollback(beforeTry, index);
            while (std::ssize(copies) < fillings[index].nextTry(most))
                copies.push_back(copier.copyOf(pod));
        }
        beforeTry = engine.checkpoint();
        std::vector<Engine::Batch> batches;
        batches.reserve(open.size());
        for (const NodeIndex index : open)
            batches.push_back(
                {index, std::span(copies).first(fillings[index].nextTry(most)).subspan(fillings[index].accepted)});
        engine.bindAll(batches, progress);
        for (Engine::Batch& batch : batches)
            fillings[batch.node].note(batch);
        ranking = engine.rank(next);
    }
    for (NodeIndex index = 0; index < nodes.size(); ++index)
        settle(answer, index, fillings[index]);
}

} // namespace numascape
