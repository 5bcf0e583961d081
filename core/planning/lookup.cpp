#include "core/planning/lookup.h"

#include "core/planning/unknowns.h"

namespace numascape {

InputError unknownPod(Symbol key) {
    return InputError(phrase("planning", "there is no pod \"%1\"").with(key));
}

Cluster::Located requirePod(const Cluster& cluster, Symbol key) {
    if (auto found = cluster.findPod(key))
        return *std::move(found);
    if (const RefusedPod* refused = findRefusal(*cluster.catalog, key))
        return {refused->pod};
    throw unknownPod(key);
}

NodeIndex requireNode(const Cluster& cluster, Symbol name) {
    if (const auto index = cluster.indexOf(name))
        return *index;
    throw InputError(phrase("planning", "there is no node \"%1\"").with(name));
}

} // namespace numascape
