#pragma once

#include "ui/tools/report/pages.h"

namespace numascape::ui {

/// Writes a title in large type, over the date.
void writeMasthead(Sheet& sheet, const QString& title);

/// A plan as one page that needs no other: the saving, today and after, the changes and the risks. Long lists are
/// shortened until it fits, and then say so; no risk is ever left out.
Pages::Writer frontPageOf(const QString& title, const Report& plan);

} // namespace numascape::ui
