#pragma once

#include "core/scheduling/dra/pod_claims.h"

#include <optional>
#include <string>

/// What became of a pod's claims, in kube-scheduler's words and in plain ones.
namespace numascape::scheduling::dra {

/// Something that keeps a pod off every node.
struct Obstacle {
    enum class Stage { Queue, PreFilter, Filter };

    Stage stage = Stage::Queue;
    std::string message; ///< In upstream's words.
    Phrase brief;
    Phrase cause;
    Phrase unchecked; ///< If the fault is not the scheduler's, but that Numascape cannot tell.
};

/// Nothing if the nodes can be searched.
std::optional<Obstacle> obstacleBeforeSearch(const PodClaims& claims);
/// For an attempt that aborts.
Obstacle obstacleIn(const PodClaims::Attempt& attempt, const PodClaims& claims, Symbol node);
Phrase briefOf(Shortfall::Kind kind);
/// For an attempt that found nothing.
Phrase causeOf(const PodClaims::Attempt& attempt, const PodClaims& claims);

/// "PCIe root" for "resource.kubernetes.io/pcieRoot"; an unknown attribute without its domain.
Phrase attributeTitle(Symbol attribute);
/// "4 of gpu.nvidia.com"
Phrase amountAsked(const DeviceOption& option);

} // namespace numascape::scheduling::dra
