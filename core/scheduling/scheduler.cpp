#include "core/scheduling/scheduler.h"

#include "core/scheduling/admission_control.h"
#include "core/scheduling/dra/dynamic_resources.h"
#include "core/scheduling/profile_map.h"
#include "core/scheduling/replicas.h"
#include "core/scheduling/shortlist.h"
#include "core/scheduling/sweep.h"
#include "core/scheduling/sweep_costs.h"
#include "core/scheduling/victim_search.h"

#include <deque>

namespace numascape {

using scheduling::Cycle;
using scheduling::ProfileMap;
using scheduling::Shortlist;

struct Scheduler::State {
    State(const Cluster& cluster, std::span<const SchedulerKind> known)
        : kinds(known), profiles(*cluster.catalog, known), snapshot(cluster), admission(cluster) {}

    /// A pod is swept for, until it has come so often that a shortlist would have been cheaper.
    std::optional<NodeIndex> choose(const Pod& pod, const scheduling::Profile& profile, const Choice& choice) {
        if (!sweepServes(*pod.spec)) {
            if (Shortlist* kept = choice.isRetry ? shortlistForRetry(pod, profile) : keptShortlistFor(pod, false))
                return kept->choose(choice);
            auto cycle = std::make_unique<Cycle>(profile, pod, snapshot);
            if (!costs.pays(pod.spec, snapshot.size()) || !sweep.start(cycle, snapshot)) {
                sweep.stop();
                return newShortlist(std::move(cycle)).choose(choice);
            }
        }
        const std::optional<NodeIndex> chosen = sweep.choose(choice);
        if (!costs.stillPays(sweep.marked(), snapshot.size())) {
            sweep.stop();
            newShortlist(std::make_unique<Cycle>(profile, pod, snapshot));
        }
        return chosen;
    }

    bool sweepServes(const PodSpec& spec) {
        const PodSpec* own = sweep.spec();
        if (!own || (own != &spec && !scheduling::scheduledAlike(*own, spec, snapshot)))
            return false;
        if (!sweep.catchUp())
            sweep.stop();
        return sweep.spec() != nullptr;
    }

    /// Where many nodes refuse a pod, first choices and retries exclude very different nodes, and each get a shortlist.
    Shortlist* shortlistForRetry(const Pod& pod, const scheduling::Profile& profile) {
        if (Shortlist* twin = keptShortlistFor(pod, true))
            return twin;
        Shortlist* kept = keptShortlistFor(pod, false);
        if (!kept || !kept->needsTwin())
            return kept;
        return &keep(
            std::make_unique<Shortlist>(std::make_unique<Cycle>(profile, pod, snapshot), snapshot.size(), true));
    }

    /// That of the pod or of its replicas, brought up to date.
    Shortlist* keptShortlistFor(const Pod& pod, bool forRetries) {
        auto found = std::ranges::find_if(shortlists, [&](const auto& each) {
            return each->isForRetries() == forRetries && each->spec() == pod.spec;
        });
        if (found == shortlists.end())
            found = std::ranges::find_if(shortlists, [&](const auto& each) {
                return each->isForRetries() == forRetries &&
                       scheduling::scheduledAlike(*each->spec(), *pod.spec, snapshot);
            });
        if (found == shortlists.end())
            return nullptr;
        if (!(*found)->catchUp()) {
            shortlists.erase(found);
            return nullptr;
        }
        std::rotate(shortlists.begin(), found, found + 1);
        return shortlists.front().get();
    }

    Shortlist& newShortlist(std::unique_ptr<Cycle> cycle) {
        if (takeOverShortlist(cycle))
            return *shortlists.front();
        return keep(std::make_unique<Shortlist>(std::move(cycle), snapshot.size()));
    }

    Shortlist& keep(std::unique_ptr<Shortlist> shortlist) {
        if (shortlists.size() == mostKept)
            shortlists.pop_back();
        return **shortlists.insert(shortlists.begin(), std::move(shortlist));
    }

    /// Turns the shortlist of a similar pod into this one's, and puts it first. A pod that has just lost its own that
    /// way is likely to come again and again, so it gets a new one.
    bool takeOverShortlist(std::unique_ptr<Cycle>& cycle) {
        const PodSpecPtr spec = cycle->pod().spec;
        const auto isSibling = [&](const PodSpecPtr& other) {
            return other == spec || (other->owner == spec->owner && other->namespaceName == spec->namespaceName &&
                                     !spec->owner.name.empty());
        };
        const std::optional<scheduling::Basis> basis = scheduling::basisOf(*cycle);
        if (!basis || std::ranges::any_of(displaced, isSibling))
            return false;
        for (auto each = shortlists.begin(); each != shortlists.end(); ++each) {
            if (PodSpecPtr former = (*each)->spec(); (*each)->switchTo(cycle, *basis)) {
                std::rotate(shortlists.begin(), each, each + 1);
                displaced.push_front(std::move(former));
                if (displaced.size() > mostKept / 2)
                    displaced.pop_back();
                return true;
            }
        }
        return false;
    }

    void forgetRules() {
        sweep = {};
        shortlists.clear();
        victims = {};
    }

    static constexpr std::size_t mostKept = 96;

