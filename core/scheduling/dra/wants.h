#pragma once

#include "core/model/cluster.h"

#include <vector>

namespace numascape::scheduling::dra {

/// A pod's unallocated claims as flat lists, in the order of the search. It names no claim, so all pods that ask for
/// the same can share it.
struct Wants {
    struct Option {
        std::size_t request = 0;
        const DeviceOption* asked = nullptr;
        const DeviceClass* deviceClass = nullptr; ///< Null if there is no such class.
        Symbol name;                              ///< As `DeviceRequest::nameOf` gives it.
        std::vector<std::size_t> constraints;     ///< Those that cover it.
    };
    struct Request {
        std::size_t claim = 0;
        std::size_t firstOption = 0;
        std::size_t endOption = 0;
    };
    struct Constraint {
        const DeviceConstraint* asked = nullptr;
        std::size_t lastRequest = 0; ///< That it covers.
    };

    Wants(std::vector<DeviceClaim> unallocated, const Catalog& catalog);
    /// The lists point into `claims`.
    Wants(const Wants&) = delete;

    std::vector<DeviceClaim> claims;
    std::vector<Request> requests;
    std::vector<Option> options;
    std::vector<Constraint> constraints;
};

} // namespace numascape::scheduling::dra
