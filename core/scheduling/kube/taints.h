#pragma once

#include "core/model/pod.h"

#include <span>

namespace numascape::scheduling::kube {

/// The first of a node's taints that keeps the pod off it; null if none does.
inline const Taint* barringTaint(const PodSpec& spec, std::span<const Taint> taints) {
    for (const Taint& taint : taints)
        if (taint.effect != TaintEffect::PreferNoSchedule && !spec.tolerates(taint))
            return &taint;
    return nullptr;
}

} // namespace numascape::scheduling::kube
