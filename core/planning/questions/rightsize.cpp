#include "core/planning/questions/rightsize.h"

#include "core/model/input_error.h"
#include "core/model/ranges.h"
#include "core/planning/changes/workload_steps.h"
#include "core/planning/sorting.h"
#include "core/scheduling/limit_ranges.h"

#include <algorithm>
#include <cstdlib>

namespace numascape {
namespace {

constexpr std::int64_t cpuGrain = 10;
constexpr std::int64_t memoryGrain = 8 * mebibyte;
/// A request that is within so many percent of the proposal stays.
constexpr std::int64_t closeEnoughPercent = 10;

/// Far above any node, and low enough for the products below.
constexpr std::int64_t highestAmount = std::int64_t{1} << 48;

/// With its margin, no less than `least`, and rounded up to at least one grain.
std::int64_t wantedFor(std::int64_t used, int marginPercent, std::int64_t least, std::int64_t grain) {
    const std::int64_t hundredths =
        std::max(std::min(used, highestAmount) * (100 + marginPercent), std::min(least, highestAmount) * 100);
    return std::max<std::int64_t>(1, (hundredths + 100 * grain - 1) / (100 * grain)) * grain;
}

bool isCloseEnough(std::int64_t requested, std::int64_t wanted) {
    return std::abs(requested - wanted) <= requested / (100 / closeEnoughPercent);
}

bool asksAlike(const PodSpec& left, const PodSpec& right) {
    const auto same = [](const Container& one, const Container& other) {
        return one.name == other.name && one.requests == other.requests && one.limits == other.limits;
    };
    return &left == &right || (std::ranges::equal(left.containers, right.containers, same) &&
                               std::ranges::equal(left.initContainers, right.initContainers, same));
}

/// The most threads that a core has on the workload's nodes; 2 where the hardware is unknown.
std::int64_t threadsInCore(const Cluster& cluster, const Workload& workload) {
    std::int64_t threads = 1;
    for (const Cluster::Located& each : workload.pods) {
        if (!each.node)
            continue;
        const Topology* topology = cluster.nodes[*each.node]->topology();
        threads = std::max<std::int64_t>(threads, topology ? topology->cores.front().size() : 2);
    }
    return threads;
}

class Resizer {
public:
    Resizer(const Cluster& cluster, const Workload& workload, const RightsizeQuery& query)
        : spec_(*workload.pods.front().pod.spec), query_(query), threads_(threadsInCore(cluster, workload)),
          ranges_(scheduling::entriesIn(cluster.catalog->limitRanges, spec_.namespaceName)),
          scaledByCpu_(isAutoscaledBy(resource::cpu, workload.id, *cluster.catalog)),
          scaledByMemory_(isAutoscaledBy(resource::memory, workload.id, *cluster.catalog)),
          resizing_{workload.id, workload.key, workload.running} {}

    /// Throws InputError if the API server would refuse the new pods, or an autoscaler leaves nothing to change.
    Resizing resize(const WorkloadUse& use) {
        for (const auto* containers : {&spec_.containers, &spec_.initContainers})
            for (const Container& container : *containers)
                if (const ContainerUse* found = findBy(use.containers, Symbol(container.name), &ContainerUse::name);
                    found && (containers == &spec_.containers || container.restartsAlways))
                    add(container, *found);
        if (resizing_.steps.empty() && (scaledByCpu_ || scaledByMemory_))
            throw InputError(phrase("rightsize", "an autoscaler would answer other requests with other replicas"));
        PodSpec resized = spec_;
        for (const step::Resize& each : resizing_.steps)
            resizeContainer(resized, each);
        const PodSpecPtr after = makePodSpec(std::move(resized));
        if (const auto refusal = scheduling::findOutOfBounds(*scheduling::withDefaultsOf(ranges_, after), ranges_);
            refusal && !resizing_.steps.empty())
            throw InputError(refusal->cause);
        for (const Symbol name : {resource::cpu, resource::memory})
            resizing_.freed[name] = (spec_.request.get(name) - after->request.get(name)) * resizing_.replicas;
        return std::move(resizing_);
    }

private:
    bool isGuaranteed() const { return spec_.qos == QosClass::Guaranteed; }
    bool isPinned(const Container& container) const {
        const Quantity cpus = container.requests.get(resource::cpu);
        return (isGuaranteed() || spec_.level == KatalystLevel::Dedicated) && cpus.isPositive() && cpus.isWhole();
    }

