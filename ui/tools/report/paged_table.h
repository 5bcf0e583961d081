#pragma once

#include "ui/tools/report/pages.h"

namespace numascape::ui {

inline constexpr std::size_t mostFirstRows = 10;

/// A taste of a table, whose rows lead to their node or pod. Columns that do not fit the sheet are left out.
void writeFirstRows(Sheet& sheet, const ReportTable& table, const std::function<void(Symbol node, Symbol pod)>& goTo);

/// Its title, and its first rows with the header on every page. It says how many rows are left out.
/// One that is too wide is printed in parts, each with the first column.
void addTable(Pages& pages, const ReportTable& table, std::size_t mostRows = 60);

} // namespace numascape::ui
