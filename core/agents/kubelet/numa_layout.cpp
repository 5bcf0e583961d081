#include "core/agents/kubelet/numa_layout.h"

#include <numeric>

namespace numascape::kubelet {

std::int64_t greatestSum(Mask mask, const Amounts& amounts, int count) {
    if (count <= 0)
        return 0;
    if (count >= widthOf(mask))
        return sumOver(mask, amounts);
    // The greatest so far, in descending order.
    Amounts top;
    int size = 0;
    for (const int position : Positions{mask}) {
        int place = size;
        for (; place > 0 && top[place - 1] < amounts[position]; --place)
            top[place] = top[place - 1];
        top[place] = amounts[position];
        size = std::min(size + 1, count);
    }
    return std::accumulate(top.begin(), top.begin() + size, std::int64_t{0});
}

NumaLayout::NumaLayout(TopologyPtr machine)
    : topology(std::move(machine)), count(static_cast<int>(topology->numaNodes.size())), sockets(count),
      socketCount(static_cast<int>(topology->sockets.size())) {
    for (int position = 0; position < count; ++position) {
        const NumaNode& node = at(position);
        all |= bitAt(position);
        cpuCounts[position] = node.cpus.size();
        for (const int cpu : node.cpus)
            sockets[position] |= bitAt(topology->places[cpu].socket % 64);
        if (node.distances.empty())
            continue;
        std::vector<std::int64_t> others(node.distances.begin(), node.distances.end());
        others.erase(others.begin() + position);
        std::ranges::sort(others);
        std::partial_sum(others.begin(), others.end(), nearest.emplace_back().begin() + 1);
    }
    withCpus = nodesOf(topology->cpus);
    for (const CpuSet& socket : topology->sockets)
        mostNodesInSocket = std::max(mostNodesInSocket, widthOf(nodesOf(socket)));
}

NumaSet NumaLayout::idsOf(Mask mask) const {
    NumaSet ids;
    for (const int position : Positions{mask})
        ids.insert(at(position).id);
    return ids;
}

Mask NumaLayout::maskOf(const NumaSet& ids) const {
    Mask mask = 0;
    for (const int position : Positions{all})
        if (ids.contains(at(position).id))
            mask |= bitAt(position);
    return mask;
}

CpuSet NumaLayout::cpusOf(Mask mask) const {
    CpuSet cpus;
    for (const int position : Positions{mask})
        cpus |= at(position).cpus;
    return cpus;
}

Mask NumaLayout::nodesOf(const CpuSet& cpus) const {
    Mask mask = 0;
    for (const int position : Positions{all})
        if (at(position).cpus.intersects(cpus))
            mask |= bitAt(position);
    return mask;
}

int NumaLayout::socketsTouchedBy(Mask mask) const {
    std::uint64_t touched = 0;
    for (const int position : Positions{mask})
        touched |= sockets[position];
    return std::popcount(touched);
}

std::int64_t NumaLayout::spreadOf(Mask mask) const {
    std::int64_t sum = 0;
    for (const int position : Positions{mask})
        sum += sumOver(mask, at(position).distances);
    return sum;
}

} // namespace numascape::kubelet
