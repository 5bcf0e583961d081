#include "core/model/agent.h"

namespace numascape {

Admission Agent::update(const Pod& pod, const Node& /*node*/, Trace* /*trace*/) {
    return {.grants = grantsOf(pod)};
}

} // namespace numascape
