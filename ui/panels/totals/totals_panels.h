#pragma once

class QAction;
class QWidget;

namespace numascape::ui {

class Document;
class Fleet;

/// A row of cards: CPU, memory, GPUs if there are any, and pods. Each also shows the baseline, where that differs.
QWidget* makeTotalsStrip(const Fleet& fleet, QWidget* lastCard);
/// Where the CPUs, the memory or the GPUs go.
QWidget* makeCapacityPanel(const Fleet& fleet);
/// The worst findings of `check`. It works them out while the Fleet layout is shown, and gives them to the document.
QWidget* makeFindingsPanel(Document& document, QAction& listAll);

} // namespace numascape::ui
