#include "ui/tools/lessons/course_page.h"

#include "core/text/words.h"
#include "ui/base/widgets/door.h"
#include "ui/base/widgets/form_scroller.h"
#include "ui/base/widgets/labels.h"
#include "ui/tools/lessons/course.h"
#include "ui/tools/lessons/lesson_actions.h"

#include <QGridLayout>
#include <QToolButton>

namespace numascape::ui {
namespace {

class CoursePage final : public QFrame {
public:
    explicit CoursePage(LessonActions& actions) : actions_(actions) {
        setObjectName(QStringLiteral("coursePage"));
        setProperty("role", "card");
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        if (doors_.empty())
            fill();
        int finished = 0;
        Door* suggested = nullptr;
        for (const CourseLesson& lesson : course()) {
            Door* door = doors_[lesson.number - 1];
            const LessonProgress progress = LessonProgress::of(lesson);
            finished += progress.finished ? 1 : 0;
            if (progress.step > 0)
                door->setDetail(text::say(phrase("lessons", "Go on at step %1").with(progress.step + 1)), "strong");
            else if (progress.finished)
                door->setDetail(QStringLiteral("✓ ") + text::say(phrase("lessons", "Finished")), "good");
            else
                door->setDetail(
                    text::say(suggested ? phrase("lessons", "Not started") : phrase("lessons", "Start here")),
                    suggested ? "muted" : "strong");
            if (!suggested && !progress.finished)
                suggested = door;
        }
        count_->setText(text::say(phrase("lessons", "%1 of %2 finished").with(finished, course().size())));
        setFocusProxy(suggested ? suggested : doors_.front());
    }

private:
    void fill() {
        constexpr int columns = 3;
        auto* sheet = new QWidget;
        auto* grid = new QGridLayout(sheet);
        grid->setContentsMargins(0, 0, 6, 0);
        grid->setSpacing(10);
        for (const CourseLesson& lesson : course()) {
            Door* door = doors_.emplace_back(new Door(lesson.caption(), Door::Size::Small));
            door->setObjectName("door:" + lesson.id);
            connect(door, &Door::clicked, this,
                    [this, &lesson] { actions_.start(lesson.path, LessonProgress::of(lesson).step); });
            grid->addWidget(door, (lesson.number - 1) / columns, (lesson.number - 1) % columns);
            grid->setColumnStretch((lesson.number - 1) % columns, 1);
        }
        grid->setRowStretch(grid->rowCount(), 1);

        count_ = plainLabel({}, "aside");
        auto* heading = new QHBoxLayout;
        heading->setSpacing(16);
        heading->addWidget(plainLabel(text::say(phrase("lessons", "Lessons")), "headline"), 0, Qt::AlignBaseline);
        heading->addWidget(count_, 1, Qt::AlignBaseline);
        heading->addWidget(actionLink(*actions_.openFile));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(24, 18, 18, 16);
        column->setSpacing(14);
        column->addLayout(heading);
        auto* scroller = new FormScroller(sheet);
        column->addWidget(scroller, 1);
        scroller->show(); // at once, so that a door can take the keyboard
    }

    LessonActions& actions_;
    std::vector<Door*> doors_;
    QLabel* count_ = nullptr;
};

} // namespace

QWidget* makeCoursePage(LessonActions& actions) {
    return new CoursePage(actions);
}

} // namespace numascape::ui
