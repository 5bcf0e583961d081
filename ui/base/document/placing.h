#pragma once

#include "ui/base/document/document.h"

/// What a drop, a key or a menu does with the selected pod. Each announces how it went, and gives whether anything
/// changed.
namespace numascape::ui {

/// Both the scheduler's filters and the node's agent must accept the pod. A refusal changes nothing. Where the
/// pod would evict others, the user is asked first, so nothing has changed yet.
bool placeOn(Document& document, Symbol nodeName);
/// On the scheduler's first choice, whose agent may still refuse.
bool placeBySchedule(Document& document);
/// Past the scheduler, as `spec.nodeName` does.
bool bindAnyway(Document& document, Symbol nodeName);
bool takeOff(Document& document);

} // namespace numascape::ui
