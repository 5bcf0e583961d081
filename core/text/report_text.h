#pragma once

#include "core/planning/questions/report.h"

#include <QString>

namespace numascape::text {

/// A report for the terminal. Of a table that is not `wholeTable`, only the first rows are shown.
QString terminalReport(const Report& report, std::string_view wholeTable = {});

} // namespace numascape::text
