#pragma once

#include "ui/base/widgets/card.h"
#include "ui/commands/editing/edit_actions.h"
#include "ui/commands/forms/form_actions.h"
#include "ui/panels/map/map_view.h"

class QBoxLayout;
class QToolButton;

namespace numascape::ui {

/// The map's card with its legend and controls. A pod that is dropped between the tiles goes to the scheduler.
class MapPanel : public Card {
public:
    MapPanel(Document& document, PodDrag& drag, const EditActions& edit, const FormActions& forms);

    /// On the stage of a lesson it is as tall as its neighbours. Its only control is the one that lets the scheduler
    /// choose, and that only while pods are `placed`.
    void setOnStage(bool wanted, bool placed);

    MapView* const view;
    QAction* bestNode = nullptr;
    QAction* worstNode = nullptr;
    QAction* zoomOut = nullptr;
    QAction* zoomIn = nullptr;
    QAction* zoomToFit = nullptr;

private:
    void makeActions(Document& document);
    void fit();

    const Document& document_;
    QToolButton* dropZone_;
    QBoxLayout* foot_;
    bool offersScheduler_ = true;
    bool onStage_ = false;
};

/// Chooses what the map's colours stand for.
QWidget* makeColourChooser(Document& document);

} // namespace numascape::ui
