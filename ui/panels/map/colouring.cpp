#include "ui/panels/map/colouring.h"

#include <algorithm>
#include <array>
#include <set>
#include <unordered_set>

namespace numascape::ui {

Colouring Colouring::of(const MapOptions& options) {
    return {options.colourBy, options.colourBy == ColourBy::Resource ? options.resource : Symbol()};
}

MapOptions Colouring::appliedTo(MapOptions options) const {
    options.colourBy = by;
    options.resource = resource;
    options.overlay = nullptr;
    return options;
}

Phrase Colouring::title() const {
    if (by == ColourBy::Resource)
        return resource == resource::pods ? phrase("map", "Pod slots taken")
                                          : phrase("totals", "%1 requested").with(resource);
    const std::array titles{phrase("map", "CPU requested"),  phrase("map", "Memory requested"),
                            phrase("map", "Exclusive CPUs"), phrase("map", "QoS classes"),
                            phrase("map", "Score"),          phrase("map", "GPUs requested"),
                            phrase("use", "CPU used"),       phrase("use", "Memory used")};
    return titles[static_cast<std::size_t>(by)];
}

std::string Colouring::name() const {
    static constexpr std::array names{"cpu", "memory", "exclusive", "qos", "score", "gpu", "cpu-used", "memory-used"};
    return by == ColourBy::Resource ? resource.str() : names[static_cast<std::size_t>(by)];
}

std::vector<Colouring> colouringsFor(const Cluster& cluster) {
    std::unordered_set<Symbol> offered;
    for (const NodePtr& node : cluster.nodes)
        for (const auto& [name, amount] : node->allocatable)
            if (amount > 0 && name != resource::cpu && name != resource::memory)
                offered.insert(name);
    std::vector<Colouring> all{
        {ColourBy::Cpu}, {ColourBy::Memory}, {ColourBy::ExclusiveCpus}, {ColourBy::QosMix}, {ColourBy::Score}};
    if (cluster.catalog->use)
        all.insert(all.begin() + 2, {{ColourBy::CpuUsed}, {ColourBy::MemoryUsed}});
    const auto kindsOfGpu = std::ranges::count_if(offered, resource::isGpu);
    if (kindsOfGpu > 0)
        all.push_back({ColourBy::Gpus});
    for (const Symbol name : std::set(offered.begin(), offered.end()))
        if ((kindsOfGpu > 1 || !resource::isGpu(name)) && name != resource::claimedGpus)
            all.push_back({ColourBy::Resource, name});
    return all;
}

} // namespace numascape::ui
