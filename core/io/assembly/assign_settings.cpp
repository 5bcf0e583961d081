#include "core/agents/agent_kind.h"
#include "core/agents/kubelet/checkpoint.h"
#include "core/io/assembly/assembly.h"
#include "core/io/assembly/tally.h"
#include "core/io/values.h"

namespace numascape::io {
namespace {

/// Whether a node's stated amount and its machine's differ by more than the kernel's own share explains.
bool differs(const Resources& stated, const Resources& derived) {
    constexpr std::int64_t memoryShare = 10;
    const std::int64_t memory = derived.get(resource::memory);
    return (stated.contains(resource::cpu) && stated.get(resource::cpu) != derived.get(resource::cpu)) ||
           (stated.contains(resource::memory) &&
            std::abs(stated.get(resource::memory) - memory) > memory / memoryShare);
}

class SettingsAssigner {
public:
    explicit SettingsAssigner(const Assembly& assembly) : assembly_(assembly) {
        for (const auto& [origin, object] : assembly.inventory.all<MachineObject>())
            origins_[object.machine] = &origin;
    }

    void assign(NodePlans& plans) {
        for (const Entry<KubeletSettings>& entry : assembly_.inventory.all<KubeletSettings>())
            if (entry.content.node.empty())
                addShared(entry, plans);
        for (auto& [name, plan] : plans)
            if (plan.spec.machine)
                assignTo(plan);
        report();
    }

private:
    struct Variant {
        MachinePtr machine; ///< Null if its agent would not start.
        Resources allocatable;
    };

    void addShared(const Entry<KubeletSettings>& entry, const NodePlans& plans) {
        const Symbol roleLabel("node-role.kubernetes.io/" + entry.content.role.str());
        const auto hasRole = [&](const auto& plan) { return plan.second.spec.labels.contains(roleLabel); };
        // Settings for a pool that is not there are for whatever is, unless there are others to choose from.
        if (entry.content.role.empty() ||
            (std::ranges::none_of(plans, hasRole) && assembly_.inventory.all<KubeletSettings>().size() == 1))
            general_ = &entry;
        else
            byRole_[roleLabel] = &entry;
    }

    const Entry<KubeletSettings>* configurationFor(const NodeSpec& node) const {
        const auto* own = assembly_.inventory.find<KubeletSettings>(node.name);
        if (own && !own->content.node.empty())
            return own;
        // Every pool of OpenShift's also has the role "worker", so any other is the closer one.
        const Entry<KubeletSettings>* closest = general_;
        for (const auto& [roleLabel, entry] : byRole_)
            if (node.labels.contains(roleLabel) &&
                (!closest || closest == general_ || closest->content.role == "worker"))
                closest = entry;
        return closest;
    }

    void applyZones(const NodeZones& zones, bool yields, Symbol node, Value& block) {
        for (const auto& [field, reported] :
             {std::pair{"topologyManagerPolicy", &zones.policy}, std::pair{"topologyManagerScope", &zones.scope}}) {
            if (reported->empty() || block[field] == *reported)
                continue;
            if (yields || block[field].isNull())
                block.set(field, *reported);
            else
                contradicted_.add(node);
        }
    }

    void assignTo(NodePlan& plan) {
        const MachinePtr source = plan.spec.machine;
        Machine machine = *source;
        const Origin* blamed = origins_.contains(source) ? origins_[source] : plan.origin;
        const bool hasOwn = !machine.settingsAssumed() && !machine.settings["kubelet"].isNull();
        const Entry<KubeletSettings>* configuration = hasOwn ? nullptr : configurationFor(plan.spec);
        try {
            if (configuration) {
                used_.insert(configuration);
                blamed = &configuration->origin;
                machine.settings.set("kubelet", configuration->content.fields);
                machine.settingsSource = FactSource::Stated;
            } else if (!hasOwn && !plan.checkpoints.empty()) {
                blamed = &plan.checkpoints.front()->origin;
                machine.settings = kubelet::settingsShownBy(checkpointsOf(plan), *machine.topology, machine.settings);
                machine.settingsSource = FactSource::Checkpoint;
            }
            if (const auto* zones = assembly_.inventory.find<NodeZones>(plan.spec.name))
                applyZones(zones->content, !hasOwn && (!configuration || configuration->content.node.empty()),
                           plan.spec.name, machine.settings.at("kubelet"));
            plan.spec.machine = nullptr;
            settle(plan, variantOf(source, std::move(machine), plan.spec.kubeletVersion));
        } catch (const InputError& error) {
            plan.spec.machine = nullptr;
            // A running kubelet did start with its own settings, so it is the assumed hardware that is wrong.
            if (configuration && !configuration->content.node.empty() && source->hardwareAssumed() &&
                !origins_.contains(source))
                assembly_.note(
                    phrase("io", "No hardware could be guessed for %1: %2").with(plan.spec.name, error.cause));
            else
                assembly_.fault(blamed ? *blamed : Origin{.kind = Symbol("Node"), .name = plan.spec.name}, error);
        }
    }

