#pragma once

#include "core/planning/questions/report.h"

#include <QString>

/// Tables for spreadsheets. Numbers are plain and alike in every language: CPUs, bytes, or a fraction for a share.
namespace numascape::text {

/// One line with its ending. Text that a spreadsheet would run as a formula gets a leading apostrophe.
/// A tab as `separator` suits the clipboard.
QString csvLine(std::span<const Phrase> cells, QChar separator = u',');
QString toCsv(const ReportTable& table, QChar separator = u',');

} // namespace numascape::text
