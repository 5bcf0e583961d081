#pragma once

#include "ui/base/document/document.h"
#include "ui/commands/help/glossary.h"

namespace numascape::ui {

/// Why the selected pod gets these CPUs on the selected node, or is refused there. It takes ownership of `footer`.
QWidget* makeWhyPanel(Document& document, Glossary& glossary, QWidget* footer);

} // namespace numascape::ui
