#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/panels/map/map_view.h"
#include "ui/panels/tables/table_panel.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

using namespace numascape;

class TablesTest : public QObject {
    Q_OBJECT

    std::optional<test::WindowFixture> fixture_;
    ui::TablePanel* panel_ = nullptr;

    void settle() { QTRY_VERIFY(!panel_->busy()); }

    void open(const QString& page) {
        fixture_->trigger("page:" + page);
        panel_ = fixture_->window().findChild<ui::TablePanel*>(page);
        new QAbstractItemModelTester(panel_->view().model(), panel_);
        settle();
    }

    QString joined(int count, const std::function<QModelIndex(int)>& indexAt) {
        QStringList cells;
        for (int position = 0; position < count; ++position)
            cells << indexAt(position).data().toString().replace(QChar::Nbsp, u' ');
        return cells.join(u'|');
    }
    QString row(int which, int cells) {
        return joined(cells, [&](int at) { return panel_->view().model()->index(which, at); });
    }
    QString column(int which) {
        const QAbstractItemModel& model = *panel_->view().model();
        return joined(model.rowCount(), [&](int at) { return model.index(at, which); });
    }

    QPoint pointOfRow(int which) {
        const QTableView& view = panel_->view();
        return view.viewport()->mapTo(&fixture_->window(), view.visualRect(view.model()->index(which, 0)).center());
    }
    void clickRow(int which, Qt::KeyboardModifiers keys = {}) {
        QTest::mouseClick(fixture_->window().windowHandle(), Qt::LeftButton, keys, pointOfRow(which));
    }
    void clickHeader(int which) {
        const QHeaderView& header = *panel_->view().horizontalHeader();
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionViewportPosition(which) + 20, 8});
        settle();
    }

private Q_SLOTS:
    void init() { fixture_.emplace(QStringList{"tests/data/tables/limits.yaml"}); }
    void cleanup() { fixture_.reset(); }

    void nodeTotalsFollowKubectl() {
        open("nodes");
        QCOMPARE(row(0, 8), "a|2|2.85|71%|3.35|1.38 GiB|17%|1 GiB");
    }

    void rowsFollowTheFilters() {
        open("pods");
        QCOMPARE(column(0), "waiting|starter|sandboxed|large");
        fixture_->document().setMapOptions({.nodeFilter = Selector::of({{Symbol("pool"), Symbol("one")}})});
        settle();
        QCOMPARE(column(0), "starter|sandboxed");
        fixture_->document().setMapOptions({.namespaceName = Symbol("shop")});
        open("nodes");
        QCOMPARE(column(2), "0.75|0");
    }

    void sortingGoesByAmountAndKeepsTheSelection() {
        open("pods");
        clickRow(3);
        QCOMPARE(fixture_->document().pod()->key.str(), "default/large");
        clickHeader(4);
        QCOMPARE(column(4), "0.75|1|2.1|10");
        clickHeader(4);
        QCOMPARE(column(4), "10|2.1|1|0.75");
        QCOMPARE(panel_->selection().at(0).pod.str(), "default/large");
        fixture_->selectPod("default/starter");
        QCOMPARE(panel_->selection().at(0).pod.str(), "default/starter");
    }

    void twoVerdictsAreCompared() {
        fixture_->selectPod("default/waiting");
        open("verdicts");
        QCOMPARE(column(1), "b|a");
        clickRow(0);
        clickRow(1, Qt::ControlModifier);
        QCOMPARE(fixture_->document().node()->name().str(), "a");
        const QString remark = panel_->findChild<QLabel*>()->text();
        QVERIFY2(remark.startsWith("b is") && remark.contains("ahead of a: Resources fit +"), qPrintable(remark));
    }

    void aPodIsDraggedFromItsRow() {
        open("pods");
        QTest::mousePress(fixture_->window().windowHandle(), Qt::LeftButton, {}, pointOfRow(0));
        fixture_->moveTo(pointOfRow(0) + QPoint(30, 0));
        fixture_->moveTo(fixture_->pointOf(*fixture_->find<ui::MapView>(), "a."));
        fixture_->drop();
        settle();
        QCOMPARE(column(2), "a|a|a|b");
    }

    void aNameNeverBecomesAFormula() {
        ui::TablePanel panel("report");
        panel.setTable({.header = {std::string("Name"), std::string("Change")}, .rows = {{{std::string("=1+1"), -3}}}});
        QTest::keySequence(&panel.view(), QKeySequence::Copy);
        QCOMPARE(QGuiApplication::clipboard()->text(), "Name\tChange\n'=1+1\t-3\n");

        const QTemporaryDir folder;
        QFile file(folder.filePath("out.csv"));
        panel.saveCsv(file.fileName());
        QTRY_VERIFY(file.exists());
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), "Name,Change\n'=1+1,-3\n");
    }
};

NUMASCAPE_SUITE(TablesTest)
#include "tables_test.moc"