    /// The least that the LimitRanges let the container request, in millicores or bytes.
    std::int64_t floorOf(const Container& container, Symbol name) const {
        const auto amount = [&](const Quantities& amounts) {
            return name == resource::cpu ? amounts.get(name).milli() : amounts.get(name).units();
        };
        std::int64_t least = 0;
        for (const auto& [rangeName, range] : ranges_) {
            least = std::max(least, amount(range->container.min));
            // A Guaranteed pod's limits follow its requests.
            if (const std::int64_t ratio = range->container.maxRatio.get(name).milli(); ratio > 0 && !isGuaranteed())
                least = std::max(least, (std::min(amount(container.limits), highestAmount) * 1000 - 1) / ratio + 1);
        }
        return least;
    }

    Resizing::Amount cpuOf(const Container& container, const UseFigures& figures) const {
        const std::int64_t requested = container.requests.get(resource::cpu).milli();
        if (!figures.known())
            return {requested, std::nullopt, requested};
        // Such a container can never use more than it requests, so a percentile would throttle it.
        const std::int64_t used = figures[isGuaranteed() || isPinned(container) ? Statistic::Peak : query_.cpuAt];
        if (scaledByCpu_)
            return {requested, used, requested};
        std::int64_t grain = cpuGrain;
        if (isPinned(container))
            grain = requested % (1000 * threads_) == 0 ? 1000 * threads_ : 1000;
        std::int64_t wanted = wantedFor(used, query_.cpuMarginPercent, floorOf(container, resource::cpu), grain);
        if (!isPinned(container) && isGuaranteed() && wanted % 1000 == 0)
            wanted += cpuGrain; // whole CPUs would pin it
        // At its limit, it might become Guaranteed.
        if (const Quantity* ceiling = container.limits.find(resource::cpu); ceiling && !isGuaranteed())
            wanted = std::min(wanted, std::max(requested, ceiling->milli() - grain));
        if (isPinned(container) && wanted % 1000 != 0)
            wanted = requested;
        return {requested, used, isCloseEnough(requested, wanted) ? requested : wanted};
    }

    Resizing::Amount memoryOf(const Container& container, const UseFigures& figures) const {
        const std::int64_t requested = container.requests.get(resource::memory).units();
        if (!figures.known())
            return {requested, std::nullopt, requested};
        const std::int64_t used = figures[Statistic::Peak];
        if (scaledByMemory_)
            return {requested, used, requested};
        const std::int64_t wanted =
            wantedFor(used, query_.memoryMarginPercent, floorOf(container, resource::memory), memoryGrain);
        return {requested, used, isCloseEnough(requested, wanted) && used <= requested ? requested : wanted};
    }

    void add(const Container& container, const ContainerUse& use) {
        const Resizing::OfContainer& sized = resizing_.containers.emplace_back(
            Resizing::OfContainer{container.name, cpuOf(container, use.cpu), memoryOf(container, use.memory)});
        resizing_.pinned |= isPinned(container);
        step::Resize change{resizing_.workload, container.name};
        if (sized.cpu.proposed != sized.cpu.requested) {
            change.requests[resource::cpu] = Quantity::fromMilli(sized.cpu.proposed);
            if (isGuaranteed())
                change.limits[resource::cpu] = Quantity::fromMilli(sized.cpu.proposed);
        }
        if (sized.memory.proposed != sized.memory.requested) {
            const Quantity request = Quantity::fromUnits(sized.memory.proposed);
            change.requests[resource::memory] = request;
            if (isGuaranteed())
                change.limits[resource::memory] = request;
            else if (const Quantity* ceiling = container.limits.find(resource::memory); ceiling && *ceiling <= request)
                change.limits[resource::memory] = request + Quantity::fromUnits(memoryGrain);
        }
        if (!change.requests.empty())
            resizing_.steps.push_back(std::move(change));
    }

