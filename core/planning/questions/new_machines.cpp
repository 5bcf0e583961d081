#include "core/planning/questions/new_machines.h"

#include "core/planning/admission.h"
#include "core/planning/daemons.h"

namespace numascape {

NewMachines::NewMachines(const SizeAnswer& plan, std::size_t type)
    : plan_(plan), type_(plan.query.types[type]), daemonSets_(plan.cluster->catalog->daemonSets) {
    daemonSets_.insert(daemonSets_.end(), plan.impliedDaemonSets.begin(), plan.impliedDaemonSets.end());
}

Cluster NewMachines::first(std::int64_t count) {
    Cluster cluster{.catalog = plan_.cluster->catalog};
    for (std::int64_t number = 0; number < count; ++number)
        cluster.nodes.push_back(node(number));
    std::ranges::sort(cluster.nodes, {}, &Node::name);
    return cluster;
}

const NodePtr& NewMachines::node(std::int64_t number) {
    while (std::ssize(nodes_) <= number) {
        NodePtr fresh =
            std::make_shared<Node>(starter_.start(std::make_shared<NodeSpec>(specOf(std::ssize(nodes_), false))));
        for (const Pod& pod : daemonPodsFor(daemonSets_, *fresh->spec))
            fresh = admitScheduled(*fresh, pod, *plan_.cluster->catalog).node;
        nodes_.push_back(std::move(fresh));
    }
    return nodes_[number];
}

std::int64_t NewMachines::zonesLeft() const {
    return std::max<std::int64_t>(1, std::ssize(plan_.zones) - (plan_.query.loseZone ? 1 : 0));
}

std::int64_t NewMachines::toBuy(std::int64_t survivors) const {
    if (survivors == 0)
        return 0;
    const std::int64_t kept = survivors + plan_.query.spareNodes;
    return kept + (plan_.query.loseZone ? (kept + zonesLeft() - 1) / zonesLeft() : 0);
}

std::vector<NodeSpec> NewMachines::specs(std::int64_t survivors) const {
    std::vector<NodeSpec> all;
    all.reserve(toBuy(survivors));
    for (std::int64_t number = 0; number < toBuy(survivors); ++number)
        all.push_back(specOf(number, number >= survivors + plan_.query.spareNodes));
    return all;
}

NodeSpec NewMachines::specOf(std::int64_t number, bool inLostZone) const {
    constexpr std::size_t digits = 3;
    std::string suffix = std::to_string(number + 1);
    suffix.insert(0, digits - std::min(digits, suffix.size()), '0');
    NodeSpec spec = type_.model;
    spec.name = Symbol(type_.name + "-" + suffix);
    spec.labels[label::hostname] = spec.name;
    if (!plan_.zones.empty())
        spec.labels[label::zone] = inLostZone ? plan_.zones.back() : plan_.zones[number % zonesLeft()];
    return spec;
}

} // namespace numascape
