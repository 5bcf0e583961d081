#pragma once

#include "core/io/objects/pod_object.h"
#include "core/model/cluster.h"

/// Our own kinds for what an input showed about its cluster: its refused pods, and what was and was not read.
namespace numascape::io {

/// It is not saved as a Pod, since its controller may have given its name to a new pod.
struct RefusedPodObject {
    PodObject pod;
    bool operator==(const RefusedPodObject&) const = default;
};

struct GapsObject {
    std::vector<InputGap> gaps;
    bool allPodsListed = false; ///< So a node without pods is truly empty.
    std::set<Symbol> listedKinds;
    std::map<Symbol, Symbol> contradictions;
    std::map<Symbol, Symbol> schedulerMessages;
    bool operator==(const GapsObject&) const = default;
};

RefusedPodObject readRefusedPod(const Value& object, SpecPool& specs);
GapsObject readGaps(const Value& object);

Value refusedPodValue(const RefusedPod& refused);
Value gapsValue(const GapsObject& gaps);

} // namespace numascape::io
