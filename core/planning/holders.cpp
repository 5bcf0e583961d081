#include "core/planning/holders.h"

#include "core/model/ranges.h"
#include "core/planning/version_explanation.h"

namespace numascape {
namespace {

/// Empty unless the pod counts for more than the containers that keep running.
Phrase initSurplusOf(const Pod& pod, Symbol name) {
    const PodSpec& spec = *pod.spec;
    const auto totalOf = [&](bool withInit) {
        return toResources(spec.total([&](const Container& container) {
                   const bool ends = !container.restartsAlways &&
                                     std::ranges::count(spec.initContainers, container.name, &Container::name) > 0;
                   return ends && !withInit ? Quantities() : container.requests;
               }))
            .get(name);
    };
    const std::int64_t starting = totalOf(true);
    const std::int64_t running = totalOf(false);
    if (starting <= running || spec.podRequests.contains(name))
        return {};
    return phrase(
               "judge",
               "The running containers of %1 request only %2. But it needed %3 while its init containers ran, and a pod counts with its peak for as long as it lives.")
        .with(pod.shortName(), resource::amount(name, running), resource::amount(name, starting));
}

void nameHolders(const Node& node, Symbol name, std::vector<Line>& lines) {
    std::vector<const Pod*> holders;
    for (const Resident& resident : node.residents)
        if (resident.pod.spec->request.get(name) > 0)
            holders.push_back(&resident.pod);
    if (holders.empty())
        return;
    std::ranges::sort(holders, {}, [&](const Pod* pod) { return std::pair(-pod->spec->request.get(name), pod->key); });
    holders.resize(std::min<std::size_t>(holders.size(), 3));

    std::vector<Phrase> shares = mapped(holders, [&](const Pod* pod) {
        return phrase("judge", "%1 with %2")
            .with(pod->shortName(), resource::amount(name, pod->spec->request.get(name)));
    });
    lines.push_back(
        {phrase("judge", "The largest %1 requests here: %2.").with(resource::title(name), listOf(std::move(shares)))});
    for (const Pod* pod : holders)
        if (Phrase resize = describeResize(*pod, name); !resize.empty())
            lines.push_back({std::move(resize)});
    for (const Pod* pod : holders)
        if (Phrase surplus = initSurplusOf(*pod, name); !surplus.empty())
            lines.push_back({std::move(surplus)});
}

} // namespace

std::vector<Line> whoHoldsTheRoom(const PodSpec& spec, const Node& node) {
    std::vector<Line> lines;
    for (const auto& [name, amount] : spec.request) {
        const std::int64_t allocatable = node.allocatable.get(name);
        // Where even the empty node is too small, the other pods are not the cause.
        if (amount > 0 && amount <= allocatable && saturatingAdd(node.requested.get(name), amount) > allocatable)
            nameHolders(node, name, lines);
    }
    return lines;
}

} // namespace numascape
