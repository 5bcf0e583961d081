#pragma once

#include "ui/base/widgets/actions.h"

namespace numascape::ui {

/// Both start from the view that has the keyboard, or else the whole window. The window owns them.
struct ExportActions {
    ExportActions(Document& document, QWidget& window);

    QAction* exportPicture;
    QAction* copyPicture;
};

} // namespace numascape::ui
