#pragma once

#include "ui/base/widgets/card.h"
#include "ui/commands/editing/edit_actions.h"
#include "ui/commands/forms/form_actions.h"
#include "ui/panels/map/map_view.h"

namespace numascape::ui {

/// The map's card with its legend and controls. A pod that is dropped between the tiles goes to the scheduler.
class MapPanel : public Card {
public:
    MapPanel(Document& document, PodDrag& drag, const EditActions& edit, const FormActions& forms);

    MapView* const view;
    QAction* bestNode = nullptr;
    QAction* worstNode = nullptr;
    QAction* zoomOut = nullptr;
    QAction* zoomIn = nullptr;
    QAction* zoomToFit = nullptr;

private:
    void makeActions(Document& document);
};

/// Chooses what the map's colours stand for.
QWidget* makeColourChooser(Document& document);

} // namespace numascape::ui
