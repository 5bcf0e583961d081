#include "core/agents/volcano/resource_fit.h"

#include "core/agents/general_check.h"

namespace numascape::volcano {

std::int64_t requestOf(const PodSpec& pod, Symbol resource) {
    if (resource == resource::pods)
        return 1;
    const auto amountOf = [resource](const Container& container) {
        const Quantity amount = container.requests.get(resource);
        return resource == resource::cpu ? amount.milli() : amount.units();
    };
    std::int64_t total = 0;
    for (const Container& container : pod.containers)
        total = saturatingAdd(total, amountOf(container));
    for (const Container& container : pod.initContainers)
        total = std::max(total, amountOf(container));
    return total;
}

std::vector<Demand> demandsOf(const PodSpec& pod) {
    std::vector<Demand> demands;
    for (const Symbol name : {resource::cpu, resource::memory, resource::pods})
        demands.push_back({name, requestOf(pod, name)});
    for (const auto& [name, amount] : pod.request)
        if (std::ranges::count(demands, name, &Demand::resource) == 0 && requestOf(pod, name) > 0)
            demands.push_back({name, requestOf(pod, name)});
    return demands;
}

std::optional<Admission> shortageOn(const PodSpec& pod, const Node& node) {
    for (Demand& demand : demandsOf(pod)) {
        demand.allocatable = node.allocatable.get(demand.resource);
        for (const Resident& resident : node.residents)
            demand.used = saturatingAdd(demand.used, requestOf(*resident.pod.spec, demand.resource));
        if (!demand.fits()) {
            Admission refusal = outOf(demand.resource, demand.needed, demand.used, demand.allocatable);
            refusal.reason = refusal.message = demand.reason();
            return refusal;
        }
    }
    return std::nullopt;
}

} // namespace numascape::volcano
