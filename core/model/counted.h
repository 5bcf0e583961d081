#pragma once

#include "core/model/phrase.h"

namespace numascape {

/// "1 CPU", "0.5 CPUs": for an amount that %n cannot hold, or a sentence whose %n counts something else.
inline Phrase countedCpus(Millicores cpus) {
    return phrase("resources", "%1 {CPU|CPUs}", nullptr, cpus.count == 1000 ? 1 : 2).with(cpus);
}

} // namespace numascape
