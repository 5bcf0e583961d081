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
    for (const InputGap& gap : assembly.base.catalog->gaps)
        if (gap.kind == InputGap::Kind::LimitRanges)
            awaitedRanges_.insert(gap.names.begin(), gap.names.end());
    for (const auto& [origin, pod] : assembly.inventory.all<PodObject>()) {
        if (pod.limitRanged && !limitRanges_.contains(pod.content.spec->namespaceName))
            awaitedRanges_.insert(pod.content.spec->namespaceName);
        if (pod.content.stored && !pod.content.priorityClass.empty())
            provedPriorities_.try_emplace(pod.content.priorityClass, pod.content.spec->priority);
        if (pod.content.stored && !pod.content.runtimeClass.empty())
            provedOverheads_.try_emplace(pod.content.runtimeClass, pod.content.spec->overhead);
    }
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
        applyPriorityClass(pod.priorityClass, spec);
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

PodSpecPtr AdmissionDefaults::complete(const PodSpecPtr& spec) {
    const Symbol priorityClass(spec->annotations.get(missingPriorityClass));
    const Symbol runtimeClass(spec->annotations.get(missingRuntimeClass));
    if (priorityClass.empty() && runtimeClass.empty() && !awaitedRanges_.contains(spec->namespaceName))
        return spec;
    return apply({.spec = spec,
                  .priorityClass = priorityClass,
                  .runtimeClass = runtimeClass,
                  .statesPriority = priorityClass.empty()});
}

void AdmissionDefaults::applyPriorityClass(Symbol name, PodSpec& spec) {
    spec.annotations.erase(missingPriorityClass);
    if (name.empty()) {
        spec.priority = defaultPriority_.value_or(0);
    } else if (const auto* stated = assembly_.inventory.find<PriorityClass>(name)) {
        spec.priority = stated->content.value;
    } else if (name == "system-node-critical" || name == "system-cluster-critical") {
        spec.priority = name == "system-node-critical" ? 2'000'001'000 : 2'000'000'000;
    } else if (const auto proved = provedPriorities_.find(name); proved != provedPriorities_.end()) {
        spec.priority = proved->second;
    } else {
        missingPriorityClasses_.add(name);
        spec.annotations[missingPriorityClass] = name.str();
    }
}

void AdmissionDefaults::applyRuntimeClass(Symbol name, PodSpec& spec) {
    spec.annotations.erase(missingRuntimeClass);
    const auto* runtime = assembly_.inventory.find<RuntimeClass>(name);
    if (!runtime) {
        if (!spec.overhead.empty())
            return;
        if (const auto proved = provedOverheads_.find(name); proved != provedOverheads_.end()) {
            spec.overhead = proved->second;
        } else {
            missingRuntimeClasses_.add(name);
            spec.annotations[missingRuntimeClass] = name.str();
        }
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
