#include "ui/panels/map/map_panel.h"

#include "core/model/node_specs_watch.h"
#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/menu_link.h"
#include "ui/base/widgets/when_shown.h"
#include "ui/panels/map/colouring.h"
#include "ui/panels/map/map_menus.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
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
        legend_->setDetail(detail);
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

/// The card's maximum height: with one row of tiles, it leaves the rest to its neighbours.
int tallestUseful(const Card& card, const MapView& view) {
    const MapLayout& tiles = view.picture().layout();
    const Appearance& look = Appearance::instance();
    const bool oneRow = tiles.groups().size() == 1 && tiles.groups().front().heading.isEmpty() &&
                        std::ssize(tiles.order()) * look.scaled(MapLayout::narrowestFullTile + 8) <= view.width();
    return oneRow ? card.minimumSizeHint().height() - view.minimumSizeHint().height() + look.scaled(104)
                  : QWIDGETSIZE_MAX;
}

QToolButton* addMenuButton(Card& card, Document& document, const QString& text, void (*fill)(QMenu&, Document&)) {
    QToolButton* button = menuLink([fill, &document](QMenu& menu) { fill(menu, document); });
    button->setText(text);
    card.addControl(button);
    return button;
}

} // namespace

MapPanel::MapPanel(Document& document, PodDrag& drag, const EditActions& edit, const FormActions& forms)
    : view(new MapView(document, drag)), document_(document), dropZone_(new QToolButton), foot_(new QHBoxLayout) {
    setFocusProxy(view);
    connect(view, &MapView::confirmed, edit.placeHere, &QAction::trigger);
    connect(view, &MapView::editRequested, forms.nodes.edit, &QAction::trigger);
    auto* legend = new LegendView(document);
    dropZone_->setObjectName("dropZone");
    dropZone_->setText(text::say(phrase("map", "Let the scheduler choose")));
    dropZone_->setToolTip(
        plainTip({}, text::say(phrase("map", "Click, or drop a pod here or anywhere between the tiles."))));
    connect(dropZone_, &QToolButton::clicked, edit.placeBySchedule, &QAction::trigger);

    foot_->addWidget(legend, 1);
    foot_->addWidget(dropZone_);
    body().addWidget(view, 1);
    body().addLayout(foot_);
    body().setContentsMargins(12, 7, 12, 6);
    addMenuButton(*this, document, text::say(phrase("map", "Group")), fillGroupMenu);
    QToolButton* filter = addMenuButton(*this, document, {}, fillFilterMenu);

    const auto update = [=, this, &document] {
        filter->setText(filterCaption(document.mapOptions()));
        setTitle(view->picture().title());
        setSubtitle(view->picture().subtitle());
        legend->refresh(view->picture().layout().detail());
        fit();
    };
    connect(view, &MapView::refreshed, this, update);
    connect(&document, &Document::opened, this, [&document] {
        MapOptions options = document.mapOptions();
        options.groupBy = suggestedGrouping(*document.cluster());
        document.setMapOptions(std::move(options));
    });
    update();

    drag.addTarget(*this, [](QPoint) { return Drop{Drop::Kind::Scheduler}; });
    drag.addTarget(*view, [this](QPoint point) { return view->dropAt(point); });
    makeActions(document);
}

void MapPanel::setOnStage(bool wanted, bool placed) {
    onStage_ = wanted;
    offersScheduler_ = !wanted || placed;
    showControls(!wanted);
    view->setOnStage(wanted);
    foot_->setDirection(wanted ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
    foot_->setStretch(0, wanted ? 0 : 1);
    fit();
}

void MapPanel::fit() {
    QSizePolicy keepsRoom = dropZone_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(offersScheduler_);
    dropZone_->setSizePolicy(keepsRoom);
    dropZone_->setVisible(offersScheduler_ && document_.pod());
    setMaximumHeight(onStage_ ? QWIDGETSIZE_MAX : tallestUseful(*this, *view));
}

void MapPanel::makeActions(Document& document) {
    const auto select = [&document](NodeIndex index) { document.selectNode(document.cluster()->nodes[index]->name()); };
    bestNode = makeAction(*this, "bestNode", phrase("map", "Go to the best node"), Qt::CTRL | Qt::Key_Home,
                          [&document, select] { select(document.judgement()->order.front()); });
    worstNode = makeAction(*this, "worstNode", phrase("map", "Go to the worst node"), Qt::CTRL | Qt::Key_End,
                           [&document, select] { select(document.judgement()->order.back()); });
    enableWhile(document, {bestNode, worstNode},
                [&document] { return document.judgement() && !document.judgement()->order.empty(); });

    zoomOut =
        makeAction(*this, "zoomOut", phrase("map", "Zoom out"), QKeySequence::ZoomOut, [this] { view->zoomBy(-1); });
    zoomIn = makeAction(*this, "zoomIn", phrase("map", "Zoom in"), {}, [this] { view->zoomBy(1); });
    zoomIn->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    zoomToFit = makeAction(*this, "zoomToFit", phrase("map", "Zoom to fit"), Qt::CTRL | Qt::Key_0,
                           [this] { view->zoomToFit(); });
    for (const auto& [action, sign] : {std::pair{zoomOut, "−"}, std::pair{zoomIn, "+"}}) {
        QToolButton* button = linkButton({});
        action->setIconText(sign);
        button->setDefaultAction(action);
        button->setAccessibleName(action->text());
        button->setFocusPolicy(Qt::NoFocus);
        addControl(button);
    }
}

QWidget* makeColourChooser(Document& document) {
    auto* chooser = new QComboBox;
    chooser->setAccessibleName(text::say(phrase("map", "Colour by")));
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setMinimumContentsLength(13);
    const auto offered = std::make_shared<std::vector<Colouring>>();
    QObject::connect(chooser, &QComboBox::activated, &document, [&document, offered](int row) {
        document.setMapOptions(offered->at(row).appliedTo(document.mapOptions()));
    });
    auto* refresher = new WhenShown(*chooser, [&document, chooser, offered] {
        const Colouring chosen = Colouring::of(document.mapOptions());
        std::vector<Colouring> fresh = colouringsFor(*document.cluster());
        if (std::ranges::count(fresh, chosen) == 0)
            fresh.push_back(chosen);
        if (std::exchange(*offered, fresh) != fresh) {
            chooser->clear();
            for (const Colouring& colouring : fresh)
                chooser->addItem(text::say(colouring.title()));
            chooser->view()->setMinimumWidth(chooser->view()->sizeHintForColumn(0));
        }
        chooser->setCurrentIndex(static_cast<int>(std::ranges::find(fresh, chosen) - fresh.begin()));
    });
    QObject::connect(&document, &Document::mapOptionsChanged, refresher, &WhenShown::request);
    QObject::connect(&document, &Document::scenarioChanged, refresher,
                     [&document, refresher, specs = NodeSpecsWatch(), hadUse = false]() mutable {
                         const bool hasUse = document.cluster()->catalog->use != nullptr;
                         const bool useChanged = std::exchange(hadUse, hasUse) != hasUse;
                         if (specs.changedIn(document.cluster()) || useChanged)
                             refresher->request();
                     });
    return chooser;
}

} // namespace numascape::ui
