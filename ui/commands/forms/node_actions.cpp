#include "ui/commands/forms/node_actions.h"

#include "core/model/ranges.h"
#include "core/planning/daemons.h"
#include "core/text/words.h"
#include "ui/base/document/fleet.h"
#include "ui/commands/forms/changing.h"
#include "ui/commands/forms/node_dialog.h"

#include <QWidget>

#include <algorithm>
#include <array>

namespace numascape::ui {
namespace {

std::vector<Symbol> chosenNames(const Document& document) {
    return mapped(chosenNodes(document), &Node::name);
}

/// In the Node layout pods are placed by hand, so those of the node that it shows return to Pending.
void removeShownNode(Document& document) {
    const Symbol name = document.node()->name();
    const auto waiting = std::ssize(*document.cluster()->pending);
    if (!document.perform(std::array<Step, 1>{step::RemoveNodes{{name}}}))
        return;
    const auto returned = std::ssize(*document.cluster()->pending) - waiting;
    document.announce(text::say(
        (returned == 0
             ? phrase("forms", "%1 is removed.")
             : phrase("forms", "%1 is removed, and %n pod(s) {returns|return} to Pending.", nullptr, returned))
            .with(name)));
}

void updateNodeActions(const NodeActions& actions, const Document& document) {
    const std::vector<NodePtr> nodes = chosenNodes(document);
    const auto count = std::ssize(nodes);
    const auto cordoned = std::ranges::count_if(nodes, [](const NodePtr& node) { return node->spec->unschedulable; });
    const auto show = [count](QAction* action, bool possible, const Phrase& one, const Phrase& several) {
        action->setEnabled(possible);
        action->setText(text::say(count > 1 ? several : one));
    };
    show(actions.cordon, cordoned < count, phrase("nodes", "&Cordon the node"),
         phrase("nodes", "&Cordon %n node(s)", nullptr, count));
    show(actions.uncordon, cordoned > 0, phrase("nodes", "&Uncordon the node"),
         phrase("nodes", "&Uncordon %n node(s)", nullptr, count));
    const bool holdPods = std::ranges::any_of(
        nodes, [](const NodePtr& node) { return std::ranges::any_of(node->residents, isMovable, &Resident::pod); });
    show(actions.drain, cordoned < count || holdPods, phrase("nodes", "Dra&in the node"),
         phrase("nodes", "Dra&in %n node(s)", nullptr, count));
    show(actions.remove, count > 0, phrase("forms", "&Remove the node"),
         phrase("nodes", "&Remove %n node(s)", nullptr, count));
    show(actions.edit, document.node() != nullptr, phrase("forms", "&Hardware and policies of the node…"),
         phrase("nodes", "&Hardware and policies of %n node(s)…", nullptr, count));
}

} // namespace

std::vector<NodePtr> chosenNodes(const Document& document) {
    const Fleet& fleet = document.fleet();
    const NodePtr shown = document.node();
    std::vector<NodePtr> nodes;
    if (fleet.selected<NodeNames>() || (fleet.shown() && fleet.selected<PoolId>()))
        for (NodeIndex index = 0; index < fleet.litNodes().size(); ++index)
            if (fleet.litNodes()[index])
                nodes.push_back(fleet.now()->cluster()->nodes[index]);
    if (shown && (document.pod() || (!fleet.shown() && std::ranges::count(nodes, shown) == 0)))
        return {shown};
    return nodes;
}

NodeActions::NodeActions(Document& document, QWidget& window) {
    cordon = makeAction(window, "cordon", {}, Qt::CTRL | Qt::Key_K,
                        [&] { addChange(document, window, {step::Cordon{chosenNames(document)}}); });
    uncordon = makeAction(window, "uncordon", {}, Qt::CTRL | Qt::SHIFT | Qt::Key_K,
                          [&] { addChange(document, window, {step::Cordon{chosenNames(document), false}}); });
    drain = makeAction(window, "drain", {}, Qt::CTRL | Qt::Key_J,
                       [&] { addChange(document, window, {step::Drain{chosenNames(document)}}); });
    remove = makeAction(window, "removeNode", {}, Qt::SHIFT | Qt::Key_Delete, [&] {
        if (!document.fleet().shown() && chosenNodes(document).size() == 1)
            removeShownNode(document);
        else
            addChange(document, window, {step::Drain{chosenNames(document), true}});
    });
    edit = makeAction(window, "editNode", {}, Qt::Key_F4, [&] {
        std::vector<NodePtr> nodes = chosenNodes(document);
        const NodeSpec pattern = *(nodes.empty() ? document.node() : nodes.front())->spec;
        (new NodeDialog(document, window, pattern, NodeDialog::Purpose::Edit, std::move(nodes)))->open();
    });

    const auto update = [actions = *this, &document] { updateNodeActions(actions, document); };
    QObject::connect(&document, &Document::selectionChanged, edit, update);
    QObject::connect(&document.fleet(), &Fleet::selectionChanged, edit, update);
    QObject::connect(&document.fleet(), &Fleet::shownChanged, edit, update);
    update();
}

} // namespace numascape::ui
