#pragma once

#include "core/io/load.h"
#include "ui/document/document.h"

namespace numascape::ui {

/// Plays the input's Timeline, if it has one, and leaves the cursor on the last refusal, which is what a timeline is
/// usually about. It may run on any thread. Throws InputError for a step that cannot be played.
Scenario readyToShow(const io::Loaded& loaded);

/// The same for a file in the resources, such as ":/examples/tour.yaml".
Scenario builtInScenario(const QString& path);

/// Opens the scenario with something worth a look selected: a refusal, else a pending pod, else the first template.
void present(Document& document, Scenario scenario, const QString& title, const QString& savePath = {});
void selectFirstTemplate(Document& document);

} // namespace numascape::ui
