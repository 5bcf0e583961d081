#include "ui/window/main_window.h"

#include "ui/base/document/fleet.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/screen_room.h"
#include "ui/commands/files/examples.h"
#include "ui/commands/files/messages.h"
#include "ui/tools/lessons/panel_ring.h"
#include "ui/tools/plan/report_dialog.h"
#include "ui/window/features.h"
#include "ui/window/first_start.h"
#include "ui/window/header.h"
#include "ui/window/layouts.h"
#include "ui/window/menus.h"
#include "ui/window/toast.h"

#include <QCloseEvent>
#include <QSettings>

namespace numascape::ui {
namespace {

constexpr QSize firstSize(1600, 960);
constexpr auto invitationKey = "window/invitesFirstDrag";

} // namespace

MainWindow::MainWindow(Document& document, Recovery& recovery, LessonPlayer& lessonPlayer, const QString& styleSheet)
    : features_(new Features{document, recovery, lessonPlayer, *this}), area_(new PanelArea),
      ring_(new PanelRing(*this)) {
    Features& features = *features_;
    setCentralWidget(area_);
    area_->setDraggedSizes(QSettings().value("window/paneSizes").toMap());
    area_->keep(fleetLayout(features, Side::Usual));
    area_->keep(nodeLayout(features, Side::Usual));
    for (QWidget* panel : std::initializer_list<QWidget*>{features.planner, features.podEditor, features.stage,
                                                          features.coursePage, features.closingPage})
        area_->keep(panel);
    setContextMenuPolicy(Qt::NoContextMenu);
    addMenus(*menuBar(), features, *area_);
    addContextMenus(features);
    header_ = new Header(features);
    addToolBar(header_);
    area_->restyle(styleSheet);

    connect(features.pods->list, &PodList::confirmed, features.map, qOverload<>(&QWidget::setFocus));
    const auto setPlanning = [this](bool planning) {
        planning_ = planning;
        showLayout();
    };
    connect(features.planner, &PlanPanel::wanted, this, [this, setPlanning] {
        features_->lessonPlayer.setShown(false);
        endWelcome();
        setPlanning(true);
    });
    connect(features.planner->leave, &QAction::triggered, this, [setPlanning] { setPlanning(false); });
    // Whoever turns to the other layout, or to another cluster, wants to see all of it.
    const auto turn = [this, setPlanning] {
        endWelcome();
        setPlanning(false);
        if (!features_->lessonPlayer.shown())
            features_->podSource()->setFocus();
    };
    connect(&document.fleet(), &Fleet::shownChanged, this, turn);
    connect(&document, &Document::opened, this, turn);
    turn();
    connect(features.changes->showTimeline, &QAction::toggled, this, &MainWindow::showLayout);
    connect(features.inspector, &Inspector::currentChanged, this, &MainWindow::makeRoomForInspector);
    connect(&Appearance::instance(), &Appearance::zoomChanged, this, &MainWindow::makeRoomForInspector);
    connect(&Appearance::instance(), &Appearance::zoomChanged, this, &MainWindow::showLayout);
    connect(features.importer, &Importer::reportWanted, this, [this, &document](const Report& report) {
        openReport(document, *this, {document.scenario().start, report});
    });
    connect(features.layoutActions.showNode, &QAction::triggered, this, &MainWindow::endWelcome);
    connect(&lessonPlayer, &LessonPlayer::shownChanged, this, turn);
    connect(&lessonPlayer, &LessonPlayer::shownChanged, this, &MainWindow::showLessonStep);
    connect(&lessonPlayer, &LessonPlayer::staged, this, [this] {
        // Of the other layouts, only the Node layout has what a step speaks of.
        if (features_->lessonPlayer.lesson())
            features_->document.fleet().setShown(false);
        showLessonStep();
    });
    showLessonStep();

    auto* toast = new Toast(*this);
    connect(&document, &Document::announced, toast, [toast, &lessonPlayer](const QString& message, Tone tone) {
        toast->setAtTop(lessonPlayer.shown()); // a lesson has its legend at the bottom, and a nearly empty bar on top
        toast->say(message, tone);
    });
    connect(&document, &Document::scenarioChanged, toast, &Toast::hide); // what it said may no longer hold
    connect(&document, &Document::asked, this, [this](const Confirmation& asked) { openConfirmation(*this, asked); });
    connect(&document, &Document::titleChanged, this, &MainWindow::updateTitle);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    updateTitle();
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()))
        resize(firstSize.boundedTo(roomOnScreen(*this)));
}

