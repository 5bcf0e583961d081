#include "core/agents/agent_kind.h"
#include "core/agents/node_changes.h"
#include "core/model/input_error.h"
#include "core/planning/daemons.h"
#include "core/planning/workspace.h"

#include <set>

namespace numascape {

namespace {

/// Whether the pods keep what they hold.
bool pinsAlike(const MachinePtr& before, const MachinePtr& after) {
    if (!before || !after)
        return before == after;
    return before->agent == after->agent && before->settings == after->settings &&
           (before->topology == after->topology || *before->topology == *after->topology);
}

/// Whether only settings with sliders differ. Those stand for figures that change while the real agent runs on.
bool isSwept(const MachinePtr& before, const MachinePtr& after) {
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

void Workspace::take(const step::AddNodes& step, const Observer& /*observer*/) {
    NodeStarter starter;
    for (const NodeSpec& spec : step.nodes)
        cluster_.nodes.push_back(std::make_shared<Node>(starter.start(std::make_shared<NodeSpec>(spec))));
    std::ranges::sort(cluster_.nodes, {}, &Node::name);
    if (const auto twice = std::ranges::adjacent_find(nodes(), {}, &Node::name); twice != nodes().end())
        throw InputError(phrase("planning", "there is already a node \"%1\"").with((*twice)->name()));
    forgetNodes();

    for (const NodeSpec& spec : step.nodes) {
        for (const Pod& pod : daemonPodsFor(catalog().daemonSets, spec)) {
            if (locate(pod.key))
                continue;
            enqueue(pod);
            bind(pod, static_cast<std::uint32_t>(queue().size() - 1), indexOf(spec.name));
        }
    }
}

void Workspace::take(const step::RemoveNodes& step, const Observer& /*observer*/) {
    std::set<NodeIndex> leaving;
    for (const Symbol name : step.nodes)
        leaving.insert(indexOf(name));
    forgetNodes();
    for (const NodeIndex index : leaving) {
        for (const Resident& resident : nodes()[index]->residents)
            if (!staysWithNode(resident.pod))
                enqueue(resident.pod);
        cluster_.nodes[index] = nullptr;
    }
    std::erase(cluster_.nodes, nullptr);
}

void Workspace::take(const step::EditNodes& step, const Observer& /*observer*/) {
    forgetNodes();
    NodeStarter starter;
    for (const NodeSpec& spec : step.nodes) {
        NodePtr& slot = cluster_.nodes[indexOf(spec.name)];
        const NodePtr before = slot;
        Node fresh = starter.start(std::make_shared<NodeSpec>(spec));
        if (pinsAlike(before->spec->machine, spec.machine)) {
            fresh.agent = before->agent;
            fresh.residents = before->residents;
            fresh.requested = before->requested;
            slot = std::make_shared<Node>(std::move(fresh));
        } else if (!before->residents.empty() && isSwept(before->spec->machine, spec.machine)) {
            fresh.residents = before->residents;
            fresh.requested = before->requested;
            std::unique_ptr<Agent> agent = fresh.agent->clone();
            agent->restore(before->agent->save(), fresh);
            fresh.agent = std::move(agent);
            slot = std::make_shared<Node>(std::move(fresh));
        } else if (!before->spec->machine) {
            // The hardware was only unknown: these pods do run there, so the replay cannot turn one out.
            std::vector<Pod> pods;
            for (const Resident& resident : before->residents)
                pods.push_back(resident.pod);
            adoptPods(fresh, pods);
            slot = std::make_shared<Node>(std::move(fresh));
        } else {
            slot = std::make_shared<Node>(std::move(fresh));
            for (const Resident& resident : before->residents) {
                if (NodeChange change = admitPod(*slot, resident.pod); change.admission.admitted())
                    slot = std::move(change.node);
                else
                    enqueue(resident.pod);
            }
        }
    }
}

void Workspace::take(const step::SetSchedulers& step, const Observer& /*observer*/) {
    Catalog changed = catalog();
    changed.schedulers = step.schedulers;
    changed.forcedSchedulerKind = step.forcedKind;
    cluster_.catalog = std::make_shared<Catalog>(std::move(changed));
    scheduler_.reset();
    // A profile that cannot be used is refused now, not by whoever judges next.
    const Scheduler trial(Cluster{.catalog = cluster_.catalog});
}

} // namespace numascape
