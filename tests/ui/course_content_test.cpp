#include "core/text/language.h"
#include "tests/support/suite.h"
#include "ui/commands/help/spoken.h"
#include "ui/tools/lessons/course.h"
#include "ui/tools/lessons/lesson.h"
#include "ui/tools/lessons/lesson_file.h"
#include "ui/tools/lessons/lesson_text.h"

#include <QScopeGuard>
#include <QTest>

using namespace numascape;

/// What the built-in lessons promise beyond playing.
class CourseContentTest : public QObject {
    Q_OBJECT

    static std::vector<std::string> textsOf(const ui::Lesson& lesson) {
        std::vector<std::string> texts{lesson.takeaway};
        for (const ui::LessonStep& step : lesson.steps) {
            texts.insert(texts.end(), {step.text, step.more, step.followUp, step.done});
            for (const ui::LessonStep::Option& option : step.options)
                texts.push_back(option.why);
        }
        return texts;
    }

    std::vector<ui::Lesson> lessons_;

private Q_SLOTS:
    void initTestCase() {
        for (const ui::CourseLesson& listed : NON_EMPTY(ui::course()))
            lessons_.push_back(ui::readLesson(listed.path));
    }

    void everyWrongAnswerIsExplainedAndEveryLessonSummedUp() {
        for (const ui::Lesson& lesson : lessons_) {
            QVERIFY2(!lesson.takeaway.empty(), lesson.title.c_str());
            for (const ui::LessonStep& step : lesson.steps)
                for (int option = 0; option < std::ssize(step.options); ++option)
                    QVERIFY2(step.options[option].why.empty() == (option == step.answer), step.text.c_str());
        }
    }

    void theEngineConfirmsSomethingInEveryStep() {
        for (const ui::Lesson& lesson : lessons_) {
            const std::vector<Value> objects = ui::objectsIn(lesson.source);
            for (const Value& step : ui::requireObject(objects, ui::lessonKind)["steps"].items()) {
                if (!step["stage"].isNull())
                    continue;
                QVERIFY2(!step["facts"].isNull() || !step["goal"].isNull(), lesson.title.c_str());
                QVERIFY2(step["ask"].isNull() == step["means"].isNull(), lesson.title.c_str());
            }
        }
    }

    void translatedLinksNameTerms() {
        const auto restore = qScopeGuard([] { text::useLanguage("en"); });
        for (const char* language : {"de", "zh_CN"}) {
            text::useLanguage(language);
            for (const ui::Lesson& lesson : lessons_)
                for (const std::string& words : textsOf(lesson))
                    QVERIFY2(!ui::plainLessonText(ui::spoken(words)).contains(u'['), words.c_str());
        }
    }
};

NUMASCAPE_SUITE(CourseContentTest)
#include "course_content_test.moc"
