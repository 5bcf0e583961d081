#include "core/planning/scenario.h"

namespace numascape {
namespace {

Phrase describePoolChange(const Event& event) {
    if (event.target.empty())
        return (event.count < event.before   ? phrase("event", "Shrink %1, %2 → %n node(s)", nullptr, event.count)
                : event.count > event.before ? phrase("event", "Grow %1, %2 → %n node(s)", nullptr, event.count)
                                             : phrase("event", "Keep %1 at %n node(s)", nullptr, event.count))
            .with(event.subject, event.before);
    if (event.count == event.before)
        return phrase("event", "Switch %1 to %2").with(event.subject, event.target);
    return phrase("event", "Switch %1 to %2, %3 → %n node(s)", nullptr, event.count)
        .with(event.subject, event.target, event.before);
}

} // namespace

Phrase describe(const Event& event) {
    using Kind = Event::Kind;
    constexpr std::string_view usual = "default/";
    const std::string& key = event.pod.str();
    const std::string pod = key.starts_with(usual) ? key.substr(usual.size()) : key;
    const bool one = event.count == 1;
    switch (event.kind) {
    case Kind::Placed:
        return phrase("event", "Place %1 on %2").with(pod, event.node);
    case Kind::Refused:
        return phrase("event", "%2 refuses %1").with(pod, event.node);
    case Kind::Unschedulable:
        return phrase("event", "No node takes %1").with(pod);
    case Kind::Removed:
        return one && !event.node.empty() ? phrase("event", "Take %1 off %2").with(pod, event.node)
                                          : phrase("event", "Take off %n pod(s)", nullptr, event.count);
    case Kind::Moved:
        return phrase("event", "Move %1 to %2").with(pod, event.node);
    case Kind::Updated:
    case Kind::PodEdited:
        return phrase("event", "Change %1").with(pod);
    case Kind::PlacedMany:
        return phrase("event", "Place %n pod(s)", nullptr, event.count);
    case Kind::PodsAdded:
        return one ? phrase("event", "Add %1").with(pod) : phrase("event", "Add %n pod(s)", nullptr, event.count);
    case Kind::PodsDeleted:
        return one ? phrase("event", "Delete %1").with(pod) : phrase("event", "Delete %n pod(s)", nullptr, event.count);
    case Kind::NodesAdded:
        return one ? phrase("event", "Add %1").with(event.node)
                   : phrase("event", "Add %n node(s)", nullptr, event.count);
    case Kind::NodesRemoved:
        return one ? phrase("event", "Remove %1").with(event.node)
                   : phrase("event", "Remove %n node(s)", nullptr, event.count);
    case Kind::NodesEdited:
        if (!event.subject.empty())
            return phrase("event", "Change the nodes of %1").with(event.subject);
        return one ? phrase("event", "Change %1").with(event.node)
                   : phrase("event", "Change %n node(s)", nullptr, event.count);
    case Kind::SchedulersChanged:
        return phrase("event", "Change the scheduler");
    case Kind::PlanApplied:
        return phrase("event", "Apply %n change(s)", nullptr, event.count);
    case Kind::Scaled:
        return phrase("event", "Scale %1, %2 → %3").with(event.subject, event.before, event.count);
    case Kind::Resized:
        return event.subject.empty() ? phrase("event", "Resize %n workload(s)", nullptr, event.count)
                                     : phrase("event", "Resize %1").with(event.subject);
    case Kind::WorkloadMoved:
        return phrase("event", "Move %1 to %2").with(event.subject, event.target);
    case Kind::Deployed:
        return event.target.empty()
                   ? phrase("event", "Deploy %1 × %2").with(event.count, event.subject)
                   : phrase("event", "Deploy %1 × %2 on %3").with(event.count, event.subject, event.target);
    case Kind::PoolChanged:
        return describePoolChange(event);
    case Kind::Cordoned:
        return one ? phrase("event", "Cordon %1").with(event.node)
                   : phrase("event", "Cordon %n node(s)", nullptr, event.count);
    case Kind::Uncordoned:
        return one ? phrase("event", "Uncordon %1").with(event.node)
                   : phrase("event", "Uncordon %n node(s)", nullptr, event.count);
    case Kind::Drained:
        return one ? phrase("event", "Drain %1").with(event.node)
                   : phrase("event", "Drain %n node(s)", nullptr, event.count);
    case Kind::Upgraded:
        if (!event.subject.empty())
            return phrase("event", "Switch %1 to Kubernetes %2").with(event.subject, event.target);
        return (event.count == 0 ? phrase("event", "Switch the control plane to Kubernetes %1")
                                 : phrase("event", "Switch the cluster to Kubernetes %1"))
            .with(event.target);
    case Kind::Preempted:
        return phrase("event", "Evict %n pod(s) from %2 for %1", nullptr, event.count).with(pod, event.node);
    case Kind::PreemptedInVain:
        return phrase("event", "Evict %n pod(s) from %2, which still refuses %1", nullptr, event.count)
            .with(pod, event.node);
    case Kind::PreemptedForMany:
        return event.count == 0
                   ? phrase("event", "Evict pods where needed")
                   : phrase("event", "Evict %n pod(s), and place %1", nullptr, event.count).with(event.before);
    case Kind::Imported:
        break;
    }
    return phrase("event", "Import files");
}

} // namespace numascape
