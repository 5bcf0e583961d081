#include "core/agents/kubelet/config.h"
#include "core/io/assembly/assembly.h"
#include "core/io/assembly/tally.h"
#include "core/io/inference/node_amounts.h"

namespace numascape::io {
namespace {

using SettingsEntry = Entry<KubeletSettings>;
using SettingsLayers = std::vector<const SettingsEntry*>;
using Layer = KubeletSettings::Layer;

constexpr std::string_view roleLabelPrefix = "node-role.kubernetes.io/";

/// "" for a label that names no role.
std::string roleOf(Symbol label) {
    return label.str().starts_with(roleLabelPrefix) ? label.str().substr(roleLabelPrefix.size()) : "";
}

std::set<std::string> rolesOf(const NodeSpec& node) {
    std::set<std::string> roles;
    for (const auto& [key, value] : node.labels)
        if (std::string role = roleOf(key); !role.empty())
            roles.insert(std::move(role));
    return roles;
}

bool isControlPlane(const std::string& role) {
    return role == "master" || role == "control-plane";
}

bool isForAllNodes(const KubeletSettings& settings) {
    return settings.node.empty() && settings.chosenNodes.empty() && !settings.isForOpenShiftPool();
}

/// Flags often only say where the configuration file is.
bool saysNothing(const KubeletSettings& settings) {
    return settings.layer >= Layer::Flags && settings.fields.fields().empty();
}

/// One of OpenShift's objects, and a pool that it selects.
struct PoolClaim {
    const SettingsEntry* entry;
    std::string pool;
    Selector nodes;
};

/// The role that a selector of pools asks for by one of the labels that OpenShift's own pools have; "" if none.
std::string roleAskedFor(const Selector& selector) {
    constexpr std::string_view poolPrefix = "pools.operator.machineconfiguration.openshift.io/";
    for (const auto& [key, op, values] : selector.requirements) {
        if (op != Requirement::Operator::In && op != Requirement::Operator::Exists)
            continue;
        if (key == "machineconfiguration.openshift.io/role" && values.size() == 1)
            return values.front().str();
        if (key.str().starts_with(poolPrefix))
            return key.str().substr(poolPrefix.size());
    }
    return {};
}

/// Empty if the input does not say which pool the object selects.
std::vector<PoolClaim> claimsOf(const SettingsEntry& entry, const Inventory& inventory) {
    if (const auto& nodes = entry.content.nodeSelector)
        return {{&entry, nodes->empty() ? "" : roleOf(nodes->requirements.front().key), *nodes}};
    std::vector<PoolClaim> claims;
    const Selector& selector = *entry.content.poolSelector;
    for (const auto& [origin, pool] : inventory.all<MachineConfigPool>())
        if (pool.nodeSelector && !pool.nodeSelector->empty() && !selector.empty() && selector.matches(pool.labels))
            claims.push_back({&entry, origin.name.str(), *pool.nodeSelector});
    if (const std::string role = roleAskedFor(selector); claims.empty() && !role.empty()) {
        const Symbol label(std::string(roleLabelPrefix) + role);
        claims.push_back({&entry, role, {{{label, Requirement::Operator::Exists, {}}}}});
    }
    return claims;
}

/// Works out which of the input's settings each node takes.
class SettingsMatcher {
public:
    SettingsMatcher(const Inventory& inventory, const NodePlans& plans) : inventory_(inventory), plans_(plans) {
        SettingsLayers sorted;
        for (const SettingsEntry& entry : inventory.all<KubeletSettings>())
            if (!saysNothing(entry.content))
                sorted.push_back(&entry);
        std::ranges::sort(sorted, {}, [](const SettingsEntry* entry) {
            return std::tuple(entry->content.layer, std::string_view(entry->origin.file.str()), entry);
        });
        for (const SettingsEntry* entry : sorted)
            sortIn(*entry);
        findStrays();
    }

    /// Only the most specific settings count: the node's own, then its pool's, then those for all.
    SettingsLayers layersFor(const NodeSpec& node) const {
        if (const auto own = byNode_.find(node.name); own != byNode_.end())
            return own->second;
        if (const PoolClaim* claim = bestClaimOn(node))
            return {claim->entry};
        return adoptive_.contains(node.name) ? strays_ : forAll_;
    }

    const SettingsLayers& forAll() const { return forAll_; }
    /// OpenShift's objects that select no node.
    const SettingsLayers& strays() const { return strays_; }
    /// The nodes that take the only one of those all the same.
    const std::set<Symbol>& adoptive() const { return adoptive_; }

private:
    void sortIn(const SettingsEntry& entry) {
        const KubeletSettings& settings = entry.content;
        if (isForAllNodes(settings))
            forAll_.push_back(&entry);
        else if (!settings.node.empty())
            byNode_[settings.node].push_back(&entry);
        else if (settings.chosenNodes.empty())
            std::ranges::move(claimsOf(entry, inventory_), std::back_inserter(claims_));
        for (const Symbol node : settings.chosenNodes)
            byNode_[node].push_back(&entry);
    }

    /// A control-plane node is in the master pool whatever its other roles. The nodes of a custom pool are workers too,
    /// and take the workers' settings only if they have none of their own.
    const PoolClaim* bestClaimOn(const NodeSpec& node) const {
        if (claims_.empty())
            return nullptr;
        const bool controlPlane = std::ranges::any_of(rolesOf(node), isControlPlane);
        const auto rank = [](const PoolClaim& claim) {
            return std::tuple(claim.pool != "worker", claim.entry->content.precedence);
        };
        const PoolClaim* best = nullptr;
        for (const PoolClaim& claim : claims_) {
            const bool inPool =
                claim.nodes.matches(node.labels) && (!controlPlane || claim.pool.empty() || isControlPlane(claim.pool));
            if (inPool && (!best || std::tuple(rank(*best), claim.pool) <= std::tuple(rank(claim), best->pool)))
                best = &claim;
        }
        return best;
    }

