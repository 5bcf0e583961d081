#include "ui/tools/export/export_commands.h"

#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/picture_view.h"
#include "ui/tools/export/export_dialog.h"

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

void installExport(Workbench& workbench) {
    workbench.addCommand(
        Workbench::Menu::File, QStringLiteral("export"), text::say(phrase("export", "Export…")), Qt::CTRL | Qt::Key_E,
        [&workbench] {
            QWidget& window = workbench.window();
            auto* dialog = window.findChild<ExportDialog*>();
            (dialog ? dialog : new ExportDialog(workbench.document(), &window))->openOn(viewInFocus(window));
        });
    workbench.addCommand(
        Workbench::Menu::File, QStringLiteral("copyPicture"), text::say(phrase("export", "Copy picture")),
        Qt::CTRL | Qt::SHIFT | Qt::Key_C,
        [&workbench] { copyPicture(workbench.document(), {&viewInFocus(workbench.window()), currentTheme().style}); });
}

} // namespace numascape::ui
