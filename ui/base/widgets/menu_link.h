#pragma once

#include <QString>

#include <functional>

class QMenu;
class QToolButton;

namespace numascape::ui {

/// A link that says what is chosen, over a menu that `fill` makes each time it opens.
QToolButton* menuLink(std::function<void(QMenu&)> fill);
void setChosen(QToolButton& link, const QString& chosen);
void addChoice(QMenu& menu, const QString& label, bool chosen, std::function<void()> choose);

} // namespace numascape::ui
