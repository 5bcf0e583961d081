#pragma once

#include "tests/ui/window_fixture.h"

class QPlainTextEdit;

namespace numascape::test {

/// The window, with what a student does in a lesson.
class Classroom : public WindowFixture {
public:
    /// Starts that lesson, if there is one.
    explicit Classroom(const QString& lessonPath = {});

    ui::LessonPlayer& player() { return shell().lessonPlayer(); }
    /// As File › Open does.
    void open(const QString& lessonPath);
    /// What a label shows, without its markup; empty while it is hidden.
    QString text(const char* name);
    void press(const char* name, int index = 0);
    QPlainTextEdit& yaml();
    /// Replaces each `from` in the YAML, as an edit by the user.
    void retype(const QString& from, const QString& to);
    /// In the dialog that is open.
    void chooseFile(const QString& path);
    void discard();
    void perform(const std::vector<Step>& steps);
};

} // namespace numascape::test
