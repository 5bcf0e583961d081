#include "tests/ui/misfits.h"

#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/form_scroller.h"
#include "ui/base/widgets/screen_room.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

#include <algorithm>

namespace numascape::test {
namespace {

QString pathTo(const QWidget& widget) {
    const QString own = QString(widget.metaObject()->className()).section("::", -1) +
                        (widget.objectName().isEmpty() ? QString() : '#' + widget.objectName());
    return widget.isWindow() || widget.inherits("numascape::ui::Card") ? own
                                                                       : pathTo(*widget.parentWidget()) + '/' + own;
}

QString sizeText(QSize size) {
    return QStringLiteral("%1x%2").arg(size.width()).arg(size.height());
}

bool isField(const QWidget& widget) {
    return qobject_cast<const QLineEdit*>(&widget) || qobject_cast<const QComboBox*>(&widget) ||
           qobject_cast<const QAbstractSpinBox*>(&widget);
}

QSize sizeNeededBy(const QWidget& widget) {
    QSize needed = widget.minimumSizeHint();
    const ui::Appearance& look = ui::Appearance::instance();
    if (const auto* label = qobject_cast<const QLabel*>(&widget); label && label->wordWrap())
        needed.setHeight(label->heightForWidth(label->width()));
    else if (label && !label->pixmap().isNull())
        needed = label->minimumSize();
    else if (isField(widget)) // Qt's hint is one letter for a line of text, and the longest choice for a list
        needed.setWidth(std::clamp(needed.width(), look.scaled(48), look.scaled(96)));
    else if (qobject_cast<const QAbstractScrollArea*>(&widget)) // Qt's hint is room for both scroll bars
        needed.setHeight(std::min({needed.height(), widget.maximumHeight(), look.scaled(40)}));
    else if (widget.inherits("QProgressBar")) // ours have no text
        needed.setHeight(1);
    return needed;
}

void collectMisfits(const QWidget& widget, QStringList& found) {
    const auto tell = [&](const QString& fault) {
        found << pathTo(widget) + " \"" + widget.property("text").toString().left(40) + "\" " + fault;
    };
    const QSize needed = sizeNeededBy(widget);
    if (widget.width() < needed.width() || widget.height() < needed.height())
        tell("has " + sizeText(widget.size()) + ", but needs " + sizeText(needed));
    if (!widget.isWindow() && !widget.size().isEmpty()) {
        QRect room = widget.parentWidget()->rect();
        if (dynamic_cast<const ui::FormScroller*>(widget.parentWidget()->parentWidget()))
            room.adjust(0, -widget.height(), 0, widget.height());
        if (!room.contains(widget.geometry()))
            tell("is cut by its parent");
    }
    if (widget.objectName() == "qt_toolbar_ext_button")
        tell("holds what the bar has no room for");
    if (isField(widget) || widget.inherits("QFileDialog")) // what is inside is Qt's own
        return;
    for (const QWidget* child : widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (child->isVisible() && !child->isWindow() && !child->objectName().startsWith("qt_scrollarea_hcontainer") &&
            !child->objectName().startsWith("qt_scrollarea_vcontainer") && !child->inherits("QHeaderView"))
            collectMisfits(*child, found);
}

} // namespace

QStringList misfitsIn(const QWidget& window) {
    QStringList found;
    if (window.size().boundedTo(ui::roomOnScreen(window)) != window.size())
        found << pathTo(window) + " has " + sizeText(window.size()) + ", which is more than the screen has room for";
    collectMisfits(window, found);
    return found;
}

} // namespace numascape::test
