#include "core/planning/sizing/draining.h"

#include "core/model/use.h"
#include "core/planning/sizing/losses.h"
#include "core/planning/unknowns.h"

#include <algorithm>
#include <ranges>

namespace numascape::sizing {
namespace {

class DrainSearch {
public:
    DrainSearch(const Demand& demand, const Layout& layout, Progress& progress)
        : demand_(demand), layout_(layout), progress_(progress), failures_(layout.tasks.size()) {}

    /// A node that has to come back after the drain, for a waiting pod or a promise, is rather not drained at all.
    Drained reach(std::vector<Symbol> nodes) {
        for (;;) {
            Drained drained = drainWhatWill(std::move(nodes));
            nodes = drained.nodes;
            std::ranges::sort(drained.nodes);
            FleetDraft& draft = drained.draft;
            if (!demand_.grown.empty())
                draft.apply({step::AddPods{demand_.grown}});
            draft.placePending(layout_, progress_);
            const auto noneCameBack = [&] {
                return std::erase_if(nodes, [&](Symbol name) { return draft.state()->indexOf(name).has_value(); }) == 0;
            };
            const Promises& promises = demand_.terms.promises;
            if (!noneCameBack())
                continue;
            const bool proven = keepPromises(draft, layout_, promises, progress_, true);
            if (!noneCameBack())
                continue;
            if (!proven)
                keepPromises(draft, layout_, promises, progress_);
            if (noneCameBack())
                return drained;
        }
    }

private:
    /// Its nodes stay in the order given.
    Drained drainWhatWill(std::vector<Symbol> nodes) {
        while (!nodes.empty()) {
            progress_.check();
            FleetDraft draft(demand_);
            step::Drain drain{nodes, true};
            std::ranges::sort(drain.nodes);
            const ChangeResult result = draft.apply({std::move(drain)}).value();
            std::unordered_set<Symbol> failed(result.blocked.begin(), result.blocked.end());
            for (const StepResult& tried : result.tried) {
                const NodePtr home = tried.runs() ? draft.state()->findNode(tried.node) : nullptr;
                if (!home || isDeparting(*home->spec) || mayNotRunOn(*tried.pod.spec, *home->spec))
                    failed.insert(tried.pod.key);
                else if (tried.misdirected)
                    draft.findings.misdirected.insert(tried.pod.key);
            }
            // Only a pod of these nodes can be helped by keeping one.
            const auto ofOthers = [&](Symbol pod) {
                return std::ranges::none_of(
                    nodes, [&](Symbol name) { return demand_.start->findNode(name)->find(pod) != nullptr; });
            };
            if (std::ranges::all_of(failed, ofOthers)) {
                failed = podsThatOverwhelm(*draft.state(), result);
                if (std::ranges::all_of(failed, ofOthers))
                    failed.clear();
                limitedByUse_ |= !failed.empty();
            }
            if (failed.empty())
                return {std::move(nodes), draft.state(), draft, limitedByUse_};
            keepSome(nodes, failed);
        }
        return {{}, demand_.start, FleetDraft(demand_), limitedByUse_};
    }

    /// The scheduler goes by requests alone, so it may move pods to a node that then has less than its pods use.
    static std::unordered_set<Symbol> podsThatOverwhelm(const Cluster& after, const ChangeResult& drain) {
        std::unordered_set<Symbol> pods;
        const Catalog& catalog = *after.catalog;
        if (!catalog.use)
            return pods;
        std::unordered_set<Symbol> overused;
        for (const NodePtr& node : after.nodes)
            if (isOverused(*node, catalog))
                overused.insert(node->name());
        for (const StepResult& tried : drain.tried)
            if (overused.contains(tried.node))
                pods.insert(tried.pod.key);
        return pods;
    }

