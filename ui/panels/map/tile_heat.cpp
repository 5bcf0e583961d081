#include "ui/panels/map/tile_heat.h"

#include "core/model/use.h"
#include "ui/base/paint/figures.h"

namespace numascape::ui {
namespace {

Symbol resourceOf(const MapOptions& options) {
    if (options.colourBy == ColourBy::Resource)
        return options.resource;
    return options.colourBy == ColourBy::Memory ? resource::memory : resource::cpu;
}

bool hasCell(const NumaNode& numa) {
    return !numa.cpus.empty() || numa.memory > 0;
}

Patch freeCpusPatch(const CpuSet& among, const std::optional<CpuSet>& free) {
    if (!free || among.empty())
        return {};
    return {.heat = 1 - fractionOf(among.countIn(*free), among.size()), .figure = among.countIn(*free)};
}

void addToMix(Patch::Mix& mix, PodClass podClass, std::int64_t millicores, std::int64_t allocatable) {
    mix[static_cast<std::size_t>(podClass)] += fractionOf(millicores, allocatable);
}

Load gpuLoadOf(const Node& node, Symbol namespaceName) {
    Load gpus;
    for (const auto& [name, amount] : node.allocatable)
        if (resource::isGpu(name))
            gpus += loadOf(node, name, namespaceName);
    return gpus;
}

} // namespace

Load measureOf(const Node& node, const MapOptions& options) {
    if (options.colourBy == ColourBy::Gpus)
        return gpuLoadOf(node, options.namespaceName);
    if (options.colourBy != ColourBy::ExclusiveCpus)
        return loadOf(node, resourceOf(options), options.namespaceName);
    const std::optional<CpuSet> free = cpusFreeToPin(node, node.agent->occupancy(node));
    return free ? Load{node.topology()->cpus.size() - free->size(), node.topology()->cpus.size()} : Load();
}

Load usedLoadOf(const Node& node, const Catalog& catalog, const MapOptions& options) {
    const Symbol name = options.colourBy == ColourBy::MemoryUsed ? resource::memory : resource::cpu;
    const UseTotal used = useOf(node, catalog, options.namespaceName);
    if (used != UseTotal() && (!used.of(name) || !isMostlyKnown(used)))
        return {};
    return {used.of(name).value_or(0), node.allocatable.get(name)};
}

std::vector<Phrase> describeUse(const Node& node, const Catalog& catalog, Symbol namespaceName) {
    std::vector<Phrase> lines;
    if (!catalog.use)
        return lines;
    const UseTotal used = useOf(node, catalog, namespaceName);
    for (const Symbol name : {resource::cpu, resource::memory})
        if (const std::optional<std::int64_t> amount = used.of(name))
            lines.push_back(
                (name == resource::cpu ? phrase("use", "CPU used: %1 (%2)") : phrase("use", "Memory used: %1 (%2)"))
                    .with(requestedShare(*amount, node.allocatable.get(name)), resource::amount(name, *amount)));
    if (used.estimated > 0)
        lines.push_back(phrase("use", "The use of %n new pod(s) is estimated", nullptr, used.estimated));
    if (used.unknown > 0)
        lines.push_back(phrase("use", "The use of %n pod(s) is unknown", nullptr, used.unknown));
    return lines;
}

Patch patchOf(const Load& load) {
    if (load.allocatable <= 0)
        return {};
    return {.heat = load.share().fraction, .figure = load.share()};
}

Patch patchOfNode(const Node& node, const MapOptions& options) {
    const Load load = measureOf(node, options);
    Patch patch = patchOf(load);
    if (options.colourBy == ColourBy::ExclusiveCpus)
        patch.figure = patch.heat        ? Phrase(load.allocatable - load.requested)
                       : node.topology() ? phrase("map", "no pinning")
                                         : Phrase();
    if (options.colourBy != ColourBy::QosMix)
        return patch;
    // Reclaimed CPU is lent from what others request, so it shows in the mix but adds nothing to the total.
    Patch::Mix& mix = patch.mix.emplace();
    for (const Resident& resident : node.residents)
        if (const PodSpec& spec = *resident.pod.spec;
            options.namespaceName.empty() || spec.namespaceName == options.namespaceName)
            for (const Symbol name : {resource::cpu, resource::reclaimedMillicpu})
                addToMix(mix, spec.podClass, spec.request.get(name), load.allocatable);
    return patch;
}

std::vector<Patch> patchesOfNumaNodes(const Node& node, const MapOptions& options) {
    const bool ofWholeNodes = options.colourBy == ColourBy::Gpus ||
                              (options.colourBy == ColourBy::Resource && !resource::isHugepages(options.resource));
    if (!node.topology() || ofWholeNodes)
        return {};
    const std::vector<NumaNode>& numaNodes = node.topology()->numaNodes;
    const Occupancy occupancy = node.agent->occupancy(node);
    std::vector<Patch> patches;
    if (options.colourBy == ColourBy::ExclusiveCpus) {
        const std::optional<CpuSet> free = cpusFreeToPin(node, occupancy);
        for (const NumaNode& numa : numaNodes)
            if (free && hasCell(numa))
                patches.push_back(freeCpusPatch(numa.cpus, free));
        return patches;
    }

    const bool mixes = options.colourBy == ColourBy::QosMix;
    const auto spread = [&](Symbol name) { return numaLoadsOf(node, occupancy, name, options.namespaceName); };
    const std::vector<NumaLoad> loads = spread(resourceOf(options));
    const std::vector<NumaLoad> lent = mixes ? spread(resource::reclaimedMillicpu) : std::vector<NumaLoad>();
    for (std::size_t at = 0; at < numaNodes.size(); ++at) {
        if (!hasCell(numaNodes[at]))
            continue;
        const Load& load = loads[at].load;
        Patch& patch = patches.emplace_back(patchOf(load));
        if (!mixes) {
            patch.pinned = requestedShare(loads[at].pinned, load.allocatable).fraction;
            continue;
        }
        Patch::Mix& mix = patch.mix.emplace();
        for (const NumaLoad* numa : {&loads[at], &lent[at]})
            for (const NumaLoad::Part& part : numa->parts)
                addToMix(mix, part.podClass, part.amount, load.allocatable);
    }
    return patches;
}

std::vector<Phrase> describeRequests(const Node& node, Symbol namespaceName) {
    const Occupancy occupancy = node.agent->occupancy(node);
    std::vector<Phrase> lines;
    for (const Symbol name : {resource::cpu, resource::memory}) {
        const auto figures = [name](const Load& load) {
            return phrase("map", "%1 (%2 of %3)")
                .with(load.share(), resource::amount(name, load.requested), resource::amount(name, load.allocatable));
        };
        const Phrase total = figures(loadOf(node, name, namespaceName));
        const Phrase title = name == resource::cpu ? phrase("map", "CPU requested") : phrase("map", "Memory requested");
        lines.push_back(phrase("map", "%1: %2").with(title, total));
        const std::vector<NumaLoad> loads = numaLoadsOf(node, occupancy, name, namespaceName);
        // Without pinning, every NUMA node has the node's own share.
        if (std::ranges::none_of(loads, [](const NumaLoad& numa) { return numa.pinned > 0; })) {
            if (!loads.empty())
                lines.back() = phrase("map", "%1, none of it pinned").with(lines.back());
            continue;
        }
        for (const NumaLoad& numa : loads)
            if (numa.load.allocatable > 0)
                lines.push_back(phrase("map", "– NUMA %1: %2, %3 pinned")
                                    .with(numa.numaNode, figures(numa.load), resource::amount(name, numa.pinned)));
    }
    if (const Load gpus = gpuLoadOf(node, namespaceName); gpus.allocatable > 0)
        lines.push_back(phrase("map", "%1: %2")
                            .with(phrase("map", "GPUs requested"),
                                  phrase("map", "%1 (%2 of %3)").with(gpus.share(), gpus.requested, gpus.allocatable)));
    return lines;
}

} // namespace numascape::ui
