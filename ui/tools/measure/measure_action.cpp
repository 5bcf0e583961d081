#include "ui/tools/measure/measure_action.h"

#include "core/io/latency/measure.h"
#include "ui/base/widgets/actions.h"
#include "ui/commands/files/importer.h"
#include "ui/tools/measure/measure_dialog.h"

namespace numascape::ui {

QAction* makeMeasureAction(QWidget& window, Importer& importer) {
    const auto open = [&window, &importer] {
        auto* dialog = new MeasureDialog(
            window, [](Progress& progress) { return io::measureThisComputer(io::usualMeasuringSeconds, progress); });
        QObject::connect(dialog, &QDialog::accepted, &importer, [dialog, &importer] {
            importer.import({{QString::fromStdString(io::thisComputersName()), dialog->savedForm()}},
                            Importer::Intent::Open);
        });
        dialog->open();
    };
    return makeAction(window, QStringLiteral("measure"), phrase("latency", "Measure this computer…"), {}, open);
}

} // namespace numascape::ui
