#pragma once

#include "ui/tools/report/report_look.h"

class QWidget;

namespace numascape::ui {

class Document;

/// Shows a report that is no question's answer, with a tab for each table.
void openReport(Document& document, QWidget& window, Answer answer);

} // namespace numascape::ui
