#pragma once

#include "core/io/objects/use_object.h"

#include <unordered_map>

namespace numascape::io {

/// Tells which workload a measured pod belongs to, although the pod itself may be long gone.
class PodFinder {
public:
    struct Found {
        const Workload* workload = nullptr;
        PodSpecPtr spec; ///< The pod's own, or else that of another replica.
        bool present = false;
    };

    explicit PodFinder(const Cluster& cluster);

    const std::vector<Workload>& workloads() const { return workloads_; }
    std::optional<Found> find(Symbol namespaceName, Symbol podName) const;
    /// Fills in what a table left open about its names. A namespace that cannot be told stays empty.
    UseReadings withFullNames(UseReadings readings) const;

private:
    const Workload* makerOf(Symbol namespaceName, std::string_view podName) const;
    std::vector<Symbol> namespacesWith(Symbol podName) const;

    std::vector<Workload> workloads_;
    std::unordered_map<Symbol, Found> byKey_;
    std::vector<Symbol> namespaces_;
};

} // namespace numascape::io
