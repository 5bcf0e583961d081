#include "core/planning/summary.h"

#include "core/model/claimed_gpus.h"
#include "core/model/ranges.h"

#include <algorithm>
#include <map>
#include <optional>
#include <unordered_map>
#include <utility>

namespace numascape {
namespace {

/// Tells which group a pod is in.
class GroupNamer {
public:
    GroupNamer(const Census& census, const Grouping& by) : cluster_(*census.cluster()), by_(by) {
        const auto hasLabel = [this](const Workload& workload) {
            return std::ranges::any_of(workload.pods, [this](const auto& at) { return labelOf(*at.pod.spec); });
        };
        if (by.kind == Grouping::Kind::Pool) {
            for (NodeIndex node = 0; node < cluster_.nodes.size(); ++node)
                byNode_.push_back(nameOf(Symbol(census.poolOf(node).name)));
        } else if (by.kind == Grouping::Kind::Label && std::ranges::none_of(census.workloads(), hasLabel)) {
            for (const NodePtr& node : cluster_.nodes)
                byNode_.push_back(nameOf(node->spec->labels.get(by.label)));
        }
    }

    /// Empty for a pod that is in no group.
    Symbol groupOf(const Workload& workload, const Cluster::Located& at) {
        switch (by_.kind) {
        case Grouping::Kind::Namespace:
            return workload.id.namespaceName;
        case Grouping::Kind::Workload:
            if (std::exchange(named_, &workload) != &workload)
                workloadName_ = Symbol(workload.key);
            return workloadName_;
        case Grouping::Kind::Pool:
            return at.node ? byNode_[*at.node] : Symbol();
        case Grouping::Kind::Label:
            break;
        }
        if (at.node && !byNode_.empty())
            return byNode_[*at.node];
        const Symbol* value = labelOf(*at.pod.spec);
        return nameOf(value ? *value : Symbol());
    }

    static Symbol nameOf(Symbol value) {
        static const Symbol none(unlabelled);
        return value.empty() ? none : value;
    }

private:
    const Symbol* labelOf(const PodSpec& spec) const {
        if (const Symbol* own = spec.labels.find(by_.label))
            return own;
        const Labels* stated = findIn(cluster_.catalog->namespaces, spec.namespaceName);
        return stated ? stated->find(by_.label) : nullptr;
    }

    const Cluster& cluster_;
    Grouping by_;
    std::vector<Symbol> byNode_; ///< Empty unless the node decides.
    const Workload* named_ = nullptr;
    Symbol workloadName_;
};

/// Controllers set these to tell their own pods apart.
bool isGeneratedLabel(Symbol key) {
    const std::string_view name = key.str();
    return key == label::namespaceName || name.ends_with("-hash") || name.ends_with("controller-uid") ||
           name.ends_with("pod-name") || name.ends_with("job-name") || name.ends_with("-index") ||
           name == "pod-template-generation";
}

} // namespace

PodTotals& PodTotals::operator+=(const PodTotals& more) {
    running += more.running;
    pending += more.pending;
    requested += more.requested;
    used += more.used;
    cost += more.cost;
    return *this;
}

const Summary::Group* Summary::find(std::string_view name) const {
    const auto found = std::ranges::lower_bound(groups, name, {}, &Group::name);
    return found != groups.end() && found->name == name ? &*found : nullptr;
}

std::optional<double> Summary::costOf(const Group& group) const {
    if (!costs)
        return std::nullopt;
    return group.pool ? costs->of(*group.pool).nodes.ofPriced() : group.pods.cost.known();
}

Summary totalsOf(const CensusPtr& census) {
    Summary summary{.census = census, .total = {.pending = std::ssize(*census->cluster()->pending)}};
    for (const NodePtr& node : census->cluster()->nodes) {
        summary.total += {.running = std::ssize(node->residents), .requested = Amounts::of(node->requested)};
        summary.allocatable += Amounts::of(node->allocatable);
    }
    if (census->cluster()->catalog->use)
        summary.total.used = useOf(*census->cluster());
    return summary;
}

Summary summaryOf(const CensusPtr& census, const Grouping& by, const CostsPtr& costs) {
    Summary summary = totalsOf(census);
    summary.costs = costs;
    summary.by = by;
    std::unordered_map<Symbol, std::size_t> positions;
    const auto groupNamed = [&](Symbol name) -> Summary::Group& {
        const auto [position, isNew] = positions.try_emplace(name, summary.groups.size());
        return isNew ? summary.groups.emplace_back(Summary::Group{name.str()}) : summary.groups[position->second];
    };
    if (by.kind == Grouping::Kind::Pool)
        for (const Pool& pool : census->pools()) {
            Summary::Group& group = groupNamed(GroupNamer::nameOf(Symbol(pool.name)));
            group.pool = &pool;
            for (const NodeIndex node : pool.nodes)
                group.allocatable += Amounts::of(census->cluster()->nodes[node]->allocatable);
        }

    GroupNamer namer(*census, by);
    const PodSpec* counted = nullptr;
    Amounts request;
    for (const Workload& workload : census->workloads())
        for (const Cluster::Located& at : workload.pods) {
            const Symbol name = namer.groupOf(workload, at);
            if (name.empty())
                continue;
            if (std::exchange(counted, at.pod.spec.get()) != at.pod.spec.get())
                request = Amounts::of(counted->request);
            PodTotals one = at.node ? PodTotals{.running = 1, .requested = request} : PodTotals{.pending = 1};
            if (at.node)
                one.requested += {.gpus = claimedGpusOf(at.pod.key, *census->cluster()->nodes[*at.node])};
            if (const Catalog& catalog = *census->cluster()->catalog; at.node && catalog.use)
                one.used += useOf(at.pod, catalog);
            one.cost = costs ? costs->of(at) : PodCost();
            Summary::Group& group = groupNamed(name);
            if (group.members.empty() || group.members.back().workload != &workload)
                group.members.push_back({&workload});
            group.members.back().pods += one;
            group.pods += one;
        }
    std::ranges::sort(summary.groups, {}, &Summary::Group::name);
    return summary;
}

std::vector<bool> nodesOfGroup(const Census& census, const Grouping& by, std::string_view name) {
    std::vector<bool> nodes(census.cluster()->nodes.size());
    GroupNamer namer(census, by);
    const Symbol wanted(name);
    for (const Workload& workload : census.workloads())
        for (const Cluster::Located& at : workload.pods)
            if (at.node && namer.groupOf(workload, at) == wanted)
                nodes[*at.node] = true;
    return nodes;
}

std::vector<Symbol> groupingLabels(const Census& census) {
    const Catalog& catalog = *census.cluster()->catalog;
    std::unordered_map<Symbol, std::int64_t> uses;
    for (const Workload& workload : census.workloads()) {
        const Labels& own = workload.pods.front().pod.spec->labels;
        for (const auto& [key, value] : own)
            ++uses[key];
        if (const Labels* stated = findIn(catalog.namespaces, workload.id.namespaceName))
            for (const auto& [key, value] : *stated)
                uses[key] += own.contains(key) ? 0 : 1;
    }
    std::vector<Symbol> keys;
    for (const auto& [key, count] : uses)
        if (!isGeneratedLabel(key))
            keys.push_back(key);
    std::ranges::sort(keys, {}, [&](Symbol key) { return std::pair(-uses.at(key), key); });
    return keys;
}

} // namespace numascape
