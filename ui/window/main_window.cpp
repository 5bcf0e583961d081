#include "ui/window/main_window.h"

#include "ui/base/document/fleet.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/screen_room.h"
#include "ui/commands/files/examples.h"
#include "ui/commands/files/messages.h"
#include "ui/tools/lessons/panel_ring.h"
#include "ui/tools/plan/report_dialog.h"
#include "ui/window/features.h"
#include "ui/window/header.h"
#include "ui/window/layouts.h"
#include "ui/window/menus.h"
#include "ui/window/toast.h"

#include <QCloseEvent>
#include <QSettings>

namespace numascape::ui {
namespace {

constexpr QSize firstSize(1600, 960);

} // namespace

MainWindow::MainWindow(Document& document, Recovery& recovery, LessonPlayer& lessonPlayer)
    : features_(new Features{document, recovery, lessonPlayer, *this}), area_(new PanelArea),
      ring_(new PanelRing(*this)) {
    Features& features = *features_;
    setCentralWidget(area_);
    area_->setDraggedSizes(QSettings().value("window/paneSizes").toMap());
    area_->keep(fleetLayout(features, Side::Usual));
    area_->keep(nodeLayout(features, Side::Usual));
    area_->keep(features.planner);
    setContextMenuPolicy(Qt::NoContextMenu);
    addMenus(*menuBar(), features, *area_);
    addContextMenus(features);
    addToolBar(new Header(features));

    connect(features.pods->list, &PodList::confirmed, features.map, qOverload<>(&QWidget::setFocus));
    const auto setPlanning = [this](bool planning) {
        planning_ = planning;
        showLayout();
    };
    connect(features.planner, &PlanPanel::wanted, this, [setPlanning] { setPlanning(true); });
    connect(features.planner->leave, &QAction::triggered, this, [setPlanning] { setPlanning(false); });
    // Whoever turns to the other layout, or to another cluster, wants to see all of it.
    const auto turn = [this, setPlanning] {
        setPlanning(false);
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
    connect(features.lessonStrip, &LessonStrip::finished, features.lessons, &LessonActions::goOnToNextLesson);
    connect(&lessonPlayer, &LessonPlayer::staged, this, &MainWindow::showLessonStep);
    showLessonStep();

    auto* toast = new Toast(*this);
    connect(&document, &Document::announced, toast, &Toast::say);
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
    if (!context.isEmpty())
        importer.importContext(context);
    else if (!paths.isEmpty())
        importer.importFiles(paths, Importer::Intent::Open);
    else
        importer.importExample(examples().front());
    offerRecovery(*features_->recoveryNotice, importer);
}

void MainWindow::showLayout() {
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

/// Brings the page that the step names into sight, and rings the panel that it points at.
void MainWindow::showLessonStep() {
    const Features& features = *features_;
    const LessonPlayer& player = features.lessonPlayer;
    ring_->surround(nullptr);
    if (!player.lesson())
        return showLayout();
    using Page = LessonStep::Page;
    using Panel = LessonStep::Panel;
    const std::map<Page, QWidget*> pages{
        {Page::Node, features.nodePage},         {Page::Distance, features.distancePage},
        {Page::Verdicts, features.verdictsPage}, {Page::Nodes, features.nodesPage},
        {Page::Pods, features.podsPage},         {Page::History, features.historyPage}};
    const std::map<Panel, QWidget*> panels{{Panel::Pods, features.pods},
                                           {Panel::Map, features.map},
                                           {Panel::Detail, features.details},
                                           {Panel::Scores, features.scores},
                                           {Panel::Why, features.why}};
    const LessonStep& step = player.step();
    planning_ = false;
    document().fleet().setShown(false);
    showLayout();
    features.details->showPage(pages.at(step.page));
    if (step.panel && !player.predicting())
        ring_->surround(panels.at(*step.panel));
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
