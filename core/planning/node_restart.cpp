#include "core/planning/node_restart.h"

#include "core/agents/agent_kind.h"
#include "core/agents/kubelet/carry_over.h"
#include "core/agents/kubelet/replay.h"
#include "core/model/ranges.h"
#include "core/planning/admission.h"
#include "core/planning/latency/measured_machine.h"
#include "core/planning/node_upgrade.h"

namespace numascape {

namespace {

/// Whether the pods keep what they hold.
bool pinsAlike(const MachinePtr& before, const MachinePtr& after) {
    if (!before || !after)
        return before == after;
    return before->agent == after->agent && before->settings == after->settings &&
           (before->topology == after->topology || sameButForLatencies(*before->topology, *after->topology));
}

/// Whether only settings with sliders differ. Those stand for figures that change while the real agent runs on.
bool differInSlidersOnly(const MachinePtr& before, const MachinePtr& after) {
    if (!before || !after || before->agent != after->agent || before->topology != after->topology)
        return false;
    Value left = before->settings;
    Value right = after->settings;
    for (const Setting& setting : agentKind(after->agent).settings(*after->topology))
        if (setting.slider) {
            setting.write(left, std::to_string(setting.minimum));
            setting.write(right, std::to_string(setting.minimum));
        }
    return left == right;
}

} // namespace

bool isBetterKnown(const MachinePtr& before, const MachinePtr& after) {
    if (!before || !after || after->settingsSource == FactSource::User || after->hardwareSource == FactSource::User)
        return false;
    const bool settingsLearnt = before->settingsAssumed() && after->settingsSource > before->settingsSource;
    const bool hardwareLearnt = before->hardwareAssumed() && before->hardwareSource != FactSource::HardwareFile &&
                                after->hardwareSource == FactSource::HardwareFile;
    return before->topology->cpus.size() == after->topology->cpus.size() && (settingsLearnt || hardwareLearnt);
}

RestartedNode restartNode(const Node& before, const NodeSpec& spec, const Catalog& catalog, NodeStarter& starter) {
    const MachinePtr& machine = before.spec->machine;
    Node fresh = starter.start(std::make_shared<NodeSpec>(spec));
    const bool sameAgent = pinsAlike(machine, spec.machine);
    if (sameAgent && before.spec->kubeletVersion != spec.kubeletVersion) {
        Node wanted = before;
        wanted.spec = fresh.spec;
        UpgradedNode upgraded = upgradeNode(before, wanted, starter);
        return {std::move(upgraded.node), std::move(upgraded.refused)};
    }
    if (sameAgent) {
        fresh.takeResidentsOf(before);
        fresh.agent = before.agent;
        return {std::make_shared<Node>(std::move(fresh))};
    }
    if (!before.residents.empty() && differInSlidersOnly(machine, spec.machine))
        return {withHoldingsOf(before, std::move(fresh))};
    const bool keepsFacts =
        isBetterKnown(machine, spec.machine) && kubelet::holdsFacts(before) && kubelet::carryOver(before, fresh);
    if (!machine || keepsFacts) {
        // The node was only not known as well: these pods do run there, so the replay cannot turn one out.
        if (!keepsFacts)
            kubelet::replayPods(fresh, mapped(before.residents, &Resident::pod));
        fresh.setStartTimes(before.startTimes());
        fresh.hold(before.claims);
        return {std::make_shared<Node>(std::move(fresh))};
    }
    RestartedNode restarted;
    for (const Resident& resident : before.residents) {
        NodeChange change = admitScheduled(fresh, resident.pod, catalog);
        if (!change.admission.admitted()) {
            restarted.refused.push_back(resident.pod);
            continue;
        }
        fresh = *change.node;
        // What a pod of the input now holds rests on an order of arrival that was itself worked out.
        if (resident.provenance != Provenance::Placed)
            fresh.residents.back().provenance = Provenance::Inferred;
    }
    fresh.setStartTimes(before.startTimes());
    fresh.hold(before.claims);
    restarted.node = std::make_shared<Node>(std::move(fresh));
    return restarted;
}

} // namespace numascape
