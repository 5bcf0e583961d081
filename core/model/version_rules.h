#pragma once

#include "core/model/phrase.h"
#include "core/model/version.h"

#include <span>
#include <string_view>
#include <vector>

/// Every way in which Kubernetes 1.30 to 1.37 differ from 1.34. The behaviour asks `applies`, and the explanations take
/// their words from the same table, so no other file compares versions.
namespace numascape {

/// None of these applies in 1.34.
enum class VersionRule {
    NoAffinityLabelKeys,
    SidecarsBarelyScored,
    MessageOmitsUnnamedNodes,
    BalanceScoresEveryPod,
    NoResizing,
    NoPodResources,
    NoSidecarPorts,
    ReasonNamesTaint,
    ExactNamespaceSelector,
    BoundPodsGainZone,
    BalanceScoresChange,
    ImageVolumesScored,
    ImageVolumesRaiseCeiling,
    DeclaredFeatures,
    PodResizing,
    ResizingByTotals,
    DeviceCapacityTestedOnce,
    DistinctValuesCompared,
    UnlistedResourceRefuses,
    MemoryGroupsUnchecked,
    L3RoundsDown,
    KubeletIgnoresPodResources,
    DeviceHintsNeedDevice,
    SpreadHeedsSockets,
    EmptyPodResourcesHarmless,
};

struct VersionRuleInfo {
    /// Whose version decides. `Wording` is the scheduler's too, but changes no verdict.
    enum class Part { ControlPlane, Wording, Kubelet };

    VersionRule rule;
    const char* id; ///< For JSON and the manual.
    Part part;
    int first; ///< It applies from this minor version to `last`,
    int last;
    int again; ///< and from this one on; 0 for never.
    Phrase title;
    Phrase with;    ///< What happens where it applies, in a sentence;
    Phrase without; ///< and where it does not.

    const Phrase& sentenceFor(KubernetesVersion version) const;
    /// Whether recorded cases show what that version does about the rule.
    bool isRecordedFor(KubernetesVersion version) const;
};

/// In the order of VersionRule.
std::span<const VersionRuleInfo> versionRules();
const VersionRuleInfo& infoOf(VersionRule rule);
bool applies(VersionRule rule, KubernetesVersion version);
/// The version, but with that one rule as `other` has it.
KubernetesVersion withRuleOf(KubernetesVersion version, VersionRule rule, KubernetesVersion other);

/// How far a policy option of the kubelet has come. An alpha one needs a feature gate, and a beta one has one that is
/// on.
enum class OptionStage { Absent, Alpha, Beta, Stable };
/// `Stable` for a name that is no policy option.
OptionStage stageOf(std::string_view option, KubernetesVersion version);
/// The first version that has the option at all.
KubernetesVersion firstVersionWith(std::string_view option);

/// Oldest first.
std::vector<KubernetesVersion> modelledVersions();
/// What an answer for that version must say about it: that it is not modelled, or not recorded. Otherwise empty.
Phrase reservationAbout(KubernetesVersion version);

} // namespace numascape
