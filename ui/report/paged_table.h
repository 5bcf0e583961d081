#pragma once

#include "ui/report/pages.h"

namespace numascape::ui {

/// Its title, and its first rows with the header on every page. It says how many rows are left out.
void addTable(Pages& pages, const ReportTable& table);

} // namespace numascape::ui
