#pragma once

#include "core/io/objects/object.h"

#include <unordered_map>

namespace numascape::io {

/// Recently decoded pods by their likeness, from which their replicas are made. It serves one thread.
class PodMemo {
public:
    /// The own fields of a pod's Likeness.
    enum Slot { Name, Uid, NodeName };

    void remember(const Likeness& likeness, const Object& decoded);
    std::optional<Object> recall(const Likeness& likeness, int line) const;

private:
    std::unordered_map<std::string, std::pair<Origin, PodObject>> pods_;
};

} // namespace numascape::io
