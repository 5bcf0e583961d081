#include "ui/tools/lessons/course.h"

#include "core/io/file_text.h"
#include "core/io/values.h"
#include "ui/commands/help/spoken.h"
#include "ui/tools/lessons/lesson.h"

#include <QDir>
#include <QSettings>

#include <algorithm>

namespace numascape::ui {
namespace {

/// A built-in lesson has its title on one line, which is all that is parsed.
std::string titleIn(const QString& path) {
    const io::FileText text({path});
    const std::string_view rest = text.view().substr(text.view().find("\ntitle:") + 1);
    return io::parseValue(rest.substr(0, rest.find('\n')))["title"].text();
}

QString progressKey(const CourseLesson& lesson, const char* field) {
    return QStringLiteral("lessons/%1/%2").arg(lesson.id, QLatin1String(field));
}

} // namespace

QString CourseLesson::caption() const {
    return QString::number(number) + QStringLiteral(" · ") + spoken(title);
}

std::span<const CourseLesson> course() {
    static const std::vector<CourseLesson> lessons = [] {
        std::vector<CourseLesson> all;
        for (const QFileInfo& file : QDir(QStringLiteral(":/lessons")).entryInfoList(QDir::Files, QDir::Name))
            all.push_back({file.baseName().section(u'-', 1), file.filePath(), static_cast<int>(all.size()) + 1,
                           titleIn(file.filePath())});
        return all;
    }();
    return lessons;
}

const CourseLesson* inCourse(const Lesson& lesson) {
    const auto found = std::ranges::find(course(), lesson.path, &CourseLesson::path);
    return found == course().end() ? nullptr : &*found;
}

const CourseLesson* lessonAfter(const Lesson& lesson) {
    const CourseLesson* own = inCourse(lesson);
    return own && own != &course().back() ? &course()[own->number] : nullptr;
}

QString captionOf(const Lesson& lesson) {
    const CourseLesson* own = inCourse(lesson);
    return own ? own->caption() : spoken(lesson.title);
}

LessonProgress LessonProgress::of(const CourseLesson& lesson) {
    const QSettings settings;
    return {std::max(0, settings.value(progressKey(lesson, "step")).toInt()),
            settings.value(progressKey(lesson, "finished")).toBool()};
}

void LessonProgress::store(const CourseLesson& lesson) const {
    QSettings settings;
    settings.setValue(progressKey(lesson, "step"), step);
    settings.setValue(progressKey(lesson, "finished"), finished);
}

} // namespace numascape::ui
