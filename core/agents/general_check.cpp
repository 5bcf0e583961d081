#include "core/agents/general_check.h"

#include "core/model/input_error.h"
#include "core/model/pod_requests.h"
#include "core/model/version_rules.h"

namespace numascape {
namespace {

struct Shortage {
    Symbol name;
    std::int64_t needed = 0;
    std::int64_t used = 0;
    std::int64_t capacity = 0;
};

Resources requestWithoutPodLevel(const PodSpec& spec) {
    Quantities sum = requestsOfContainers(spec);
    return toResources(sum += spec.overhead);
}

std::int64_t needOfInitContainers(PodSpec spec, Symbol name) {
    spec.containers.clear();
    return requestWithoutPodLevel(spec).get(name);
}

std::optional<Shortage> firstShortageIn(const PodSpec& spec, const Resources& request, const Resources& used,
                                        const Node& node) {
    const auto shortageOf = [&](Symbol name) -> std::optional<Shortage> {
        Shortage amounts{name, request.get(name), used.get(name), node.allocatable.get(name)};
        if (amounts.needed <= 0 || amounts.needed <= amounts.capacity - amounts.used)
            return std::nullopt;
        if (!node.allocatable.contains(name) && resource::isExtended(name))
            amounts.needed = applies(VersionRule::UnlistedResourceRefuses, node.spec->kubeletVersion)
                                 ? needOfInitContainers(spec, name)
                                 : 0;
        return amounts.needed > 0 ? std::optional(amounts) : std::nullopt;
    };
    for (const Symbol name : {resource::cpu, resource::memory, resource::ephemeralStorage})
        if (const auto shortage = shortageOf(name))
            return shortage;
    for (const auto& [name, amount] : request)
        if (name != resource::cpu && name != resource::memory && name != resource::reclaimedMillicpu &&
            name != resource::reclaimedMemory)
            if (const auto shortage = shortageOf(name))
                return shortage;
    return std::nullopt;
}

std::optional<Shortage> firstShortage(const Pod& pod, const Node& node) {
    const auto residents = std::ssize(node.residents);
    if (const std::int64_t capacity = node.allocatable.get(resource::pods); residents >= capacity)
        return Shortage{resource::pods, 1, residents, capacity};

    if ((node.withPodRequests == 0 && pod.spec->podRequests.empty()) ||
        !applies(VersionRule::KubeletIgnoresPodResources, node.spec->kubeletVersion))
        return firstShortageIn(*pod.spec, pod.spec->request, node.requested, node);
    Resources used;
    for (const Resident& resident : node.residents)
        used += requestWithoutPodLevel(*resident.pod.spec);
    return firstShortageIn(*pod.spec, requestWithoutPodLevel(*pod.spec), used, node);
}

class PlainAgent final : public Agent {
public:
    std::unique_ptr<Agent> clone() const override { return std::make_unique<PlainAgent>(); }

    Admission admit(const Pod& pod, const Node& node, Trace* trace) override {
        Admission admission = generalCheck(pod, node, trace);
        if (admission.admitted())
            admission.grants = grantsOf(pod);
        return admission;
    }
    Admission probe(const Pod& pod, const Node& node) const override { return PlainAgent().admit(pod, node, nullptr); }
    Admission adopt(const Pod& /*pod*/, const Node& /*node*/) override { return {}; }
    void release(const Pod& /*pod*/) override {}

    std::vector<Grant> grantsOf(const Pod& pod) const override {
        std::vector<Grant> grants;
        grants.reserve(pod.spec->initContainers.size() + pod.spec->containers.size());
        for (const Container& container : pod.spec->initContainers)
            grants.push_back({.container = container.name, .transient = !container.restartsAlways});
        for (const Container& container : pod.spec->containers)
            grants.push_back({.container = container.name});
        return grants;
    }
    Occupancy occupancy(const Node& /*node*/) const override { return {}; }
    std::vector<Phrase> policies() const override { return {phrase("agents", "NUMA unchecked")}; }
    Value report(const Node& /*node*/) const override { return Value::map({{"sharedCpus", ""}}); }
    Value save() const override { return {}; }
    void restore(const Value& state, const Node& /*node*/) override {
        if (!state.isNull())
            throw InputError(phrase("agents", "it has an agent's state, but no Machine serves the node"), state.line());
    }
};

} // namespace

Admission outOf(Symbol name, std::int64_t needed, std::int64_t used, std::int64_t capacity) {
    return {.outcome = Admission::Outcome::Refused,
            .reason = "OutOf" + name.str(),
            .message = "Node didn't have enough resource: " + name.str() + ", requested: " + std::to_string(needed) +
                       ", used: " + std::to_string(used) + ", capacity: " + std::to_string(capacity),
            .brief = phrase("agents", "out of %1").with(resource::title(name)),
            .cause = phrase("agents", "The node is out of %1: the pod needs %2, and %3 of %4 are taken.")
                         .with(resource::title(name), resource::amount(name, needed), resource::amount(name, used),
                               resource::amount(name, capacity))};
}

Admission generalCheck(const Pod& pod, const Node& node, Trace* trace) {
    const std::optional<Shortage> shortage = firstShortage(pod, node);
    if (!shortage)
        return {};
    Admission refusal = outOf(shortage->name, shortage->needed, shortage->used, shortage->capacity);
    if (trace) {
        trace->open(phrase("agents", "The node's totals"));
        trace->say(refusal.cause, Tone::Bad);
    }
    return refusal;
}

AgentPtr plainAgent() {
    static const AgentPtr agent = std::make_shared<PlainAgent>();
    return agent;
}

} // namespace numascape
