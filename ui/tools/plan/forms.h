#pragma once

#include "ui/tools/plan/question_form.h"

/// The form of each question.
namespace numascape::ui {

QuestionForm* makeFitForm(const Document& document);
QuestionForm* makeMovesForm(const Document& document);
QuestionForm* makeDrainForm(const Document& document);
QuestionForm* makeLossForm(const Document& document);
QuestionForm* makeCheckForm(const Document& document);
QuestionForm* makeSizeForm(const Document& document);
QuestionForm* makeCompareForm(const Document& document);

} // namespace numascape::ui
