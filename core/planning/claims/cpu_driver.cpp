#include "core/planning/claims/cpu_driver.h"

#include "core/model/agent.h"
#include "core/model/occupancy.h"
#include "core/planning/splits.h"

#include <cstdint>
#include <string>

namespace numascape::cpu_driver {

DeviceClass deviceClass() {
    return {{Symbol("device.driver == \"dra.cpu\"")}};
}

ResourceSlice sliceFor(const Node& node) {
    const CpuSet reserved = cpusOfGroups(node.agent->occupancy(node), CpuGroup::Kind::Reserved);
    ResourceSlice slice{.name = Symbol(node.name().str() + '-' + name.str()),
                        .driver = name,
                        .pool = node.name(),
                        .generation = 1,
                        .nodeName = node.name()};
    for (const NumaNode& numa : node.topology()->numaNodes) {
        const std::int64_t cpus = (numa.cpus - reserved).size();
        if (cpus == 0)
            continue;
        SliceDevice& device = slice.devices.emplace_back(
            SliceDevice{.driver = name,
                        .name = Symbol("cpudevnuma" + std::to_string(1000 + numa.id).substr(1)),
                        .capacity = {{Symbol("dra.cpu/cpu"), {Quantity::fromUnits(cpus)}}},
                        .allowMultipleAllocations = true});
        for (const Symbol attribute : {numaAttributes[0], numaAttributes[1], Symbol("dra.cpu/numaNodeID")})
            device.attributes[attribute] = {std::int64_t{numa.id}};
    }
    return slice;
}

} // namespace numascape::cpu_driver
