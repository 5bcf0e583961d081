#include "ui/commands/forms/form_actions.h"

#include "core/agents/agent_kind.h"
#include "core/io/hardware/presets.h"
#include "core/model/ranges.h"
#include "core/planning/splits.h"
#include "core/scheduling/scheduler_kind.h"
#include "core/text/words.h"
#include "ui/base/document/pod_templates.h"
#include "ui/commands/forms/names.h"
#include "ui/commands/forms/node_dialog.h"
#include "ui/commands/forms/node_pools.h"
#include "ui/commands/forms/pod_dialog.h"
#include "ui/commands/forms/scheduler_dialog.h"

#include <QComboBox>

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
    return {.name = Symbol("node-01"),
            .machine = std::make_shared<const Machine>(std::move(machine)),
            .kubeletVersion = document.cluster()->catalog->schedulerVersion};
}

void assumeHardwareOf(Document& document, QWidget& window, Task& task, std::vector<NodePtr> nodes) {
    task.start([cluster = document.cluster(), chosen = std::move(nodes)](
                   Progress& /*progress*/) { return perform(*cluster, std::array<Step, 1>{assumeHardware(chosen)}); },
               [&document](Moment moment) {
                   const std::int64_t count = moment.event.count;
                   document.commit(std::move(moment));
                   document.announce(text::say(phrase("forms",
                                                      "%n node(s) now {has|have} a fitting machine, marked as assumed, "
                                                      "and still {pins|pin} nothing.",
                                                      nullptr, count)),
                                     Tone::Good);
               });
    task.blockWhileBusy(window, text::say(phrase("forms", "Replaying the running pods…")));
}

void tryPinning(Document& document, QWidget& window, Task& task) {
    task.start(
        [cluster = document.cluster(), member = document.node()->name()](Progress& /*progress*/) {
            const std::vector<Step> steps = pinPool(*cluster, member);
            Moment moment = perform(*cluster, steps);
            moment.event = {.kind = Event::Kind::NodesEdited,
                            .node = member,
                            .count = std::ssize(std::get<step::EditNodes>(steps.back()).nodes)};
            const auto splitIn = [](const Cluster& state) {
                return sumOf(state.nodes, [](const NodePtr& node) { return std::ssize(podsNotWholeOn(*node)); });
            };
            const std::int64_t split = splitIn(*moment.after) - splitIn(*cluster);
            return std::pair(std::move(moment), split);
        },
        [&document](std::pair<Moment, std::int64_t> result) {
            auto& [moment, split] = result;
            const std::int64_t count = moment.event.count;
            const auto waiting = std::ssize(*document.cluster()->pending);
            document.commit(std::move(moment));
            const auto refused = std::ssize(*document.cluster()->pending) - waiting;
            QString words = text::say(phrase(
                "forms", "%n node(s) now {gives|give} Guaranteed pods CPUs of their own (cpuManagerPolicy: static).",
                nullptr, count));
            if (refused > 0)
                words += ' ' + text::say(phrase("forms", "%n pod(s) no longer {fits|fit}, and {is|are} pending.",
                                                nullptr, refused));
            if (split > 0)
                words += ' ' + text::say(phrase("risks",
                                                "%n more pod(s) would be split across NUMA nodes, and may run slower.",
                                                nullptr, split));
            document.announce(words, refused > 0 || split > 0 ? Tone::Warning : Tone::Good);
        });
    task.blockWhileBusy(window, text::say(phrase("forms", "Replaying the running pods…")));
}

} // namespace

FormActions::FormActions(Document& document, QWidget& window, const std::function<bool()>& editsPodElsewhere)
    : nodes(document, window) {
    newPod = makeAction(window, "newPod", phrase("forms", "&New pod…"), QKeySequence::New, [&] {
        const Pod pattern = makePod("pod", templatesFor(*document.cluster()).fitting.front().spec);
        (new PodDialog(document, window, document.draftOf(pattern)))->open();
    });
    editPod = makeAction(window, "editPod", phrase("forms", "&Edit the pod…"), Qt::Key_F2, [&, editsPodElsewhere] {
        if (!editsPodElsewhere())
            (new PodDialog(document, window, *document.pod()))->open();
    });
    addNodes = makeAction(window, "addNodes", phrase("forms", "&Add nodes…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, [&] {
        NodeSpec pattern = nextNode(document);
        pattern.labels.erase(label::hostname); // each new node gets its own
        (new NodeDialog(document, window, std::move(pattern), NodeDialog::Purpose::Add))->open();
    });
    duplicateNode =
        makeAction(window, "duplicateNode", phrase("forms", "&Duplicate the node"), Qt::CTRL | Qt::Key_D, [&] {
            const NodeSpec copy = nextNode(document);
            if (document.perform(std::array<Step, 1>{step::AddNodes{{copy}}}))
                document.selectNode(copy.name);
        });
    editScheduler = makeAction(window, "editScheduler", phrase("forms", "&Scheduler profile…"), {},
                               [&] { (new SchedulerDialog(document, window))->open(); });

    auto* task = new Task(&window);
    QObject::connect(task, &Task::failed, &document, [&](const QString& why) { document.announce(why, Tone::Bad); });
    assumeHardware =
        makeAction(window, "assumeHardware", phrase("forms", "Assume hardware for this p&ool"), {}, [&, task] {
            assumeHardwareOf(document, window, *task, poolOf(*document.cluster(), *document.node()->spec));
        });
    assumeAllHardware = makeAction(window, "assumeAllHardware", phrase("forms", "Assume hardware for a&ll nodes"), {},
                                   [&, task] { assumeHardwareOf(document, window, *task, document.cluster()->nodes); });
    pinPool = makeAction(window, "pinPool", phrase("forms", "&What if this pool pinned CPUs?"), {},
                         [&, task] { tryPinning(document, window, *task); });

    enableWhile(document, {pinPool}, [&] { return document.node() && couldPin(*document.node()->spec); });
    enableWhile(document, {editPod}, [&] { return document.pod().has_value(); });
    enableWhile(document, {duplicateNode}, [&] { return document.node() != nullptr; });
    enableWhile(document, {assumeHardware}, [&] { return document.node() && !document.node()->topology(); });
    enableWhile(document, {assumeAllHardware},
                [&] { return !std::ranges::all_of(document.cluster()->nodes, &Node::topology); });
}

QWidget* makeSchedulerChooser(Document& document, QAction& editScheduler) {
    const std::span<const SchedulerPreset> presets = schedulerPresets();
    auto* chooser = new QComboBox;
    chooser->setObjectName("scheduler");
    chooser->setAccessibleName(text::say(phrase("forms", "Scheduler")));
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
    QObject::connect(chooser, &QComboBox::activated, chooser, [&editScheduler, &document, presets, follow](int index) {
        if (index == std::ssize(presets)) {
            follow();
            return editScheduler.trigger();
        }
        std::vector<SchedulerProfile> profiles = effectiveProfiles(*document.cluster()->catalog);
        for (SchedulerProfile& profile : profiles)
            profile = {profile.name, presets[index].kind, presets[index].config};
        document.perform(std::array<Step, 1>{step::SetSchedulers{std::move(profiles), presets[index].kind}});
    });
    follow();
    return chooser;
}

} // namespace numascape::ui
