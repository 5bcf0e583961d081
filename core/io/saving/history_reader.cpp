#include "core/io/saving/history_reader.h"

#include "core/agents/node_changes.h"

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

    /// Returns the moment's event and the state after undoing or redoing it, or nothing if the history is broken.
    std::optional<Moment> cross(int number) {
        const auto found = assembly_.inventory.history().find(number);
        const Origin& origin = found == assembly_.inventory.history().end()
                                   ? assembly_.inventory.all<ScenarioStart>().front().origin
                                   : found->second.front().origin;
        assembly_.progress.check();
        try {
            if (found == assembly_.inventory.history().end())
                throw brokenHistory();
            Inventory changes;
            const std::size_t faults = assembly_.loaded.faults.size();
            for (const Object& object : found->second)
                changes.add(object, assembly_.loaded);
            if (changes.all<MomentObject>().size() != 1 || assembly_.loaded.faults.size() > faults)
                throw brokenHistory();
            const MomentObject& moment = changes.all<MomentObject>().front().content;
            state_ = apply(moment, changes);
            return Moment{moment.event, state_};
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
        if (const auto* machine = assembly_.inventory.find<MachineObject>(machineId))
            spec.machine = machine->content.machine;
        else if (!machineId.empty())
            throw brokenHistory();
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
        return catalog;
    }

    const Assembly& assembly_;
    ClusterPtr state_;
    SpecsByKey specs_; ///< Each pod as it was last seen on the way.
    NodeStarter starter_;
};

} // namespace

Scenario restoreHistory(const Assembly& assembly, const ClusterPtr& atCursor) {
    Scenario scenario{.start = atCursor};
    const auto& history = assembly.inventory.history();
    const int cursor = static_cast<int>(assembly.inventory.all<ScenarioStart>().front().content.cursor);
    if (history.empty() && cursor == 0)
        return scenario;

    HistoryWalker back(assembly, atCursor);
    for (int number = cursor; number > 0; --number) {
        const std::optional<Moment> crossed = back.cross(number);
        if (!crossed)
            break;
        scenario.moments.push_back({crossed->event, std::exchange(scenario.start, crossed->after)});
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
    return scenario;
}

} // namespace numascape::io
