#include "core/model/admission_objects.h"

namespace numascape {

void LimitRange::giveDefaults(PodSpec& spec) const {
    const auto fill = [](Quantities& stated, const Quantities& defaults) {
        for (const auto& [name, amount] : defaults)
            if (!stated.contains(name))
                stated[name] = amount;
    };
    for (auto* containers : {&spec.initContainers, &spec.containers}) {
        for (Container& each : *containers) {
            fill(each.requests, requests);
            fill(each.limits, limits);
        }
    }
}

} // namespace numascape
