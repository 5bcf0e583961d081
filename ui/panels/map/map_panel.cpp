#include "ui/panels/map/map_panel.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/card.h"
#include "ui/base/widgets/labels.h"
#include "ui/panels/map/map_menus.h"
#include "ui/panels/map/map_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace numascape::ui {
namespace {

/// As tall as the legend needs at its width.
class LegendView final : public PictureView {
public:
    explicit LegendView(const Document& document) : legend_(std::make_shared<MapLegend>(document)) {
        setFocusPolicy(Qt::NoFocus);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setPicture(legend_);
    }
    void refresh(Detail detail) {
        legend_->setExplainsMarks(detail < Detail::Compact);
        fitHeight();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fitHeight(); }

private:
    void fitHeight() {
        const double zoom = Appearance::instance().zoom();
        setFixedHeight(qCeil(legend_->arrange(QSizeF(width() / zoom, 0)).height() * zoom));
        rearrange();
    }

    std::shared_ptr<MapLegend> legend_;
};

/// One row of tiles leaves the rest of the height to the node view.
int tallestUseful(const Card& card, const MapView& view) {
    const MapLayout& tiles = view.picture().layout();
    const Appearance& look = Appearance::instance();
    const bool oneRow = tiles.groups().size() == 1 && tiles.groups().front().heading.isEmpty() &&
                        std::ssize(tiles.order()) * look.scaled(MapLayout::narrowestFullTile + 8) <= view.width();
    return oneRow ? card.minimumSizeHint().height() - view.minimumSizeHint().height() + look.scaled(104)
                  : QWIDGETSIZE_MAX;
}

void addColourChooser(Workbench& workbench) {
    Document& document = workbench.document();
    auto* chooser = new QComboBox;
    for (int id = 0; id <= static_cast<int>(ColourBy::Score); ++id)
        chooser->addItem(text::say(titleOf(static_cast<ColourBy>(id))));
    QObject::connect(chooser, &QComboBox::activated, &document, [&document](int id) {
        MapOptions options = document.mapOptions();
        options.colourBy = static_cast<ColourBy>(id);
        options.overlay = nullptr;
        document.setMapOptions(std::move(options));
    });
    const auto follow = [&document, chooser] {
        chooser->setCurrentIndex(static_cast<int>(document.mapOptions().colourBy));
    };
    QObject::connect(&document, &Document::mapOptionsChanged, chooser, follow);
    follow();
    workbench.addToolControl(text::say(phrase("map", "Colour by")), chooser);
}

QToolButton* addMenuButton(Card& card, Document& document, const QString& text, void (*fill)(QMenu&, Document&)) {
    QToolButton* button = linkButton(text);
    auto* menu = new QMenu(button);
    QObject::connect(menu, &QMenu::aboutToShow, &document, [menu, fill, &document] { fill(*menu, document); });
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    card.addControl(button);
    return button;
}

void addMapCommands(Workbench& workbench, Card& card, MapView& view) {
    const auto add = [&](const char* id, const QString& text, const QKeySequence& keys, std::function<void()> run) {
        return workbench.addCommand(Workbench::Menu::View, id, text, keys, std::move(run));
    };
    Document& document = workbench.document();
    const auto selectRanked = [&document](bool best) {
        if (const auto judgement = document.judgement(); judgement && !judgement->order.empty())
            document.selectNode(
                document.cluster()->nodes[best ? judgement->order.front() : judgement->order.back()]->name());
    };
    add("focusMap", text::say(phrase("map", "Go to the map")), Qt::Key_F7, [&view] { view.setFocus(); });
    const std::array jumps{add("bestNode", text::say(phrase("map", "Go to the best node")), Qt::CTRL | Qt::Key_Home,
                               [=] { selectRanked(true); }),
                           add("worstNode", text::say(phrase("map", "Go to the worst node")), Qt::CTRL | Qt::Key_End,
                               [=] { selectRanked(false); })};
    const auto enableJumps = [&document, jumps] {
        for (QAction* jump : jumps)
            jump->setEnabled(document.judgement() && !document.judgement()->order.empty());
    };
    QObject::connect(&document, &Document::selectionChanged, &view, enableJumps);
    enableJumps();

    workbench.menu(Workbench::Menu::View).addSeparator();
    QAction* out =
        add("zoomOut", text::say(phrase("map", "Zoom out")), QKeySequence::ZoomOut, [&view] { view.zoomBy(-1); });
    QAction* in = add("zoomIn", text::say(phrase("map", "Zoom in")), {}, [&view] { view.zoomBy(1); });
    in->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    add("zoomToFit", text::say(phrase("map", "Zoom to fit")), Qt::CTRL | Qt::Key_0, [&view] { view.zoomToFit(); });
    workbench.menu(Workbench::Menu::View).addSeparator();
    for (const auto& [action, sign] : {std::pair{out, "−"}, std::pair{in, "+"}}) {
        QToolButton* button = linkButton({});
        action->setIconText(sign);
        button->setDefaultAction(action);
        button->setAccessibleName(action->text());
        button->setFocusPolicy(Qt::NoFocus);
        card.addControl(button);
    }
}

} // namespace

void installMap(Workbench& workbench) {
    Document& document = workbench.document();
    auto* card = new Card;
    auto* view = new MapView(workbench);
    auto* legend = new LegendView(document);
    auto* dropZone = new QToolButton;
    dropZone->setObjectName("dropZone");
    dropZone->setText(text::say(phrase("map", "Let the scheduler choose")));
    dropZone->setToolTip(
        plainTip({}, text::say(phrase("map", "Click, or drop a pod here or anywhere between the tiles."))));
    QObject::connect(dropZone, &QToolButton::clicked, workbench.command("placeBySchedule"), &QAction::trigger);
    QSizePolicy keepsRoom = dropZone->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    dropZone->setSizePolicy(keepsRoom);

    auto* foot = new QHBoxLayout;
    foot->addWidget(legend, 1);
    foot->addWidget(dropZone);
    card->body().addWidget(view, 1);
    card->body().addLayout(foot);
    card->body().setContentsMargins(12, 7, 12, 6);
    addMenuButton(*card, document, text::say(phrase("map", "Group")), fillGroupMenu);
    QToolButton* filter = addMenuButton(*card, document, {}, fillFilterMenu);

    const auto update = [=, &document] {
        const MapOptions& options = document.mapOptions();
        const auto filters = std::ssize(options.nodeFilter.requirements) + (options.namespaceName.empty() ? 0 : 1);
        filter->setText(filters == 0 ? text::say(phrase("map", "Filter"))
                                     : text::say(phrase("map", "Filter (%1 on)").with(filters)));
        card->setTitle(view->picture().title());
        card->setSubtitle(view->picture().subtitle());
        legend->refresh(view->picture().layout().detail());
        dropZone->setVisible(document.pod().has_value());
        card->setMaximumHeight(tallestUseful(*card, *view));
    };
    QObject::connect(view, &MapView::refreshed, card, update);
    QObject::connect(&document, &Document::opened, card, [&document] {
        MapOptions options = document.mapOptions();
        options.groupBy = suggestedGrouping(*document.cluster());
        document.setMapOptions(std::move(options));
    });
    update();

    workbench.setPanel(Workbench::Area::Map, card);
    workbench.drag().addTarget(*card, [](QPoint) { return Drop{Drop::Kind::Scheduler}; });
    workbench.drag().addTarget(*view, [view](QPoint point) { return view->dropAt(point); });
    addColourChooser(workbench);
    addMapCommands(workbench, *card, *view);
}

} // namespace numascape::ui
