#pragma once

#include "ui/tools/report/report_look.h"

class QWidget;

namespace numascape::ui {

/// Shows a report that is no question's answer, with a tab for each table.
void openReport(QWidget& window, Answer answer);

} // namespace numascape::ui
