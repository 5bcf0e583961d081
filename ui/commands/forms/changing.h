#pragma once

#include "ui/base/document/document.h"

#include <functional>
#include <vector>

/// Changes that may take a while. Each is worked out off the GUI thread while the window waits, and is one undo step.
/// One that cannot apply says why.
namespace numascape::ui {

/// Adds a change. Where the list of changes is out of sight, it announces the effect.
void addChange(Document& document, QWidget& window, std::vector<Step> steps);
void changeScenario(Document& document, QWidget& window, const Phrase& undoText,
                    std::function<Scenario(Scenario)> change);

/// As `describe`, with a short name for the node.
Phrase titleOfChange(const Cluster& before, const Moment& change);

} // namespace numascape::ui
