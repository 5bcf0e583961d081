#include "ui/window/main_window.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/pod_drag.h"
#include "ui/window/detail_card.h"
#include "ui/window/features.h"
#include "ui/window/finder.h"
#include "ui/window/toast.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>

namespace numascape::ui {
namespace {

constexpr int cardGap = 8;

QSplitter* makeSplitter(Qt::Orientation orientation, const char* name) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(QLatin1String(name));
    splitter->setHandleWidth(cardGap);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

/// A button drops the menu's ellipsis, and the access key that Chinese writes in brackets.
QAction* asButton(QAction* action) {
    static const QRegularExpression menuMarks(QStringLiteral(R"(\(\w\)|…)"));
    action->setIconText(action->iconText().remove(menuMarks));
    return action;
}

} // namespace

MainWindow::MainWindow(Document& document) : document_(document), drag_(new PodDrag(document, *this)) {
    const std::pair<Menu, QString> titles[]{
        {Menu::File, text::say(phrase("window", "&File"))}, {Menu::Edit, text::say(phrase("window", "&Edit"))},
        {Menu::View, text::say(phrase("window", "&View"))}, {Menu::Cluster, text::say(phrase("window", "&Cluster"))},
        {Menu::Plan, text::say(phrase("window", "&Plan"))}, {Menu::Lessons, text::say(phrase("window", "&Lessons"))},
        {Menu::Help, text::say(phrase("window", "&Help"))}};
    for (const auto& [which, title] : titles)
        menus_[which] = menuBar()->addMenu(title);
    setContextMenuPolicy(Qt::NoContextMenu);
    makeAreas();
    installFeatures(*this);
    makeToolBar();
    addCommand(Menu::View, "resetLayout", text::say(phrase("window", "&Reset the layout")), {},
               [this] { resetLayout(); });
    menu(Menu::File).addSeparator();
    addCommand(Menu::File, "quit", text::say(phrase("window", "&Quit")), Qt::CTRL | Qt::Key_Q, [this] { close(); });

    auto* toast = new Toast(*this);
    connect(&document, &Document::announced, toast, &Toast::say);
    connect(&document, &Document::scenarioChanged, toast, &Toast::hide); // what it said may no longer hold
    for (const auto signal : {&Document::selectionChanged, &Document::mapOptionsChanged})
        connect(&document, signal, details_, &DetailCard::refreshHeading);
    connect(&document, &Document::titleChanged, this, &MainWindow::updateTitle);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    connect(&Appearance::instance(), &Appearance::zoomChanged, this, &MainWindow::resetLayout);
    updateTitle();
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()))
        resize(QSize(1600, 960).boundedTo(screen()->availableSize()));
}

void MainWindow::makeAreas() {
    details_ = new DetailCard;
    centre_ = makeSplitter(Qt::Vertical, "centre");
    centre_->addWidget(details_);
    reasons_ = makeSplitter(Qt::Vertical, "reasons");
    side_ = new QStackedWidget;
    side_->addWidget(reasons_);
    columns_ = makeSplitter(Qt::Horizontal, "columns");
    columns_->addWidget(centre_);
    columns_->addWidget(side_);
    columns_->setStretchFactor(0, 1);

    setCentralWidget(new QWidget);
    strips_ = new QVBoxLayout(centralWidget());
    strips_->setContentsMargins(cardGap, cardGap, cardGap, cardGap);
    strips_->setSpacing(cardGap);
    strips_->addWidget(columns_, 1);
}

void MainWindow::makeToolBar() {
    auto* bar = new QToolBar(text::say(phrase("window", "Tools")));
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextOnly);
    addToolBar(bar);
    for (const char* id : {"undo", "redo", "addNodes", "placeAll", "export"})
        bar->addAction(asButton(command(id)));
    // Large type needs their room, or Find would drop off the bar; the File menu still has them.
    const auto fitToZoom = [this, bar] {
        for (QAction* action : {command("open"), command("save")})
            if (Appearance::instance().zoom() == 1)
                bar->insertAction(command("undo"), asButton(action));
            else
                bar->removeAction(action);
    };
    connect(&Appearance::instance(), &Appearance::zoomChanged, bar, fitToZoom);
    fitToZoom();
    const auto addGap = [bar] {
        auto* gap = new QWidget;
        gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        bar->addWidget(gap);
    };
    addGap();
    for (const auto& [text, control] : toolControls_) {
        QLabel* label = plainLabel(text, "muted");
        label->setBuddy(control);
        label->setContentsMargins(8, 0, 0, 0);
        control->setAccessibleName(text);
        bar->addWidget(label);
        bar->addWidget(control);
    }
    addGap();
    auto* finder = new Finder(document_);
    bar->addWidget(finder);
    menu(Menu::Edit).addSeparator();
    addCommand(Menu::Edit, "find", text::say(phrase("window", "&Find a node or pod")), QKeySequence::Find,
               [finder] { finder->setFocus(); });
}

