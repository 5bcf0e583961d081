#include "core/io/saving/history_reader.h"

#include "core/agents/node_changes.h"
#include "core/io/saving/saved_steps.h"
#include "core/model/claimed_gpus.h"
#include "core/model/ranges.h"
#include "core/planning/changes/changes.h"
#include "core/planning/changes/difference.h"

namespace numascape::io {
namespace {

InputError brokenHistory() {
    return InputError(phrase("io", "the saved history does not fit the saved objects, and is left out from here on"));
}

/// Walks away from the cursor in one direction, a moment at a time.
class HistoryWalker {
public:
    HistoryWalker(const Assembly& assembly, ClusterPtr atCursor)
        : assembly_(assembly), state_(std::move(atCursor)), specs_(specsByKey(*state_)) {}

    /// Returns the moment with the state after undoing or redoing it, or nothing if the history is broken.
    std::optional<Moment> cross(int number) {
        const std::vector<Object>* objects = findIn(assembly_.inventory.history(), number);
        const Origin& origin =
            objects ? objects->front().origin : assembly_.inventory.all<ScenarioStart>().front().origin;
        assembly_.progress.check();
        try {
            if (!objects)
                throw brokenHistory();
            Inventory changes;
            const std::size_t faults = assembly_.loaded.faults.size();
            const auto firstStep = std::ranges::find_if(
                *objects, [](const Object& object) { return std::holds_alternative<StepObject>(object.content); });
            for (const Object& object : std::span(objects->begin(), firstStep))
                changes.add(object, assembly_.loaded);
            auto steps = std::make_shared<std::vector<Step>>(readSavedSteps(assembly_, {firstStep, objects->end()}));
            if (changes.all<MomentObject>().size() != 1 || assembly_.loaded.faults.size() > faults)
                throw brokenHistory();
            const MomentObject& moment = changes.all<MomentObject>().front().content;
            state_ = apply(moment, changes);
            return Moment{moment.event, state_, std::move(steps), moment.enabled,
                          moment.applies ? Phrase()
                                         : phrase("io", "it could not be applied when the scenario was saved")};
        } catch (const InputError& error) {
            assembly_.fault(origin, error);
            return std::nullopt;
        }
    }

private:
    ClusterPtr apply(const MomentObject& moment, const Inventory& changes) {
        for (const auto& [origin, pod] : changes.all<PodObject>())
            specs_[pod.key] = pod.content.spec;
        auto next = std::make_shared<Cluster>(*state_);
        changeNodes(moment, changes, next->nodes);
        if (!moment.pending.empty())
            next->pending = std::make_shared<std::vector<Pod>>(spliced(*state_->pending, moment.pending));
        if (moment.replacesCatalog || !changes.all<SchedulersObject>().empty())
            next->catalog = changedCatalog(moment, changes);
        for (const auto& [origin, saved] : changes.all<ReservationsObject>())
            next->reservations = std::make_shared<std::vector<Reservation>>(saved.all);
        countStandingGpus(*next);
        return next;
    }

    void changeNodes(const MomentObject& moment, const Inventory& changes, std::vector<NodePtr>& nodes) {
        const std::size_t before = nodes.size();
        for (const auto& [origin, state] : changes.all<NodeState>()) {
            const std::optional<NodeIndex> index = state_->indexOf(origin.name);
            const auto* stated = changes.find<NodeObject>(origin.name);
            if (!index && !stated)
                throw brokenHistory();
            const Node empty =
                starter_.start(stated ? withMachine(stated->content.spec, state.machine) : nodes[*index]->spec);
            (index ? nodes[*index] : nodes.emplace_back()) =
                std::make_shared<const Node>(restoredNode(empty, state, specs_));
        }
        if (nodes.size() > before)
            std::ranges::sort(nodes, {}, [](const NodePtr& node) { return node->name(); });
        if (const std::set<Symbol> absent(moment.absentNodes.begin(), moment.absentNodes.end()); !absent.empty())
            std::erase_if(nodes, [&](const NodePtr& node) { return absent.contains(node->name()); });
    }

    std::shared_ptr<const NodeSpec> withMachine(NodeSpec spec, Symbol machineId) const {
        spec.machine = savedMachine(assembly_.inventory, machineId);
        return std::make_shared<const NodeSpec>(std::move(spec));
    }

