#include "tests/ui/changing_window.h"

#include "ui/panels/changes/change_list.h"
#include "ui/panels/fleet_map/fleet_map_view.h"
#include "ui/panels/workloads/workload_tree.h"
#include "ui/panels/workloads/workloads_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QTest>

#include <stdexcept>

namespace numascape::test {

ChangingWindow::ChangingWindow(const QString& path) : WindowFixture({path}) {
    QTRY_VERIFY(find<ui::WorkloadsPanel>()->groups->rows().rowCount() > 0);
}

ui::ChangeList& ChangingWindow::list() {
    return *find<ui::ChangeList>();
}

QWidget& ChangingWindow::waitFor(const QString& name, const QMetaObject& kind) {
    QWidget* found = nullptr;
    if (!QTest::qWaitFor([&] {
            for (QWidget* widget : window().findChildren<QWidget*>(name))
                if (widget->isVisible() && kind.cast(widget))
                    found = widget;
            return found != nullptr;
        }))
        throw std::runtime_error(kind.className() + (" is not in sight: " + name.toStdString()));
    QTest::qWait(1); // for the layout
    return *found;
}

QStringList ChangingWindow::changes() {
    QStringList lines;
    for (int row = 0; row < list().model()->rowCount(); ++row)
        lines << list().model()->index(row, 0).data(Qt::AccessibleTextRole).toString();
    return lines;
}

QString ChangingWindow::verdict() {
    QStringList lines;
    for (const QLabel* label : shown("headline").parentWidget()->findChildren<QLabel*>())
        if (label->isVisible())
            lines << label->text();
    return lines.join(". ");
}

void ChangingWindow::click(const QString& name) {
    QWidget& widget = shown(name);
    clickIn(widget, widget.rect().center());
}

void ChangingWindow::clickIn(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, modifiers, widget.mapTo(widget.window(), point));
}

void ChangingWindow::press(int key, Qt::KeyboardModifiers modifiers) {
    QWidget* target = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window();
    if (!target->isActiveWindow()) {
        target->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(target));
    }
    QTest::keyClick(target->windowHandle(), static_cast<Qt::Key>(key), modifiers);
}

void ChangingWindow::type(const QString& name, const QString& typed) {
    click(name);
    press(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&shown(name), typed);
}

void ChangingWindow::clickWorkload(const QString& group, const QString& workload) {
    ui::WorkloadTree& tree = *find<ui::WorkloadsPanel>()->groups;
    for (const QString& name : {group, workload}) {
        const QModelIndex row =
            tree.rows().match(tree.rows().index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchRecursive).value(0);
        tree.doItemsLayout();
        if (!name.isEmpty() && !tree.isExpanded(row))
            clickIn(*tree.viewport(), tree.visualRect(row).center());
    }
}

void ChangingWindow::clickOnMap(const QString& name, Qt::KeyboardModifiers modifiers) {
    QTest::qWait(1);
    clickIn(window(), pointOf(*find<ui::FleetMapView>(), name + '.'), modifiers);
}

void ChangingWindow::chooseFile(const QString& path) {
    auto& dialog = shown<QFileDialog>({});
    dialog.selectFile(QFileInfo(path).absoluteFilePath());
    dialog.findChild<QWidget*>("fileNameEdit")->setProperty("text", QFileInfo(path).absoluteFilePath());
    QTest::keyClick(dialog.findChild<QWidget*>("fileNameEdit"), Qt::Key_Return);
    returnToWindow();
}

QString ChangingWindow::answer(const QString& button) {
    const auto& box = shown<QMessageBox>({});
    QString said = box.text();
    for (QAbstractButton* candidate : box.buttons())
        if (candidate->text().remove(u'&') == button)
            QTest::mouseClick(candidate, Qt::LeftButton);
    returnToWindow();
    return said;
}

void ChangingWindow::returnToWindow() {
    window().activateWindow();
    QTest::qWait(1);
}

} // namespace numascape::test
