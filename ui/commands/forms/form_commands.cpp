#include "ui/commands/forms/form_commands.h"

#include "core/agents/agent_kind.h"
#include "core/io/hardware/presets.h"
#include "core/scheduling/scheduler_kind.h"
#include "core/text/words.h"
#include "ui/base/document/pod_templates.h"
#include "ui/commands/forms/names.h"
#include "ui/commands/forms/node_dialog.h"
#include "ui/commands/forms/node_pools.h"
#include "ui/commands/forms/pod_dialog.h"
#include "ui/commands/forms/scheduler_dialog.h"
#include "ui/window/commands.h"

#include <QComboBox>
#include <QMenu>

namespace numascape::ui {
namespace {

/// A node like the selected one, under a free name; in an empty cluster, a first one.
NodeSpec nextNode(const Document& document) {
    if (const NodePtr selected = document.node()) {
        NodeSpec spec = renamed(*selected->spec, freeNodeNames(*document.cluster(), selected->name().str(), 1).front());
        spec.unschedulable = false;
        return spec;
    }
    const io::Preset& preset = *io::findPreset("lab-2s");
    Machine machine{preset.id, preset.title, preset.hardware.topology};
    machine.settings = agentKind(machine.agent).suggestedSettings(*machine.topology);
    return {.name = Symbol("node-01"), .machine = std::make_shared<const Machine>(std::move(machine))};
}

void assumeHardwareOf(Workbench& workbench, Task& task, std::vector<NodePtr> nodes) {
    Document& document = workbench.document();
    task.start(
        [cluster = document.cluster(), chosen = std::move(nodes)](Progress& /*progress*/) {
            return perform(*cluster, std::array<Step, 1>{assumeHardware(chosen)});
        },
        [&document](Moment moment) {
            const std::int64_t count = moment.event.count;
            document.commit(std::move(moment));
            document.announce(text::say(phrase("forms",
                                               "%n node(s) now {has|have} a fitting machine and a pinning policy, "
                                               "marked as assumed. Edit a node to choose others.",
                                               nullptr, count)),
                              Tone::Good);
        });
    task.blockWhileBusy(workbench.window(), text::say(phrase("forms", "Replaying the running pods…")));
}

void removeSelectedNode(Document& document) {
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

void installNodeCommands(Workbench& workbench) {
    Document& document = workbench.document();
    QWidget& window = workbench.window();
    const auto menu = Workbench::Menu::Cluster;
    const auto hasNode = [&document] { return document.node() != nullptr; };
    auto* task = new Task(&window);
    QObject::connect(task, &Task::failed, &document,
                     [&document](const QString& why) { document.announce(why, Tone::Bad); });

    workbench.menu(menu).addSeparator();
    addCommand(workbench, {menu, "addNodes", phrase("forms", "&Add nodes…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N}, [&] {
        NodeSpec pattern = nextNode(document);
        pattern.labels.erase(label::hostname); // each new node gets its own
        (new NodeDialog(document, window, std::move(pattern), NodeDialog::Purpose::Add))->open();
    });
    addCommand(workbench,
               {menu, "editNode", phrase("forms", "&Hardware and policies of the node…"), Qt::Key_F4, hasNode},
               [&] { (new NodeDialog(document, window, *document.node()->spec, NodeDialog::Purpose::Edit))->open(); });
    addCommand(workbench,
               {menu, "duplicateNode", phrase("forms", "&Duplicate the node"), Qt::CTRL | Qt::Key_D, hasNode}, [&] {
                   const NodeSpec copy = nextNode(document);
                   if (document.perform(std::array<Step, 1>{step::AddNodes{{copy}}}))
                       document.selectNode(copy.name);
               });
    addCommand(workbench,
               {menu, "removeNode", phrase("forms", "&Remove the node"), Qt::SHIFT | Qt::Key_Delete, hasNode},
               [&] { removeSelectedNode(document); });
    addCommand(workbench,
               {menu,
                "assumeHardware",
                phrase("forms", "Assume hardware for this p&ool"),
                {},
                [&document] { return document.node() && !document.node()->topology(); }},
               [&, task] { assumeHardwareOf(workbench, *task, poolOf(*document.cluster(), *document.node()->spec)); });
    addCommand(workbench,
               {menu,
                "assumeAllHardware",
                phrase("forms", "Assume hardware for a&ll nodes"),
                {},
                [&document] { return !std::ranges::all_of(document.cluster()->nodes, &Node::topology); }},
               [&, task] { assumeHardwareOf(workbench, *task, document.cluster()->nodes); });
}

void addSchedulerChooser(Workbench& workbench) {
    Document& document = workbench.document();
    const std::span<const SchedulerPreset> presets = schedulerPresets();
    auto* chooser = new QComboBox;
    chooser->setObjectName("scheduler");
    for (const SchedulerPreset& preset : presets) {
        chooser->addItem(text::say(preset.title), QString::fromStdString(preset.id));
        chooser->setItemData(chooser->count() - 1, QString::fromStdString(findSchedulerKind(preset.kind)->version),
                             Qt::ToolTipRole);
    }
    chooser->addItem(text::say(phrase("forms", "Own profile…")));

    const auto follow = [&document, chooser, presets] {
        const std::vector<SchedulerProfile> profiles = effectiveProfiles(*document.cluster()->catalog);
        const auto isInForce = [&](const SchedulerPreset& preset) {
            return std::ranges::all_of(profiles, [&](const SchedulerProfile& profile) {
                return profile.kind == preset.kind && profile.config == preset.config;
            });
        };
        chooser->setCurrentIndex(static_cast<int>(std::ranges::find_if(presets, isInForce) - presets.begin()));
    };
    QObject::connect(&document, &Document::scenarioChanged, chooser, follow);
    QObject::connect(chooser, &QComboBox::activated, chooser, [&workbench, &document, presets, follow](int index) {
        if (index == std::ssize(presets)) {
            follow();
            return workbench.command("editScheduler")->trigger();
        }
        std::vector<SchedulerProfile> profiles = effectiveProfiles(*document.cluster()->catalog);
        for (SchedulerProfile& profile : profiles)
            profile = {profile.name, presets[index].kind, presets[index].config};
        document.perform(std::array<Step, 1>{step::SetSchedulers{std::move(profiles), presets[index].kind}});
    });
    follow();
    workbench.addToolControl(text::say(phrase("forms", "Scheduler")), chooser);
}

} // namespace

void installForms(Workbench& workbench) {
    Document& document = workbench.document();
    QWidget& window = workbench.window();
    workbench.menu(Workbench::Menu::Edit).addSeparator();
    addCommand(workbench, {Workbench::Menu::Edit, "newPod", phrase("forms", "&New pod…"), QKeySequence::New}, [&] {
        const Pod pattern = makePod("pod", templatesFor(*document.cluster()).fitting.front().spec);
        (new PodDialog(document, window, document.draftOf(pattern)))->open();
    });
    addCommand(workbench,
               {Workbench::Menu::Edit, "editPod", phrase("forms", "&Edit the pod…"), Qt::Key_F2,
                [&document] { return document.pod().has_value(); }},
               [&] { (new PodDialog(document, window, *document.pod()))->open(); });
    installNodeCommands(workbench);
    workbench.menu(Workbench::Menu::Cluster).addSeparator();
    addCommand(workbench, {Workbench::Menu::Cluster, "editScheduler", phrase("forms", "&Scheduler profile…")},
               [&] { (new SchedulerDialog(document, window))->open(); });
    addSchedulerChooser(workbench);
}

} // namespace numascape::ui
