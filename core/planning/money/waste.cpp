#include "core/planning/money/waste.h"

#include "core/planning/sorting.h"

#include <utility>

namespace numascape {

std::vector<Waste> wasteOf(const Census& census, const Costs& costs) {
    const Cluster& cluster = *census.cluster();
    std::vector<Waste> all;
    for (const Pool& pool : census.pools()) {
        const Bill bill = costs.of(pool);
        all.push_back(
            {Waste::Kind::Idle, pool.name, bill.idle, bill.unclaimed, cluster.nodes[pool.nodes.front()]->name()});
    }
    for (const Workload& workload : census.workloads()) {
        Waste waste{.kind = Waste::Kind::Unused, .name = workload.key, .pod = workload.pods.front().pod.key};
        for (const Cluster::Located& at : workload.pods)
            if (const double unused = costs.of(at).unused; unused > 0) {
                waste.cost += unused;
                waste.amounts += unusedBy(at.pod, *cluster.catalog);
            }
        all.push_back(std::move(waste));
    }
    std::erase_if(all, [](const Waste& waste) { return waste.cost <= 0; });
    sortKeepingTies(all, [](const Waste& waste) { return -waste.cost; });
    return all;
}

} // namespace numascape
