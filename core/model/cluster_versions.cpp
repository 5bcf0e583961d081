#include "core/model/cluster_versions.h"

#include "core/model/ranges.h"
#include "core/model/version_rules.h"

namespace numascape {

std::set<KubernetesVersion> kubeletVersionsOf(const Cluster& cluster) {
    return setOf(cluster.nodes, [](const NodePtr& node) { return node->spec->kubeletVersion; });
}

Phrase describeVersions(const Cluster& cluster) {
    const KubernetesVersion controlPlane = cluster.catalog->schedulerVersion;
    const std::set<KubernetesVersion> kubelets = kubeletVersionsOf(cluster);
    if (kubelets.size() > 1)
        return phrase("versions", "Kubernetes %1, kubelets %2 to %3")
            .with(controlPlane.str(), kubelets.begin()->str(), kubelets.rbegin()->str());
    if (kubelets.empty() || kubelets.contains(controlPlane))
        return "Kubernetes " + controlPlane.str();
    return phrase("versions", "Kubernetes %1, kubelets %2").with(controlPlane.str(), kubelets.begin()->str());
}

std::vector<Phrase> versionReservations(const Cluster& cluster) {
    std::set<KubernetesVersion> versions = kubeletVersionsOf(cluster);
    versions.insert(cluster.catalog->schedulerVersion);
    std::vector<Phrase> lines;
    if (*versions.begin() < oldestModelled)
        lines.push_back(reservationAbout(*versions.begin()));
    if (*versions.rbegin() > newestRecorded)
        lines.push_back(reservationAbout(*versions.rbegin()));
    return lines;
}

bool controlPlaneIsAhead(const Cluster& cluster) {
    const std::set<KubernetesVersion> kubelets = kubeletVersionsOf(cluster);
    return !kubelets.empty() && cluster.catalog->schedulerVersion > *kubelets.rbegin();
}

} // namespace numascape
