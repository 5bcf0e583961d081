#include "tests/ui/planners_walk.h"

#include "tests/ui/changing_window.h"
#include "ui/panels/changes/change_list.h"
#include "ui/panels/fleet_map/fleet_map_view.h"
#include "ui/panels/workloads/workload_tree.h"
#include "ui/panels/workloads/workloads_panel.h"
#include "ui/window/finder.h"

#include <QFileDialog>
#include <QMenu>
#include <QSlider>
#include <QTest>
#include <QToolButton>

namespace numascape::test {
namespace {

class PlannersWalk {
public:
    PlannersWalk(ChangingWindow& user, const QDir& folder, const InteractionRunner& run)
        : user_(user), folder_(folder), run_(run) {}

    void findTheLargestTeam() {
        QMenu& menu = *user_.shown<QToolButton>("workloadGrouping").menu();
        run_({"open the list of groupings", [&] { Q_EMIT menu.aboutToShow(); }});
        const QList<QAction*> choices = menu.actions();
        run_({"group by team", [&] { (*std::ranges::find(choices, QString("by team"), &QAction::text))->trigger(); },
              [&] { return tree().rows().index(0, 0).data() == "network"; }});
    }

    void scaleCheckout() {
        auto& finder = *user_.find<ui::Finder>();
        typeInto(finder, "checkout-api");
        run_({"select a workload", [&] { QTest::keyClick(&finder, Qt::Key_Return); },
              [&] { return user_.window().findChild<QWidget*>("workloadPage")->isVisible(); }});
        auto& slider = user_.shown<QSlider>("replicasSlider");
        for (int replicas = 40; replicas <= 200; replicas += 20)
            run_({"scale: each move of the slider", [&] { slider.setValue(replicas); },
                  [&] {
                      return says(0,
                                  QString("Scale checkout-api, 20 → %1: %2 more run").arg(replicas).arg(replicas - 20));
                  }});
    }

    void changeThePoolsType() {
        clickMap("select a pool", "memory-optimised-r6i");
        user_.click("type");
        QWidget& field = user_.shown("type");
        typeInto(field, "r7i.2xlarge");
        run_({"change the pool's type", [&] { QTest::keyClick(&field, Qt::Key_Return); },
              [&] { return says(1, "Switch memory-optimised-r6i to r7i.2xlarge"); }});
    }

    /// They are still there in the second week.
    void drainThreeNodes() {
        const std::vector<NodeIndex> pool = user_.fleet().now()->findPool("compute-optimised-c6i")->nodes;
        for (const int at : {0, 1, 2})
            clickMap("select a node", QString::fromStdString(user_.document().cluster()->nodes[pool[at]]->name().str()),
                     at > 0 ? Qt::ControlModifier : Qt::NoModifier);
        QWidget& button = user_.shown("drainButton");
        run_({"drain three nodes", [&] { user_.clickIn(button, button.rect().center()); },
              [&] { return says(2, "Drain 3 nodes"); }});
    }

    void switchOneChangeOff() {
        run_({"switch a change off", [&] { user_.clickIn(*user_.list().viewport(), user_.list().tickOf(1).center()); },
              [&] { return user_.changes().value(1).endsWith("switched off"); }});
    }

    void saveAndRefresh() {
        user_.trigger("save");
        choose("save", "plan.yaml", [&] { return user_.document().title() == "plan.yaml"; });
        const ClusterPtr lastWeek = user_.document().scenario().start;
        user_.click("refreshLink");
        choose("refresh", "week-2.json", [&] { return user_.document().scenario().start != lastWeek; });
    }

    void exportBeforeAndAfter() {
        QWidget& button = user_.shown("compareChanges");
        const QAction& table = *user_.action("planTable");
        run_({"before and after", [&] { user_.clickIn(button, button.rect().center()); },
              [&] { return table.isEnabled(); }});
        user_.trigger("planTable");
        choose("export it as CSV", "diff.csv", [&] { return folder_.exists("diff.csv"); });
        user_.trigger("planPicture");
        choose("export it as a picture", "diff.png", [&] { return folder_.exists("diff.png"); });
    }

private:
    ui::WorkloadTree& tree() { return *user_.find<ui::WorkloadsPanel>()->groups; }
    bool says(int change, const QString& start) { return user_.changes().value(change).startsWith(start); }

    void typeInto(QWidget& field, const QString& typed) {
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        for (const QChar letter : typed)
            run_({"each key of a name", [&] { QTest::keyClick(&field, letter.toLatin1()); }});
    }

    void clickMap(const QString& name, const QString& part, Qt::KeyboardModifiers modifiers = {}) {
        const QPoint point = user_.pointOf(*user_.find<ui::FleetMapView>(), part + ". ");
        const ui::FleetSelection before = user_.fleet().selection();
        run_({name, [&] { user_.clickIn(user_.window(), point, modifiers); },
              [&] { return user_.fleet().selection() != before; }});
    }

    /// The file dialog is the platform's, so the interaction starts when it is open.
    void choose(const QString& name, const QString& file, const std::function<bool()>& answered) {
        user_.shown<QFileDialog>({});
        run_({name, [&] { user_.chooseFile(folder_.filePath(file)); }, answered});
    }

    ChangingWindow& user_;
    const QDir& folder_;
    const InteractionRunner& run_;
};

} // namespace

void walkThroughWeek(ChangingWindow& user, const QDir& folder, const InteractionRunner& run) {
    PlannersWalk walk(user, folder, run);
    walk.findTheLargestTeam();
    walk.scaleCheckout();
    walk.changeThePoolsType();
    walk.drainThreeNodes();
    walk.switchOneChangeOff();
    walk.saveAndRefresh();
    walk.exportBeforeAndAfter();
}

} // namespace numascape::test