    std::vector<Pod> spliced(const std::vector<Pod>& before, std::span<const Splice> splices) const {
        std::vector<Pod> pods;
        std::size_t next = 0;
        for (const Splice& splice : splices) {
            if (splice.at < next || splice.at + splice.dropped > before.size())
                throw brokenHistory();
            pods.insert(pods.end(), before.begin() + next, before.begin() + splice.at);
            for (const Symbol key : splice.added) {
                if (!specs_.contains(key))
                    throw brokenHistory();
                pods.push_back({key, specs_.at(key)});
            }
            next = splice.at + splice.dropped;
        }
        pods.insert(pods.end(), before.begin() + next, before.end());
        return pods;
    }

    std::shared_ptr<const Catalog> changedCatalog(const MomentObject& moment, const Inventory& changes) const {
        const Cluster nothing;
        const Catalog stated = buildCatalog({changes, nothing, assembly_.specs, assembly_.loaded, assembly_.progress});
        auto catalog = std::make_shared<Catalog>(moment.replacesCatalog ? stated : *state_->catalog);
        const auto& schedulers = changes.all<SchedulersObject>();
        catalog->schedulers = schedulers.empty() ? state_->catalog->schedulers : schedulers.front().content.profiles;
        const Catalog& scheduling = schedulers.empty() ? *state_->catalog : stated;
        catalog->forcedSchedulerKind = scheduling.forcedSchedulerKind;
        catalog->schedulerVersion = scheduling.schedulerVersion;
        catalog->poolLabel = state_->catalog->poolLabel;
        return catalog;
    }

    const Assembly& assembly_;
    ClusterPtr state_;
    SpecsByKey specs_; ///< Each pod as it was last seen on the way.
    NodeStarter starter_;
};

/// Format 1 kept only what each moment led to.
void deriveSteps(Scenario& scenario) {
    for (std::size_t index = 0; index < scenario.moments.size(); ++index) {
        Moment& moment = scenario.moments[index];
        moment.steps =
            std::make_shared<std::vector<Step>>(stepsBetween(*scenario.at(index), *moment.after, moment.event));
    }
}

/// A reason is not saved, since it is in the reader's language. Asking for it again changes no state.
void recallObstacles(Scenario& scenario) {
    for (std::size_t index = 0; index < scenario.moments.size(); ++index) {
        Moment& moment = scenario.moments[index];
        if (moment.obstacle.empty())
            continue;
        Scenario alone{scenario.at(index), {moment}};
        replay(alone, 0);
        if (!alone.moments.front().obstacle.empty())
            moment.obstacle = alone.moments.front().obstacle;
    }
}

} // namespace

void readKnowledge(const Assembly& assembly, Knowledge& knowledge) {
    for (const auto& [origin, pool] : assembly.inventory.all<PoolObject>()) {
        try {
            PoolKnowledge& known = knowledge[origin.name.str()];
            if (!pool.title.empty())
                known.title = pool.title;
            for (const auto& [type, id] : pool.machines)
                if (!id.empty())
                    known.machines[type.str()] = savedMachine(assembly.inventory, id);
        } catch (const InputError& error) {
            assembly.fault(origin, error);
        }
    }
}

Scenario restoreHistory(const Assembly& assembly, const ClusterPtr& atCursor) {
    Scenario scenario{.start = atCursor};
    const auto& history = assembly.inventory.history();
    const int cursor = static_cast<int>(assembly.inventory.all<ScenarioStart>().front().content.cursor);
    if (history.empty() && cursor == 0)
        return scenario;

    HistoryWalker back(assembly, atCursor);
    for (int number = cursor; number > 0; --number) {
        std::optional<Moment> crossed = back.cross(number);
        if (!crossed)
            break;
        std::swap(scenario.start, crossed->after);
        scenario.moments.push_back(*std::move(crossed));
    }
    std::ranges::reverse(scenario.moments);
    scenario.cursor = scenario.moments.size();

    HistoryWalker forward(assembly, atCursor);
    for (int passed = cursor; !history.empty() && passed < history.rbegin()->first; ++passed) {
        std::optional<Moment> crossed = forward.cross(passed + 1);
        if (!crossed)
            break;
        scenario.moments.push_back(std::move(*crossed));
    }
    if (assembly.inventory.all<ScenarioStart>().front().content.format == 1)
        deriveSteps(scenario);
    recallObstacles(scenario);
    return scenario;
}

} // namespace numascape::io
