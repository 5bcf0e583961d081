#include "ui/panels/map/map_menus.h"

#include "core/model/selectors.h"
#include "core/planning/changes/changes.h"
#include "core/text/words.h"
#include "ui/base/document/fleet.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/menu_link.h"
#include "ui/commands/forms/changing.h"
#include "ui/panels/map/colouring.h"

#include <QMenu>

#include <set>
#include <unordered_set>

namespace numascape::ui {
namespace {

using LabelValues = std::map<Symbol, std::set<Symbol>>;

/// The nodes' labels and their values, except labels that differ on every node, such as the host name.
LabelValues sharedLabels(const Cluster& cluster) {
    std::unordered_map<Symbol, std::unordered_set<Symbol>> all;
    for (const NodePtr& node : cluster.nodes)
        for (const auto& [key, value] : node->spec->labels)
            all[key].insert(value);
    LabelValues shared;
    for (const auto& [key, values] : all)
        if (values.size() < std::max<std::size_t>(cluster.nodes.size(), 2))
            shared[key].insert(values.begin(), values.end());
    return shared;
}

void addMapChoice(QMenu& menu, Document& document, const Phrase& label, bool chosen,
                  const std::function<void(MapOptions&)>& change) {
    addChoice(menu, text::say(label), chosen, [&document, change] {
        MapOptions options = document.mapOptions();
        change(options);
        document.setMapOptions(std::move(options));
    });
}

void addPoolLabelMenu(QMenu& menu, Document& document, const LabelValues& labels) {
    QMenu* choices = menu.addMenu(text::say(phrase("map", "Name the pools by")));
    QWidget* window = menu.parentWidget()->window();
    const Symbol current = document.cluster()->catalog->poolLabel;
    const auto offer = [&](const Phrase& caption, Symbol key) {
        addChoice(*choices, text::say(caption), key == current, [&document, window, current, key] {
            MapOptions options = document.mapOptions();
            options.cardsBy = {};
            document.setMapOptions(std::move(options));
            if (key == current)
                return;
            if (document.fleet().selected<PoolId>())
                document.fleet().select({});
            changeScenario(document, *window, phrase("map", "Name the pools by another label"),
                           [key](Scenario scenario) { return withPoolLabel(std::move(scenario), key); });
        });
    };
    offer(phrase("map", "the cloud's pool label, or else role and type"), {});
    choices->addSeparator();
    for (const auto& [key, values] : labels)
        offer(key, key);
}

} // namespace

void fillGroupMenu(QMenu& menu, Document& document) {
    const auto add = [&](const Phrase& label, Symbol key) {
        addMapChoice(menu, document, label, document.mapOptions().groupBy == key,
                     [key](MapOptions& options) { options.groupBy = key; });
    };
    add(phrase("map", "No groups"), {});
    for (const auto& [key, values] : sharedLabels(*document.cluster()))
        add(key, key);
}

void fillCardsMenu(QMenu& menu, Document& document) {
    const auto add = [&](Symbol key) {
        addMapChoice(menu, document, titleOfCardsBy(key), document.mapOptions().cardsBy == key,
                     [key](MapOptions& options) { options.cardsBy = key; });
    };
    const LabelValues labels = sharedLabels(*document.cluster());
    add({});
    if (labels.contains(label::zone))
        add(label::zone);
    menu.addSeparator();
    for (const auto& [key, values] : labels)
        if (key != label::zone)
            add(key);
    menu.addSeparator();
    addPoolLabelMenu(menu, document, labels);
}

Phrase titleOfCardsBy(Symbol label) {
    if (label.empty())
        return phrase("map", "pool");
    return label == label::zone ? phrase("map", "zone") : Phrase(label);
}

void fillColourMenu(QMenu& menu, Document& document) {
    const MapOptions& current = document.mapOptions();
    for (const Colouring& colouring : colouringsFor(*document.cluster()))
        addMapChoice(menu, document, colouring.title(), !current.overlay && colouring == Colouring::of(current),
                     [colouring](MapOptions& options) { options = colouring.appliedTo(options); });
}

QString filterCaption(const MapOptions& options) {
    const auto filters = std::ssize(options.nodeFilter.requirements) + (options.namespaceName.empty() ? 0 : 1);
    return text::say(filters == 0 ? phrase("map", "Filter") : phrase("map", "Filter (%1 on)").with(filters));
}

void fillFilterMenu(QMenu& menu, Document& document) {
    const MapOptions& current = document.mapOptions();
    addMapChoice(menu, document, phrase("map", "Show everything"),
                 current.nodeFilter.empty() && current.namespaceName.empty(), [](MapOptions& options) {
                     options.nodeFilter = {};
                     options.namespaceName = {};
                 });

    const Cluster& cluster = *document.cluster();
    std::unordered_set<Symbol> namespaces;
    for (const Pod& pod : *cluster.pending)
        namespaces.insert(pod.spec->namespaceName);
    for (const NodePtr& node : cluster.nodes)
        for (const Resident& resident : node->residents)
            namespaces.insert(resident.pod.spec->namespaceName);
    QMenu* byNamespace = menu.addMenu(text::say(phrase("map", "Pods of one namespace")));
    byNamespace->setEnabled(!namespaces.empty());
    for (const Symbol name : std::set(namespaces.begin(), namespaces.end()))
        addMapChoice(*byNamespace, document, name, current.namespaceName == name, [name](MapOptions& options) {
            options.namespaceName = options.namespaceName == name ? Symbol() : name;
        });

    menu.addSeparator();
    for (const auto& [key, values] : sharedLabels(cluster)) {
        QMenu* byValue = menu.addMenu(literalCaption(text::say(key)));
        for (const Symbol value : values) {
            const Requirement wanted{key, Requirement::Operator::In, {value}};
            const bool chosen = std::ranges::count(current.nodeFilter.requirements, wanted) > 0;
            addMapChoice(*byValue, document, value.empty() ? phrase("map", "(no value)") : value, chosen,
                         [wanted, chosen](MapOptions& options) {
                             std::vector<Requirement>& all = options.nodeFilter.requirements;
                             std::erase_if(all, [&](const Requirement& other) { return other.key == wanted.key; });
                             if (!chosen)
                                 all.push_back(wanted);
                         });
        }
    }
}

Symbol suggestedGrouping(const Cluster& cluster) {
    constexpr std::size_t manyNodes = 100;
    constexpr std::size_t mostGroups = 12;
    if (cluster.nodes.size() < manyNodes)
        return {};
    const LabelValues labels = sharedLabels(cluster);
    for (const std::string_view word : {"pool", "nodegroup", "instance-type", "zone"})
        for (const auto& [key, values] : labels)
            if (key.str().find(word) != std::string::npos && values.size() > 1 && values.size() <= mostGroups)
                return key;
    return {};
}

} // namespace numascape::ui
