#pragma once

#include "ui/base/widgets/picture_view.h"
#include "ui/window/shell.h"

#include <QAction>

class QAbstractItemView;

namespace numascape::test {

/// The real window at 1366x768, on the given files or else on the cluster that it starts with.
class WindowFixture {
public:
    explicit WindowFixture(const QStringList& files = {});

    ui::Shell& shell() { return shell_; }
    ui::MainWindow& window() { return shell_.window(); }
    ui::Document& document() { return window().document(); }
    /// The first of that class in the window; null if there is none.
    template <typename Widget>
    Widget* find() {
        return window().findChild<Widget*>();
    }

    QAction* action(const QString& name) { return window().findChild<QAction*>(name); }
    void trigger(const QString& name);
    /// By key, such as "default/web".
    void selectPod(const std::string& key, const std::string& nodeName = {});
    /// Where a part whose name begins so lies in the window, once it is scrolled into sight.
    QPoint pointOf(ui::PictureView& view, const QString& namePrefix);
    QPoint pointOf(QAbstractItemView& view, const QString& namePrefix);
    /// Presses on a row of the Pods panel, and moves onto a node's tile without letting go.
    void dragOver(const QString& podName, const QString& nodeName);
    void moveTo(QPoint inWindow);
    void drop();

private:
    ui::Shell shell_;
    QPoint pointer_;
};

} // namespace numascape::test
