#include "core/planning/qos_explanation.h"

#include "core/agents/agent_kind.h"

namespace numascape {

namespace {

/// `who` is a container or the pod, as the subject of a sentence.
Phrase mismatchOf(const Phrase& who, const Quantities& requests, const Quantities& limits) {
    for (const Symbol name : {resource::cpu, resource::memory}) {
        const Quantity request = requests.get(name);
        const Quantity limit = limits.get(name);
        if (!limit.isPositive())
            return phrase("qos", "%1 sets no %2 limit.").with(who, resource::title(name));
        if (request != limit)
            return phrase("qos", "%1 has a %2 request of %3, but a limit of %4.")
                .with(who, resource::title(name), request.str(), limit.str());
    }
    return {};
}

bool hasPodLevelResources(const PodSpec& spec) {
    return !spec.podRequests.empty() || !spec.podLimits.empty();
}

bool readsKatalystLevel(const Node& node) {
    if (!node.spec->machine)
        return false;
    const std::vector<std::string>& read = agentKind(node.spec->machine->agent).annotations;
    return std::ranges::find(read, annotation::katalystLevel.str()) != read.end();
}

} // namespace

Phrase qosSpoiler(const PodSpec& spec) {
    if (spec.qos == QosClass::Guaranteed)
        return {};
    if (spec.qos != spec.qosOfContainers && spec.emptyPodResources)
        return phrase("qos",
                      "The pod's own spec.resources is there but empty, and counts in place of its containers'.");
    if (hasPodLevelResources(spec))
        return mismatchOf(phrase("qos", "The pod as a whole"), spec.podRequests, spec.podLimits);
    for (const Container& container : spec.containers)
        if (Phrase found =
                mismatchOf(phrase("qos", "Container %1").with(container.name), container.requests, container.limits);
            !found.empty())
            return found;
    for (const Container& container : spec.initContainers) {
        Phrase who = container.restartsAlways ? phrase("qos", "Sidecar %1") : phrase("qos", "Init container %1");
        if (Phrase found = mismatchOf(std::move(who).with(container.name), container.requests, container.limits);
            !found.empty())
            return found;
    }
    return {};
}

void explainQos(const PodSpec& spec, const Node& node, Trace& trace) {
    if (node.spec->machine && agentKind(node.spec->machine->agent).runsVms) {
        trace.open(phrase("qos", "A virtual machine"));
        trace.say(phrase("qos", "Its vCPUs and memory are the pod's requests; limits play no part."), Tone::Muted);
        return;
    }
    // A level that counts here decides in place of the class, and its agent explains it.
    const bool levelCounts = readsKatalystLevel(node);
    trace.open(phrase("qos", "QoS class"));
    switch (spec.qos) {
    case QosClass::Guaranteed:
        trace.say(hasPodLevelResources(spec)
                      ? phrase("qos", "Guaranteed: the pod as a whole has CPU and memory limits equal to its requests.")
                      : phrase("qos", "Guaranteed: every container has CPU and memory limits equal to its requests."));
        break;
    case QosClass::Burstable:
        trace.say(phrase("qos", "Burstable, not Guaranteed. %1").with(qosSpoiler(spec)));
        break;
    case QosClass::BestEffort:
        trace.say(spec.qosOfContainers == spec.qos
                      ? phrase("qos", "BestEffort: no container requests or limits CPU or memory.")
                      : phrase("qos", "BestEffort. %1").with(qosSpoiler(spec)));
        break;
    }
    if (levelCounts)
        trace.say(phrase("qos", "On this node the Katalyst level decides where the pod runs, not this class."),
                  Tone::Muted);
    else if (const std::string* level = spec.annotations.find(annotation::katalystLevel))
        trace.say(phrase("qos", "Its Katalyst level, %1, is ignored: this node does not run Katalyst.").with(*level),
                  Tone::Warning);
}

} // namespace numascape
