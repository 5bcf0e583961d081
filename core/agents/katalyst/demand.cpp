#include "core/agents/katalyst/demand.h"

namespace numascape::katalyst {
namespace {

Request readAsk(const Container& container, Role role) {
    Request request{.container = &container, .role = role};
    const auto state = [&](std::optional<std::int64_t>& amount, std::int64_t value) {
        request.plainAndReclaimed = request.plainAndReclaimed || amount.has_value();
        amount = value;
    };
    for (const auto& [name, quantity] : container.requests) {
        if (name == resource::cpu)
            state(request.cpuMilli, quantity.milli());
        else if (name == resource::reclaimedMillicpu)
            state(request.cpuMilli, quantity.units());
        else if (name == resource::memory || name == resource::reclaimedMemory)
            state(request.memory, quantity.units());
        else if (name == resource::netBandwidth)
            request.bandwidth = quantity.units();
    }
    return request;
}

} // namespace

Demand::Demand(Pod thePod, const Enhancement& defaults) : pod(std::move(thePod)), level(pod.spec->level) {
    const PodSpec& spec = *pod.spec;
    ignoresGrantErrors = level == KatalystLevel::Shared ||
                         (level == KatalystLevel::Invalid && spec.annotations.get(annotation::katalystLevel).empty());
    bypassesAgent = spec.isDaemon() && level != KatalystLevel::System;

    Enhancement merged = defaults;
    for (const Symbol name : enhancementAnnotations)
        merged.overwriteWith(Enhancement::of(spec, name));
    binding = merged.isOn(keys::binding);
    exclusive = binding && merged.isOn(keys::exclusive);
    restricted = merged.isOn(keys::restricted);
    namedPool = merged.get(keys::pool);
    namespaceType = merged.get(keys::namespaceType);

    const auto named =
        std::ranges::find(spec.containers, spec.annotations.get(mainContainerAnnotation), &Container::name);
    main = spec.initContainers.size() + (named == spec.containers.end() ? 0 : named - spec.containers.begin());
    requests.reserve(spec.initContainers.size() + spec.containers.size());
    for (const Container& container : spec.initContainers)
        requests.push_back(readAsk(container, Role::Init));
    for (const Container& container : spec.containers)
        requests.push_back(readAsk(container, requests.size() == main ? Role::Main : Role::Sidecar));
}

Phrase Demand::error() const {
    if (const std::string* rss = pod.spec->annotations.find(rssAnnotation); rss && !Quantity::parse(*rss))
        return phrase("katalyst", "The annotation %1 must be a quantity such as 3Gi, but is \"%2\".")
            .with(rssAnnotation, *rss);
    return poolNameError(level, namedPool);
}

Phrase poolNameError(KatalystLevel level, const std::string& pool) {
    if (level != KatalystLevel::Shared || (pool != reservePool && pool != reclaimPool))
        return {};
    return phrase("katalyst", "The pool name %1 is Katalyst's own; a shared pod needs another cpuset_pool.").with(pool);
}

} // namespace numascape::katalyst
