#pragma once

#include "core/planning/remedy_trial.h"

#include <cstddef>
#include <vector>

namespace numascape {

/// One of the pod's resource claims that can be changed for it alone.
struct OwnClaim {
    std::size_t entry = 0;
    DeviceClaim devices;
};

std::vector<OwnClaim> ownClaimsOf(const RemedyTrial& trial);
/// Tries the pod with `claim` in place of that entry's. The remedy also names the template or claim to be changed.
Found attemptWithClaim(RemedyTrial& trial, Phrase action, std::size_t entry, DeviceClaim claim,
                       std::vector<Step> changes = {});

/// For a pod that does not get its devices: corrects a name, or asks for less.
void loosenClaims(RemedyTrial& trial, std::vector<Found>& found);
/// For a pod whose CPUs are far from its claimed devices: claims the CPUs too, or selects near devices.
void alignClaims(RemedyTrial& trial, std::vector<Found>& found);

} // namespace numascape
