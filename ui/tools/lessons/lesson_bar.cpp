#include "ui/tools/lessons/lesson_bar.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"
#include "ui/base/widgets/menu_link.h"
#include "ui/tools/lessons/course.h"
#include "ui/tools/lessons/lesson_actions.h"

#include <QBoxLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace numascape::ui {
namespace {

/// A click on a dot goes to its step. The count beside them says the same in words.
class StepDots final : public QWidget {
public:
    explicit StepDots(LessonPlayer& player) : player_(player) {
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override { return {count() * pitch(), pitch()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const Theme& theme = currentTheme();
        for (int index = 0; index < count(); ++index) {
            const double radius = pitch() * (index == player_.position() && !player_.concluded() ? 0.33 : 0.23);
            painter.setBrush(index <= player_.position() ? theme.accent : theme.tint(theme.outline, 0.6));
            painter.drawEllipse(QPointF((index + 0.5) * pitch(), height() / 2.0), radius, radius);
        }
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton && rect().contains(event->pos()))
            player_.goTo(event->pos().x() / pitch());
    }

private:
    static int pitch() { return Appearance::instance().scaled(18); }
    int count() const {
        constexpr std::size_t mostDots = 16;
        const std::size_t steps = player_.lesson() ? player_.lesson()->steps.size() : 0;
        return steps <= mostDots ? static_cast<int>(steps) : 0;
    }

    LessonPlayer& player_;
};

} // namespace

QWidget* makeLessonBar(LessonPlayer& player, const LessonActions& actions) {
    auto* title = new ElidedLabel("strong");
    auto* dots = new StepDots(player);
    QLabel* count = plainLabel({}, "muted");
    count->setObjectName(QStringLiteral("lessonCount"));
    QToolButton* others = menuLink([&actions](QMenu& menu) {
        menu.addActions({actions.showCourse, actions.closeLesson});
        menu.addSeparator();
        menu.addActions(actions.lessons);
    });
    setChosen(*others, text::say(phrase("lessons", "Lessons")));
    others->setFocusPolicy(Qt::NoFocus);

    auto* bar = new QWidget;
    bar->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 0, 0, 0);
    row->setSpacing(12);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(title, 1);
    row->addWidget(dots);
    row->addWidget(count);
    row->addWidget(others);

    const auto follow = [&player, title, dots, count, others] {
        const Lesson* lesson = player.lesson();
        title->setText(lesson ? captionOf(*lesson) : QString());
        count->setText(
            lesson && !player.concluded()
                ? text::say(phrase("lessons", "Step %1 of %2").with(player.position() + 1, lesson->steps.size()))
                : QString());
        others->setVisible(lesson != nullptr);
        dots->updateGeometry();
        dots->update();
    };
    QObject::connect(&player, &LessonPlayer::staged, bar, follow);
    QObject::connect(&Appearance::instance(), &Appearance::zoomChanged, bar, follow);
    follow();
    return bar;
}

} // namespace numascape::ui
