#include "ui/tools/export/export_actions.h"

#include "ui/base/document/fleet.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/picture_view.h"
#include "ui/tools/export/export_dialog.h"

#include <QPointer>

namespace numascape::ui {
namespace {

const ExportView& viewInFocus(const QWidget& window, const Document& document) {
    const auto* focused = qobject_cast<const PictureView*>(window.focusWidget());
    for (const ExportView& view : exportViews())
        if (focused && view.matches(focused->shownPicture()))
            return view;
    return exportView(document.fleet().shown() ? "fleet" : "window");
}

} // namespace

ExportActions::ExportActions(Document& document, QWidget& window) {
    exportPicture = makeAction(window, "export", phrase("export", "Export…"), Qt::CTRL | Qt::Key_E,
                               [&, dialog = QPointer<ExportDialog>()]() mutable {
                                   if (!dialog)
                                       dialog = new ExportDialog(document, &window);
                                   dialog->openOn(viewInFocus(window, document));
                               });
    copyPicture =
        makeAction(window, "copyPicture", phrase("export", "Copy picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                   [&] { ui::copyPicture(document, {&viewInFocus(window, document), currentTheme().style}); });
}

} // namespace numascape::ui
