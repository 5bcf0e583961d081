#include "core/model/pod.h"

#include "core/model/api_server.h"
#include "core/model/cluster.h"
#include "core/model/pod_requests.h"
#include "core/model/version_rules.h"

namespace numascape {
namespace {

const Symbol defaultNamespace{"default"};

void requestLimits(Container& container) {
    for (const auto& [name, limit] : container.limits)
        if (!container.requests.contains(name))
            container.requests[name] = limit;
}

void tolerateOutages(PodSpec& spec) {
    static const std::array keys{Symbol("node.kubernetes.io/not-ready"), Symbol("node.kubernetes.io/unreachable")};
    for (const Symbol key : keys) {
        const auto settles = [&](Toleration toleration) {
            toleration.anyValue = true;
            return toleration.covers({key, {}, TaintEffect::NoExecute});
        };
        if (std::ranges::none_of(spec.tolerations, settles))
            spec.tolerations.push_back({key, {}, true, TaintEffect::NoExecute});
    }
}

QosClass qosClassOf(const PodSpec& spec, bool atPodLevel) {
    bool asksAnything = false;
    bool guaranteed = true;
    const auto weigh = [&](const Quantities& requests, const Quantities& limits) {
        for (const Symbol name : {resource::cpu, resource::memory}) {
            asksAnything |= requests.get(name).isPositive() || limits.get(name).isPositive();
            guaranteed &= limits.get(name).isPositive() && requests.get(name) == limits.get(name);
        }
    };
    if (atPodLevel)
        weigh(spec.podRequests, spec.podLimits);
    else
        for (const auto* containers : {&spec.initContainers, &spec.containers})
            for (const Container& container : *containers)
                weigh(container.requests, container.limits);
    if (!asksAnything)
        return QosClass::BestEffort;
    return guaranteed ? QosClass::Guaranteed : QosClass::Burstable;
}

} // namespace

bool PodSpec::tolerates(const Taint& taint) const {
    return std::ranges::any_of(tolerations, [&](const Toleration& toleration) { return toleration.covers(taint); });
}

bool PodSpec::selects(Symbol nodeName, const Labels& nodeLabels) const {
    for (const auto& [key, wanted] : nodeSelector)
        if (const Symbol* value = nodeLabels.find(key); !value || *value != wanted)
            return false;
    return nodeAffinity.allows(nodeName, nodeLabels);
}

void PodSpec::forgetResize() {
    resized.reset();
    for (auto* list : {&initContainers, &containers})
        for (Container& container : *list)
            container.resized.reset();
}

Quantities PodSpec::total(const std::function<Quantities(const Container&)>& amounts) const {
    Quantities lasting;
    Quantities peak;
    for (const Container& container : initContainers) {
        if (container.restartsAlways) {
            lasting += amounts(container);
        } else {
            Quantities meanwhile = amounts(container);
            raiseTo(peak, meanwhile += lasting);
        }
    }
    for (const Container& container : containers)
        lasting += amounts(container);
    raiseTo(peak, lasting);
    return peak;
}

PodSpecPtr makePodSpec(PodSpec spec) {
    if (spec.namespaceName.empty())
        spec.namespaceName = defaultNamespace;
    if (spec.schedulerName.empty())
        spec.schedulerName = defaultScheduler;
    std::ranges::for_each(spec.initContainers, requestLimits);
    std::ranges::for_each(spec.containers, requestLimits);
    followVersion(spec);
    tolerateOutages(spec);

    spec.request = requestOfPod(spec);
    spec.qos = spec.qosOfContainers = qosClassOf(spec, false);
    if (spec.hasPodResources() &&
        !(spec.emptyPodResources && applies(VersionRule::EmptyPodResourcesHarmless, spec.storedBy)))
        spec.qos = qosClassOf(spec, true);
    const std::string* level = spec.annotations.find(annotation::katalystLevel);
    spec.level = level ? parseKatalystLevel(*level) : KatalystLevel::Shared;
    // PodClass lists the classes, then the levels, each in their own order.
    spec.podClass = level && spec.level != KatalystLevel::Invalid
                        ? static_cast<PodClass>(static_cast<int>(PodClass::Dedicated) + static_cast<int>(spec.level))
                        : static_cast<PodClass>(spec.qos);
    return std::make_shared<const PodSpec>(std::move(spec));
}

std::string Pod::shortName() const {
    return spec->namespaceName == defaultNamespace ? std::string(name()) : key.str();
}

Symbol keyOf(Symbol namespaceName, std::string_view name) {
    return Symbol((namespaceName.str() + '/').append(name));
}

Pod makePod(std::string_view name, PodSpecPtr spec) {
    const Symbol key = keyOf(spec->namespaceName, name);
    return {key, std::move(spec)};
}

Pod withoutNomination(const Pod& pod) {
    if (pod.nominatedNode().empty())
        return pod;
    auto spec = std::make_shared<PodSpec>(*pod.spec);
    spec->nomination = {};
    return {pod.key, std::move(spec)};
}

std::vector<Pod> nomineesAmong(std::span<const Pod> pending) {
    std::vector<Pod> nominees;
    for (const Pod& pod : pending)
        if (pod.spec && !pod.nominatedNode().empty())
            nominees.push_back(pod);
    return nominees;
}

} // namespace numascape
