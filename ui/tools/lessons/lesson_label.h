#pragma once

#include "core/model/trace.h"

#include <QLabel>

namespace numascape::ui {

class Glossary;

/// Shows a text of a lesson. Pointing at one of its links gives the term's definition, and a click opens the glossary.
class LessonLabel final : public QLabel {
public:
    LessonLabel(Glossary& glossary, const char* name, const char* role);

    /// `lead` is plain, and stands first in the colour of `tone`. The label hides while it has nothing to say.
    void say(const QString& marked, const QString& lead = {}, Tone tone = Tone::Plain);

private:
    void render();

    QString marked_;
    QString lead_;
    Tone tone_ = Tone::Plain;
};

} // namespace numascape::ui
