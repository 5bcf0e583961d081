#pragma once

#include "core/model/pod.h"

/// The objects by which the API server completes a new pod, or refuses it.
namespace numascape {

/// On a new pod whose class was not in the input, so that it can take the class when a later file brings it.
inline const Symbol missingPriorityClass{"numascape/missing-priority-class"};
inline const Symbol missingRuntimeClass{"numascape/missing-runtime-class"};

struct PriorityClass {
    std::int32_t value = 0;
    bool globalDefault = false;
    bool neverPreempts = false;
    bool operator==(const PriorityClass&) const = default;
};

struct LimitRange {
    struct Bounds {
        Quantities min;
        Quantities max;
        Quantities maxRatio; ///< Of the limit to the request.
        bool operator==(const Bounds&) const = default;
    };

    Symbol namespaceName;
    Quantities requests; ///< For a container that states none, like `limits`.
    Quantities limits;
    Bounds container;
    Bounds pod;

    void giveDefaults(PodSpec& spec) const;
    bool operator==(const LimitRange&) const = default;
};

struct ResourceQuota {
    Symbol namespaceName;
    Quantities hard;
    std::vector<Requirement> scopes; ///< Each has a scope's name as its key.
    Quantities reported;             ///< Its `status.used`.
    Quantities unseen;               ///< The part of that which no pod or claim of the input accounts for.
    bool operator==(const ResourceQuota&) const = default;
};

struct RuntimeClass {
    Quantities overhead;
    Labels nodeSelector;
    std::vector<Toleration> tolerations;
    bool onlyProved = false; ///< It was not read, but a stored pod shows its overhead.
    bool operator==(const RuntimeClass&) const = default;
};

} // namespace numascape
