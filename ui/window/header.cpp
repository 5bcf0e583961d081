#include "ui/window/header.h"

#include "core/model/cluster_versions.h"
#include "core/text/words.h"
#include "ui/base/document/fleet.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"
#include "ui/tools/lessons/lesson_bar.h"
#include "ui/window/features.h"

#include <QBoxLayout>
#include <QMenu>
#include <QRegularExpression>
#include <QToolButton>

#include <algorithm>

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

/// A tool bar enables the widget of an item whenever it shows it, so a button that may be disabled needs one around it.
QWidget* heldButtonFor(QAction* action) {
    auto* holder = new QWidget;
    holder->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    (new QHBoxLayout(holder))->addWidget(buttonFor(action));
    holder->layout()->setContentsMargins({});
    return holder;
}

QWidget* makeGap() {
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return gap;
}

} // namespace

Header::Header(const Features& features)
    : QToolBar(text::say(phrase("window", "Tools"))), fleet_(features.document.fleet()),
      lessons_(features.lessonPlayer) {
    setMovable(false);
    addSwitch(features);
    learnItem_ = addWidget(makeLessonBar(features.lessonPlayer, *features.lessons));
    addTitle(features);
    const QList history{addWidget(heldButtonFor(features.edit.undo)), addWidget(heldButtonFor(features.edit.redo))};
    addNodeTools(features);
    spareItems_.push_back(history);
    addWidget(features.finder);
    addWidget(buttonOver(phrase("header", "Plan"), features.planner->questions));
    addWidget(buttonFor(features.exports.exportPicture));

    connect(&fleet_, &Fleet::shownChanged, this, &Header::showItems);
    connect(&lessons_, &LessonPlayer::shownChanged, this, &Header::showItems);
    connect(&Appearance::instance(), &Appearance::zoomChanged, this, &Header::showItems);
    showItems();
}

void Header::resizeEvent(QResizeEvent* event) {
    QToolBar::resizeEvent(event);
    showItems();
}

void Header::showItems() {
    if (lessons_.shown()) {
        for (QAction* item : actions())
            item->setVisible(item == switchItem_ || item == learnItem_);
        return;
    }
    QList<QAction*> hidden = fleet_.shown() ? nodeItems_ : fleetItems_;
    hidden << learnItem_;
    const auto overflows = [&] {
        int needed = 20; // the bar's padding
        for (QAction* item : actions()) {
            const QWidget* widget = widgetForAction(item);
            // The title gives way by itself, but not the links beside it.
            const QSize size = fleetItems_.contains(item) ? widget->minimumSizeHint() : widget->sizeHint();
            needed += hidden.contains(item) ? 0 : std::max(0, size.width()) + layout()->spacing();
        }
        return needed > width();
    };
    for (const QList<QAction*>& group : spareItems_)
        if (overflows())
            hidden << group;
    for (QAction* item : actions())
        item->setVisible(!hidden.contains(item));
}

void Header::addSwitch(const Features& features) {
    auto* frame = new QFrame;
    frame->setObjectName("switch");
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(0);
    row->addWidget(buttonFor(features.layoutActions.showFleet));
    row->addWidget(buttonFor(features.layoutActions.showNode));
    row->addWidget(buttonFor(features.layoutActions.showLearn));
    frame->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    switchItem_ = addWidget(frame);
}

void Header::addTitle(const Features& features) {
    const Document& document = features.document;
    auto* title = new ElidedLabel("strong");
    QToolButton* version = linkButton({});
    version->setObjectName("versionLink");
    version->setFocusPolicy(Qt::NoFocus);
    connect(version, &QToolButton::clicked, features.planner->upgrade, &QAction::trigger);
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
        version->setText(text::say(describeVersions(*document.cluster())));
        const QStringList cautions = text::sayEach(versionReservations(*document.cluster()));
        version->setToolTip(
            plainTip(text::say(phrase("upgrade", "What changes if we upgrade?")), cautions.join(u'\n')));
    };
    connect(&document, &Document::titleChanged, this, retitle);
    connect(&document, &Document::scenarioChanged, this, retitle);
    retitle();
}

void Header::addNodeTools(const Features& features) {
    QAction* addNodes = addWidget(heldButtonFor(features.forms.addNodes));
    QAction* placeAll = addWidget(heldButtonFor(features.edit.placeAll));
    QList<QAction*> labels;
    nodeItems_ << addWidget(makeGap());
    for (QWidget* chooser : {makeSchedulerChooser(features.document, *features.forms.editScheduler),
                             makeColourChooser(features.document)}) {
        QLabel* label = plainLabel(chooser->accessibleName(), "muted");
        label->setBuddy(chooser);
        label->setContentsMargins(8, 0, 0, 0);
        labels << addWidget(label);
        chooser->setMinimumWidth(130);
        nodeItems_ << addWidget(chooser);
    }
    nodeItems_ << addWidget(makeGap());
    nodeItems_ << addNodes << placeAll << labels;
    spareItems_ = {{addNodes}, labels, {placeAll}};
}

} // namespace numascape::ui