    /// Starts each variant's agent once, so that a mistake is told once however many nodes it concerns.
    const Variant& variantOf(const MachinePtr& source, Machine machine, KubernetesVersion version) {
        const bool unchanged =
            machine.settings == source->settings && machine.settingsAssumed() == source->settingsAssumed();
        const auto [variant, isNew] = variants_.try_emplace({source, unchanged ? "" : toJson(machine.settings)});
        if (isNew) {
            const AgentKind& kind = agentKind(machine.agent);
            if (!unchanged)
                machine.settings = kind.relevantSettings(machine.settings);
            variant->second.allocatable = kind.start(machine, version).allocatable;
            variant->second.machine = unchanged ? source : std::make_shared<const Machine>(std::move(machine));
        }
        return variant->second;
    }

    void settle(NodePlan& plan, const Variant& variant) {
        NodeSpec& node = plan.spec;
        node.machine = variant.machine;
        if (!node.machine || (!plan.origin && plan.before->spec->machine == node.machine) || assembly_.isSaved())
            return;
        const Topology& topology = *node.machine->topology;
        if (differs(node.capacity, {{resource::cpu, std::int64_t{1000} * topology.cpus.size()},
                                    {resource::memory, topology.memory()}}))
            otherCapacity_.add(node.name);
        else if (node.statedAllocatable && !node.machine->settingsAssumed() &&
                 differs(*node.statedAllocatable, variant.allocatable))
            otherAllocatable_.add(node.name);
        if (node.machine->settingsAssumed())
            ++assumed_;
    }

    void report() const {
        if (assumed_ > 0)
            assembly_.infer(
                phrase("io", "The kubelet settings of %n node(s) are assumed; add a KubeletConfiguration to state them",
                       nullptr, assumed_));
        if (!otherCapacity_.empty())
            assembly_.note(phrase("io", "The node's capacity differs from its machine's CPUs or memory: %1")
                               .with(otherCapacity_.names()));
        if (!otherAllocatable_.empty())
            assembly_.note(phrase("io", "The node's allocatable differs from what its machine gives, and wins: %1")
                               .with(otherAllocatable_.names()));
        if (!contradicted_.empty())
            assembly_.note(
                phrase("io", "NodeResourceTopology reports another policy than the kubelet's settings, which win: %1")
                    .with(contradicted_.names()));
        if (const auto unused = std::ssize(assembly_.inventory.all<KubeletSettings>()) - std::ssize(used_); unused > 0)
            assembly_.note(phrase(
                "io",
                "%n kubelet configuration(s) not used: only a node with hardware and no settings of its own takes one",
                nullptr, unused));
    }

    const Assembly& assembly_;
    std::map<MachinePtr, const Origin*> origins_;
    const Entry<KubeletSettings>* general_ = nullptr;
    std::map<Symbol, const Entry<KubeletSettings>*> byRole_; ///< By the label of the role.
    std::set<const Entry<KubeletSettings>*> used_;
    std::map<std::pair<MachinePtr, std::string>, Variant> variants_;
    std::int64_t assumed_ = 0;
    Tally otherCapacity_;
    Tally otherAllocatable_;
    Tally contradicted_;
};

} // namespace

void assignSettings(const Assembly& assembly, NodePlans& plans) {
    SettingsAssigner(assembly).assign(plans);
}

} // namespace numascape::io
