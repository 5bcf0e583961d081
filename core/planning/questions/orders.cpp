#include "core/planning/questions/orders.h"

#include "core/planning/daemons.h"
#include "core/scheduling/scheduler.h"

namespace numascape {

Arrival arrivalOrder(std::vector<Pod> pods, const Orders& orders, int number) {
    Arrival arrival;
    if (number > 0) {
        std::mt19937_64& dice = arrival.dice.emplace(orders.seed * Orders::limit + number);
        // Not std::shuffle, which differs between standard libraries.
        for (std::size_t left = pods.size(); left > 1; --left)
            std::swap(pods[left - 1], pods[dice() % left]);
    }
    arrival.pods = queueOrder(pods);
    return arrival;
}

std::vector<Pod> podsToPlace(const Cluster& cluster) {
    std::vector<Pod> pods;
    for (const NodePtr& node : cluster.nodes)
        for (const Resident& resident : node->residents)
            pods.push_back(resident.pod);
    pods.insert(pods.end(), cluster.pending->begin(), cluster.pending->end());
    std::erase_if(pods, [](const Pod& pod) { return !isMovable(pod) || pod.spec->gated; });
    return pods;
}

Phrase describe(const Range& range, Symbol resourceName) {
    Phrase low = resource::amount(resourceName, range.low);
    if (range.low == range.high)
        return low;
    return phrase("orders", "%1 to %2").with(std::move(low), resource::amount(resourceName, range.high));
}

Phrase describe(const Orders& orders) {
    if (orders.count == 1)
        return phrase("orders", "Pods arrive in the input's order, and ties go to the first node by name.");
    return phrase(
               "orders",
               "Ranges cover %1 {order|orders} of arrival: the input's own, and others drawn, with their ties, from seed %2.",
               nullptr, orders.count)
        .with(orders.count, orders.seed);
}

} // namespace numascape
