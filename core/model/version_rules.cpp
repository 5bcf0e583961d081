#include "core/model/version_rules.h"

#include <algorithm>
#include <array>

namespace numascape {
namespace {

using enum VersionRule;
using enum VersionRuleInfo::Part;

std::vector<VersionRuleInfo> makeRuleTable() {
    // clang-format off
    return {
        {NoAffinityLabelKeys, "affinity-label-keys", ControlPlane, 30, 30, 0, phrase("versions", "Label keys in pod affinity"),
         phrase("versions", "The API server drops matchLabelKeys and mismatchLabelKeys from pod affinity."),
         phrase("versions", "matchLabelKeys and mismatchLabelKeys narrow down which pods an affinity term matches.")},
        {SidecarsBarelyScored, "sidecar-scores", ControlPlane, 30, 31, 0, phrase("versions", "Sidecars in the score"),
         phrase("versions", "The score for free resources does not add running sidecars to their pods."),
         phrase("versions", "The score for free resources adds running sidecars to their pods.")},
        {MessageOmitsUnnamedNodes, "unnamed-nodes", Wording, 30, 31, 0, phrase("versions", "Unnamed nodes in the message"),
         phrase("versions", "The scheduler's message gives no reason for nodes that the pod's affinity does not name."),
         phrase("versions", "The scheduler's message also counts the nodes that the pod's affinity does not name.")},
        {BalanceScoresEveryPod, "balance-without-requests", ControlPlane, 30, 32, 0, phrase("versions", "Balance without requests"),
         phrase("versions", "A pod that requests nothing is still drawn to nodes whose CPU and memory are equally full."),
         phrase("versions", "A pod that requests nothing gets no score for balance.")},
        {NoResizing, "resizing", ControlPlane, 30, 32, 0, phrase("versions", "Resizing in place"),
         phrase("versions", "The scheduler counts a pod's spec, whatever its status says that it holds."),
         phrase("versions", "While a container is resized, the scheduler counts the larger of what it asks for and what it holds.")},
        {NoPodResources, "pod-resources", ControlPlane, 30, 33, 0, phrase("versions", "Pod-level resources"),
         phrase("versions", "The API server drops a pod's own spec.resources, so only its containers count."),
         phrase("versions", "A pod's own spec.resources count in place of its containers' sum.")},
        {NoSidecarPorts, "sidecar-ports", ControlPlane, 30, 33, 0, phrase("versions", "Sidecars' host ports"),
         phrase("versions", "The scheduler overlooks the host ports of sidecars."),
         phrase("versions", "A sidecar's host port keeps other pods that need it off the node.")},
        {ReasonNamesTaint, "taint-reason", Wording, 30, 33, 0, phrase("versions", "Taints in the message"),
         phrase("versions", "The scheduler's message names the taint that keeps a pod away."),
         phrase("versions", "The scheduler's message does not name the taint that keeps a pod away.")},
        {ExactNamespaceSelector, "namespace-selector", ControlPlane, 30, 33, 37, phrase("versions", "Selectors that exclude namespaces"),
         phrase("versions", "A namespaceSelector in pod affinity works as written."),
         phrase("versions", "In a pod's own affinity, a namespaceSelector that only excludes fits every namespace, even those it names.")},
        {BoundPodsGainZone, "zone-labels", ControlPlane, 35, 37, 0, phrase("versions", "Zone labels on pods"),
         phrase("versions", "A pod gets its node's zone and region as labels, which selectors then see."),
         phrase("versions", "A pod does not get its node's zone and region as labels.")},
        {BalanceScoresChange, "balance-change", ControlPlane, 36, 37, 0, phrase("versions", "Balance scores the change"),
         phrase("versions", "The score for balance asks how much the pod would even out a node's CPU and memory."),
         phrase("versions", "The score for balance asks how even a node's CPU and memory would be with the pod.")},
        {ImageVolumesScored, "image-volumes", ControlPlane, 36, 37, 0, phrase("versions", "Image volumes"),
         phrase("versions", "A node that has the image of one of the pod's volumes scores higher."),
         phrase("versions", "The images of a pod's volumes play no part in the score.")},
        {ImageVolumesRaiseCeiling, "image-volume-ceiling", ControlPlane, 37, 37, 0, phrase("versions", "Image volumes and the top score"),
         phrase("versions", "Each image volume raises the size that earns the full score for images."),
         phrase("versions", "Only containers raise the size that earns the full score for images.")},
        {DeclaredFeatures, "declared-features", ControlPlane, 36, 37, 0, phrase("versions", "Declared features"),
         phrase("versions", "A pod with a RestartAllContainers rule goes only to nodes that declare that feature."),
         phrase("versions", "The scheduler does not ask whether a node can follow a RestartAllContainers rule.")},
        {PodResizing, "pod-resizing", ControlPlane, 36, 37, 0, phrase("versions", "Resizing a whole pod"),
         phrase("versions", "While a pod's own resources are resized, the scheduler counts the larger of what it asks for and what it holds."),
         phrase("versions", "The scheduler counts a pod's own resources as its spec states them, whatever it holds.")},
        {ResizingByTotals, "pod-totals", ControlPlane, 37, 37, 0, phrase("versions", "A pod's totals"),
         phrase("versions", "A resize is counted by the pod's totals, and a pod-level request brings defaults for the others."),
         phrase("versions", "A resize is counted container by container, and only a pod-level limit brings default requests.")},
        {DeviceCapacityTestedOnce, "device-capacity", ControlPlane, 35, 37, 0, phrase("versions", "Shares of devices"),
         phrase("versions", "A claim gets a share of any device that has enough left."),
         phrase("versions", "Once the first device of a slice has too little left, claims get no share of the others either.")},
        {DistinctValuesCompared, "distinct-attribute", ControlPlane, 35, 37, 0, phrase("versions", "Distinct devices"),
         phrase("versions", "distinctAttribute compares the values of the attribute."),
         phrase("versions", "distinctAttribute only keeps a claim from getting the same device twice.")},
        {UnlistedResourceRefuses, "unlisted-resources", Kubelet, 30, 30, 0, phrase("versions", "Unlisted resources"),
         phrase("versions", "The kubelet refuses a pod whose init container or sidecar asks for a resource that the node does not list."),
         phrase("versions", "The kubelet ignores a request for an extended resource that the node does not list.")},
        {MemoryGroupsUnchecked, "memory-groups", Kubelet, 30, 31, 0, phrase("versions", "Memory groups"),
         phrase("versions", "The kubelet spreads a pod's memory over NUMA nodes even if other pods have memory pinned to just some of them."),
         phrase("versions", "The kubelet refuses to spread a pod's memory over NUMA nodes if other pods have memory pinned to just some of them.")},
        {L3RoundsDown, "l3-rounding", Kubelet, 32, 33, 0, phrase("versions", "Odd CPUs under one L3 cache"),
         phrase("versions", "An odd number of CPUs is not kept under one L3 cache."),
         phrase("versions", "An odd number of CPUs is kept under one L3 cache too.")},
        {KubeletIgnoresPodResources, "pod-resources-pinning", Kubelet, 30, 33, 0, phrase("versions", "Pinning with pod-level resources"),
         phrase("versions", "The kubelet ignores pod-level resources, so it admits and pins a pod by its containers."),
         phrase("versions", "The kubelet never pins a pod that has pod-level resources, and admits it by those.")},
        {DeviceHintsNeedDevice, "device-hints", Kubelet, 36, 37, 0, phrase("versions", "Device hints"),
         phrase("versions", "A device's hints name only NUMA nodes that have such a device."),
         phrase("versions", "A device's hints may include NUMA nodes that have no such device.")},
        {SpreadHeedsSockets, "spread-by-socket", Kubelet, 37, 37, 0, phrase("versions", "Spreading within a socket"),
         phrase("versions", "distribute-cpus-across-numa asks no NUMA node for more than it has, and heeds align-by-socket."),
         phrase("versions", "distribute-cpus-across-numa needs an equal share from each NUMA node, and takes no notice of sockets.")},
        {EmptyPodResourcesHarmless, "empty-pod-resources", Kubelet, 30, 33, 37, phrase("versions", "Empty pod-level resources"),
         phrase("versions", "An empty spec.resources counts as absent."),
         phrase("versions", "An empty spec.resources stops a pod from being Guaranteed, so nothing is pinned.")},
    };
    // clang-format on
}

/// The minor versions from which a policy option is alpha, beta and stable.
struct OptionHistory {
    std::string_view name;
    int alpha;
    int beta;
    int stable;
};

constexpr int notYet = 1000;
constexpr std::array<OptionHistory, 8> optionHistories{{
    {"full-pcpus-only", 30, 30, 33},
    {"distribute-cpus-across-numa", 30, 33, notYet},
    {"strict-cpu-reservation", 32, 33, 35},
    {"prefer-align-cpus-by-uncorecache", 32, 34, 36},
    {"distribute-cpus-across-cores", 31, notYet, notYet},
    {"align-by-socket", 30, notYet, notYet},
    {"prefer-closest-numa-nodes", 30, 30, 32},
    {"max-allowable-numa-nodes", 31, 31, 35},
}};

int modelledMinor(KubernetesVersion version) {
    return std::clamp(version, oldestModelled, newestModelled).minor;
}

std::uint32_t bitOfRule(VersionRule rule) {
    return std::uint32_t{1} << static_cast<int>(rule);
}

} // namespace

const Phrase& VersionRuleInfo::sentenceFor(KubernetesVersion version) const {
    return applies(rule, version) ? with : without;
}

bool VersionRuleInfo::isRecordedFor(KubernetesVersion version) const {
    return version <= newestRecorded || applies(rule, version) == applies(rule, newestRecorded);
}

std::span<const VersionRuleInfo> versionRules() {
    static const std::vector<VersionRuleInfo> table = makeRuleTable();
    return table;
}

const VersionRuleInfo& infoOf(VersionRule rule) {
    return versionRules()[static_cast<std::size_t>(rule)];
}

bool applies(VersionRule rule, KubernetesVersion version) {
    const VersionRuleInfo& info = infoOf(rule);
    const int minor = modelledMinor(version);
    const bool listed = (minor >= info.first && minor <= info.last) || (info.again > 0 && minor >= info.again);
    return listed != ((version.inverted & bitOfRule(rule)) != 0);
}

KubernetesVersion withRuleOf(KubernetesVersion version, VersionRule rule, KubernetesVersion other) {
    if (applies(rule, version) != applies(rule, other))
        version.inverted ^= bitOfRule(rule);
    return version;
}

OptionStage stageOf(std::string_view option, KubernetesVersion version) {
    const auto* history = std::ranges::find(optionHistories, option, &OptionHistory::name);
    const int minor = modelledMinor(version);
    if (history == optionHistories.end() || minor >= history->stable)
        return OptionStage::Stable;
    if (minor >= history->beta)
        return OptionStage::Beta;
    return minor >= history->alpha ? OptionStage::Alpha : OptionStage::Absent;
}

KubernetesVersion firstVersionWith(std::string_view option) {
    const auto* history = std::ranges::find(optionHistories, option, &OptionHistory::name);
    return history == optionHistories.end() ? oldestModelled : KubernetesVersion{1, history->alpha};
}

std::vector<KubernetesVersion> modelledVersions() {
    std::vector<KubernetesVersion> all;
    for (KubernetesVersion version = oldestModelled; version <= newestModelled; ++version.minor)
        all.push_back(version);
    return all;
}

Phrase reservationAbout(KubernetesVersion version) {
    if (version < oldestModelled)
        return phrase("versions", "Kubernetes %1 is not modelled, so the rules of %2 stand in for it.")
            .with(version.str(), oldestModelled.str());
    if (version > newestModelled)
        return phrase("versions", "Kubernetes %1 is not modelled, so the rules of %2 stand in for it. Those were read "
                                  "in its source, not recorded from the running programs.")
            .with(version.str(), newestModelled.str());
    if (version > newestRecorded)
        return phrase("versions",
                      "The rules of Kubernetes %1 were read in its source, not recorded from the running programs.")
            .with(version.str());
    return {};
}

} // namespace numascape