    const PodSpec& spec_;
    const RightsizeQuery& query_;
    std::int64_t threads_;
    std::vector<scheduling::NamedRange> ranges_;
    // An autoscaler would answer a smaller request with more replicas, so those amounts stay.
    bool scaledByCpu_;
    bool scaledByMemory_;
    Resizing resizing_;
};

/// Empty if nothing stands in the way.
Phrase obstacleToResizing(const Workload& workload, const WorkloadUse* use) {
    const PodSpec& spec = *workload.pods.front().pod.spec;
    if (!use)
        return phrase("rightsize", "its use is unknown");
    if (std::ranges::all_of(use->containers, [](const ContainerUse& each) { return each.name.empty(); }))
        return phrase("rightsize", "its containers were not measured apart; kubectl top has --containers");
    if (!std::ranges::all_of(workload.pods, [&](const auto& each) { return asksAlike(spec, *each.pod.spec); }))
        return phrase("rightsize", "its pods ask for different amounts");
    if (!spec.podRequests.empty() || !spec.podLimits.empty())
        return phrase("rightsize", "its amounts are set for the whole pod");
    if (spec.level == KatalystLevel::Reclaimed)
        return phrase("rightsize", "it runs on reclaimed resources");
    if (spec.mirror)
        return phrase("rightsize", "it is a static pod");
    return {};
}

} // namespace

std::variant<Resizing, Phrase> resizingOf(const Cluster& cluster, const Workload& workload,
                                          const RightsizeQuery& query) {
    const WorkloadUse* use = cluster.catalog->use ? findIn(cluster.catalog->use->workloads, workload.id) : nullptr;
    if (Phrase obstacle = obstacleToResizing(workload, use); !obstacle.empty())
        return obstacle;
    try {
        Resizing resizing = Resizer(cluster, workload, query).resize(*use);
        if (resizing.containers.empty())
            return phrase("rightsize", "its use is unknown");
        return resizing;
    } catch (const InputError& error) {
        return error.cause;
    }
}

std::vector<Step> RightsizeAnswer::stepsOfFirst(std::int64_t count) const {
    std::vector<Step> steps;
    for (const Resizing& resizing : resizings)
        if (count-- > 0 && resizing.weight > 0)
            steps.insert(steps.end(), resizing.steps.begin(), resizing.steps.end());
    return steps;
}

RightsizeAnswer ask(const ClusterPtr& cluster, const RightsizeQuery& query, Progress& progress) {
    if (!cluster->catalog->use)
        throw InputError(phrase("rightsize",
                                "what the pods use is not known yet; add what %1 prints, or read a history "
                                "from Prometheus")
                             .with(std::string("kubectl top pods -A --containers")));
    const Resources allocatable = sumOf(cluster->nodes, &Node::allocatable);
    RightsizeAnswer answer{.cluster = cluster, .query = query, .caveats = Caveats::ofCluster(*cluster)};
    const std::vector<Workload> workloads = workloadsOf(*cluster);
    bool anyMeant = false;
    for (std::size_t done = 0; const Workload& workload : workloads) {
        progress.report(done++, workloads.size());
        if ((!query.namespaceName.empty() && workload.id.namespaceName != query.namespaceName) ||
            (!query.workloads.empty() && std::ranges::count(query.workloads, workload.key) == 0) ||
            workload.running == 0)
            continue;
        anyMeant = true;
        auto result = resizingOf(*cluster, workload, query);
        auto* resizing = std::get_if<Resizing>(&result);
        if (!resizing) {
            answer.skipped.push_back({workload.key, std::get<Phrase>(result)});
        } else if (resizing->steps.empty()) {
            ++answer.fitting;
        } else {
            for (const auto& [name, amount] : resizing->freed)
                resizing->weight +=
                    static_cast<double>(amount) / static_cast<double>(std::max<std::int64_t>(1, allocatable.get(name)));
            answer.caveats.noteResizing(*workload.pods.front().pod.spec, *cluster->catalog);
            answer.resizings.push_back(std::move(*resizing));
        }
    }
    for (const std::string& key : query.workloads)
        if (std::ranges::count(workloads, key, &Workload::key) == 0)
            throw InputError(phrase("rightsize", "there is no workload \"%1\"; name it as NAMESPACE/NAME").with(key));
    if (!anyMeant && !query.namespaceName.empty())
        throw InputError(phrase("rightsize", "no workload runs in the namespace \"%1\"").with(query.namespaceName));
    sortKeepingTies(answer.resizings, [](const Resizing& resizing) { return -resizing.weight; });
    return answer;
}

} // namespace numascape
