#pragma once

#include "ui/base/document/document.h"

#include <optional>

namespace numascape::ui {

/// Whether the change is one step that has a form: one about a workload, a pool, a version, or cordoning or
/// draining nodes.
bool hasStepForm(const Moment& change);
/// Opens the form on `initial`, whose workload, pool or nodes may be left open. With `replaced`, what comes of it takes
/// the place of that moment; otherwise it is a new change.
void openStepForm(Document& document, QWidget& window, const Step& initial, std::optional<std::size_t> replaced = {});

} // namespace numascape::ui
