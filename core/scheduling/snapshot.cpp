#include "core/scheduling/snapshot.h"

#include <algorithm>
#include <utility>

namespace numascape::scheduling {
namespace {

std::int64_t allocatableOn(const Node& node, Symbol resource) {
    return node.allocatable.get(resource);
}

std::int64_t requestedOn(const Node& node, Symbol resource) {
    return node.requested.get(resource);
}

template <typename Kept, typename Measure>
const Column* findColumn(const std::vector<std::unique_ptr<Kept>>& kept, Measure measure, Symbol resource) {
    for (const auto& each : kept)
        if (each->measure == measure && each->resource == resource)
            return &each->values;
    return nullptr;
}

bool sameButForCordon(NodeSpec left, const NodeSpec& right) {
    left.unschedulable = right.unschedulable;
    return left == right;
}

} // namespace

Domains Domains::of(Symbol labelKey, NodeIndex nodes, const std::function<const Symbol*(NodeIndex)>& valueOn) {
    Domains domains{.key = labelKey, .ofNode = std::vector(nodes, none)};
    std::unordered_map<Symbol, std::int32_t> ids;
    for (NodeIndex index = 0; index < nodes; ++index) {
        const Symbol* value = valueOn(index);
        if (!value)
            continue;
        const auto [entry, isNew] = ids.try_emplace(*value, static_cast<std::int32_t>(ids.size()));
        if (isNew) {
            domains.values.push_back(*value);
            domains.sizes.push_back(0);
        }
        domains.ofNode[index] = entry->second;
        ++domains.sizes[entry->second];
    }
    domains.allAlone = domains.values.size() == nodes;
    constexpr std::int32_t alone = -2;
    domains.peers = domains.ofNode;
    std::ranges::replace_if(
        domains.peers, [&](std::int32_t domain) { return domain != none && domains.sizes[domain] == 1; }, alone);
    if (std::ranges::adjacent_find(domains.peers, std::not_equal_to()) == domains.peers.end())
        domains.peers.clear();
    return domains;
}

Snapshot::Snapshot(const Cluster& cluster)
    : nodes_(cluster.nodes), catalog_(cluster.catalog), reservations_(cluster.reservations),
      nominees_(nomineesAmong(*cluster.pending)), pods_(nodes_) {
    specs_.reserve(nodes_.size());
    for (const NodePtr& each : nodes_)
        cordoned_ += specs_.emplace_back(each->spec)->unschedulable ? 1 : 0;
}

std::optional<NodeIndex> Snapshot::indexOf(Symbol nodeName) const {
    return indexAmong(nodes_, nodeName);
}

const Column& Snapshot::column(NodeMeasure measure, Symbol resource) {
    if (const Column* kept = findColumn(columns_, measure, resource))
        return *kept;
    Column values(size());
    for (NodeIndex index = 0; index < size(); ++index)
        values[index] = measure(node(index), resource);
    columns_.push_back(std::make_unique<NodeColumn>(NodeColumn{measure, resource, std::move(values)}));
    return columns_.back()->values;
}

const Column& Snapshot::allocatable(Symbol resource) {
    return column(allocatableOn, resource);
}

const Column& Snapshot::requested(Symbol resource) {
    return column(requestedOn, resource);
}

const Column& Snapshot::sum(PodMeasure measure, Symbol resource) {
    if (const Column* kept = findColumn(sums_, measure, resource))
        return *kept;
    auto sums =
        std::make_unique<SumColumn>(SumColumn{.measure = measure, .resource = resource, .values = Column(size())});
    for (NodeIndex index = 0; index < size(); ++index)
        addUp(*sums, index);
    return sums_.emplace_back(std::move(sums))->values;
}

void Snapshot::addUp(SumColumn& sums, NodeIndex index) const {
    const auto& groups = pods_.groups();
    while (sums.ofGroup.size() < groups.size())
        sums.ofGroup.push_back(sums.measure(*groups[sums.ofGroup.size()].spec, sums.resource));
    Int128 total;
    for (const PodIndex::GroupId group : pods_.on(index))
        total = total + sums.ofGroup[group];
    sums.values[index] = total.saturated();
}

const Domains& Snapshot::domains(Symbol labelKey) {
    const auto [entry, isNew] = domains_.try_emplace(labelKey);
    if (isNew)
        entry->second =
            Domains::of(labelKey, size(), [&](NodeIndex index) { return spec(index).labels.find(labelKey); });
    return entry->second;
}

std::shared_ptr<const NodeClasses> Snapshot::classes(const Traits& traits) {
    constexpr std::size_t mostKept = 256;
    Traits telling;
    for (const Trait* trait : traits)
        if (!trait->empty() && std::ranges::count(telling, trait) == 0)
            telling.push_back(trait);
    if (const auto kept = classes_.find(telling); kept != classes_.end())
        return kept->second;
    if (classes_.size() == mostKept)
        classes_.clear();
    return classes_[telling] = std::make_shared<const NodeClasses>(size(), telling);
}

const Column* Snapshot::cordons() {
    if (cordoned_ > 0)
        return &column([](const Node& each, Symbol /*resource*/) -> std::int64_t { return each.spec->unschedulable; });
    foundNoCordons_ = true;
    return nullptr;
}

bool Snapshot::replace(NodeIndex index, NodePtr changed, std::vector<PodMove>& moves) {
    cordoned_ += (changed->spec->unschedulable ? 1 : 0) - (node(index).spec->unschedulable ? 1 : 0);
    nodes_[index] = std::move(changed);
    const Node& now = node(index);
    pods_.replace(index, now, moves);
    for (const auto& each : columns_)
        each->values[index] = each->measure(now, each->resource);
    for (const auto& each : sums_)
        addUp(*each, index);
    // N+1 cordons each node in turn, which must not cost every rule.
    if (specs_[index] == now.spec || sameButForCordon(*specs_[index], *now.spec))
        return !now.spec->unschedulable || !std::exchange(foundNoCordons_, false);
    if (specs_[index]->labels != now.spec->labels)
        domains_.clear();
    forgetDerived();
    specs_[index] = now.spec;
    return false;
}

void Snapshot::replace(std::shared_ptr<const Catalog> changed) {
    catalog_ = std::move(changed);
    forgetDerived();
}

void Snapshot::forgetDerived() {
    derived_.clear();
    classes_.clear();
}

} // namespace numascape::scheduling
