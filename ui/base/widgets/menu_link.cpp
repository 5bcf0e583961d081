#include "ui/base/widgets/menu_link.h"

#include "ui/base/widgets/labels.h"

#include <QMenu>
#include <QToolButton>

namespace numascape::ui {

QToolButton* menuLink(std::function<void(QMenu&)> fill) {
    QToolButton* link = linkButton({});
    auto* menu = new QMenu(link);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, refill = std::move(fill)] {
        // `clear` leaves submenus alive.
        for (const QAction* action : menu->actions())
            if (QMenu* submenu = action->menu(); submenu && submenu->parent() == menu)
                delete submenu;
        menu->clear();
        refill(*menu);
    });
    link->setMenu(menu);
    link->setPopupMode(QToolButton::InstantPopup);
    return link;
}

void setChosen(QToolButton& link, const QString& chosen) {
    link.setText(literalCaption(chosen) + " ▾");
}

void addChoice(QMenu& menu, const QString& label, bool chosen, std::function<void()> choose) {
    QAction* action = menu.addAction(literalCaption(label));
    action->setCheckable(true);
    action->setChecked(chosen);
    QObject::connect(action, &QAction::triggered, &menu, std::move(choose));
}

} // namespace numascape::ui
