#include "core/scheduling/profile_map.h"

#include "core/agents/agent_kind.h"
#include "core/model/input_error.h"
#include "core/model/ranges.h"
#include "core/scheduling/dra/dynamic_resources.h"

#include <set>

namespace numascape::scheduling {
namespace {

const SchedulerKind& knownKind(const std::string& name, std::span<const SchedulerKind> kinds) {
    if (const auto kind = std::ranges::find(kinds, name, &SchedulerKind::name); kind != kinds.end())
        return *kind;
    const std::vector<Phrase> known = mapped<Phrase>(kinds, &SchedulerKind::name);
    throw InputError(phrase("scheduler", "there is no scheduler \"%1\"; use one of %2").with(name, listOf(known)));
}

struct AgentsInUse {
    explicit AgentsInUse(const Snapshot& snapshot) {
        const Machine unknownHardware;
        for (NodeIndex node = 0; node < snapshot.size(); ++node)
            names.insert(snapshot.spec(node).machine ? snapshot.spec(node).machine->agent : unknownHardware.agent);
    }

    std::set<std::string> names;
};

} // namespace

ProfileMap::ProfileMap(const Catalog& catalog, std::span<const SchedulerKind> kinds)
    : takesAnyName_(!catalog.forcedSchedulerKind.empty()) {
    const auto add = [&](const SchedulerProfile& stated) {
        const SchedulerKind& kind = knownKind(takesAnyName_ ? catalog.forcedSchedulerKind : stated.kind, kinds);
        entries_.push_back({stated.name, &kind, kind.configure(stated.config)});
    };
    std::ranges::for_each(catalog.schedulers, add);
    if (takesAnyName_ && entries_.empty())
        add({.name = defaultScheduler});
}

const ProfileMap::Entry* ProfileMap::named(Symbol name) const {
    if (const auto found = std::ranges::find(entries_, name, &Entry::name); found != entries_.end())
        return &*found;
    return takesAnyName_ ? &entries_.front() : nullptr;
}

const ProfileMap::Entry* ProfileMap::schedulerOf(const PodSpec& spec) const {
    return spec.gated || spec.deleting ? nullptr : named(spec.schedulerName);
}

Ranking ProfileMap::turnAway(const PodSpec& spec, NodeIndex nodes) const {
    Ranking ranking;
    Phrase brief;
    if (!named(spec.schedulerName)) {
        ranking.profileMissing = true;
        ranking.message = "no profile named " + spec.schedulerName.str();
        ranking.obstacle =
            phrase(
                "scheduler",
                "The pod asks for the scheduler %1, of which the input shows nothing. Add it, or give the pod another.")
                .with(spec.schedulerName);
        brief = phrase("scheduler", "no scheduler");
    } else if (spec.deleting) {
        ranking.message = "skip schedule deleting pod";
        ranking.obstacle = phrase("scheduler", "The pod is being deleted, so no scheduler tries it.");
        brief = phrase("scheduler", "being deleted");
    } else {
        ranking.message = "Scheduling is blocked due to non-empty scheduling gates";
        ranking.obstacle =
            phrase("scheduler", "The pod has scheduling gates, so no scheduler tries it until they are removed.");
        brief = phrase("scheduler", "pod is gated");
    }
    ranking.rejections.push_back({.reasons = {ranking.message}, .brief = std::move(brief)});
    ranking.nodes.assign(nodes, {.rejection = 0});
    return ranking;
}

bool ProfileMap::allocatesDevices(const PodSpec& spec) const {
    const Entry* entry = named(spec.schedulerName);
    return entry && std::ranges::count(entry->profile.filters, dra::pluginName, &Profile::FilterStage::plugin) > 0;
}

ReservationsPtr ProfileMap::reserve(const Pod& pod, NodeIndex node, const Cluster& cluster) const {
    std::vector<Reservation> made;
    if (const Entry* entry = named(pod.spec->schedulerName))
        for (const Reserve& stage : entry->profile.reserves)
            std::ranges::move(stage(pod, node, cluster), std::back_inserter(made));
    if (made.empty())
        return cluster.reservations;
    made.insert(made.begin(), cluster.reservations->begin(), cluster.reservations->end());
    return std::make_shared<std::vector<Reservation>>(std::move(made));
}

Phrase agentObstacle(const SchedulerKind& kind, Snapshot& snapshot) {
    const AgentKind* lastMismatched = nullptr;
    std::vector<Phrase> mismatched;
    for (const AgentKind& agent : agentKinds()) {
        if (!snapshot.derived<AgentsInUse>().names.contains(agent.name))
            continue;
        if (std::ranges::count(agent.schedulers, kind.name) > 0)
            return {};
        lastMismatched = &agent;
        mismatched.push_back(agent.title);
    }
    const SchedulerKind* natural = lastMismatched && !lastMismatched->schedulers.empty()
                                       ? findSchedulerKind(lastMismatched->schedulers.front())
                                       : nullptr;
    if (!natural)
        return {};
    return phrase(
               "scheduler",
               "The scheduler %1 does not work with the agents of these nodes: %2. Choose the scheduler %3, or give the nodes another agent.")
        .with(kind.title, listOf(std::move(mismatched)), natural->title);
}

} // namespace numascape::scheduling
