#include "ui/tools/lessons/lesson_stage.h"

#include "ui/tools/lessons/lesson_player.h"
#include "ui/tools/stages/stage_view.h"

namespace numascape::ui {

QWidget* makeLessonStage(LessonPlayer& player, QAction& pause, QAction& measure) {
    auto* view = new StageView(pause, measure);
    const auto hasStage = [&player] { return player.lesson() && player.step().stage; };
    const auto follow = [&player, view, hasStage] {
        if (hasStage())
            view->present(player.stageState());
    };
    QObject::connect(&player, &LessonPlayer::staged, view, follow);
    QObject::connect(view, &StageView::changed, &player, [&player, view, hasStage] {
        if (hasStage() && view->state() != player.stageState())
            player.tryOnStage(view->state());
    });
    follow();
    return view;
}

} // namespace numascape::ui