    /// Keeps nodes in each pool whose pods failed: more each time, so that few drains have to be played.
    void keepSome(std::vector<Symbol>& nodes, const std::unordered_set<Symbol>& failed) {
        std::unordered_set<Symbol> kept;
        for (std::size_t position = 0; position < layout_.tasks.size(); ++position) {
            std::vector<Symbol> sources;
            std::vector<Symbol> others;
            Resources stranded;
            Resources offered;
            for (const Symbol name : std::views::reverse(nodes)) {
                if (!layout_.tasks[position].supply->owns(name))
                    continue;
                const NodePtr node = demand_.start->findNode(name);
                bool isSource = false;
                for (const Resident& resident : node->residents) {
                    if (failed.contains(resident.pod.key)) {
                        isSource = true;
                        stranded += resident.pod.spec->request;
                        offered = node->allocatable;
                    }
                }
                (isSource ? sources : others).push_back(name);
            }
            if (sources.empty())
                continue;
            std::int64_t count = std::int64_t{1} << std::clamp(failures_[position]++ - 2, 0, 20);
            for (const auto& [name, amount] : stranded)
                if (const std::int64_t each = offered.get(name); each > 0)
                    count = std::max(count, (amount - 1) / each + 1);
            sources.insert(sources.end(), others.begin(), others.end());
            kept.insert(sources.begin(), sources.begin() + std::min(count, std::ssize(sources)));
        }
        std::erase_if(nodes, [&](Symbol name) { return kept.contains(name); });
    }

    const Demand& demand_;
    const Layout& layout_;
    Progress& progress_;
    std::vector<int> failures_; ///< By task.
    bool limitedByUse_ = false;
};

/// The nodes that the draft has in the pool and that today's fleet lacks.
std::int64_t boughtIn(const FleetDraft& draft, const PoolTask& task, const Cluster& today) {
    return std::ranges::count_if(task.nodesIn(draft.state()->nodes),
                                 [&](const NodePtr& node) { return !today.indexOf(node->name()); });
}

/// How many of the promised losses strand pods, and how many pods, if no node is bought.
struct Exposure {
    std::size_t losses = 0;
    std::size_t pods = 0;

    bool exceeds(const Exposure& other) const { return losses > other.losses || pods > other.pods; }
};

Exposure exposureOf(const Cluster& state, const Layout& layout, const Promises& promises, Progress& progress) {
    Engine engine(state);
    const Engine::Checkpoint intact = engine.checkpoint();
    Findings findings;
    std::size_t losses = 0;
    std::unordered_set<Symbol> keys;
    for (const Loss& loss : promisedLosses(state, layout.tasks, promises)) {
        const std::vector<Pod> stranded = playLoss(engine, loss, findings, progress);
        losses += stranded.empty() ? 0 : 1;
        for (const Pod& pod : stranded)
            keys.insert(pod.key);
        engine.rollback(intact);
    }
    return {losses, keys.size()};
}

} // namespace

Drained drainAway(const Demand& demand, const Layout& layout, std::vector<Symbol> candidates, Progress& progress) {
    DrainSearch search(demand, layout, progress);
    Drained drained = search.reach(candidates);
    const auto needsMoreThan = [&](const FleetDraft* other) {
        return podsStrandedBy(drained.draft.unmet) > (other ? podsStrandedBy(other->unmet) : 0) ||
               std::ranges::any_of(layout.tasks, [&](const PoolTask& task) {
                   return boughtIn(drained.draft, task, *demand.start) >
                          (other ? boughtIn(*other, task, *demand.start) : 0);
               });
    };
    if (drained.nodes.empty() || !needsMoreThan(nullptr))
        return drained;

    // Pods that move to another pool may use up its reserve. The drain must not be what makes a pool need new nodes.
    Drained untouched = search.reach({});
    std::erase_if(candidates, [&](Symbol name) { return !std::ranges::binary_search(drained.nodes, name); });
    // Nor may it lean on the nodes that today's fleet lacks as well, since it can be applied without them.
    const Promises& promises = demand.terms.promises;
    const Exposure today = exposureOf(*demand.start, layout, promises, progress);
    while (needsMoreThan(&untouched.draft) ||
           exposureOf(*drained.afterDrain, layout, promises, progress).exceeds(today)) {
        std::size_t position = 0;
        std::erase_if(candidates, [&](Symbol /*name*/) { return position++ % 4 == 0; });
        if (candidates.empty())
            return untouched;
        drained = search.reach(candidates);
    }
    return drained;
}

} // namespace numascape::sizing
