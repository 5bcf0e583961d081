#include "ui/window/layout_actions.h"

#include "ui/base/document/fleet.h"
#include "ui/base/widgets/actions.h"
#include "ui/tools/lessons/lesson_player.h"

#include <QActionGroup>
#include <QWidget>

namespace numascape::ui {

LayoutActions::LayoutActions(Fleet& fleet, LessonPlayer& lessons, QWidget& window)
    : showFleet(makeAction(window, "showFleet", phrase("header", "Fleet"), Qt::CTRL | Qt::SHIFT | Qt::Key_F,
                           [&fleet] { fleet.setShown(true); })),
      showNode(makeAction(window, "showNode", phrase("node", "Node"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                          [&fleet, &lessons] {
                              lessons.setShown(false);
                              fleet.setShown(false);
                          })),
      showLearn(makeAction(window, "showLearn", phrase("header", "Learn"), Qt::CTRL | Qt::SHIFT | Qt::Key_L,
                           [&lessons] { lessons.setShown(true); })) {
    auto* group = new QActionGroup(&window);
    for (QAction* action : {showFleet, showNode, showLearn})
        group->addAction(action)->setCheckable(true);
    const auto follow = [&fleet, &lessons, whole = showFleet, one = showNode, learn = showLearn] {
        (lessons.shown() ? learn : fleet.shown() ? whole : one)->setChecked(true);
    };
    QObject::connect(&fleet, &Fleet::shownChanged, group, follow);
    QObject::connect(&lessons, &LessonPlayer::shownChanged, group, follow);
    follow();
}

} // namespace numascape::ui
