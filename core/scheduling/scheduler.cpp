#include "core/scheduling/scheduler.h"

#include "core/scheduling/replicas.h"
#include "core/scheduling/roster.h"
#include "core/scheduling/shortlist.h"

namespace numascape {

using scheduling::Cycle;
using scheduling::Roster;
using scheduling::Shortlist;

struct Scheduler::State {
    explicit State(const Cluster& cluster) : roster(*cluster.catalog), view(cluster) {}

    /// The pod's, up to date.
    Shortlist& shortlistFor(const Pod& pod, const scheduling::Profile& profile) {
        constexpr std::size_t mostKept = 96;
        auto found = std::ranges::find(shortlists, pod.spec.get(), [](const auto& each) { return &each->spec(); });
        if (found == shortlists.end())
            found = std::ranges::find_if(shortlists, [&](const auto& each) {
                return scheduling::scheduledAlike(each->spec(), *pod.spec, view);
            });
        if (found != shortlists.end()) {
            if ((*found)->catchUp()) {
                std::rotate(shortlists.begin(), found, found + 1);
                return *shortlists.front();
            }
            shortlists.erase(found);
        }
        if (shortlists.size() == mostKept)
            shortlists.pop_back();
        return **shortlists.insert(shortlists.begin(), std::make_unique<Shortlist>(profile, pod, view));
    }

    Roster roster;
    scheduling::ClusterView view;
    std::vector<std::unique_ptr<Shortlist>> shortlists; ///< The one used last comes first.
    std::vector<scheduling::PodMove> moves;             ///< Kept between calls for its memory alone.
};

Scheduler::Scheduler(const Cluster& cluster) : state_(std::make_unique<State>(cluster)) {}
Scheduler::Scheduler(Scheduler&&) noexcept = default;
Scheduler& Scheduler::operator=(Scheduler&&) noexcept = default;
Scheduler::~Scheduler() = default;

void Scheduler::follow(const Cluster& cluster) {
    scheduling::ClusterView& view = state_->view;
    if (cluster.nodes.size() != view.size() || view.pods().mostlyGone()) {
        state_ = std::make_unique<State>(cluster);
        return;
    }
    if (!view.hasCatalogOf(cluster)) {
        Roster roster(*cluster.catalog);
        state_->shortlists.clear();
        state_->roster = std::move(roster);
        view.replace(cluster.catalog);
    }
    const std::vector<NodePtr>& known = view.nodes();
    for (NodeIndex index = 0; index < known.size(); ++index)
        if (known[index] != cluster.nodes[index])
            follow(index, cluster.nodes[index]);
}

void Scheduler::follow(NodeIndex index, NodePtr node) {
    state_->moves.clear();
    if (state_->view.replace(index, std::move(node), state_->moves))
        std::erase_if(state_->shortlists, [&](const auto& each) { return !each->note(index, state_->moves); });
    else
        state_->shortlists.clear();
}

Ranking Scheduler::rank(const Pod& pod) {
    const Roster::Entry* entry = state_->roster.schedulerOf(*pod.spec);
    if (!entry)
        return state_->roster.turnAway(*pod.spec, state_->view.size());
    Ranking ranking = Cycle(entry->profile, pod, state_->view).rank();
    if (ranking.obstacle.empty())
        ranking.obstacle = scheduling::agentObstacle(*entry->kind, state_->view);
    return ranking;
}

std::optional<NodeIndex> Scheduler::choose(const Pod& pod, const Choice& choice) {
    const Roster::Entry* entry = state_->roster.schedulerOf(*pod.spec);
    return entry ? state_->shortlistFor(pod, entry->profile).choose(choice) : std::nullopt;
}

NodeReasoning Scheduler::explain(const Pod& pod, NodeIndex node) {
    if (const Roster::Entry* entry = state_->roster.schedulerOf(*pod.spec))
        return Cycle(entry->profile, pod, state_->view).explain(node);
    const Phrase obstacle = state_->roster.turnAway(*pod.spec, 0).obstacle;
    return {.filters = {.title = phrase("scheduler", "The scheduler's filters"), .lines = {{obstacle, Tone::Bad}}},
            .cause = obstacle};
}

std::vector<Pod> queueOrder(std::span<const Pod> pending) {
    std::map<std::int32_t, std::vector<const Pod*>, std::greater<>> byPriority;
    for (const Pod& pod : pending)
        if (!pod.spec->gated && !pod.spec->deleting)
            byPriority[pod.spec->priority].push_back(&pod);
    std::vector<Pod> queue;
    queue.reserve(pending.size());
    for (const auto& [priority, pods] : byPriority)
        for (const Pod* pod : pods)
            queue.push_back(*pod);
    return queue;
}

} // namespace numascape