    void findStrays() {
        std::set<const SettingsEntry*> selecting;
        for (const PoolClaim& claim : claims_)
            if (std::ranges::any_of(plans_,
                                    [&](const auto& plan) { return claim.nodes.matches(plan.second.spec.labels); }))
                selecting.insert(claim.entry);
        for (const SettingsEntry& entry : inventory_.all<KubeletSettings>())
            if (entry.content.isForOpenShiftPool() && entry.content.chosenNodes.empty() && !selecting.contains(&entry))
                strays_.push_back(&entry);
        if (strays_.size() == 1 && inventory_.all<KubeletSettings>().size() == 1)
            adoptStray();
    }

    /// The only settings in the input are meant for its nodes where that leaves no choice: where they name a role, if
    /// no node has any; where their pool is unknown, if all nodes outside the control plane have the same roles.
    void adoptStray() {
        std::map<std::set<std::string>, std::set<Symbol>> byRoles;
        for (const auto& [name, plan] : plans_)
            byRoles[rolesOf(plan.spec)].insert(name);
        const bool poolUnknown = claims_.empty() && inventory_.all<MachineConfigPool>().empty();
        if (poolUnknown && byRoles.size() > 1)
            std::erase_if(byRoles, [](const auto& group) { return std::ranges::any_of(group.first, isControlPlane); });
        if (byRoles.size() == 1 && (poolUnknown || byRoles.begin()->first.empty()))
            adoptive_ = byRoles.begin()->second;
    }

    const Inventory& inventory_;
    const NodePlans& plans_;
    SettingsLayers forAll_;
    std::map<Symbol, SettingsLayers> byNode_;
    std::vector<PoolClaim> claims_;
    SettingsLayers strays_;
    std::set<Symbol> adoptive_;
};

/// Drop-ins have an order. Two main files or two command lines have none, so they must not differ in a field.
void checkLayersAgree(const Assembly& assembly, const SettingsLayers& layers) {
    std::map<std::pair<Layer, std::string>, const SettingsEntry*> setters;
    for (const SettingsEntry* entry : layers) {
        for (const Value& field : entry->content.fields.fields()) {
            const SettingsEntry* earlier = std::exchange(setters[{entry->content.layer, field.key()}], entry);
            if (!earlier || entry->content.layer == Layer::DropIn || earlier->origin.file == entry->origin.file ||
                earlier->content.fields[field.key()] == field)
                continue;
            return assembly.fault(
                entry->origin,
                InputError(phrase("io", "%1 has another %2 for the same nodes; give only one of them, or name a "
                                        "drop-in file *.conf")
                               .with(earlier->origin.file, field.key()),
                           field.line()));
        }
    }
}

void reportFlags(const Assembly& assembly) {
    const auto& all = assembly.inventory.all<KubeletSettings>();
    const auto isMainFile = [](const SettingsEntry& entry) { return entry.content.layer == Layer::MainFile; };
    if (std::ranges::any_of(all, isMainFile))
        return;
    for (const auto& [origin, settings] : all) {
        if (!settings.configFile.empty())
            assembly.note(
                phrase("io", "The kubelet also reads %1, which is not in the input").with(settings.configFile));
        else if (saysNothing(settings))
            assembly.note(phrase("io", "No flag in %1 bears on CPUs, memory or the number of pods").with(origin.file));
    }
}

} // namespace

void matchSettings(const Inventory& inventory, NodePlans& plans) {
    const SettingsMatcher matcher(inventory, plans);
    for (auto& [name, plan] : plans) {
        NodeFacts& facts = plan.facts;
        facts.settings = matcher.layersFor(plan.spec);
        facts.settingsBefore = {};
        if (facts.settings.empty())
            continue;
        // A drop-in or a flag that comes later changes what the open scenario already knows.
        const MachinePtr known = plan.before ? plan.before->spec->machine : nullptr;
        const bool amends = facts.settings.front()->content.layer != Layer::MainFile;
        Value before = known ? configurationOf(*known) : plan.spec.kubeletSettings;
        const bool completes =
            !before[kubelet::amendsField].isNull() && (!known || known->settingsSource != FactSource::User);
        if (amends || completes)
            facts.settingsBefore = std::move(before);
        facts.replacesKnownSettings =
            !facts.machine && (amends || completes || !isForAllNodes(facts.settings.back()->content));
    }
}

void reportSettings(const Assembly& assembly, const NodePlans& plans) {
    const SettingsMatcher matcher(assembly.inventory, plans);
    std::set<SettingsLayers> checked;
    for (const auto& [name, plan] : plans)
        if (checked.insert(plan.facts.settings).second)
            checkLayersAgree(assembly, plan.facts.settings);
    reportFlags(assembly);

    Tally strays;
    for (const SettingsEntry* entry : matcher.strays())
        strays.add(Symbol(entry->origin.title()));
    if (!matcher.adoptive().empty())
        assembly.infer(phrase("io", "%1 selects no pool in the input, and is taken to be for %n node(s)", nullptr,
                              std::ssize(matcher.adoptive()))
                           .with(strays.names()));
    else if (!strays.empty())
        assembly.note(phrase("io", "These select no node; add the output of oc get machineconfigpools -o yaml: %1")
                          .with(strays.names()));
    const bool loneStray = matcher.strays().size() == 1 && assembly.inventory.all<KubeletSettings>().size() == 1;
    if (assembly.inventory.all<NodeObject>().empty() && assembly.inventory.all<MachineObject>().empty())
        assembly.loaded.unassigned.settings = !matcher.forAll().empty() || loneStray;
}

} // namespace numascape::io
