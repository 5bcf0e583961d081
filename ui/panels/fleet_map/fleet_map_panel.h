#pragma once

#include "ui/base/widgets/card.h"
#include "ui/base/widgets/pod_drag.h"
#include "ui/panels/fleet_map/fleet_map_view.h"

class QAction;

namespace numascape::ui {

/// The card of the fleet's map, with what it is grouped, coloured and filtered by.
class FleetMapPanel final : public Card {
public:
    FleetMapPanel(Document& document, PodDrag& drag, QAction& placeHere);

    FleetMapView* const view;
};

} // namespace numascape::ui