void MainWindow::showAtStart() {
    if (!QSettings().contains("window/geometry") && size() != firstSize)
        showMaximized();
    else
        show();
    if (startedOnExample_ && firstStart_)
        welcome();
    else if (startedOnExample_ && QSettings().value(invitationKey).toBool())
        invite();
}

void MainWindow::welcome() {
    QSettings().setValue(invitationKey, true);
    welcome_ = new WelcomePage(*features_->lessons->lessons.front(), features_->files);
    connect(welcome_, &WelcomePage::exampleChosen, this, [this] {
        endWelcome();
        invite();
        features_->pods->setFocus();
    });
    header_->hide();
    showLayout();
    welcome_->setFocus();
}

void MainWindow::endWelcome() {
    if (!welcome_)
        return;
    std::exchange(welcome_, nullptr)->deleteLater();
    header_->show();
    showLayout();
}

void MainWindow::invite() {
    Features& features = *features_;
    inviteToDrag(*features.invitation, *features.pods, document(), *features.drag, *features.lessons->showCourse,
                 [] { QSettings().remove(invitationKey); });
}

/// Panels react to being hidden, so that must happen while the features that they refer to still exist.
MainWindow::~MainWindow() {
    hide();
}

Document& MainWindow::document() {
    return features_->document;
}

void MainWindow::openAtStart(const QStringList& paths, const QString& context) {
    Importer& importer = *features_->importer;
    firstStart_ = QSettings().allKeys().isEmpty();
    startedOnExample_ = context.isEmpty() && paths.isEmpty();
    if (!context.isEmpty())
        importer.importContext(context);
    else if (!paths.isEmpty())
        importer.importFiles(paths, Importer::Intent::Open);
    else
        importer.importExample(examples().front());
    offerRecovery(*features_->recoveryNotice, importer);
}

void MainWindow::showLayout() {
    if (welcome_)
        return area_->setPanelLayout({.above = {features_->recoveryNotice}, .middle = welcome_});
    if (features_->lessonPlayer.shown())
        return area_->setPanelLayout(learnLayout(*features_));
    const Side side = planning_ ? Side::Planner : Side::Usual;
    const auto layoutOf = document().fleet().shown() ? fleetLayout : nodeLayout;
    area_->setPanelLayout(layoutOf(*features_, side, roomIn(size())));
}

/// A low window has no room for both the inspector and the panel below it.
void MainWindow::makeRoomForInspector() {
    const bool crowded = features_->inspector->inspecting() && height() < Appearance::instance().scaled(900);
    features_->capacity->setHidden(crowded);
}

void MainWindow::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    showLayout();
    makeRoomForInspector();
}

/// In the Learn layout a panel shows nothing that the lesson has not asked for.
void MainWindow::dressForStage() {
    const Features& features = *features_;
    const Lesson* lesson = features.lessonPlayer.lesson();
    const bool onStage = lesson && features.lessonPlayer.shown();
    const bool bare = onStage && lesson->choosesPanels;
    features.details->setBare(bare);
    features.nodePage->view->setOnStage(onStage);
    features.map->setOnStage(onStage, onStage && features.lessonPlayer.panels().contains(LessonStep::Panel::Pods));
    features.pods->showControls(!bare);
    features.pods->list->showTemplates(!bare);
}

/// Brings the page that the step names into sight, and rings the panel that it points at.
void MainWindow::showLessonStep() {
    const Features& features = *features_;
    const LessonPlayer& player = features.lessonPlayer;
    ring_->surround(nullptr);
    dressForStage();
    planning_ = false;
    showLayout();
    if (player.shown() && (!player.lesson() || player.concluded()))
        return (player.lesson() ? features.closingPage : features.coursePage)->setFocus();
    if (!player.lesson())
        return;
    const LessonStep& step = player.step();
    const std::array<QWidget*, 6> pages{features.nodePage,  features.distancePage, features.verdictsPage,
                                        features.nodesPage, features.podsPage,     features.historyPage};
    features.details->showPage(pages[static_cast<std::size_t>(step.page)]);
    if (step.panel && !player.predicting() && (!player.shown() || player.panels().size() > 1))
        ring_->surround(features.panelOf(*step.panel));
    if (!document().fleet().shown())
        features.lessons->takeFocus->trigger();
}

void MainWindow::saveLayout() const {
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/paneSizes", area_->draggedSizes());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    saveLayout();
    event->accept();
}

void MainWindow::updateTitle() {
    setWindowTitle(QString(document().title()).replace("[*]", "[*][*]") + "[*]");
    setWindowModified(!document().undoStack().isClean());
}

} // namespace numascape::ui
