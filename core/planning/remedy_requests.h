#pragma once

#include "core/planning/remedy_trial.h"

namespace numascape {

/// Tries the remedies that change what the pod asks for: its init containers, whole cores, and less of each resource.
void changeRequests(RemedyTrial& trial, std::vector<Found>& found);

} // namespace numascape
