#include "ui/window/header.h"

#include "core/text/words.h"
#include "ui/base/document/fleet.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"
#include "ui/window/features.h"

#include <QBoxLayout>
#include <QMenu>
#include <QRegularExpression>
#include <QToolButton>

namespace numascape::ui {
namespace {

/// A button drops the menu's ellipsis, and the access key that Chinese writes in brackets.
QToolButton* buttonFor(QAction* action) {
    static const QRegularExpression menuMarks(QStringLiteral(R"(\(\w\)|…)"));
    action->setIconText(action->iconText().remove(menuMarks));
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QToolButton* buttonOver(const Phrase& label, const QList<QAction*>& actions) {
    auto* button = new QToolButton;
    button->setText(text::say(label));
    button->setMenu(new QMenu(button));
    button->menu()->addActions(actions);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QWidget* makeGap() {
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return gap;
}

} // namespace

Header::Header(const Features& features) : QToolBar(text::say(phrase("window", "Tools"))) {
    setMovable(false);
    addSwitch(features);
    addTitle(features);
    addWidget(buttonFor(features.edit.undo));
    addWidget(buttonFor(features.edit.redo));
    addNodeTools(features);
    addWidget(features.finder);
    addWidget(buttonOver(phrase("header", "Plan"), features.planner->questions));
    addWidget(buttonFor(features.exports.exportPicture));

    const Fleet& fleet = features.document.fleet();
    const auto showItems = [this, &fleet] {
        for (QAction* item : std::as_const(fleetItems_))
            item->setVisible(fleet.shown());
        for (QAction* item : std::as_const(nodeItems_))
            item->setVisible(!fleet.shown());
        for (QAction* item : std::as_const(spareItems_))
            item->setVisible(!fleet.shown() && Appearance::instance().zoom() == 1);
    };
    connect(&fleet, &Fleet::shownChanged, this, showItems);
    connect(&Appearance::instance(), &Appearance::zoomChanged, this, showItems);
    showItems();
}

void Header::addSwitch(const Features& features) {
    auto* frame = new QFrame;
    frame->setObjectName("switch");
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(0);
    row->addWidget(buttonFor(features.layoutActions.showFleet));
    row->addWidget(buttonFor(features.layoutActions.showNode));
    row->addWidget(buttonOver(phrase("header", "Learn"), features.lessons->course));
    frame->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    addWidget(frame);
}

void Header::addTitle(const Features& features) {
    const Document& document = features.document;
    auto* title = new ElidedLabel("strong");
    auto* version = new ElidedLabel("muted");
    QToolButton* refresh = buttonFor(features.files.refresh);
    refresh->setObjectName("refreshLink");
    setRole(*refresh, "link");
    QWidget* both = makeGap();
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins(10, 0, 0, 0);
    row->setSpacing(10);
    row->addWidget(title);
    row->addWidget(version);
    row->addWidget(refresh);
    row->addStretch();
    fleetItems_ << addWidget(both);

    const auto retitle = [title, version, &document] {
        title->setText(document.title());
        version->setText("Kubernetes " + QString::fromStdString(document.cluster()->catalog->schedulerVersion.str()));
    };
    connect(&document, &Document::titleChanged, this, retitle);
    connect(&document, &Document::scenarioChanged, this, retitle);
    retitle();
}

void Header::addNodeTools(const Features& features) {
    spareItems_ << addWidget(buttonFor(features.forms.addNodes)) << addWidget(buttonFor(features.edit.placeAll));
    nodeItems_ << addWidget(makeGap());
    for (QWidget* chooser : {makeSchedulerChooser(features.document, *features.forms.editScheduler),
                             makeColourChooser(features.document)}) {
        QLabel* label = plainLabel(chooser->accessibleName(), "muted");
        label->setBuddy(chooser);
        label->setContentsMargins(8, 0, 0, 0);
        spareItems_ << addWidget(label);
        nodeItems_ << addWidget(chooser);
    }
    nodeItems_ << addWidget(makeGap());
}

} // namespace numascape::ui
