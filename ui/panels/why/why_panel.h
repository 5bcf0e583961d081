#pragma once

#include "ui/base/document/document.h"
#include "ui/commands/help/glossary.h"

namespace numascape::ui {

/// Why the selected pod gets these CPUs on the selected node, or is refused there. It takes ownership of `footer`.
/// It proposes changes only while `offersRemedies` holds, which is asked whenever the selection changes.
QWidget* makeWhyPanel(Document& document, Glossary& glossary, QWidget* footer, std::function<bool()> offersRemedies);

} // namespace numascape::ui
