#include "core/planning/sizing/losses.h"

#include "core/model/ranges.h"
#include "core/planning/changes/pool_nodes.h"
#include "core/planning/evictions.h"
#include "core/planning/sorting.h"

namespace numascape::sizing {
namespace {

bool hasFewSubsets(std::size_t count, std::size_t size) {
    constexpr double most = 300;
    double subsets = 1;
    for (std::size_t taken = 0; taken < std::min(size, count - size) && subsets <= most; ++taken)
        subsets *= static_cast<double>(count - taken) / static_cast<double>(taken + 1);
    return subsets <= most;
}

void addEverySubset(std::vector<Loss>& losses, std::span<const NodePtr> nodes, std::size_t size) {
    std::vector<char> chosen(nodes.size());
    std::fill_n(chosen.begin(), size, 1);
    do {
        Loss& loss = losses.emplace_back();
        for (std::size_t position = 0; position < nodes.size(); ++position)
            if (chosen[position] != 0)
                loss.nodes.push_back(nodes[position]->name());
    } while (std::ranges::prev_permutation(chosen).found);
}

void addRuns(std::vector<Loss>& losses, std::span<const NodePtr> nodes, std::size_t size, std::size_t mostRuns) {
    for (std::size_t first = 0; first < nodes.size() && first / size < mostRuns; first += size) {
        Loss& loss = losses.emplace_back();
        for (const NodePtr& node : nodes.subspan(first, std::min(size, nodes.size() - first)))
            loss.nodes.push_back(node->name());
    }
}

void addSetsOfNodes(std::vector<Loss>& losses, std::vector<NodePtr> nodes, const NodeSupply& supply, std::size_t size) {
    if (hasFewSubsets(nodes.size(), size))
        return addEverySubset(losses, nodes, size);
    sortKeepingTies(nodes, [](const NodePtr& node) { return -fullnessOf(*node); });
    addRuns(losses, nodes, size, 1);
    std::map<std::optional<std::size_t>, std::vector<NodePtr>> bySite;
    for (const NodePtr& node : nodes)
        bySite[supply.siteOf(node->name())].push_back(node);
    for (const auto& [site, members] : bySite)
        addRuns(losses, members, size, members.size());
}

/// Plays losses on a draft, and adds the nodes that their stranded pods ask for.
class Reinforcer {
public:
    Reinforcer(FleetDraft& draft, const Layout& layout, Progress& progress)
        : draft_(draft), layout_(layout), progress_(progress), engine_(*draft.state()), intact_(engine_.checkpoint()) {
        for (std::size_t task = 0; task < layout.tasks.size(); ++task)
            for (const Tenant& tenant : layout.tasks[task].tenants)
                tenants_[tenant.pod.key] = {task, &tenant};
    }

    /// Gives whether it added any node.
    bool outlast(const Loss& loss, bool mayAdd) {
        // Small pods may take a new node before the large one that it was for, so one loss can take several tries.
        constexpr int mostTries = 100;
        for (int tries = 0;; ++tries) {
            std::vector<Pod> stranded = playLoss(engine_, loss, draft_.findings, progress_);
            std::erase_if(stranded, [&](const Pod& pod) { return !tenants_.contains(pod.key); });
            const bool adds = !stranded.empty() && mayAdd && tries < mostTries && addNodesFor(stranded, loss);
            if (!adds && !stranded.empty()) {
                const Phrase* cause = findIn(causes_, stranded.front().spec);
                Phrase why = cause ? *cause : phrase("size", "no node takes it when its turn comes");
                draft_.unmet.push_back({loss.title(), std::move(stranded), std::move(why)});
            }
            if (adds)
                intact_ = Engine(*draft_.state()).checkpoint();
            engine_.rollback(intact_);
            if (!adds)
                return tries > 0;
        }
    }

private:
    bool addNodesFor(std::span<const Pod> stranded, const Loss& loss) {
        std::map<std::size_t, std::vector<Tenant>> byTask;
        for (const Pod& pod : stranded) {
            const auto [task, tenant] = tenants_.at(pod.key);
            byTask[task].push_back(*tenant);
        }
        const ClusterPtr afterLoss = engine_.publish();
        std::vector<NodePtr> added;
        causes_.clear();
        for (const auto& [position, tenants] : byTask) {
            const PoolTask& task = layout_.tasks[position];
            Autoscaler scaler(*afterLoss, task, task.nodesIn(afterLoss->nodes), {.lostZone = loss.zone});
            scaler.placeAll(tenants, progress_);
            Findings findings = scaler.findings();
            causes_.merge(findings.causes);
            if (!scaler.added().empty())
                draft_.reinforcements.try_emplace(position,
                                                  FleetDraft::Reinforcement{!loss.zone.empty(), findings.need});
            std::ranges::copy(scaler.added(), std::back_inserter(added));
        }
        draft_.addEmpty(added);
        return !added.empty();
    }

