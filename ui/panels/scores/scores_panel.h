#pragma once

#include "ui/base/document/document.h"

class QWidget;

namespace numascape::ui {

/// The selected pod's score on each node, and how one plugin arrives at its share.
QWidget* makeScoresPanel(Document& document);

} // namespace numascape::ui
