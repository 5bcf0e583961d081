#pragma once

#include "ui/base/document/document.h"

#include <QAction>

#include <functional>

namespace numascape::ui {

/// `name` is the object's name, by which tests find it. The shortcut works once the action stands in a menu.
QAction* makeAction(QObject& parent, const QString& name, const Phrase& label, const QKeySequence& shortcut = {},
                    std::function<void()> run = {});

/// Keeps the actions enabled while `possible` holds. It is asked again whenever the selection or the scenario changes.
void enableWhile(const Document& document, const QList<QAction*>& actions, const std::function<bool()>& possible);

} // namespace numascape::ui
