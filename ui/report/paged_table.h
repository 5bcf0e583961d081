#pragma once

#include "ui/report/pages.h"

namespace numascape::ui {

/// A taste of a table, whose rows lead to their node or pod. Nothing, if its columns do not fit the sheet.
void writeFirstRows(Sheet& sheet, const ReportTable& table, const std::function<void(Symbol node, Symbol pod)>& goTo);

/// Its title, and its first rows with the header on every page. It says how many rows are left out.
void addTable(Pages& pages, const ReportTable& table);

} // namespace numascape::ui
