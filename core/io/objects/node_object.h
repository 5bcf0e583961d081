#pragma once

#include "core/io/syntax/shape.h"
#include "core/model/node.h"

namespace numascape::io {

struct NodeObject {
    NodeSpec spec; ///< Without a machine.
    bool statesVersion = false;
    bool operator==(const NodeObject& other) const;
};

/// A NodeResourceTopology: what a node's exporter says of its NUMA nodes and its policy.
struct NodeZones {
    struct Zone {
        int id = 0;
        Resources capacity;
        Resources allocatable;
        Resources available;          ///< Only of the rows that state it.
        std::map<int, int> distances; ///< By NUMA id.
        bool operator==(const Zone&) const = default;
    };

    std::vector<Zone> zones;
    std::string policy; ///< As a KubeletConfiguration spells it, like the scope; empty if it is not stated.
    std::string scope;
    bool operator==(const NodeZones&) const = default;
};

const Shape& nodeShape();
NodeObject readNode(const Value& object);
Value nodeValue(const NodeSpec& spec);

NodeZones readNodeZones(const Value& object);

} // namespace numascape::io
