#pragma once

#include "tests/ui/window_fixture.h"
#include "ui/base/document/fleet.h"

#include <QStringList>

namespace numascape::ui {
class ChangeList;
}

namespace numascape::test {

/// The window on a fleet, driven by the pointer and the keys.
class ChangingWindow : public WindowFixture {
public:
    explicit ChangingWindow(const QString& path = "tests/data/fleet/week-1.yaml");

    ui::Fleet& fleet() { return document().fleet(); }
    ui::ChangeList& list();
    /// The one that is in sight. Throws if none comes.
    template <typename Widget = QWidget>
    Widget& shown(const QString& name) {
        return dynamic_cast<Widget&>(waitFor(name, Widget::staticMetaObject));
    }
    /// Each change as "title: effect".
    QStringList changes();
    /// What the inspector's box says.
    QString verdict();

    void click(const QString& name);
    void clickIn(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers = {});
    void press(int key, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the field, and types over what it holds.
    void type(const QString& name, const QString& typed);
    /// Unfolds the namespace in the tree, and clicks the workload.
    void clickWorkload(const QString& group, const QString& workload);
    /// A node's tile or a pool's heading.
    void clickOnMap(const QString& name, Qt::KeyboardModifiers modifiers = {});
    void chooseFile(const QString& path);
    /// Clicks a button of the message that comes, and gives what that said.
    QString answer(const QString& button);

private:
    QWidget& waitFor(const QString& name, const QMetaObject& kind);
    void returnToWindow();
};

} // namespace numascape::test
