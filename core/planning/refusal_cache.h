#pragma once

#include "core/model/cluster.h"

namespace numascape {

/// Remembers which nodes refused pods of one spec, so that the next replica does not ask them again.
class RefusalCache {
public:
    /// A node that has changed may answer otherwise.
    void noteChange(NodeIndex node);
    /// By NodeIndex: the `excluded` nodes, and those that refused this spec and have not changed since. The caller
    /// marks further refusals in it. The reference lasts until the next call.
    std::vector<bool>& nodesToSkip(const PodSpecPtr& spec, const std::vector<bool>& excluded);

private:
    struct Entry {
        PodSpecPtr spec;
        std::vector<bool> skipped;
        std::size_t changesSeen = 0;
    };

    std::vector<Entry> entries_;
    std::vector<NodeIndex> changes_;
};

} // namespace numascape
