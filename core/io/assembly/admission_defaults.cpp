#include "core/io/assembly/admission_defaults.h"

namespace numascape::io {
namespace {

template <typename Mapped>
void fillGaps(SymbolMap<Mapped>& stated, const SymbolMap<Mapped>& defaults) {
    for (const auto& [name, value] : defaults)
        if (!stated.contains(name))
            stated[name] = value;
}

} // namespace

AdmissionDefaults::AdmissionDefaults(const Assembly& assembly) : assembly_(assembly) {
    for (const auto& [origin, priority] : assembly.inventory.all<PriorityClass>())
        if (priority.globalDefault)
            defaultPriority_ = std::min(priority.value, defaultPriority_.value_or(INT32_MAX));
    for (const auto& [origin, range] : assembly.inventory.all<LimitRange>())
        limitRanges_.emplace(range.namespaceName, &range);
}

PodSpecPtr AdmissionDefaults::apply(const PodTemplate& pod) {
    if (pod.stored ||
        (pod.priorityClass.empty() && pod.runtimeClass.empty() && !defaultPriority_ && limitRanges_.empty()))
        return pod.spec;
    PodSpecPtr& applied = applied_[{pod.spec, pod.priorityClass, pod.runtimeClass, pod.statesPriority}];
    if (applied)
        return applied;

    PodSpec spec = *pod.spec;
    if (!pod.statesPriority)
        spec.priority = priorityOf(pod.priorityClass);
    if (!pod.runtimeClass.empty())
        applyRuntimeClass(pod.runtimeClass, spec);
    for (auto [range, end] = limitRanges_.equal_range(spec.namespaceName); range != end; ++range) {
        for (auto* containers : {&spec.initContainers, &spec.containers}) {
            for (Container& container : *containers) {
                fillGaps(container.requests, range->second->requests);
                fillGaps(container.limits, range->second->limits);
            }
        }
    }
    return applied = assembly_.specs.make(std::move(spec));
}

std::int32_t AdmissionDefaults::priorityOf(Symbol priorityClass) {
    if (priorityClass.empty())
        return defaultPriority_.value_or(0);
    if (const auto* stated = assembly_.inventory.find<PriorityClass>(priorityClass))
        return stated->content.value;
    if (priorityClass == "system-node-critical")
        return 2'000'001'000;
    if (priorityClass == "system-cluster-critical")
        return 2'000'000'000;
    missingPriorityClasses_.add(priorityClass);
    return 0;
}

void AdmissionDefaults::applyRuntimeClass(Symbol name, PodSpec& spec) {
    const auto* runtime = assembly_.inventory.find<RuntimeClass>(name);
    if (!runtime) {
        if (spec.overhead.empty())
            missingRuntimeClasses_.add(name);
        return;
    }
    if (spec.overhead.empty())
        spec.overhead = runtime->content.overhead;
    fillGaps(spec.nodeSelector, runtime->content.nodeSelector);
    for (const Toleration& toleration : runtime->content.tolerations)
        if (std::ranges::find(spec.tolerations, toleration) == spec.tolerations.end())
            spec.tolerations.push_back(toleration);
}

void AdmissionDefaults::noteMissing() const {
    if (!missingPriorityClasses_.empty())
        assembly_.note(phrase("io", "PriorityClass not in the input, so priority 0 is used: %1")
                           .with(missingPriorityClasses_.names()));
    if (!missingRuntimeClasses_.empty())
        assembly_.note(phrase("io", "RuntimeClass not in the input, so no overhead is counted: %1")
                           .with(missingRuntimeClasses_.names()));
}

} // namespace numascape::io
