#include "core/agents/node_changes.h"
#include "core/model/input_error.h"
#include "core/planning/workspace.h"

namespace numascape {

void Workspace::take(const step::Place& step, const Observer& observer) {
    const Whereabouts where = require(step.pod);
    if (where.running)
        throw InputError(phrase("planning", "%1 already runs on %2; remove it before placing it again")
                             .with(step.pod, nodes()[where.position]->name()));
    const Pod pod = podAt(where, step.pod);
    observer(bind(pod, where.position, step.node.empty() ? scheduler().choose(pod, {}) : indexOf(step.node)));
}

void Workspace::take(const step::Remove& step, const Observer& observer) {
    const Whereabouts where = require(step.pod);
    Outcome outcome{.action = Outcome::Action::Remove, .pod = podAt(where, step.pod)};
    if (where.running) {
        outcome.node = nodes()[where.position]->name();
        withdraw(where, outcome.pod);
        enqueue(outcome.pod);
    }
    observer(outcome);
}

void Workspace::take(const step::Update& step, const Observer& observer) {
    const Whereabouts where = require(step.pod);
    PodSpec spec = *podAt(where, step.pod).spec;
    for (const auto& [name, value] : step.annotations) {
        if (value)
            spec.annotations[name] = *value;
        else
            spec.annotations.erase(name);
    }
    Outcome outcome{.action = Outcome::Action::Update, .pod = {step.pod, makePodSpec(std::move(spec))}};
    if (where.running) {
        NodeChange change = updatePod(*nodes()[where.position], outcome.pod);
        outcome.node = change.node->name();
        outcome.admission = std::move(change.admission);
        const bool stays = change.node->find(step.pod) != nullptr;
        setNode(where.position, std::move(change.node));
        if (!stays)
            enqueue(outcome.pod);
    } else {
        editQueue()[where.position] = outcome.pod;
    }
    observer(outcome);
}

void Workspace::take(const step::PlaceAll& /*step*/, const Observer& observer) {
    const ClusterPtr before = publish();
    std::unordered_map<Symbol, std::uint32_t> positions(before->pending->size());
    for (const Pod& pod : *before->pending)
        positions.emplace(pod.key, static_cast<std::uint32_t>(positions.size()));
    for (const Pod& pod : queueOrder(*before->pending))
        observer(bind(pod, positions.at(pod.key), scheduler().choose(pod, {})));
}

void Workspace::take(const step::AddPods& step, const Observer& /*observer*/) {
    for (const Pod& pod : step.pods) {
        requireUnused(pod.key);
        enqueue(pod);
    }
}

void Workspace::take(const step::EditPod& step, const Observer& /*observer*/) {
    const Whereabouts where = require(step.pod);
    if (step.edited.key != step.pod)
        requireUnused(step.edited.key);
    withdraw(where, Pod(podAt(where, step.pod)));
    if (where.running) {
        enqueue(step.edited);
        bind(step.edited, static_cast<std::uint32_t>(queue().size() - 1), where.position);
        return;
    }
    editQueue()[where.position] = step.edited;
    if (index_)
        (*index_)[step.edited.key] = where;
}

void Workspace::take(const step::DeletePod& step, const Observer& /*observer*/) {
    const Whereabouts where = require(step.pod);
    withdraw(where, Pod(podAt(where, step.pod)));
}

} // namespace numascape
