#pragma once

#include <QStringList>

#include <vector>

namespace numascape::io {

struct SheetRow {
    QStringList cells; ///< Trimmed, and without the empty ones at the end.
    int line = 1;
};

/// Splits what a spreadsheet copies or saves, where a cell may be quoted. Empty rows and comments are left out.
std::vector<SheetRow> sheetRowsOf(QStringView text, QChar separator);

} // namespace numascape::io
