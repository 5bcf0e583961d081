#include "core/io/assembly/admission_defaults.h"

#include "core/io/objects/fields.h"
#include "core/model/managed_cluster.h"
#include "core/model/ranges.h"

namespace numascape::io {
namespace {

bool hasManagedNode(const Cluster& cluster) {
    return std::ranges::any_of(cluster.nodes, [](const NodePtr& node) { return isManagedNode(*node->spec); });
}

} // namespace

void addAdmissionObjects(const Assembly& assembly, Catalog& catalog) {
    const Inventory& inventory = assembly.inventory;
    addByName(inventory, catalog.priorityClasses);
    for (const auto& [origin, runtime] : inventory.all<RuntimeClass>())
        if (!runtime.onlyProved || !catalog.runtimeClasses.contains(origin.name))
            catalog.runtimeClasses[origin.name] = runtime;
    addByName(inventory, catalog.limitRanges);
    for (const auto& [origin, pod] : inventory.all<PodObject>()) {
        const PodTemplate& content = pod.content;
        if (content.stored && content.node.empty() && pod.phase == PodObject::Phase::Active)
            catalog.storedPods.insert(pod.key);
        else
            catalog.storedPods.erase(pod.key);
        if (content.stored && !content.priorityClass.empty())
            catalog.priorityClasses.try_emplace(
                content.priorityClass,
                PriorityClass{.value = content.spec->priority, .neverPreempts = content.spec->neverPreempts});
        if (content.stored && !content.runtimeClass.empty() && !catalog.runtimeClasses.contains(content.runtimeClass))
            catalog.runtimeClasses[content.runtimeClass] = {.overhead = content.spec->overhead, .onlyProved = true};
    }
    for (const auto& [origin, stored] : inventory.all<StoredPodsObject>())
        catalog.storedPods.insert(stored.keys.begin(), stored.keys.end());
}

AdmissionDefaults::AdmissionDefaults(const Assembly& assembly, const Catalog& catalog)
    : assembly_(assembly), catalog_(catalog),
      bringsNews_(catalog.priorityClasses != assembly.base.catalog->priorityClasses ||
                  catalog.runtimeClasses != assembly.base.catalog->runtimeClasses ||
                  catalog.namespaceNodeSelectors != assembly.base.catalog->namespaceNodeSelectors ||
                  catalog.limitRanges != assembly.base.catalog->limitRanges) {
    const bool wasManaged = hasManagedNode(assembly.base);
    managed_ = wasManaged ||
               std::ranges::any_of(assembly.inventory.all<NodeObject>(),
                                   [](const Entry<NodeObject>& node) { return isManagedNode(node.content.spec); });
    bringsNews_ |= managed_ && !wasManaged;
    for (const auto& [name, priority] : catalog.priorityClasses)
        if (priority.globalDefault)
            defaultPriority_ = std::min(priority.value, defaultPriority_.value_or(INT32_MAX));
    for (const auto& [name, priority] : catalog.priorityClasses)
        if (priority.neverPreempts)
            politeClasses_.insert(
                {name, priority.globalDefault && priority.value == defaultPriority_ ? Symbol() : name});
    for (const auto& [key, range] : catalog.limitRanges)
        limitRanges_.emplace(range.namespaceName, &range);
    if (const InputGap* gap = assembly.base.catalog->findGap(InputGap::Kind::LimitRanges))
        awaitedRanges_.insert(gap->names.begin(), gap->names.end());
    for (const auto& [origin, pod] : assembly.inventory.all<PodObject>())
        if (pod.limitRanged)
            awaitedRanges_.insert(pod.content.spec->namespaceName);
    std::erase_if(awaitedRanges_, [&](Symbol name) { return limitRanges_.contains(name); });
}

PodSpecPtr AdmissionDefaults::apply(const PodTemplate& pod) {
    if (pod.stored ||
        (pod.priorityClass.empty() && pod.runtimeClass.empty() && !defaultPriority_ && limitRanges_.empty() &&
         catalog_.namespaceNodeSelectors.empty() && !(managed_ && lacksResourceTolerations(*pod.spec))))
        return pod.spec;
    PodSpecPtr& applied =
        applied_[{pod.spec, pod.priorityClass, pod.runtimeClass, pod.statesPriority, pod.statesPolicy}];
    if (applied)
        return applied;

    PodSpec spec = *pod.spec;
    if (!pod.statesPriority)
        applyPriorityClass(pod.priorityClass, spec);
    if (!pod.statesPolicy && !assembly_.isSaved())
        spec.neverPreempts |= politeClasses_.contains(pod.priorityClass);
    if (!pod.statesPriority && spec.priorityClass.empty())
        for (const auto& [name, priority] : catalog_.priorityClasses)
            if (priority.globalDefault && priority.value == defaultPriority_)
                spec.priorityClass = name;
    if (!pod.runtimeClass.empty())
        applyRuntimeClass(pod.runtimeClass, spec);
    for (auto [range, end] = limitRanges_.equal_range(spec.namespaceName); range != end; ++range)
        range->second->giveDefaults(spec);
    addNamespaceSelector(spec, catalog_);
    if (managed_)
        addResourceTolerations(spec);
    return applied = assembly_.specs.make(std::move(spec));
}

PodSpecPtr AdmissionDefaults::complete(const PodSpecPtr& spec) {
    if (!bringsNews_)
        return spec;
    const Symbol priorityClass(spec->annotations.get(missingPriorityClass));
    return apply({.spec = spec,
                  .priorityClass = priorityClass,
                  .runtimeClass = Symbol(spec->annotations.get(missingRuntimeClass)),
                  .statesPriority = priorityClass.empty() && spec->priority != 0,
                  .statesPolicy = priorityClass.empty() && spec->priority != 0});
}

void AdmissionDefaults::applyPriorityClass(Symbol name, PodSpec& spec) {
    spec.annotations.erase(missingPriorityClass);
    if (name.empty()) {
        spec.priority = defaultPriority_.value_or(0);
    } else if (const auto known = catalog_.priorityClasses.find(name); known != catalog_.priorityClasses.end()) {
        spec.priority = known->second.value;
    } else if (name == "system-node-critical" || name == "system-cluster-critical") {
        spec.priority = name == "system-node-critical" ? 2'000'001'000 : 2'000'000'000;
    } else {
        missingPriorityClasses_.add(name);
        spec.annotations[missingPriorityClass] = name.str();
    }
}

void AdmissionDefaults::applyRuntimeClass(Symbol name, PodSpec& spec) {
    spec.annotations.erase(missingRuntimeClass);
    const auto known = catalog_.runtimeClasses.find(name);
    if (known == catalog_.runtimeClasses.end()) {
        if (spec.overhead.empty()) {
            missingRuntimeClasses_.add(name);
            spec.annotations[missingRuntimeClass] = name.str();
        }
        return;
    }
    const RuntimeClass& runtime = known->second;
    // The class itself may still bring a node selector and tolerations.
    if (runtime.onlyProved)
        spec.annotations[missingRuntimeClass] = name.str();
    if (spec.overhead.empty())
        spec.overhead = runtime.overhead;
    fillGaps(spec.nodeSelector, runtime.nodeSelector);
    for (const Toleration& toleration : runtime.tolerations)
        if (std::ranges::find(spec.tolerations, toleration) == spec.tolerations.end())
            spec.tolerations.push_back(toleration);
}

void AdmissionDefaults::noteMissing() const {
    assembly_.noteAny(missingPriorityClasses_,
                      phrase("io", "PriorityClass not in the input, so priority 0 is used: %1"));
    assembly_.noteAny(missingRuntimeClasses_,
                      phrase("io", "RuntimeClass not in the input, so no overhead is counted: %1"));
}

} // namespace numascape::io
