#include "ui/tools/lessons/step_controls.h"

#include "core/planning/questions/variant.h"
#include "core/text/words.h"
#include "ui/base/widgets/labels.h"
#include "ui/commands/forms/form_actions.h"
#include "ui/commands/forms/settings_form.h"
#include "ui/tools/lessons/lesson_controls.h"
#include "ui/tools/lessons/lesson_player.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace numascape::ui {
namespace {

QWidget* makeChooser(Document& document, LessonPlayer& player, const std::string& id) {
    const Setting setting = requireControl(*player.step().before.current(), id).setting;
    auto* chooser = new QComboBox;
    chooser->setObjectName("control:" + QString::fromStdString(id));
    chooser->setAccessibleName(text::say(setting.label));
    chooser->setToolTip(plainTip({}, text::say(setting.help)));
    offerChoices(*chooser, setting.choices);
    const auto follow = [&document, chooser, id] {
        // With another agent or scheduler, the setting may be gone.
        try {
            chooser->setCurrentIndex(
                chooser->findData(QString::fromStdString(requireControl(*document.cluster(), id).value)));
        } catch (const InputError&) {
            chooser->setCurrentIndex(-1);
        }
    };
    QObject::connect(&document, &Document::scenarioChanged, chooser, follow);
    QObject::connect(chooser, &QComboBox::activated, chooser, [&document, &player, chooser, id, follow] {
        const Variant variant{{{id, chosenValue(*chooser)}}};
        try {
            player.revise(id, [&](const Cluster& cluster) { return stepsFor(cluster, variant); });
        } catch (const InputError& error) {
            document.announce(text::say(error), Tone::Bad);
        }
        follow();
    });
    follow();

    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins(0, 0, 10, 0);
    row->addWidget(plainLabel(chooser->accessibleName(), "strong"));
    row->addWidget(chooser);
    return both;
}

QWidget* makeFormButton(QAction& action) {
    auto* button = new QPushButton(literalCaption(action.iconText()));
    QObject::connect(button, &QPushButton::clicked, &action, &QAction::trigger);
    return button;
}

} // namespace

std::vector<QWidget*> makeStepControls(Document& document, LessonPlayer& player, const FormActions& forms) {
    const LessonStep& step = player.step();
    std::vector<QWidget*> widgets;
    if (player.predicting())
        return widgets;
    widgets.reserve(step.controls.size());
    for (const std::string& id : step.controls)
        widgets.push_back(makeChooser(document, player, id));
    if (step.goal.maySetNodes && step.controls.empty())
        widgets.push_back(makeFormButton(*forms.nodes.edit));
    if (step.goal.maySetScheduler && step.controls.empty())
        widgets.push_back(makeFormButton(*forms.editScheduler));
    if (step.goal.mayAddNodes)
        widgets.push_back(makeFormButton(*forms.addNodes));
    return widgets;
}

} // namespace numascape::ui