QAction* MainWindow::addCommand(Menu which, const QString& id, const QString& text, const QKeySequence& shortcut,
                                std::function<void()> run) {
    QAction* action = menu(which).addAction(text);
    action->setObjectName(id);
    action->setShortcut(shortcut);
    connect(action, &QAction::triggered, this, std::move(run));
    return commands_[id] = action;
}

QAction* MainWindow::command(const QString& id) const {
    const auto found = commands_.find(id);
    return found == commands_.end() ? nullptr : found->second;
}

void MainWindow::addToolControl(const QString& label, QWidget* control) {
    toolControls_.emplace_back(label, control);
}

void MainWindow::setPanel(Area area, QWidget* panel) {
    switch (area) {
    case Area::Left:
        return columns_->insertWidget(0, panel);
    case Area::Map:
        return centre_->insertWidget(0, panel);
    case Area::Scores:
        return reasons_->insertWidget(0, panel);
    case Area::Why:
        return reasons_->addWidget(panel);
    case Area::Bottom:
        return strips_->addWidget(panel);
    case Area::Guide:
        return strips_->insertWidget(0, panel);
    case Area::Notice:
        return strips_->insertWidget(strips_->indexOf(columns_), panel);
    }
}

void MainWindow::addDetailPage(const QString& id, const QString& tabText, QWidget* page) {
    const int number = details_->addPage(id, tabText, *page);
    addCommand(Menu::View, "page:" + id, tabText, QKeySequence(QStringLiteral("Ctrl+%1").arg(number)),
               [this, id, page] {
                   showDetailPage(id);
                   page->setFocus();
               });
}

void MainWindow::showDetailPage(const QString& id) {
    details_->showPage(id);
}

void MainWindow::showSidePanel(QWidget* panel) {
    const bool wasOrdinary = side_->currentWidget() == reasons_;
    if (panel && side_->indexOf(panel) < 0)
        side_->addWidget(panel);
    // A stack is as wide as its widest page, unless the hidden ones are told not to count.
    side_->currentWidget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    side_->setCurrentWidget(panel ? panel : reasons_);
    side_->currentWidget()->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    if (panel && wasOrdinary) {
        ordinaryColumns_ = columns_->sizes();
        const int shared = ordinaryColumns_[1] + ordinaryColumns_[2];
        const int wide = std::max(ordinaryColumns_[2], shared * 48 / 100);
        columns_->setSizes({ordinaryColumns_[0], shared - wide, wide});
    } else if (!panel && !wasOrdinary) {
        columns_->setSizes(ordinaryColumns_);
    }
}

void MainWindow::resetLayout() {
    const Appearance& look = Appearance::instance();
    // Large type on a small screen must not squeeze out the node, which is what the audience looks at.
    const int left = std::max(236, std::min(look.scaled(std::clamp(width() * 16 / 100, 236, 270)), width() * 17 / 100));
    const int right =
        std::max(346, std::min(look.scaled(std::clamp(width() * 24 / 100, 346, 450)), width() * 27 / 100));
    columns_->setSizes({left, columns_->width() - left - right - 2 * cardGap, right});
    const int map = std::min(look.scaled(std::clamp(height() * 33 / 100, 276, 380)), columns_->height() / 2);
    centre_->setSizes({map, columns_->height() - map - cardGap});
    reasons_->setSizes({columns_->height() * 45 / 100, columns_->height() * 55 / 100});
    for (QSplitter* splitter : {centre_, reasons_})
        for (int index = 0; index < splitter->count(); ++index)
            splitter->setStretchFactor(index, 1);
}

void MainWindow::saveLayout() const {
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    if (side_->currentWidget() == reasons_ && Appearance::instance().zoom() == 1)
        for (const QSplitter* splitter : {columns_, centre_, reasons_})
            settings.setValue("window/" + splitter->objectName(), splitter->saveState());
}

void MainWindow::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    if (std::exchange(laidOut_, true))
        return;
    resetLayout();
    for (QSplitter* splitter : {columns_, centre_, reasons_})
        splitter->restoreState(QSettings().value("window/" + splitter->objectName()).toByteArray());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    saveLayout();
    event->accept();
}

void MainWindow::updateTitle() {
    setWindowTitle(QString(document_.title()).replace("[*]", "[*][*]") + "[*]");
    setWindowModified(!document_.undoStack().isClean());
}

} // namespace numascape::ui
