#include "ui/window/layout_actions.h"

#include "ui/base/document/fleet.h"
#include "ui/base/widgets/actions.h"

#include <QActionGroup>
#include <QWidget>

namespace numascape::ui {

LayoutActions::LayoutActions(Fleet& fleet, QWidget& window)
    : showFleet(makeAction(window, "showFleet", phrase("header", "Fleet"), Qt::CTRL | Qt::SHIFT | Qt::Key_F,
                           [&fleet] { fleet.setShown(true); })),
      showNode(makeAction(window, "showNode", phrase("node", "Node"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                          [&fleet] { fleet.setShown(false); })) {
    auto* group = new QActionGroup(&window);
    group->addAction(showFleet)->setCheckable(true);
    group->addAction(showNode)->setCheckable(true);
    const auto follow = [&fleet, whole = showFleet, one = showNode] {
        (fleet.shown() ? whole : one)->setChecked(true);
    };
    QObject::connect(&fleet, &Fleet::shownChanged, group, follow);
    follow();
}

} // namespace numascape::ui
