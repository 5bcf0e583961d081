#include "ui/panels/fleet_map/fleet_map_panel.h"

#include "core/text/words.h"
#include "ui/base/paint/text_cache.h"
#include "ui/base/widgets/menu_link.h"
#include "ui/panels/fleet_map/fleet_drop.h"
#include "ui/panels/map/colouring.h"
#include "ui/panels/map/map_menus.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace numascape::ui {
namespace {

/// Labels and resources have long names, which would widen the whole panel.
std::string choiceInShort(const Phrase& choice) {
    return textcache::elided(text::say(choice), TextRole::Body, Qt::ElideMiddle, 150).toStdString();
}

} // namespace

FleetMapPanel::FleetMapPanel(Document& document, PodDrag& drag, QAction& placeHere) : view(new FleetMapView(document)) {
    setFocusProxy(view);
    body().addWidget(view, 1);
    body().setContentsMargins(10, 7, 10, 6);
    new FleetDrop(document, drag, *view);
    connect(view, &FleetMapView::confirmed, &placeHere, &QAction::trigger);

    const auto addLink = [&](const char* name, void (*fill)(QMenu&, Document&)) {
        QToolButton* link = menuLink([fill, &document](QMenu& menu) { fill(menu, document); });
        link->setObjectName(name);
        addControl(link);
        return link;
    };
    QToolButton* group = addLink("fleetGrouping", fillCardsMenu);
    QToolButton* colour = addLink("fleetColouring", fillColourMenu);
    QToolButton* filter = addLink("fleetFilter", fillFilterMenu);
    connect(view, &FleetMapView::refreshed, this, [=, this, &document] {
        const MapOptions& options = document.mapOptions();
        // The legend has room for what an answer's colours mean.
        const Phrase colours = options.overlay ? phrase("fleet map", "the answer") : Colouring::of(options).title();
        setChosen(*group,
                  text::say(phrase("fleet map", "Group: %1").with(choiceInShort(titleOfCardsBy(options.cardsBy)))));
        setChosen(*colour, text::say(phrase("fleet map", "Colour: %1").with(choiceInShort(colours))));
        setChosen(*filter, filterCaption(options));
        setTitle(view->picture().title());
        setSubtitle(view->picture().subtitle());
    });
}

} // namespace numascape::ui
