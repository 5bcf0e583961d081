#pragma once

#include "core/io/objects/object.h"

#include <unordered_map>

namespace numascape::io {

/// Recently decoded pods by their fingerprint, from which their replicas are made. It serves one thread.
class PodMemo {
public:
    /// The own fields of a pod's Fingerprint.
    enum Slot { Name, Uid, NodeName, StartTime, NominatedNode };

    void remember(const Fingerprint& fingerprint, const Object& decoded);
    std::optional<Object> recall(const Fingerprint& fingerprint, int line) const;

private:
    std::unordered_map<std::string, std::pair<Origin, PodObject>> pods_;
};

} // namespace numascape::io
