#pragma once

#include "core/model/cluster.h"

#include <unordered_map>

namespace numascape::io {

/// Appends a YAML document. Above 0, `moment` wraps the object in a Change of that moment.
void appendDocument(std::string& out, Value object, std::size_t moment = 0);

/// All of a catalog but its schedulers, as the objects that `load` makes it from.
std::vector<Value> catalogObjects(const Catalog& catalog);

/// Gives each distinct machine of a scenario an id of its own, and writes them all.
class MachineRegister {
public:
    /// Empty for null.
    std::string idOf(const MachinePtr& machine);
    /// Records that the node has its machine at the cursor.
    void serve(const NodeSpec& node);
    void appendTo(std::string& out) const;

private:
    struct Registered {
        MachinePtr machine;
        std::vector<Symbol> nodes;
    };

    std::map<std::string, Registered> machines_; ///< By id.
    std::unordered_map<MachinePtr, std::string> byAddress_;
    std::unordered_map<std::string, std::string> byContent_;
};

} // namespace numascape::io
