#pragma once

#include "ui/base/document/document.h"

class QWidget;

namespace numascape::ui {

/// Use and stranded capacity along the timeline.
QWidget* makeHistoryPage(Document& document);

} // namespace numascape::ui
