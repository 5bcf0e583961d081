#pragma once

class QAction;
class QWidget;

namespace numascape::ui {

class Document;
class Importer;

/// Opens the table of prices. So does a table that is pasted into the window.
QAction* makePricesAction(Document& document, QWidget& window, const Importer& importer);

} // namespace numascape::ui
