#include "ui/commands/prices/prices_action.h"

#include "ui/base/widgets/actions.h"
#include "ui/commands/files/importer.h"
#include "ui/commands/prices/prices_dialog.h"

namespace numascape::ui {

QAction* makePricesAction(Document& document, QWidget& window, const Importer& importer) {
    QObject::connect(&importer, &Importer::priceTablePasted, &window, [&document, &window](const QString& table) {
        (new PricesDialog(document, window))->takeText(table.toStdString());
    });
    return makeAction(window, "editPrices", phrase("money", "Prices…"), {},
                      [&document, &window] { new PricesDialog(document, window); });
}

} // namespace numascape::ui
