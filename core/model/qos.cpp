#include "core/model/qos.h"

#include <algorithm>
#include <array>
#include <span>

namespace numascape {
namespace {

constexpr std::array<std::string_view, podClassCount> podClassNames{
    "Guaranteed", "Burstable", "BestEffort", "dedicated_cores", "shared_cores", "reclaimed_cores", "system_cores"};
constexpr auto levelNames = std::span(podClassNames).subspan<static_cast<std::size_t>(PodClass::Dedicated)>();

} // namespace

KatalystLevel parseKatalystLevel(std::string_view text) {
    return static_cast<KatalystLevel>(std::ranges::find(levelNames, text) - levelNames.begin());
}

std::string_view nameOf(KatalystLevel level) {
    return level == KatalystLevel::Invalid ? "" : levelNames[static_cast<std::size_t>(level)];
}

std::string_view nameOf(PodClass podClass) {
    return podClassNames[static_cast<std::size_t>(podClass)];
}

Phrase titleOf(PodClass podClass) {
    switch (podClass) {
    case PodClass::Dedicated:
        return phrase("Katalyst levels", "dedicated");
    case PodClass::Shared:
        return phrase("Katalyst levels", "shared");
    case PodClass::Reclaimed:
        return phrase("Katalyst levels", "reclaimed");
    case PodClass::System:
        return phrase("Katalyst levels", "system");
    default:
        return std::string(nameOf(podClass));
    }
}

} // namespace numascape
