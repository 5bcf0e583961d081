#pragma once

#include "core/model/node.h"
#include "core/planning/sizing/promises.h"

#include <map>
#include <span>

namespace numascape::sizing {

/// Arithmetic on what one pool's pods request and its nodes offer. It guides the search, and only placing decides.
class PoolTotals {
public:
    struct Strain {
        enum class Loss { None, Nodes, Zone };

        Symbol resource;
        double share = 0; ///< Of the room that the promises leave.
        Loss loss = Loss::None;
    };

    explicit PoolTotals(const Promises& promises) : promises_(promises) {}
    /// Of these nodes, and the pods on them.
    PoolTotals(const Promises& promises, std::span<const NodePtr> nodes);

    void addPod(const Pod& pod);
    /// Only its room counts: what its DaemonSets and static pods leave. A cordoned node has none.
    void addNode(const Node& node) { count(node, 1); }
    void removeNode(const Node& node) { count(node, -1); }

    /// That of the scarcest resource.
    Strain strain() const;
    bool hold() const;

private:
    struct Room {
        double all = 0;
        double largest = 0; ///< Of any node that was ever added.
        std::map<Symbol, double> byZone;
    };

    void count(const Node& node, double sign);

    Promises promises_;
    Resources demand_;
    SymbolMap<Room> room_{{resource::pods, Room()}};
};

} // namespace numascape::sizing
