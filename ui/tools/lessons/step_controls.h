#pragma once

#include <QWidget>

#include <vector>

namespace numascape::ui {

class Document;
class LessonPlayer;
struct FormActions;

/// What a step lets the student set: a list for each of its controls or, for a task without any, the forms that it
/// allows. They have no parent, and follow the document for as long as they live.
std::vector<QWidget*> makeStepControls(Document& document, LessonPlayer& player, const FormActions& forms);

} // namespace numascape::ui
