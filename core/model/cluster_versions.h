#pragma once

#include "core/model/cluster.h"

#include <set>

namespace numascape {

std::set<KubernetesVersion> kubeletVersionsOf(const Cluster& cluster);
/// "Kubernetes 1.33", or "Kubernetes 1.34, kubelets 1.32 to 1.34".
Phrase describeVersions(const Cluster& cluster);
/// The `reservationAbout` its oldest and its newest version, where they have one.
std::vector<Phrase> versionReservations(const Cluster& cluster);
/// Whether the control plane is newer than every kubelet, which no dump of nodes and pods would show.
bool controlPlaneIsAhead(const Cluster& cluster);

} // namespace numascape
