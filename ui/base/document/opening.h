#pragma once

#include "core/io/load.h"
#include "ui/base/document/document.h"

namespace numascape::ui {

/// Plays the input's Timeline, if it has one, and leaves the cursor on the last refusal, which is what a timeline is
/// usually about. It may run on any thread. Throws InputError for a step that cannot be played.
Scenario readyToShow(const io::Loaded& loaded);

/// The same for a file in the resources, such as ":/examples/tour.yaml".
Scenario builtInScenario(const QString& path);

/// A scenario with the slow part of opening it done, which may be on any thread.
struct Prepared {
    Prepared() = default;
    Prepared(Scenario whole);

    Scenario scenario;
    std::optional<Pod> pod; ///< The pending pod that is most worth a look.
    Judge judge;            ///< Its indexes are built.
};

/// Opens a fleet with nothing selected, and any other scenario with something worth a look: a refusal, else a pending
/// pod, else the first template.
void present(Document& document, Prepared prepared, const QString& title, const QString& savePath = {});
void selectFirstTemplate(Document& document);

} // namespace numascape::ui
