#pragma once

#include "core/model/input_error.h"
#include "core/model/value.h"

#include <QByteArray>
#include <QString>

#include <span>
#include <vector>

/// A lesson's file as objects, with nothing played. The readers throw InputError.
namespace numascape::ui {

inline constexpr const char* lessonKind = "Lesson";
inline constexpr const char* answersKind = "Answers";

/// As UTF-8. A file past the limit is not read.
QByteArray lessonText(const QString& path);
std::vector<Value> objectsIn(const QByteArray& text);
QByteArray textOfObjects(std::span<const Value> objects);
bool isOfKind(const Value& object, const char* kind);
const Value& requireObject(std::span<const Value> objects, const char* kind);
/// False too for a file that cannot be read.
bool isLessonFile(const QString& path);

/// The lesson and its cluster, without a student's answers and without anything that gives the right ones away.
std::vector<Value> handoutOf(std::vector<Value> objects);

/// An error that names no file gets this one.
template <typename Work>
auto inFile(const QString& path, const Work& work) {
    try {
        return work();
    } catch (InputError& error) {
        if (error.file.empty())
            error.file = path.toStdString();
        throw;
    }
}

} // namespace numascape::ui