    FleetDraft& draft_;
    const Layout& layout_;
    Progress& progress_;
    Engine engine_;
    Engine::Checkpoint intact_;
    std::unordered_map<Symbol, std::pair<std::size_t, const Tenant*>> tenants_;
    std::unordered_map<PodSpecPtr, Phrase> causes_; ///< Of the last try.
};

} // namespace

Phrase Loss::title() const {
    if (!zone.empty())
        return phrase("size", "the zone %1").with(zone);
    return nodes.size() == 1
               ? Phrase(nodes.front())
               : phrase("size", "%1 and %n other node(s)", nullptr, std::ssize(nodes) - 1).with(nodes.front());
}

std::vector<Loss> promisedLosses(const Cluster& state, std::span<const PoolTask> tasks, const Promises& promises) {
    std::set<Symbol> zones;
    std::vector<Loss> ofNodes;
    for (const PoolTask& task : tasks) {
        const std::vector<NodePtr> nodes = task.nodesIn(state.nodes);
        for (const NodePtr& node : nodes) {
            if (const Symbol zone = node->spec->labels.get(label::zone); promises.loseZone && !zone.empty())
                zones.insert(zone);
            if (promises.spareNodes > 0)
                ofNodes.push_back({.nodes = {node->name()}});
        }
        if (const std::size_t size = std::min<std::size_t>(promises.spareNodes, nodes.size()); size > 1)
            addSetsOfNodes(ofNodes, nodes, *task.supply, size);
    }
    std::vector<Loss> losses = mapped(zones, [](Symbol zone) { return Loss{zone}; });
    std::ranges::move(ofNodes, std::back_inserter(losses));
    return losses;
}

std::vector<Pod> playLoss(Engine& engine, const Loss& loss, Findings& findings, Progress& progress,
                          const NodeSupply* only) {
    std::vector<NodeIndex> lost;
    for (NodeIndex index = 0; !loss.zone.empty() && index < engine.nodes().size(); ++index)
        if (const NodeSpec& node = *engine.node(index).spec;
            node.labels.get(label::zone) == loss.zone && (!only || only->owns(node.name)))
            lost.push_back(index);
    for (const Symbol name : loss.nodes)
        lost.push_back(engine.indexOf(name));
    std::ranges::sort(lost);
    const std::vector<Pod> leaving = podsLeaving(engine.nodes(), lost);
    if (!leaving.empty())
        evacuate(engine, lost);
    std::vector<Pod> stranded;
    for (const Pod& pod : leaving) {
        progress.check();
        const Placement placement = engine.schedule(pod, OnRefusal::TryNextNode);
        if (!placement.node)
            stranded.push_back(pod);
        else if (placement.refusedBy)
            findings.misdirected.insert(pod.key);
    }
    return stranded;
}

std::size_t podsStrandedBy(std::span<const UnmetPromise> losses) {
    std::unordered_set<Symbol> keys;
    for (const UnmetPromise& unmet : losses)
        for (const Pod& pod : unmet.pods)
            keys.insert(pod.key);
    return keys.size();
}

bool keepPromises(FleetDraft& draft, const Layout& layout, const Promises& promises, Progress& progress, bool onePass) {
    if (promises.highestUse < 1) {
        for (const PoolTask& task : layout.tasks) {
            const std::vector<NodePtr> nodes = task.nodesIn(draft.state()->nodes);
            PoolTotals totals(promises, nodes);
            draft.addEmpty(Stock(*task.supply, nodes).topUp(totals));
        }
    }
    if (!promises.coverLosses())
        return true;
    // A further node changes where pods go in the losses before it, so only a round that adds none counts.
    constexpr int mostRounds = 20;
    Reinforcer reinforcer(draft, layout, progress);
    for (int round = 0;; ++round) {
        const std::vector<Loss> losses = promisedLosses(*draft.state(), layout.tasks, promises);
        draft.unmet.clear();
        draft.lossesPlayed = std::ssize(losses);
        bool added = false;
        for (const Loss& loss : losses)
            added |= reinforcer.outlast(loss, round < mostRounds);
        if (!added || onePass)
            return !added;
    }
}

} // namespace numascape::sizing
