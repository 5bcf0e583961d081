#include "ui/window/commands.h"

#include "core/text/words.h"

#include <QAction>

namespace numascape::ui {

QAction* addCommand(Workbench& workbench, const CommandSpec& spec, std::function<void()> run) {
    QAction* action = workbench.addCommand(spec.menu, spec.id, text::say(spec.label), spec.keys, std::move(run));
    if (spec.possible) {
        action->setEnabled(spec.possible());
        QObject::connect(&workbench.document(), &Document::selectionChanged, action,
                         [action, possible = spec.possible] { action->setEnabled(possible()); });
    }
    return action;
}

} // namespace numascape::ui
