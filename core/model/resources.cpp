#include "core/model/resources.h"

namespace numascape {
namespace resource {

bool isHugepages(Symbol name) {
    return name.str().starts_with("hugepages-");
}

bool isExtended(Symbol name) {
    const std::string& text = name.str();
    return text.find('/') != std::string::npos && text.find("kubernetes.io/") == std::string::npos;
}

bool isGpu(Symbol name) {
    return name.str().ends_with("/gpu") || name.str().starts_with("gpu.intel.com/");
}

bool isPartOfGpu(Symbol name) {
    return !isGpu(name) && (name.str().starts_with("nvidia.com/mig-") || name.str().find("/gpu") != std::string::npos);
}

Symbol hugepages(std::int64_t pageBytes) {
    const bool inKibibytes = pageBytes < mebibyte && pageBytes % 1024 == 0;
    return Symbol("hugepages-" +
                  (inKibibytes ? std::to_string(pageBytes / 1024) + "Ki" : Quantity::fromUnits(pageBytes).str()));
}

Phrase title(Symbol name) {
    if (name == cpu)
        return phrase("resources", "CPU");
    if (name == memory)
        return phrase("resources", "memory");
    if (name == pods)
        return phrase("resources", "pods");
    if (name == ephemeralStorage)
        return phrase("resources", "storage");
    if (name == reclaimedMillicpu)
        return phrase("resources", "reclaimed CPU");
    if (name == reclaimedMemory)
        return phrase("resources", "reclaimed memory");
    if (name == netBandwidth)
        return phrase("resources", "bandwidth");
    return isGpu(name) ? phrase("resources", "GPU") : Phrase(name);
}

Phrase amount(Symbol name, std::int64_t value) {
    if (name == cpu || name == reclaimedMillicpu)
        return Millicores{value};
    if (name == memory || name == ephemeralStorage || name == reclaimedMemory || isHugepages(name))
        return Bytes{value};
    return value;
}

} // namespace resource

Resources toResources(const Quantities& quantities) {
    Resources resources;
    for (const auto& [name, quantity] : quantities)
        resources[name] = name == resource::cpu ? quantity.milli() : quantity.units();
    return resources;
}

Quantities toQuantities(const Resources& resources) {
    Quantities quantities;
    for (const auto& [name, value] : resources)
        quantities[name] = name == resource::cpu ? Quantity::fromMilli(value) : Quantity::fromUnits(value);
    return quantities;
}

std::int64_t saturatingAdd(std::int64_t left, std::int64_t right) {
    return (Int128(left) + right).saturated();
}

Resources& operator+=(Resources& total, const Resources& more) {
    for (const auto& [name, value] : more) {
        std::int64_t& sum = total[name];
        sum = saturatingAdd(sum, value);
    }
    return total;
}

Quantities& operator+=(Quantities& total, const Quantities& more) {
    for (const auto& [name, quantity] : more)
        total[name] += quantity;
    return total;
}

void raiseTo(Quantities& highest, const Quantities& other) {
    for (const auto& [name, quantity] : other) {
        Quantity& held = highest[name];
        held = std::max(held, quantity);
    }
}

} // namespace numascape
