#include "ui/base/widgets/actions.h"

#include "core/text/words.h"

namespace numascape::ui {

QAction* makeAction(QObject& parent, const QString& name, const Phrase& label, const QKeySequence& shortcut,
                    std::function<void()> run) {
    auto* action = new QAction(text::say(label), &parent);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    if (run)
        QObject::connect(action, &QAction::triggered, &parent, std::move(run));
    return action;
}

void enableWhile(const Document& document, const QList<QAction*>& actions, const std::function<bool()>& possible) {
    for (QAction* action : actions) {
        action->setEnabled(possible());
        QObject::connect(&document, &Document::selectionChanged, action,
                         [action, possible] { action->setEnabled(possible()); });
    }
}

} // namespace numascape::ui
