#include "core/planning/version_explanation.h"

#include "core/agents/agent_kind.h"
#include "core/model/cluster_versions.h"
#include "core/model/device_claims.h"
#include "core/model/input_error.h"
#include "core/model/pod_requests.h"
#include "core/planning/changes/upgrade_step.h"
#include "core/planning/node_upgrade.h"
#include "core/planning/unknowns.h"
#include "core/scheduling/pod_index.h"

#include <algorithm>

namespace numascape {
namespace {

/// The answer of a kubelet of that version which has handed out what this node's has; nothing if there can be none.
std::optional<Admission> answerOfKubelet(KubernetesVersion version, const Pod& pod, const Node& node) {
    const MachinePtr& machine = node.spec->machine;
    if (!machine)
        return std::nullopt;
    try {
        const std::unique_ptr<Agent> agent = agentKind(machine->agent).start(*machine, version).agent->clone();
        agent->restore(node.agent->save(), node);
        return agent->probe(pod, *withKubeletVersion(std::make_shared<Node>(node), version));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool kubeletTurnsOn(VersionRule rule, KubernetesVersion other, const Pod& pod, const Node& node) {
    if (!pinningCouldMatter(*pod.spec))
        return false;
    const auto answer = answerOfKubelet(withRuleOf(node.spec->kubeletVersion, rule, other), pod, node);
    return answer && !sameOutcome(*answer, node.agent->probe(pod, node));
}

bool anyTerm(const PodSpec& spec, bool (*test)(const PodTerm&)) {
    return std::ranges::any_of(scheduling::termsOf(spec),
                               [&](const scheduling::HeldTerm& held) { return test(*held.term); });
}

bool bearsOn(VersionRule rule, KubernetesVersion other, const Pod& pod, const Node& node, const Catalog& catalog) {
    using enum VersionRule;
    const PodSpec& spec = *pod.spec;
    const auto anyHere = [&](const auto& test) {
        return std::ranges::any_of(node.residents, [&](const Resident& each) { return test(*each.pod.spec); });
    };
    const auto itOrAnyHere = [&](const auto& test) { return test(spec) || anyHere(test); };
    const auto hasResources = [](const PodSpec& each) { return each.writtenResources() != PodResources(); };
    const auto isResized = [](const PodSpec& each) {
        return std::ranges::any_of(each.containers, [](const Container& one) { return one.resized.has_value(); });
    };
    const auto unlisted = [&](const Quantities::Entry& asked) {
        return resource::isExtended(asked.first) && !node.allocatable.contains(asked.first);
    };
    const auto anyInit = [&](const auto& test) { return std::ranges::any_of(spec.initContainers, test); };
    switch (rule) {
    case NoAffinityLabelKeys:
        return anyTerm(spec, [](const PodTerm& term) { return !term.byLabelKeys.empty(); });
    case ExactNamespaceSelector:
        return anyTerm(spec, [](const PodTerm& term) {
            return term.namespaceSelector && !term.namespaceSelector->empty() && term.namespaceSelector->matches({});
        });
    case BoundPodsGainZone:
        return anyTerm(spec, [](const PodTerm& term) {
            return term.selector && std::ranges::any_of(term.selector->requirements, [](const Requirement& each) {
                       return each.key == label::zone || each.key == label::region;
                   });
        });
    case SidecarsBarelyScored:
        return anyHere(
            [](const PodSpec& each) { return std::ranges::any_of(each.initContainers, &Container::restartsAlways); });
    case BalanceScoresEveryPod:
        return spec.request.get(resource::cpu) == 0 && spec.request.get(resource::memory) == 0;
    case BalanceScoresChange:
        return spec.request.get(resource::cpu) > 0 || spec.request.get(resource::memory) > 0;
    case NoResizing:
        return itOrAnyHere(isResized);
    case PodResizing:
        return itOrAnyHere([](const PodSpec& each) { return each.resized && !each.podRequests.empty(); });
    case ResizingByTotals:
        return itOrAnyHere([](const PodSpec& each) { return each.resizing; });
    case NoPodResources:
        return hasResources(spec);
    case NoSidecarPorts:
        return anyInit([](const Container& each) { return each.restartsAlways && !each.hostPorts.empty(); });
    case ImageVolumesScored:
    case ImageVolumesRaiseCeiling:
        return !spec.imageVolumes.empty();
    case DeclaredFeatures:
        return spec.restartsAllContainers;
    case DeviceCapacityTestedOnce:
        return !spec.resourceClaims.empty() &&
               std::ranges::any_of(node.spec->slices.all(), [](const ResourceSlice& slice) {
                   return std::ranges::any_of(slice.devices, &SliceDevice::allowMultipleAllocations);
               });
    case DistinctValuesCompared:
        return std::ranges::any_of(deviceClaimsOf(spec, catalog), [](const DeviceClaimState& state) {
            return state.devices && std::ranges::any_of(state.devices->constraints, &DeviceConstraint::distinct);
        });
    case UnlistedResourceRefuses:
        return anyInit([&](const Container& each) { return std::ranges::any_of(each.requests, unlisted); });
    case KubeletIgnoresPodResources:
        return spec.hasPodResources() && !spec.emptyPodResources;
    case EmptyPodResourcesHarmless:
        return spec.emptyPodResources;
    case MemoryGroupsUnchecked:
    case L3RoundsDown:
    case DeviceHintsNeedDevice:
    case SpreadHeedsSockets:
        return kubeletTurnsOn(rule, other, pod, node);
    case MessageOmitsUnnamedNodes:
    case ReasonNamesTaint:
        break;
    }
    return false;
}

} // namespace

Phrase describe(const VersionRuleInfo& rule, KubernetesVersion version) {
    return (rule.isRecordedFor(version) ? phrase("versions", "In %1: %2")
                                        : phrase("versions", "In %1, going by its source code alone: %2"))
        .with(version.str(), rule.sentenceFor(version));
}

std::optional<Section> explainVersions(const Pod& pod, const Node& node, const Catalog& catalog,
                                       const std::set<KubernetesVersion>& kubelets) {
    const KubernetesVersion controlPlane = catalog.schedulerVersion;
    const KubernetesVersion kubelet = node.spec->kubeletVersion;
    std::set<KubernetesVersion> others = kubelets;
    others.emplace();
    Section section{.title = phrase("versions", "What the version decides")};
    for (const VersionRuleInfo& info : versionRules()) {
        const bool ofKubelet = info.part == VersionRuleInfo::Part::Kubelet;
        const KubernetesVersion own = ofKubelet ? kubelet : controlPlane;
        const auto other = std::ranges::find_if(others.rbegin(), others.rend(), [&](KubernetesVersion each) {
            return (ofKubelet || each == KubernetesVersion()) && applies(info.rule, each) != applies(info.rule, own);
        });
        if (other == others.rend() || !bearsOn(info.rule, *other, pod, node, catalog))
            continue;
        section.lines.push_back({describe(info, own)});
        section.lines.push_back({describe(info, *other), Tone::Muted});
    }
    for (const KubernetesVersion version : std::set{controlPlane, kubelet})
        if (Phrase caution = reservationAbout(version); !caution.empty())
            section.lines.push_back({std::move(caution), Tone::Muted});
    return section.lines.empty() ? std::nullopt : std::optional(std::move(section));
}

Phrase nameAdmittingKubelet(const Pod& pod, const Node& node, const std::set<KubernetesVersion>& kubelets) {
    for (const KubernetesVersion version : kubelets)
        if (version != node.spec->kubeletVersion)
            if (const auto answer = answerOfKubelet(version, pod, node); answer && answer->admitted())
                return phrase("versions", "This kubelet is of version %1; one of %2 would admit it.")
                    .with(node.spec->kubeletVersion.str(), version.str());
    return {};
}

Phrase describeResize(const Pod& pod, Symbol resourceName) {
    if (!pod.spec->resizing)
        return {};
    PodSpec settled = *pod.spec;
    settled.forgetResize();
    const std::int64_t asked = requestOfPod(settled).get(resourceName);
    const std::int64_t counted = pod.spec->request.get(resourceName);
    if (asked == counted)
        return {};
    return (counted > asked ? phrase("judge", "%1 is being resized. Its %2 request is down to %3, but it still holds "
                                              "%4, and counts for that until its kubelet has shrunk it.")
                            : phrase("judge", "%1 asks for a %2 request of %3, which its node can never give. So it "
                                              "counts for the %4 that it holds."))
        .with(pod.shortName(), resource::title(resourceName), resource::amount(resourceName, asked),
              resource::amount(resourceName, counted));
}

} // namespace numascape
