#include "core/scheduling/roster.h"

#include "core/agents/agent_kind.h"
#include "core/model/input_error.h"

#include <set>

namespace numascape::scheduling {
namespace {

const SchedulerKind& knownKind(const std::string& name) {
    if (const SchedulerKind* kind = findSchedulerKind(name))
        return *kind;
    std::vector<Phrase> known;
    for (const SchedulerKind& kind : schedulerKinds())
        known.emplace_back(kind.name);
    throw InputError(phrase("scheduler", "there is no scheduler \"%1\"; use one of %2").with(name, listOf(known)));
}

struct AgentsInUse {
    explicit AgentsInUse(const ClusterView& view) {
        const Machine unknownHardware;
        for (NodeIndex node = 0; node < view.size(); ++node)
            names.insert(view.spec(node).machine ? view.spec(node).machine->agent : unknownHardware.agent);
    }

    std::set<std::string> names;
};

} // namespace

Roster::Roster(const Catalog& catalog) : takesAnyName_(!catalog.forcedSchedulerKind.empty()) {
    const auto enrol = [&](const SchedulerProfile& stated) {
        const SchedulerKind& kind = knownKind(takesAnyName_ ? catalog.forcedSchedulerKind : stated.kind);
        entries_.push_back({stated.name, &kind, kind.configure(stated.config)});
    };
    std::ranges::for_each(catalog.schedulers, enrol);
    if (takesAnyName_ && entries_.empty())
        enrol({.name = defaultScheduler});
}

const Roster::Entry* Roster::named(Symbol name) const {
    if (const auto found = std::ranges::find(entries_, name, &Entry::name); found != entries_.end())
        return &*found;
    return takesAnyName_ ? &entries_.front() : nullptr;
}

const Roster::Entry* Roster::schedulerOf(const PodSpec& spec) const {
    return spec.gated || spec.deleting ? nullptr : named(spec.schedulerName);
}

Ranking Roster::turnAway(const PodSpec& spec, NodeIndex nodes) const {
    Ranking ranking;
    Phrase brief;
    if (!named(spec.schedulerName)) {
        ranking.profileMissing = true;
        ranking.message = "no profile named " + spec.schedulerName.str();
        ranking.obstacle =
            phrase(
                "scheduler",
                "The pod asks for the scheduler %1, which this cluster does not have. Add it, or give the pod another.")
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

Phrase agentObstacle(const SchedulerKind& kind, ClusterView& view) {
    const AgentKind* stranger = nullptr;
    std::vector<Phrase> strangers;
    for (const AgentKind& agent : agentKinds()) {
        if (!view.derived<AgentsInUse>().names.contains(agent.name))
            continue;
        if (std::ranges::count(agent.schedulers, kind.name) > 0)
            return {};
        stranger = &agent;
        strangers.push_back(agent.title);
    }
    const SchedulerKind* natural =
        stranger && !stranger->schedulers.empty() ? findSchedulerKind(stranger->schedulers.front()) : nullptr;
    if (!natural)
        return {};
    return phrase(
               "scheduler",
               "The scheduler %1 does not work with the agents of these nodes: %2. Choose the scheduler %3, or give the nodes another agent.")
        .with(kind.title, listOf(std::move(strangers)), natural->title);
}

} // namespace numascape::scheduling
