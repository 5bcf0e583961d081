#pragma once

#include "ui/panels/inspector/page_parts.h"

namespace numascape::ui {

struct FormActions;

InspectorPage* makeWorkloadPage(Document& document);
InspectorPage* makePoolPage(Document& document, const FormActions& forms);
/// For `chosenNodes`.
InspectorPage* makeChosenNodesPage(Document& document, const FormActions& forms);
InspectorPage* makeGroupPage(Document& document);

} // namespace numascape::ui
