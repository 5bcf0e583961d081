#pragma once

#include "ui/tools/export/figure.h"
#include "ui/tools/report/report_look.h"

namespace numascape::ui {

/// Any answer as one 16:9 picture: its headline, the first rows of its tables and, where there is room, its chart.
Figure slideOf(const Report& report, Theme::Style style = Theme::Style::Light);

} // namespace numascape::ui
