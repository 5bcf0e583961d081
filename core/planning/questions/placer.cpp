#include "core/planning/questions/placer.h"

#include "core/agents/node_changes.h"

namespace numascape {

Placer::Placer(const Cluster& cluster, const std::optional<std::mt19937_64>& dice)
    : start_(cluster.nodes), cluster_(cluster), scheduler_(cluster), dice_(dice), closed_(cluster.nodes.size()) {}

Placement Placer::place(const Pod& pod) {
    Placement placement;
    std::vector<bool>* passedOver = nullptr;
    Scheduler::Choice choice{closedCount_ > 0 ? &closed_ : nullptr, dice_ ? &*dice_ : nullptr};
    while (const std::optional<NodeIndex> index = scheduler_.choose(pod, choice)) {
        NodeChange change = admitPod(*node(*index), pod);
        if (change.admission.admitted()) {
            placement.node = index;
            placement.admission = std::move(change.admission);
            replace(*index, std::move(change.node));
            break;
        }
        caveats_.undecided += change.admission.outcome == Admission::Outcome::Undecided ? 1 : 0;
        if (!placement.misdirected) {
            placement.misdirected = true;
            placement.admission = std::move(change.admission);
            choice.excluded = passedOver = &passedOverFor(pod.spec);
        }
        (*passedOver)[*index] = true;
    }
    noteCaveats(pod, placement.node.has_value());
    return placement;
}

Phrase Placer::whyNot(const Pod& pod, const Placement& placement) {
    if (placement.misdirected)
        return phrase("planning", "Every node that passes the scheduler refuses it; the best one with %1 (%2).")
            .with(placement.admission.reason, placement.admission.brief);
    Ranking ranking = scheduler_.rank(pod);
    if (!ranking.obstacle.empty())
        return std::move(ranking.obstacle);
    return ranking.best.empty() ? Phrase(ranking.message) : phrase("planning", "No other node passes the scheduler.");
}

void Placer::replace(NodeIndex index, NodePtr node) {
    changes_.push_back(index);
    scheduler_.follow(index, node);
    cluster_.nodes[index] = std::move(node);
}

void Placer::setClosed(NodeIndex index, bool closed) {
    if (closed_[index] == closed)
        return;
    changes_.push_back(index);
    closed_[index] = closed;
    closedCount_ = closed ? closedCount_ + 1 : closedCount_ - 1;
}

void Placer::rewind() {
    for (const NodeIndex index : std::vector(changes_)) {
        setClosed(index, false);
        if (node(index) != start_[index])
            replace(index, start_[index]);
    }
    for (Refusals& known : refusals_) {
        catchUp(known);
        known.changesSeen = 0;
    }
    changes_.clear();
}

void Placer::catchUp(Refusals& known) const {
    for (const NodeIndex index : std::span(changes_).subspan(known.changesSeen))
        known.passedOver[index] = closed_[index];
    known.changesSeen = changes_.size();
}

std::vector<bool>& Placer::passedOverFor(const PodSpecPtr& spec) {
    constexpr std::size_t specsRemembered = 512;
    auto known = std::ranges::find_if(refusals_, [&](const Refusals& each) {
        return each.spec == spec || (each.spec->request == spec->request && *each.spec == *spec);
    });
    if (known == refusals_.end()) {
        if (refusals_.size() == specsRemembered)
            refusals_.erase(refusals_.begin());
        known = refusals_.insert(refusals_.end(), {spec, closed_, changes_.size()});
    }
    catchUp(*known);
    return known->passedOver;
}

/// A whole ranking is dear, so it is asked for only where it may name something new.
void Placer::noteCaveats(const Pod& pod, bool placed) {
    const PodSpec& spec = *pod.spec;
    const auto isMissing = [&](Symbol claim) {
        return !cluster_.catalog->volumes.contains(Symbol(spec.namespaceName.str() + '/' + claim.str()));
    };
    bool worthAsking = !placed && prioritiesLeftOut_.insert(spec.priority).second;
    if (spec.hasResourceClaims && !std::exchange(claimsNoted_, true))
        worthAsking = true;
    if (volumesNoted_ < Caveats::topicLimit / 2 && std::ranges::any_of(spec.volumeClaims, isMissing)) {
        ++volumesNoted_;
        worthAsking = true;
    }
    if (worthAsking)
        caveats_.note(scheduler_.rank(pod).unchecked);
}

} // namespace numascape
