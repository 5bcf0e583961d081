#pragma once

#include "core/model/pod.h"

/// The objects from which the API server completes a new pod.
namespace numascape {

struct PriorityClass {
    std::int32_t value = 0;
    bool globalDefault = false;
    bool neverPreempts = false;
    bool operator==(const PriorityClass&) const = default;
};

/// What a LimitRange gives a container that states none.
struct LimitRange {
    Symbol namespaceName;
    Quantities requests;
    Quantities limits;
    bool operator==(const LimitRange&) const = default;
};

struct RuntimeClass {
    Quantities overhead;
    Labels nodeSelector;
    std::vector<Toleration> tolerations;
    bool onlyProved = false; ///< It was not read, but a stored pod shows its overhead.
    bool operator==(const RuntimeClass&) const = default;
};

} // namespace numascape
