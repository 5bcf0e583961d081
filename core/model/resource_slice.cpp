#include "core/model/resource_slice.h"

#include <algorithm>

namespace numascape {

const DeviceAttribute* SliceDevice::attribute(Symbol qualifiedName) const {
    if (const DeviceAttribute* found = attributes.find(qualifiedName))
        return found;
    const std::string_view whole = qualifiedName.str();
    const std::size_t slash = whole.find('/');
    if (slash == std::string_view::npos || driver != whole.substr(0, slash))
        return nullptr;
    const auto found =
        std::ranges::find_if(attributes, [&](const auto& entry) { return entry.first == whole.substr(slash + 1); });
    return found == attributes.end() ? nullptr : &found->second;
}

Symbol SliceDevice::gpu() const {
    static const Symbol parent{"parentUUID"};
    static const Symbol own{"uuid"};
    if (!driver.str().starts_with("gpu.") && !driver.str().starts_with("gaudi."))
        return {};
    for (const Symbol key : {parent, own})
        if (const DeviceAttribute* stated = attributes.find(key);
            stated && std::holds_alternative<Symbol>(stated->value))
            return std::get<Symbol>(stated->value);
    // Partitions that name no parent draw on its counters.
    return consumesCounters.empty() ? name : consumesCounters.begin()->first;
}

Symbol ResourceSlice::poolOn(Symbol node) const {
    if (nodeName.empty() || nodeName == node)
        return pool;
    std::string text = pool.str();
    const std::size_t at = text.find(nodeName.str());
    return at == std::string::npos ? pool : Symbol(text.replace(at, nodeName.str().size(), node.str()));
}

NodeSlices::NodeSlices(std::vector<ResourceSlice> slices) {
    if (slices.empty())
        return;
    std::ranges::sort(slices, {}, &ResourceSlice::name);
    std::vector<std::tuple<Symbol, Symbol, Symbol>> gpus;
    for (const ResourceSlice& slice : slices) {
        const auto isNewer = [&](const ResourceSlice& other) {
            return other.driver == slice.driver && other.pool == slice.pool && other.generation > slice.generation;
        };
        if (std::ranges::any_of(slices, isNewer))
            continue;
        for (const SliceDevice& device : slice.devices)
            if (const Symbol gpu = device.gpu(); !gpu.empty())
                gpus.emplace_back(slice.driver, slice.pool, gpu);
    }
    std::ranges::sort(gpus);
    const std::int64_t count = std::ranges::unique(gpus).begin() - gpus.begin();
    content_ = std::make_shared<const Content>(Content{std::move(slices), count});
}

bool NodeSlices::operator==(const NodeSlices& other) const {
    return content_ == other.content_ || std::ranges::equal(all(), other.all());
}

} // namespace numascape
