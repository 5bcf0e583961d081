#include "core/planning/workspace.h"

#include "core/agents/node_changes.h"
#include "core/planning/lookup.h"

namespace numascape {

namespace {

/// Building the index costs about as much as this many walks over every pod.
constexpr int walksBeforeIndex = 24;

} // namespace

void Workspace::apply(const Step& step, const Observer& observer) {
    static const Observer nobody = [](const Outcome&) {};
    std::visit([&](const auto& each) { take(each, observer ? observer : nobody); }, step);
}

ClusterPtr Workspace::publish() {
    if (queue_) {
        std::erase_if(*queue_, [](const Pod& pod) { return !pod.spec; });
        if (index_)
            for (std::uint32_t position = 0; position < queue_->size(); ++position)
                (*index_)[(*queue_)[position].key].position = position;
        cluster_.pending = std::make_shared<const std::vector<Pod>>(*std::move(queue_));
        queue_.reset();
    }
    return std::make_shared<const Cluster>(cluster_);
}

std::optional<Cluster::Located> Workspace::find(Symbol podKey) {
    const auto where = locate(podKey);
    if (!where)
        return std::nullopt;
    return Cluster::Located{podAt(*where, podKey), where->running ? std::optional(where->position) : std::nullopt};
}

NodeIndex Workspace::indexOf(Symbol nodeName) const {
    return requireNode(cluster_, nodeName);
}

Scheduler& Workspace::scheduler() {
    if (!scheduler_)
        scheduler_.emplace(cluster_);
    return *scheduler_;
}

std::optional<Workspace::Whereabouts> Workspace::locate(Symbol podKey) {
    if (!index_ && ++walks_ > walksBeforeIndex)
        buildIndex();
    if (index_) {
        const auto found = index_->find(podKey);
        return found == index_->end() ? std::nullopt : std::optional(found->second);
    }
    const std::vector<Pod>& waiting = queue();
    for (std::uint32_t position = 0; position < waiting.size(); ++position)
        if (waiting[position].key == podKey && waiting[position].spec)
            return Whereabouts{false, position};
    for (NodeIndex index = 0; index < nodes().size(); ++index)
        if (nodes()[index]->find(podKey))
            return Whereabouts{true, index};
    return std::nullopt;
}

Workspace::Whereabouts Workspace::require(Symbol podKey) {
    if (const auto where = locate(podKey))
        return *where;
    throw unknownPod(podKey);
}

void Workspace::requireUnused(Symbol podKey) {
    if (locate(podKey))
        throw InputError(phrase("planning", "there is already a pod \"%1\"").with(podKey));
}

const Pod& Workspace::podAt(Whereabouts where, Symbol podKey) const {
    return where.running ? nodes()[where.position]->find(podKey)->pod : queue()[where.position];
}

void Workspace::buildIndex() {
    const std::vector<Pod>& waiting = queue();
    std::size_t count = waiting.size();
    for (const NodePtr& node : nodes())
        count += node->residents.size();
    index_.emplace(count);
    for (std::uint32_t position = 0; position < waiting.size(); ++position)
        if (waiting[position].spec)
            index_->emplace(waiting[position].key, Whereabouts{false, position});
    for (NodeIndex index = 0; index < nodes().size(); ++index)
        for (const Resident& resident : nodes()[index]->residents)
            index_->emplace(resident.pod.key, Whereabouts{true, index});
}

std::vector<Pod>& Workspace::editQueue() {
    if (!queue_)
        queue_ = *cluster_.pending;
    return *queue_;
}

void Workspace::enqueue(Pod pod) {
    if (index_)
        (*index_)[pod.key] = {false, static_cast<std::uint32_t>(queue().size())};
    editQueue().push_back(std::move(pod));
}

void Workspace::withdraw(Whereabouts where, const Pod& pod) {
    if (index_)
        index_->erase(pod.key);
    if (where.running)
        setNode(where.position, releasePod(*nodes()[where.position], pod));
    else
        editQueue()[where.position] = {};
}

Outcome Workspace::bind(const Pod& pod, std::uint32_t queuePosition, std::optional<NodeIndex> node) {
    Outcome outcome{.pod = pod};
    if (!node) {
        outcome.admission.outcome = Admission::Outcome::Refused;
        return outcome;
    }
    NodeChange change = admitPod(*nodes()[*node], pod);
    outcome.node = change.node->name();
    outcome.admission = std::move(change.admission);
    setNode(*node, std::move(change.node));
    if (outcome.admission.admitted()) {
        editQueue()[queuePosition] = {};
        if (index_)
            (*index_)[pod.key] = {true, *node};
    }
    return outcome;
}

void Workspace::setNode(NodeIndex index, NodePtr node) {
    if (scheduler_)
        scheduler_->follow(index, node);
    cluster_.nodes[index] = std::move(node);
}

void Workspace::forgetNodes() {
    index_.reset();
    walks_ = 0;
    scheduler_.reset();
}

ClusterPtr applied(const Cluster& cluster, std::span<const Step> steps) {
    Workspace workspace(cluster);
    for (const Step& step : steps)
        workspace.apply(step);
    return workspace.publish();
}

} // namespace numascape