    std::span<const SchedulerKind> kinds;
    ProfileMap profiles;
    scheduling::Snapshot snapshot;
    scheduling::AdmissionControl admission;
    scheduling::Sweep sweep;
    scheduling::SweepCosts costs;
    std::vector<std::unique_ptr<Shortlist>> shortlists; ///< The one used last comes first.
    std::deque<PodSpecPtr> displaced;                   ///< Whose shortlists were taken over last.
    std::vector<scheduling::PodMove> moves;             ///< Scratch space, kept to save allocations.
    scheduling::VictimSearch victims;
};

Scheduler::Scheduler(const Cluster& cluster, std::span<const SchedulerKind> kinds)
    : state_(std::make_unique<State>(cluster, kinds)) {}
Scheduler::Scheduler(Scheduler&&) noexcept = default;
Scheduler& Scheduler::operator=(Scheduler&&) noexcept = default;
Scheduler::~Scheduler() = default;

void Scheduler::update(const Cluster& cluster) {
    scheduling::Snapshot& snapshot = state_->snapshot;
    if (cluster.nodes.size() != snapshot.size() || snapshot.pods().mostlyGone()) {
        state_ = std::make_unique<State>(cluster, state_->kinds);
        return;
    }
    if (!snapshot.hasCatalogOf(cluster)) {
        ProfileMap profiles(*cluster.catalog, state_->kinds);
        state_->forgetRules();
        state_->profiles = std::move(profiles);
        snapshot.replace(cluster.catalog);
    }
    state_->admission = scheduling::AdmissionControl(cluster);
    update(cluster.reservations);
    updateNominees(nomineesAmong(*cluster.pending));
    const std::vector<NodePtr>& known = snapshot.nodes();
    for (NodeIndex index = 0; index < known.size(); ++index)
        if (known[index] != cluster.nodes[index])
            update(index, cluster.nodes[index]);
}

void Scheduler::update(NodeIndex index, NodePtr node) {
    state_->moves.clear();
    state_->admission.follow(state_->snapshot.node(index), *node);
    if (state_->snapshot.replace(index, std::move(node), state_->moves)) {
        state_->sweep.note(index, state_->moves);
        std::erase_if(state_->shortlists, [&](const auto& each) { return !each->note(index, state_->moves); });
    } else {
        state_->sweep = {};
        state_->shortlists.clear();
    }
}

void Scheduler::update(const ReservationsPtr& reservations) {
    if (!state_->snapshot.replace(reservations))
        return;
    if (const PodSpec* swept = state_->sweep.spec(); swept && swept->hasClaims())
        state_->sweep.stop();
    std::erase_if(state_->shortlists, [](const auto& each) { return each->spec()->hasClaims(); });
}

void Scheduler::updateNominees(const std::vector<Pod>& nominees) {
    if (nominees == state_->snapshot.nominees())
        return;
    state_->forgetRules();
    state_->snapshot.replaceNominees(nominees);
}

Ranking Scheduler::rank(const Pod& pod) {
    if (std::optional<Forbidden> refusal = state_->admission.refusalOf(pod, state_->snapshot.nodes()))
        return scheduling::rankingOf(*std::move(refusal), state_->snapshot.size());
    const ProfileMap::Entry* entry = state_->profiles.schedulerOf(*pod.spec);
    if (!entry)
        return state_->profiles.turnAway(*pod.spec, state_->snapshot.size());
    Ranking ranking = Cycle(entry->profile, pod, state_->snapshot).rank();
    if (ranking.obstacle.empty())
        ranking.obstacle = scheduling::agentObstacle(*entry->kind, state_->snapshot);
    return ranking;
}

std::optional<NodeIndex> Scheduler::choose(const Pod& pod, const Choice& choice) {
    const ProfileMap::Entry* entry = state_->profiles.schedulerOf(*pod.spec);
    if (!entry || state_->admission.refusalOf(pod, state_->snapshot.nodes()))
        return std::nullopt;
    const bool cacheable = scheduling::dra::judgesNodesAlone(pod, state_->snapshot);
    if (pod.nominatedNode().empty() && cacheable)
        return state_->choose(pod, entry->profile, choice);
    // What holds for a nominated pod does not for its copies, so nothing is kept.
    auto cycle = std::make_unique<Cycle>(entry->profile, pod, state_->snapshot);
    // A fault in the search for devices on one node ends the cycle for all.
    if (!cacheable && cycle->rank().best.empty())
        return std::nullopt;
    const std::optional<NodeIndex> own = cycle->feasibleNominatedNode();
    if (own && !(choice.excluded && (*choice.excluded)[*own]))
        return own;
    return Shortlist(std::move(cycle), state_->snapshot.size()).choose(choice);
}

bool Scheduler::preempts(const Pod& pod) const {
    const ProfileMap::Entry* entry = state_->profiles.schedulerOf(*pod.spec);
    return entry && !entry->profile.postFilters.empty();
}

Preemption Scheduler::preempt(const Pod& pod, const Ranking& ranking, const BudgetStandings& budgets) {
    const scheduling::Profile& profile = state_->profiles.schedulerOf(*pod.spec)->profile;
    return state_->victims.everywhere(profile, pod, ranking, state_->snapshot, budgets);
}

std::optional<Candidate> Scheduler::victimsOn(const Pod& pod, NodeIndex node, const BudgetStandings& budgets) {
    const scheduling::Profile& profile = state_->profiles.schedulerOf(*pod.spec)->profile;
    return scheduling::VictimSearch::explained(profile, pod, node, state_->snapshot, budgets);
}

NodeReasoning Scheduler::explain(const Pod& pod, NodeIndex node) {
    if (const ProfileMap::Entry* entry = state_->profiles.schedulerOf(*pod.spec))
        return Cycle(entry->profile, pod, state_->snapshot).explain(node);
    const Phrase obstacle = state_->profiles.turnAway(*pod.spec, 0).obstacle;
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
