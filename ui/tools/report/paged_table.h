#pragma once

#include "ui/tools/report/pages.h"

namespace numascape::ui {

inline constexpr std::size_t mostFirstRows = 10;

/// Writes a table's first rows, each a link to its node or pod. Columns that do not fit the sheet are left out.
/// Given the cluster that it is about, it shortens the names of nodes and pods.
void writeFirstRows(Sheet& sheet, const ReportTable& table, const std::function<void(Symbol node, Symbol pod)>& goTo,
                    std::size_t mostRows = mostFirstRows, const Cluster* about = nullptr);

/// Prints a table's title and first rows, with the header on every page, and says how many rows are left out.
/// A table that is too wide is printed in parts, each with the first column.
void addTable(Pages& pages, const ReportTable& table, std::size_t mostRows = 60);

} // namespace numascape::ui
