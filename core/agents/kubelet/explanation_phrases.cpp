#include "core/agents/kubelet/explanation_phrases.h"

#include "core/model/ranges.h"
#include "core/model/resources.h"

namespace numascape::kubelet {
namespace {

bool isInBytes(Symbol name) {
    return name == resource::memory || resource::isHugepages(name);
}

} // namespace

Phrase countedAmount(Symbol name, std::int64_t amount) {
    if (isInBytes(name))
        return phrase("kubelet", "%1 of %2").with(Bytes{amount}, resource::title(name));
    if (amount <= INT32_MAX && name == resource::cpu)
        return phrase("kubelet", "%n CPU(s)", nullptr, amount);
    if (amount <= INT32_MAX && resource::isGpu(name))
        return phrase("kubelet", "%n GPU(s)", nullptr, amount);
    return phrase("kubelet", "%1 × %2").with(amount, resource::title(name));
}

Phrase bareAmount(Symbol name, std::int64_t amount) {
    return isInBytes(name) ? Phrase(Bytes{amount}) : Phrase(amount);
}

Phrase needsOf(const HintList& list) {
    return listOf(
        mapped(list.supplies, [](const Supply& supply) { return countedAmount(supply.resource, supply.need); }));
}

Phrase policyInWords(const std::string& name) {
    if (name == "none")
        return phrase("kubelet", "no topology policy");
    return name == "single-numa-node" ? name : phrase("kubelet", "topology policy %1").with(name);
}

Phrase nodesNamed(Mask nodes, const NumaLayout& numa) {
    return (widthOf(nodes) == 1 ? phrase("kubelet", "NUMA node %1") : phrase("kubelet", "NUMA nodes %1"))
        .with(numa.idsOf(nodes));
}

Phrase freeByNode(const Supply& supply, const NumaLayout& numa) {
    constexpr std::size_t mostNamed = 4;
    std::vector<int> nodes;
    for (const int position : Positions{numa.all})
        if ((*supply.capacity)[position] > 0)
            nodes.push_back(position);
    if (nodes.size() > mostNamed)
        std::ranges::sort(nodes, {}, [&](int position) { return std::pair(-supply.free[position], position); });
    std::vector<Phrase> parts;
    for (std::size_t i = 0; i < std::min(nodes.size(), mostNamed); ++i)
        parts.push_back(
            phrase("kubelet", "%1 on %2")
                .with(bareAmount(supply.resource, supply.free[nodes[i]]), nodesNamed(bitAt(nodes[i]), numa)));
    if (nodes.size() > mostNamed)
        parts.push_back(phrase("kubelet", "no more on any other"));
    return listOf(std::move(parts));
}

} // namespace numascape::kubelet
