#pragma once

#include "ui/panels/node/node_view.h"

namespace numascape::ui {

/// The node view and, under a node whose hardware is unknown, a button for `assumeHardware`; under one that is only
/// assumed to pin nothing, a button for `pinPool`.
class NodePage : public QWidget {
public:
    NodePage(Document& document, PodDrag& drag, QAction& assumeHardware, QAction& pinPool);

    NodeView* const view;
};

} // namespace numascape::ui
