#include "ui/tools/lessons/lesson_file.h"

#include "core/io/file_text.h"
#include "core/io/values.h"

#include <QFileInfo>

#include <algorithm>

namespace numascape::ui {
namespace {

/// A lesson is played through on the GUI thread, so it has to be small.
constexpr qint64 largestLesson = 1 << 20;

Value withoutKey(Value step) {
    for (const char* field : {"answer", "means", "reveal", "solution", "done", "facts"})
        step.erase(field);
    if (step["stage"].isMap())
        step.at("stage").erase("then");
    if (step["ask"].isNull())
        return step;
    step.erase("light");
    Value options = Value::list();
    for (const Value& option : step["options"].items())
        options.append(option.isMap() ? option["option"].text() : option.text());
    step.set("options", std::move(options));
    return step;
}

} // namespace

QByteArray lessonText(const QString& path) {
    const QFileInfo file(path);
    // A pipe could not be read a second time, for the cluster.
    if (file.exists() && !file.isFile())
        throw InputError(phrase("guide", "a lesson must be an ordinary file"));
    if (file.size() > largestLesson)
        throw InputError(phrase("guide", "a lesson file may hold at most %1").with(Bytes{largestLesson}));
    const io::FileText text({path});
    return QByteArray::fromStdString(std::string(text.view()));
}

std::vector<Value> objectsIn(const QByteArray& text) {
    return io::parseValues({text.constData(), static_cast<std::size_t>(text.size())});
}

QByteArray textOfObjects(std::span<const Value> objects) {
    std::string text;
    for (const Value& object : objects)
        text.append("---\n").append(io::toYaml(object));
    if (std::ssize(text) > largestLesson)
        throw InputError(phrase("guide", "a lesson file may hold at most %1").with(Bytes{largestLesson}));
    return QByteArray::fromStdString(text);
}

bool isOfKind(const Value& object, const char* kind) {
    return object.isMap() && object["kind"] == kind;
}

const Value& requireObject(std::span<const Value> objects, const char* kind) {
    const auto found = std::ranges::find_if(objects, [kind](const Value& object) { return isOfKind(object, kind); });
    if (found == objects.end())
        throw InputError(phrase("guide", "there is no object of kind %1").with(std::string(kind)));
    return *found;
}

bool isLessonFile(const QString& path) {
    try {
        const QByteArray text = lessonText(path);
        return text.contains(lessonKind) &&
               std::ranges::any_of(objectsIn(text), [](const Value& object) { return isOfKind(object, lessonKind); });
    } catch (const InputError&) {
        return false;
    }
}

std::vector<Value> handoutOf(std::vector<Value> objects) {
    std::erase_if(objects, [](const Value& object) { return isOfKind(object, answersKind); });
    for (Value& object : objects) {
        if (!isOfKind(object, lessonKind))
            continue;
        Value steps = Value::list();
        for (const Value& step : object["steps"].items())
            steps.append(withoutKey(step));
        object.set("steps", std::move(steps)).erase("takeaway");
    }
    return objects;
}

} // namespace numascape::ui
