#include "core/planning/questions/fit.h"

#include "core/model/input_error.h"
#include "core/model/ranges.h"
#include "core/planning/admission.h"
#include "core/planning/engine.h"
#include "core/planning/node_edits.h"
#include "core/planning/pod_edits.h"
#include "core/planning/questions/fit_by_node.h"
#include "core/planning/unknowns.h"
#include "core/planning/victims.h"

namespace numascape {

namespace {

/// Binds copies wherever the scheduler says, whatever the agents would answer.
void countBindings(FitAnswer& answer, Progress& progress) {
    Engine engine(*answer.cluster);
    PodCopier copier(*answer.cluster);
    for (std::int64_t turn = 0; turn < FitAnswer::totalLimit; ++turn) {
        progress.check();
        const Pod copy = copier.copyOf(answer.podAt(turn));
        const std::optional<NodeIndex> index = engine.schedule(copy, OnRefusal::CountAnyway).node;
        if (!index)
            return;
        if (++answer.nodes[*index].scheduler == FitAnswer::nodeLimit)
            break;
    }
    answer.capped = true;
}

/// By the key of a pod of the mix, the nodes that the input shows to refuse it, for a cause that the model does not
/// know.
using Witnessed = std::map<Symbol, std::map<NodeIndex, Admission>>;

Witnessed witnessedRefusalsIn(const FitAnswer& answer) {
    Witnessed witnessed;
    for (const FitQuery::Part& part : answer.query.mix)
        if (auto refusals = witnessedRefusalsOf(part.pod, *answer.cluster); !refusals.empty())
            witnessed[part.pod.key] = std::move(refusals);
    return witnessed;
}

/// The plain way: pod by pod, each where the scheduler sends it.
void fillInTurn(FitAnswer& answer, const Witnessed& witnessed, Progress& progress) {
    Engine engine(*answer.cluster);
    PodCopier copier(*answer.cluster);
    bool misdirected = !witnessed.empty();
    const auto refusalOn = [&](NodeIndex index) {
        const auto* refusals = findIn(witnessed, answer.podAt(std::ssize(answer.placements)).key);
        return refusals ? findIn(*refusals, index) : nullptr;
    };
    Pod next = copier.copyOf(answer.podAt(0));
    while (!answer.capped) {
        progress.check();
        for (const auto& [pod, refusals] : witnessed)
            for (const auto& [index, refusal] : refusals)
                engine.setExcluded(index, refusalOn(index) != nullptr);
        const Placement placement = engine.schedule(next, OnRefusal::TryNextNode);
        misdirected |= placement.refusedBy.has_value();
        if (!placement.node)
            break;
        answer.placements.push_back(*placement.node);
        answer.capped = ++answer.nodes[*placement.node].admitted == FitAnswer::nodeLimit ||
                        std::ssize(answer.placements) == FitAnswer::totalLimit;
        next = copier.copyOf(answer.podAt(std::ssize(answer.placements)));
    }

    const Ranking ranking = engine.rank(next);
    for (NodeIndex index = 0; index < answer.nodes.size(); ++index) {
        FitAnswer::OnNode& entry = answer.nodes[index];
        const Node& node = engine.node(index);
        entry.stranded = Amounts::freeOn(node);
        entry.scheduler = misdirected ? 0 : entry.admitted;
        if (!ranking.nodes[index].feasible())
            entry.stopAt(ranking.rejections[ranking.nodes[index].rejection]);
        else if (const Admission admission = probeScheduled(node, next, engine.catalog()); !admission.admitted())
            entry.stopAt(admission);
        else if (const Admission* refusal = refusalOn(index))
            entry.stopAt(*refusal);
    }
    answer.obstacle = ranking.obstacle;
    answer.forbidden = ranking.forbidden;
    answer.caveats += engine.caveats();
    if (misdirected)
        countBindings(answer, progress);
}

void fill(FitAnswer& answer, Progress& progress) {
    const std::vector<FitQuery::Part>& mix = answer.query.mix;
    answer.nodes.resize(answer.cluster->nodes.size());
    const Witnessed witnessed = witnessedRefusalsIn(answer);
    if (mix.size() == 1 && witnessed.empty() && nodesFillAlone(*mix.front().pod.spec, *answer.cluster->catalog))
        fillNodeByNode(answer, progress);
    else
        fillInTurn(answer, witnessed, progress);

    for (NodeIndex index = 0; index < answer.nodes.size(); ++index) {
        FitAnswer::OnNode& entry = answer.nodes[index];
        const NodeSpec& node = *answer.cluster->nodes[index]->spec;
        if (answer.forbidden ||
            std::ranges::none_of(mix, [&](const FitQuery::Part& part) { return isOpenTo(*part.pod.spec, node); }))
            entry.stranded = {};
        answer.scheduler += entry.scheduler;
        answer.admitted += entry.admitted;
        answer.stranded += entry.stranded;
    }
}

FitAnswer::Evicting countWithEvictions(FitAnswer& answer, Progress& progress) {
    Engine engine(*answer.cluster);
    PodCopier copier(*answer.cluster);
    FitAnswer::Evicting count;
    for (; count.admitted < FitAnswer::totalLimit; ++count.admitted) {
        progress.check();
        const Pod copy = copier.copyOf(answer.podAt(count.admitted));
        if (engine.schedule(copy, OnRefusal::TryNextNode).node)
            continue;
        const Placement placement = engine.preempt(copy, OnRefusal::TryNextNode);
        if (!placement.node)
            break;
        count.evicted += std::ssize(placement.victims);
        for (const Victim& victim : placement.victims)
            answer.caveats.noteEviction(*victim.pod.spec, engine.catalog());
    }
    return count;
}

/// Notes whether the first copy that finds no node would evict pods.
void notePreemption(FitAnswer& answer, Progress& progress) {
    const Pod& next = answer.podAt(answer.admitted);
    if (!runsPodBelow(answer.cluster->nodes, next.spec->priority))
        return;
    PodCopier copier(*answer.cluster);
    std::vector<std::vector<Pod>> copies(answer.nodes.size());
    for (std::int64_t turn = 0; const NodeIndex index : answer.placements)
        copies[index].push_back(copier.copyOf(answer.podAt(turn++)));
    std::vector<Engine::Batch> batches;
    for (NodeIndex index = 0; index < copies.size(); ++index)
        if (!copies[index].empty())
            batches.push_back({index, copies[index]});
    Engine engine(*answer.cluster);
    engine.bindAll(batches, progress);
    if (!engine.preemption(copier.copyOf(next)).candidates.empty())
        answer.caveats.noteWouldEvict(next);
}

/// Whole CPU counts up to the largest node's, closest together around the sizes of NUMA nodes.
std::set<std::int64_t> curveSizes(const Cluster& cluster, std::int64_t own) {
    constexpr std::size_t largeCluster = 500;
    std::int64_t largest = 1;
    for (const NodePtr& node : cluster.nodes)
        largest = std::max(largest, node->allocatable.get(resource::cpu) / 1000);
    largest = std::min<std::int64_t>(largest, CpuSet::idLimit);
    const std::int64_t points = cluster.nodes.size() > largeCluster ? 12 : 48;
    // Beyond single steps, even sizes: odd ones may be refused for that alone.
    const std::int64_t stride = largest <= points ? 1 : (largest / points + 2) / 2 * 2;

    std::set<std::int64_t> sizes{own};
    for (std::int64_t size = stride; size <= largest; size += stride)
        sizes.insert(size);
    for (const int numaSize : commonNumaSizes(cluster))
        sizes.insert({numaSize - 2, numaSize, numaSize + 2});
    std::erase_if(sizes, [&](std::int64_t size) { return size < 1 || size > largest; });
    return sizes;
}

void traceCurve(FitAnswer& answer, Progress& progress) {
    const Pod& pod = answer.query.mix.front().pod;
    const std::set<std::int64_t> sizes = curveSizes(*answer.cluster, largestRequest(*pod.spec, resource::cpu).units());
    for (const std::int64_t size : sizes) {
        progress.report(answer.curve.size() + 1, sizes.size() + 1);
        const Pod sized{pod.key, withLargestRequest(*pod.spec, resource::cpu, Quantity::fromUnits(size))};
        FitAnswer point{.cluster = answer.cluster, .query = {.mix = {{sized}}}};
        fill(point, progress);
        answer.curve.push_back({sized.spec->request.get(resource::cpu), point.scheduler, point.admitted});
        if (point.scheduler == 0)
            break;
    }
}

} // namespace

void FitAnswer::OnNode::stopAt(const Rejection& rejection) {
    limit = rejection.brief;
    reason = rejection.reasons.empty() ? rejection.plugin : rejection.reasons.front();
    refuses = false;
}

void FitAnswer::OnNode::stopAt(const Admission& refusal) {
    limit = refusal.brief;
    reason = refusal.reason;
    refuses = true;
}

std::int64_t FitAnswer::podsPerSet() const {
    return sumOf(query.mix, [](const FitQuery::Part& part) { return std::int64_t{part.count}; });
}

const Pod& FitAnswer::podAt(std::int64_t turn) const {
    auto part = query.mix.begin();
    for (turn %= podsPerSet(); turn >= part->count; ++part)
        turn -= part->count;
    return part->pod;
}

std::vector<int> commonNumaSizes(const Cluster& cluster) {
    constexpr std::size_t most = 3;
    std::map<int, std::int64_t> counts;
    for (const NodePtr& node : cluster.nodes)
        if (const Topology* topology = node->topology(); topology && topology->numaNodes.size() > 1)
            ++counts[std::ranges::max(topology->numaNodes, {}, [](const NumaNode& numa) {
                         return numa.cpus.size();
                     }).cpus.size()];
    std::vector<int> sizes = mapped(counts, [](const auto& counted) { return counted.first; });
    std::ranges::sort(sizes, {}, [&](int size) { return std::pair(-counts[size], size); });
    sizes.resize(std::min(most, sizes.size()));
    return sizes;
}

FitAnswer ask(const ClusterPtr& cluster, const FitQuery& query, Progress& progress) {
    if (query.mix.empty() || std::ranges::any_of(query.mix, [](const FitQuery::Part& part) { return part.count < 1; }))
        throw InputError(phrase("fit", "choose at least one pod"));
    FitAnswer answer{.cluster = cluster, .query = query, .caveats = Caveats::ofCluster(*cluster)};
    answer.caveats += Caveats::ofRunningPods(*cluster); // what is left stranded includes GPUs
    fill(answer, progress);
    for (const FitQuery::Part& part : query.mix) {
        const Pod copy = PodCopier(*cluster).copyOf(part.pod); // with volumes of its own
        answer.caveats.noteNewPod(*copy.spec, *cluster->catalog);
        if (answer.scheduler > 0)
            answer.caveats.noteScheduling(*copy.spec, *cluster->catalog);
        for (NodeIndex index = 0; index < answer.nodes.size(); ++index)
            if (answer.nodes[index].scheduler > 0)
                answer.caveats.noteCandidate(part.pod, *cluster->nodes[index]);
    }
    if (!answer.capped && !answer.caveats.leavesOutEvictions())
        notePreemption(answer, progress);
    if (query.preempts && !answer.capped)
        answer.withEvictions = answer.caveats.leavesOutEvictions() ? countWithEvictions(answer, progress)
                                                                   : FitAnswer::Evicting{answer.admitted};
    if (query.curve && query.mix.size() == 1)
        traceCurve(answer, progress);
    return answer;
}

} // namespace numascape
