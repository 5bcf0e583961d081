#pragma once

#include "core/model/pod.h"

#include <mutex>
#include <unordered_set>

namespace numascape::io {

/// Makes pods of equal content share one spec, which is what lets the scheduler share its work. For any thread.
class SpecPool {
public:
    PodSpecPtr share(const PodSpecPtr& spec);
    /// Applies the API server's defaults first.
    PodSpecPtr make(PodSpec spec) { return share(makePodSpec(std::move(spec))); }

private:
    struct Hashed {
        std::size_t hash;
        PodSpecPtr spec;
        bool operator==(const Hashed& other) const { return spec == other.spec || *spec == *other.spec; }
    };
    struct StoredHash {
        std::size_t operator()(const Hashed& entry) const { return entry.hash; }
    };

    std::mutex mutex_;
    std::unordered_set<Hashed, StoredHash> specs_;
};

} // namespace numascape::io
