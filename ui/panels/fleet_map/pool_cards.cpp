#include "ui/panels/fleet_map/pool_cards.h"

#include "core/planning/load.h"
#include "core/text/words.h"
#include "ui/base/document/fleet.h"
#include "ui/base/paint/figures.h"
#include "ui/panels/map/tile_heat.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>

namespace numascape::ui {
namespace {

/// One group's nodes in one state.
struct Members {
    std::vector<NodeIndex> nodes;
    QString type; ///< The commonest.
    bool mixed = false;
};

struct NodeGroup {
    std::string name;
    Members before;
    Members now;
};

Members membersOf(const Cluster& cluster, std::vector<NodeIndex> nodes) {
    std::map<std::string, int> types;
    for (const NodeIndex index : nodes)
        ++types[typeOf(*cluster.nodes[index]->spec)];
    const auto commonest = std::ranges::max_element(types, {}, [](const auto& entry) { return entry.second; });
    return {std::move(nodes), QString::fromStdString(commonest->first), types.size() > 1};
}

std::vector<std::pair<std::string, Members>> groupsIn(const Census& census, Symbol label) {
    const Cluster& cluster = *census.cluster();
    std::vector<std::pair<std::string, Members>> groups;
    if (label.empty()) {
        for (const Pool& pool : census.pools())
            groups.emplace_back(pool.name, membersOf(cluster, pool.nodes));
        return groups;
    }
    std::map<std::string, std::vector<NodeIndex>> byValue;
    for (NodeIndex index = 0; index < cluster.nodes.size(); ++index) {
        const Symbol* value = cluster.nodes[index]->spec->labels.find(label);
        byValue[value ? value->str() : std::string(unlabelled)].push_back(index);
    }
    for (auto& [value, nodes] : byValue)
        groups.emplace_back(value, membersOf(cluster, std::move(nodes)));
    return groups;
}

std::vector<NodeGroup> groupsOfFleet(const Fleet& fleet, Symbol label) {
    const bool unchanged = fleet.now() == fleet.baseline();
    std::vector<NodeGroup> groups;
    for (const auto& [name, members] : groupsIn(*fleet.baseline(), label))
        groups.push_back({name, members, unchanged ? members : Members()});
    if (unchanged)
        return groups;
    for (auto& [name, members] : groupsIn(*fleet.now(), label)) {
        const auto known = std::ranges::find(groups, name, &NodeGroup::name);
        (known == groups.end() ? groups.emplace_back(NodeGroup{name}) : *known).now = std::move(members);
    }
    return groups;
}

QString sizeOfGroup(const NodeGroup& group) {
    const Members& was = group.before.nodes.empty() ? group.now : group.before;
    const Members& is = group.now.nodes.empty() ? group.before : group.now;
    const QString before = countText(std::ssize(group.before.nodes));
    const QString now = countText(std::ssize(group.now.nodes));
    if (is.mixed || is.type.isEmpty())
        return text::say(phrase("totals", "Nodes: %1").with(changeText(before, now).toStdString()));
    if (was.mixed || was.type == is.type)
        return changeText(before, now) + " × " + is.type;
    return changeText(before + " × " + was.type, now + " × " + is.type);
}

std::int64_t gpusOfNode(const Node& node) {
    return measureOf(node, {.colourBy = ColourBy::Gpus}).allocatable;
}

QStringList factsOfNode(const Node& node) {
    QStringList facts;
    const auto add = [&facts](const Phrase& fact) { facts << text::say(fact); };
    if (const std::int64_t gpus = gpusOfNode(node); gpus > 0)
        add(phrase("fleet map", "%n GPU(s)", nullptr, gpus));
    if (!node.topology()) {
        add(phrase("fleet map", "hardware unknown"));
        return facts;
    }
    const Machine& machine = *node.spec->machine;
    const auto marked = [](bool assumed, const Phrase& fact) { return (assumed ? "≈ " : "") + text::say(fact); };
    facts << marked(machine.hardwareAssumed(),
                    phrase("fleet map", "%n NUMA node(s)", nullptr, std::ssize(node.topology()->numaNodes)));
    if (!cpusFreeToPin(node, node.agent->occupancy(node)))
        facts << marked(machine.settingsAssumed(), phrase("fleet map", "nothing pinned"));
    else
        for (const Phrase& policy : node.agent->policies())
            facts << marked(machine.settingsAssumed(), policy);
    return facts;
}

/// What holds for every one of the nodes. One node stands for all with its machine and number of GPUs.
QStringList sharedFacts(const Cluster& cluster, std::span<const NodeIndex> nodes) {
    std::set<std::pair<const Machine*, std::int64_t>> seen;
    std::optional<QStringList> shared;
    for (const NodeIndex index : nodes) {
        const Node& node = *cluster.nodes[index];
        if (!seen.emplace(node.spec->machine.get(), gpusOfNode(node)).second)
            continue;
        const QStringList own = factsOfNode(node);
        if (!shared)
            shared = own;
        shared->removeIf([&own](const QString& fact) { return !own.contains(fact); });
    }
    return shared.value_or(QStringList());
}

std::vector<Symbol> removedFrom(const NodeGroup& group, const Cluster& before, const Cluster& now) {
    if (group.now.nodes.size() >= group.before.nodes.size())
        return {};
    std::vector<Symbol> gone;
    for (const NodeIndex index : group.before.nodes)
        if (const Symbol name = before.nodes[index]->name(); !now.indexOf(name))
            gone.push_back(name);
    gone.resize(std::min(gone.size(), group.before.nodes.size() - group.now.nodes.size()));
    return gone;
}

QString titleOfGroup(const std::string& name, const Knowledge& knowledge) {
    if (const auto known = knowledge.find(name); known != knowledge.end() && !known->second.title.empty())
        return QString::fromStdString(known->second.title);
    if (name == unlabelled)
        return text::say(phrase("map", "Without the label"));
    return name.empty() ? text::say(phrase("map", "(no value)")) : QString::fromStdString(name);
}

} // namespace

std::vector<PoolCard> poolCardsOf(const Document& document) {
    static const Knowledge none;
    const Fleet& fleet = document.fleet();
    const Symbol label = document.mapOptions().cardsBy;
    const Cluster& now = *fleet.now()->cluster();
    std::vector<PoolCard> cards;
    for (const NodeGroup& group : groupsOfFleet(fleet, label)) {
        PoolCard card{.pool = label.empty() ? std::optional(group.name) : std::nullopt,
                      .title = titleOfGroup(group.name, label.empty() ? document.scenario().knowledge : none),
                      .facts = {sizeOfGroup(group)},
                      .nodes = group.now.nodes,
                      .removed = removedFrom(group, *fleet.baseline()->cluster(), now)};
        if (!card.removed.empty())
            card.facts << text::say(phrase("fleet map", "%1 removed").with(card.removed.size()));
        card.facts << sharedFacts(now, card.nodes);
        if (card.tileCount() > 0)
            cards.push_back(std::move(card));
    }
    return cards;
}

} // namespace numascape::ui
