#include "tests/bench/benchmarks.h"
#include "tests/bench/measure.h"
#include "ui/panels/map/map_view.h"
#include "ui/panels/pods/pod_list.h"
#include "ui/window/finder.h"
#include "ui/window/shell.h"

#include <QAction>
#include <QApplication>
#include <QScrollBar>
#include <QTest>

#include <random>

namespace numascape::bench {
namespace {

/// Uses the real window as a person would. A frame is one input with all the events and painting that follow from it.
class FrameMeter {
public:
    FrameMeter() {
        window_.resize(1920, 1080);
        window_.show();
        expect(QTest::qWaitForWindowActive(&window_), "a window");
    }

    void open(const QString& path) {
        window_.openAtStart({path});
        while (document_.cluster()->nodes.empty())
            idle("open");
        trigger("open", "showNode");
    }

    void useEveryZoom() {
        for (int round = 0; round < 5; ++round)
            for (const char* id : {"zoomOut", "zoomIn"})
                for (int level = 1; level < ui::MapLayout::zoomLevels; ++level)
                    trigger("zoom", id);
        for (int level = ui::MapLayout::zoomLevels - 1; level > 0; --level, trigger("zoom", "zoomOut")) {
            document_.selectPod(document_.cluster()->pending->front());
            settle();
            for (int step = 0; step < 30; ++step)
                frame("hover", [&] { moveTo(someTile()); });
            QScrollBar& bar = *map_.verticalScrollBar();
            for (int step = 0; step < 30 && bar.maximum() > 0; ++step)
                frame("pan", [&] { bar.setValue((bar.value() + 120) % bar.maximum()); });
            for (int round = 0; round < 3; ++round)
                dragAndDrop();
        }
        trigger("zoom", "zoomToFit");
    }

    void selectRunningPods() {
        for (int step = 0; step < 60; ++step)
            frame("select a running pod", [&] { document_.selectPod(someRunningPod()); });
    }

    void findPods() {
        auto& finder = *window_.findChild<ui::Finder*>();
        for (int round = 0; round < 8; ++round) {
            const Pod pod = someRunningPod();
            for (const char letter : pod.name())
                frame("find, each key", [&] { QTest::keyClick(&finder, letter); });
            frame("find, go there", [&] { QTest::keyClick(&finder, Qt::Key_Return); });
            expect(document_.pod() == pod, "the pod to be found");
        }
    }

    void placeAll() {
        window_.findChild<QAction*>("placeAll")->trigger();
        while (!document_.undoStack().canUndo())
            idle("place all");
        trigger("undo", "undo");
        trigger("undo", "redo");
    }

    void printAll() const {
        for (const auto& [name, samples] : frames_)
            print(name, samples);
        std::vector<Cost> together;
        for (const char* name : {"hover", "drag", "pan", "zoom", "drop", "undo"})
            std::ranges::copy(frames_.at(name), std::back_inserter(together));
        print("hover to undo, together", together);
    }

private:
    /// A repaint is posted by an event that may itself be posted.
    static void settle() {
        for (int pass = 0; pass < 3; ++pass)
            QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void frame(const QString& name, const std::function<void()>& input) {
        frames_[name].push_back(costOf(
            [&] {
                input();
                settle();
            },
            Cpu::Thread));
    }

    void idle(const QString& name) {
        QTest::qSleep(10);
        frame(name, [] {});
    }

    void trigger(const QString& name, const char* id) {
        frame(name, [&] { window_.findChild<QAction*>(id)->trigger(); });
    }

    void moveTo(QPoint point) { QTest::mouseMove(window_.windowHandle(), pointer_ = point); }

    /// A point on a tile that is in sight, and clear of the edges where a drag scrolls.
    QPoint someTile() {
        const ui::MapLayout& tiles = map_.picture().layout();
        const QRect area = map_.viewport()->rect().adjusted(0, 15, 0, -15);
        for (;;) {
            const QPoint point(static_cast<int>(dice_() % area.width()),
                               area.top() + static_cast<int>(dice_() % area.height()));
            if (tiles.nodeAt(map_.toPicture(point)))
                return map_.viewport()->mapTo(&window_, point);
        }
    }

    Pod someRunningPod() {
        const std::vector<NodePtr>& nodes = document_.cluster()->nodes;
        for (;;)
            if (const std::vector<Resident>& residents = nodes[dice_() % nodes.size()]->residents; !residents.empty())
                return residents[dice_() % residents.size()].pod;
    }

    void dragAndDrop() {
        const std::vector<Pod>& pending = *document_.cluster()->pending;
        const Pod pod = pending[dice_() % pending.size()];
        frame("select a pending pod", [&] { document_.selectPod(pod); });
        moveTo(pods_.viewport()->mapTo(&window_, pods_.visualRect(pods_.currentIndex()).center()));
        QTest::mousePress(window_.windowHandle(), Qt::LeftButton, {}, pointer_);
        frame("drag", [&] { moveTo(pointer_ + QPoint(30, 0)); });
        for (int step = 0; step < 15 || (step < 100 && !Verdict{document_.preview()->kind}.runs()); ++step)
            frame("drag", [&] { moveTo(someTile()); });
        frame("drop", [&] { QTest::mouseRelease(window_.windowHandle(), Qt::LeftButton, {}, pointer_); });
        expect(document_.nodeOfPod() != nullptr, "the pod to be dropped");
        trigger("undo", "undo");
    }

    ui::Shell shell_;
    ui::MainWindow& window_ = shell_.window();
    ui::Document& document_ = window_.document();
    ui::MapView& map_ = *window_.findChild<ui::MapView*>();
    ui::PodList& pods_ = *window_.findChild<ui::PodList*>();
    std::mt19937 dice_{1};
    QPoint pointer_;
    std::map<QString, std::vector<Cost>> frames_;
};

} // namespace

void useWindow(const QString& path) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    std::string program = "numascape_bench";
    char* argv = program.data();
    int argc = 1;
    const QApplication application(argc, &argv);
    QApplication::setOrganizationName("numascape-bench");

    FrameMeter meter;
    meter.open(path);
    meter.useEveryZoom();
    meter.placeAll();
    meter.selectRunningPods();
    meter.findPods();
    meter.printAll();
}

} // namespace numascape::bench
