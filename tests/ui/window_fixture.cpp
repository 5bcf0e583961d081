#include "tests/ui/window_fixture.h"

#include "ui/base/document/opening.h"
#include "ui/panels/map/map_view.h"
#include "ui/panels/pods/pod_list.h"

#include <QAction>
#include <QTest>

namespace numascape::test {

WindowFixture::WindowFixture(const QStringList& files) {
    std::vector<io::Source> sources;
    for (const QString& path : files)
        sources.push_back({path});
    if (sources.empty()) {
        window().openAtStart({});
    } else {
        Progress progress;
        const io::Loaded loaded = io::load(sources, progress);
        if (!loaded.faults.empty())
            throw InputError(loaded.faults.front());
        ui::present(document(), ui::readyToShow(loaded), files.front());
    }
    window().resize(1366, 768);
    window().show();
    QVERIFY(QTest::qWaitForWindowActive(&window()));
}

void WindowFixture::trigger(const QString& name) {
    QAction* found = action(name);
    QVERIFY2(found && found->isEnabled(), qPrintable(name));
    found->trigger();
}

void WindowFixture::selectPod(const std::string& key, const std::string& nodeName) {
    document().selectPod(document().cluster()->findPod(Symbol(key)).value().pod, Symbol(nodeName));
}

QPoint WindowFixture::pointOf(ui::PictureView& view, const QString& namePrefix) {
    for (int index = 0; index < view.partCount(); ++index)
        if (const ui::PictureView::Part part = view.part(index); part.name.startsWith(namePrefix)) {
            view.scrollTo(part.box);
            return view.viewport()->mapTo(&window(), view.toViewport(part.box).center());
        }
    throw std::runtime_error("no part is named " + namePrefix.toStdString());
}

QPoint WindowFixture::pointOf(QAbstractItemView& view, const QString& namePrefix) {
    const QModelIndex row = view.model()->match(view.model()->index(0, 0), Qt::AccessibleTextRole, namePrefix).value(0);
    if (!row.isValid())
        throw std::runtime_error("no row is named " + namePrefix.toStdString());
    view.doItemsLayout();
    view.scrollTo(row);
    return view.viewport()->mapTo(&window(), view.visualRect(row).center());
}

void WindowFixture::dragOver(const QString& podName, const QString& nodeName) {
    moveTo(pointOf(*find<ui::PodList>(), podName + ','));
    QTest::mousePress(window().windowHandle(), Qt::LeftButton, {}, pointer_);
    moveTo(pointer_ + QPoint(30, 0));
    moveTo(pointOf(*find<ui::MapView>(), nodeName + '.'));
}

void WindowFixture::moveTo(QPoint inWindow) {
    pointer_ = inWindow;
    QTest::mouseMove(window().windowHandle(), pointer_);
}

void WindowFixture::drop() {
    QTest::mouseRelease(window().windowHandle(), Qt::LeftButton, {}, pointer_);
}

} // namespace numascape::test
