#pragma once

#include "core/model/phrase.h"

namespace numascape {

enum class QosClass { Guaranteed, Burstable, BestEffort };

enum class KatalystLevel { Dedicated, Shared, Reclaimed, System, Invalid };

/// How a pod is named and coloured: by its Katalyst level if it states one, else by its Kubernetes class.
enum class PodClass { Guaranteed, Burstable, BestEffort, Dedicated, Shared, Reclaimed, System };
inline constexpr std::size_t podClassCount = 7;

namespace annotation {
inline const Symbol katalystLevel{"katalyst.kubewharf.io/qos_level"};
} // namespace annotation

KatalystLevel parseKatalystLevel(std::string_view text);
/// Upstream's spelling, such as "shared_cores"; "" for an invalid level.
std::string_view nameOf(KatalystLevel level);
/// "Guaranteed" to "BestEffort", then upstream's names of the levels.
std::string_view nameOf(PodClass podClass);
Phrase titleOf(PodClass podClass);

} // namespace numascape
