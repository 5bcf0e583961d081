#include "ui/window/command_menu.h"

#include <QMenu>

namespace numascape::ui {

void popUpCommands(Workbench& workbench, QPoint global, std::initializer_list<const char*> ids) {
    auto* menu = new QMenu(&workbench.window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const char* id : ids) {
        if (*id == '\0')
            menu->addSeparator();
        else if (QAction* action = workbench.command(id); action && action->isEnabled())
            menu->addAction(action);
    }
    menu->popup(global);
}

} // namespace numascape::ui
