#pragma once

#include "ui/tools/report/report_look.h"

#include <span>

namespace numascape::ui {

/// "Capacity plan for production", from the name of a file or a context.
QString planTitle(QString subject);

/// Answers on paper, each with its assumptions, pictures and tables. If the first is a plan, it takes one page; given
/// once more, it is printed in full. There must be an answer. Only on the GUI thread, as charts are.
QByteArray planAsPdf(const QString& title, std::span<const Answer> answers);

} // namespace numascape::ui
