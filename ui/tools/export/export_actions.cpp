#include "ui/tools/export/export_actions.h"

#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/picture_view.h"
#include "ui/tools/export/export_dialog.h"

#include <QPointer>

namespace numascape::ui {
namespace {

const ExportView& viewInFocus(const QWidget& window) {
    const auto* focused = qobject_cast<const PictureView*>(window.focusWidget());
    for (const ExportView& view : exportViews())
        if (focused && view.matches(focused->shownPicture()))
            return view;
    return exportViews().front();
}

} // namespace

ExportActions::ExportActions(Document& document, QWidget& window) {
    exportPicture = makeAction(window, "export", phrase("export", "Export…"), Qt::CTRL | Qt::Key_E,
                               [&, dialog = QPointer<ExportDialog>()]() mutable {
                                   if (!dialog)
                                       dialog = new ExportDialog(document, &window);
                                   dialog->openOn(viewInFocus(window));
                               });
    copyPicture = makeAction(window, "copyPicture", phrase("export", "Copy picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                             [&] { ui::copyPicture(document, {&viewInFocus(window), currentTheme().style}); });
}

} // namespace numascape::ui
