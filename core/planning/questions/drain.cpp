#include "core/planning/questions/drain.h"

#include "core/model/input_error.h"
#include "core/planning/daemons.h"
#include "core/planning/lookup.h"
#include "core/planning/parallel.h"
#include "core/planning/questions/spare_room.h"
#include "core/planning/sorting.h"
#include "core/planning/splits.h"
#include "core/planning/victims.h"

namespace numascape {

namespace {

/// Why `schedule` found no node, in a sentence.
Phrase whyStranded(Engine& engine, const Pod& pod, const Placement& placement) {
    if (placement.refusedBy)
        return phrase("planning", "Every node that passes the scheduler refuses it; the best one with %1 (%2).")
            .with(placement.admission.reason, placement.admission.brief);
    Ranking ranking = engine.rank(pod);
    if (!ranking.obstacle.empty())
        return std::move(ranking.obstacle);
    return ranking.best.empty() ? Phrase(ranking.message) : phrase("planning", "No other node passes the scheduler.");
}

std::vector<NodeIndex> nodesToDrain(const Cluster& cluster, const DrainQuery& query) {
    std::set<NodeIndex> chosen;
    for (NodeIndex index = 0; query.selector && index < cluster.nodes.size(); ++index)
        if (query.selector->matches(cluster.nodes[index]->spec->labels))
            chosen.insert(index);
    if (query.selector && chosen.empty())
        throw InputError(phrase("drain", "no node has those labels"));
    for (const Symbol name : query.nodes)
        chosen.insert(requireNode(cluster, name));
    if (chosen.empty())
        throw InputError(phrase("drain", "choose at least one node"));
    return {chosen.begin(), chosen.end()};
}

std::vector<LossAnswer::Loss> groupsToLose(const Cluster& cluster, Symbol groupLabel) {
    std::map<Symbol, std::vector<NodeIndex>> groups;
    for (NodeIndex index = 0; index < cluster.nodes.size(); ++index) {
        const NodeSpec& node = *cluster.nodes[index]->spec;
        if (const Symbol* name = groupLabel.empty() ? &node.name : node.labels.find(groupLabel))
            groups[*name].push_back(index);
    }
    if (groups.empty())
        throw InputError(groupLabel.empty() ? phrase("planning", "the cluster has no nodes")
                                            : phrase("drain", "no node has the label %1").with(groupLabel));
    std::vector<LossAnswer::Loss> losses;
    losses.reserve(groups.size());
    for (auto& [name, nodes] : groups)
        losses.push_back({.name = name, .nodes = std::move(nodes)});
    return losses;
}

/// A loss of more pods and nodes than this is always played out.
constexpr std::int64_t largestProvenLoss = 300;

std::optional<SpareRoom> surveyIfItPays(const LossAnswer& answer, Progress& progress) {
    const Cluster& cluster = *answer.cluster;
    std::int64_t pods = 0;
    std::int64_t largest = 0;
    for (const LossAnswer::Loss& loss : answer.losses) {
        if (const std::int64_t size = std::ssize(podsLeaving(cluster.nodes, loss.nodes)) + std::ssize(loss.nodes);
            size <= largestProvenLoss) {
            pods += size;
            largest = std::max(largest, size);
        }
    }
    if (pods * std::ssize(cluster.nodes) <= answer.query.placingBudget)
        return std::nullopt;
    return SpareRoom(cluster, largest, progress);
}

void tryLoss(LossAnswer::Loss& loss, const Cluster& cluster, Engine& engine, const std::optional<SpareRoom>& room,
             Progress& progress) {
    const std::vector<Pod> leaving = podsLeaving(cluster.nodes, loss.nodes);
    const std::int64_t count = loss.moved = std::ssize(leaving);
    loss.unowned = std::ranges::count_if(leaving, hasNoController);
    loss.proven = true;
    const auto doubtful =
        room && count <= largestProvenLoss ? room->doubtful(leaving, std::ssize(loss.nodes)) : std::nullopt;
    if (doubtful && doubtful->empty())
        return;
    evacuate(engine, loss.nodes);
    if (doubtful && std::ranges::all_of(*doubtful, [&](const Pod& pod) { return hasRoomFor(engine, pod, count); }))
        return;

    loss.proven = false;
    for (const Pod& pod : leaving) {
        progress.check();
        const Placement placement = engine.schedule(pod, OnRefusal::TryNextNode);
        loss.misdirected += placement.refusedBy ? 1 : 0;
        if (!placement.node)
            loss.stranded.push_back(pod);
    }
    loss.moved -= std::ssize(loss.stranded);
}

} // namespace

std::int64_t DrainAnswer::stranded() const {
    return std::ranges::count(fates, Symbol(), &Fate::to);
}

std::int64_t DrainAnswer::misdirected() const {
    return std::ranges::count(fates, true, &Fate::misdirected);
}

std::vector<Pod> DrainAnswer::unowned() const {
    std::vector<Pod> pods;
    for (const Fate& fate : fates)
        if (hasNoController(fate.pod))
            pods.push_back(fate.pod);
    return pods;
}

std::int64_t LossAnswer::mostMisdirected() const {
    return losses.empty() ? 0 : std::ranges::max_element(losses, {}, &Loss::misdirected)->misdirected;
}

DrainAnswer ask(const ClusterPtr& cluster, const DrainQuery& query, Progress& progress) {
    DrainAnswer answer{.cluster = cluster, .nodes = nodesToDrain(*cluster, query)};
    std::unordered_map<Symbol, Symbol> origins;
    for (const NodeIndex index : answer.nodes) {
        for (const Resident& resident : cluster->nodes[index]->residents) {
            origins.emplace(resident.pod.key, cluster->nodes[index]->name());
            if (!isMovable(resident.pod))
                answer.staying.push_back(resident.pod);
        }
    }

    Engine engine(*cluster);
    evacuate(engine, answer.nodes);
    const std::vector<Pod> leaving = podsLeaving(cluster->nodes, answer.nodes);
    for (const Pod& pod : leaving) {
        progress.report(answer.fates.size(), leaving.size());
        const Placement placement = engine.schedule(pod, OnRefusal::TryNextNode);
        DrainAnswer::Fate fate{.pod = pod, .from = origins.at(pod.key), .misdirected = placement.refusedBy.has_value()};
        if (placement.node) {
            const Node& node = engine.node(*placement.node);
            fate.to = node.name();
            if (const std::vector<Split> splits = findSplits(pod, placement.admission.grants, node); !splits.empty())
                fate.why = briefOf(splits.front().kind);
        } else {
            const DrainAnswer::Fate* last = answer.fates.empty() ? nullptr : &answer.fates.back();
            fate.why = last && last->to.empty() && last->pod.spec == pod.spec ? last->why
                                                                              : whyStranded(engine, pod, placement);
        }
        answer.fates.push_back(std::move(fate));
    }

    // The fates are in order of priority.
    if (const auto first = std::ranges::find(answer.fates, Symbol(), &DrainAnswer::Fate::to);
        first != answer.fates.end() && runsPodBelow(engine.nodes(), first->pod.spec->priority)) {
        Engine evicting(*cluster);
        evacuate(evicting, answer.nodes);
        answer.withEvictions = placeWithEvictions(evicting, leaving, progress);
    }

    answer.caveats = Caveats::ofCluster(*cluster);
    const EvictionRules rules(*cluster);
    answer.blocked = rules.blockedOn(*cluster, answer.nodes);
    for (const Pod& pod : leaving)
        rules.noteCaveats(pod, answer.caveats);
    answer.caveats += engine.caveats();
    return answer;
}

LossAnswer ask(const ClusterPtr& cluster, const LossQuery& query, Progress& progress) {
    LossAnswer answer{cluster, query, groupsToLose(*cluster, query.groupLabel), Caveats::ofCluster(*cluster)};
    const EvictionRules rules(*cluster);
    for (LossAnswer::Loss& loss : answer.losses) {
        loss.blocked = rules.blockedOn(*cluster, loss.nodes);
        for (const NodeIndex index : loss.nodes)
            for (const Resident& resident : cluster->nodes[index]->residents)
                if (isMovable(resident.pod))
                    rules.noteCaveats(resident.pod, answer.caveats);
    }
    const std::optional<SpareRoom> room = surveyIfItPays(answer, progress);
    std::vector<std::optional<Engine>> engines(workerCount());
    const Engine::Checkpoint intact = Engine(*cluster).checkpoint();
    std::atomic<std::size_t> done = 0;
    inParallel(answer.losses.size(), 1, [&](std::size_t item, std::size_t worker) {
        Engine& engine = engines[worker] ? *engines[worker] : engines[worker].emplace(*cluster);
        tryLoss(answer.losses[item], *cluster, engine, room, progress);
        engine.rollback(intact);
        progress.report(++done, answer.losses.size());
    });
    for (const std::optional<Engine>& engine : engines)
        if (engine)
            answer.caveats += engine->caveats();
    if (room)
        answer.caveats += room->caveats();
    sortKeepingTies(answer.losses, [](const LossAnswer::Loss& loss) {
        return std::tuple(-std::ssize(loss.stranded), -std::ssize(loss.blocked), -loss.misdirected, -loss.unowned,
                          -loss.moved);
    });
    return answer;
}

} // namespace numascape
