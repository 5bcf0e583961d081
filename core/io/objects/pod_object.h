#pragma once

#include "core/io/objects/spec_pool.h"
#include "core/io/syntax/shape.h"
#include "core/model/disruption_budget.h"
#include "core/model/value.h"

namespace numascape::io {

inline constexpr const char* mirrorAnnotation = "kubernetes.io/config.mirror";
/// On a saved pod that versions treat differently: its `PodSpec::storedBy`.
inline constexpr const char* storedByAnnotation = "numascape/stored-by";
inline constexpr const char* restartAllAction = "RestartAllContainers";

/// A pod's content, with what it still has to take from other objects.
struct PodTemplate {
    PodSpecPtr spec;
    Symbol node;
    Symbol priorityClass;
    Symbol runtimeClass;
    bool statesPriority = false;
    bool statesPolicy = false; ///< Its `preemptionPolicy`.

    bool stored = false; ///< It comes from an API server, which has already applied every class and LimitRange.
    bool operator==(const PodTemplate&) const = default;
};

/// Why a kubelet refused a pod, as the pod's status says.
struct Refusal {
    std::string reason;
    std::string message;
    bool operator==(const Refusal&) const = default;
};

struct PodObject {
    enum class Phase { Active, Succeeded, Failed };

    Symbol key;
    PodTemplate content;
    std::string uid;            ///< As its kubelet knows it.
    std::int64_t startTime = 0; ///< The `timeOrder` of when its kubelet took it; 0 if it is not stated.
    Phase phase = Phase::Active;
    Readiness readiness = Readiness::Ready;
    bool limitRanged = false; ///< A LimitRange gave it defaults.
    Symbol schedulerMessage;  ///< Why the real scheduler found no node for it; empty if it has not said.
    std::optional<Refusal> refusal;
    bool operator==(const PodObject&) const = default;
};

/// The digits of an API server's timestamp, which is always in UTC, as a number that sorts as the times do.
std::int64_t timeOrder(std::string_view timestamp);
/// Such a number as `Resident::startTime` has it.
std::uint32_t secondsOf(std::int64_t order);

/// Whether some agent or scheduler reads it. No other annotation is kept.
bool isModelledAnnotation(const std::string& key);

/// The fields that the readers below use, under the given name.
Shape podShape(const char* name);

/// From `metadata`, `spec` and `status`, before the API server's defaults.
PodSpec readPodSpec(const Value& pod);
/// `spec` is what `readPodSpec` gave, with any changes.
PodTemplate makePodTemplate(const Value& pod, PodSpec spec, SpecPool& specs);
PodObject readPod(const Value& object, SpecPool& specs);

/// `metadata`, `spec` and `status`, without name, namespace or node.
Value podTemplateValue(const PodSpec& spec);
/// `node` is empty for a pending pod.
Value podValue(const Pod& pod, Symbol node);

} // namespace numascape::io
