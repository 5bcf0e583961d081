#include "core/model/use.h"
#include "tests/support/suite.h"
#include "tests/ui/changing_window.h"
#include "ui/base/widgets/picture_view.h"
#include "ui/commands/files/importer.h"
#include "ui/panels/map/map_scene.h"
#include "ui/panels/node/scene.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QFile>
#include <QLabel>
#include <QLineEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QTcpServer>
#include <QTcpSocket>

namespace numascape::test {

class UseTest : public QObject {
    Q_OBJECT

    static void paste(WindowFixture& user, const QString& text) {
        const auto before = user.document().cluster()->catalog->use;
        QApplication::clipboard()->setText(text);
        user.trigger("paste");
        QTRY_VERIFY(user.document().cluster()->catalog->use != before);
    }
    static void pasteFile(WindowFixture& user, const QString& name) {
        QFile file("tests/data/use/" + name);
        QVERIFY(file.open(QIODevice::ReadOnly));
        paste(user, QString::fromUtf8(file.readAll()));
    }

private Q_SLOTS:
    void aPasteIsOneUndoStepAndNoChange() {
        ChangingWindow user;
        pasteFile(user, "top.txt");
        QCOMPARE(user.changes(), QStringList());
        QTRY_VERIFY(user.shown("totals").findChild<QWidget*>("card")->accessibleName().endsWith("≥ 9% used"));
        user.document().undoStack().undo();
        QVERIFY(!user.document().cluster()->catalog->use);
    }

    void aTileOfUnknownUseIsBlank() {
        ChangingWindow user;
        pasteFile(user, "top.txt");
        user.document().setMapOptions({.colourBy = ui::ColourBy::CpuUsed});
        ui::MapScene scene(user.document());
        scene.refresh();
        const auto heatOf = [&](const char* name) {
            return scene.whole(*user.document().cluster()->indexOf(Symbol(name))).heat.value_or(-1);
        };
        QCOMPARE(heatOf("g5"), 0.38);
        QCOMPARE(heatOf("g4"), -1.0);
        QCOMPARE(heatOf("g6"), 0.0);
        paste(user, "shop basket-7d9f8b6c5-x2k4b app 390m 1Mi");
        scene.refresh();
        QCOMPARE(heatOf("g5"), 0.1);
    }

    void theInspectorChartsAHistoryAndTriesItsAdvice() {
        ChangingWindow user;
        pasteFile(user, "cpu.json");
        pasteFile(user, "memory.json");
        user.clickWorkload("shop", "checkout-api");
        QVERIFY(user.shown("totals").findChild<QWidget*>("card")->accessibleName().endsWith("use partly known"));
        QCOMPARE(user.shown<QLabel>("useFigures").text(), "A pod uses 0.215 of its 1 (21%).");
        auto& chart = user.shown<ui::PictureView>("useChart");
        QCOMPARE(chart.partCount(), 49);
        QVERIFY(chart.part(0).name.endsWith("Mean of the pods: 0.3\nPeak of the busiest: 0.4"));
        QVERIFY(chart.part(30).name.endsWith("Nothing was measured."));
        QTest::keyClick(&chart, Qt::Key_Left);
        QCOMPARE(chart.focusedPart(), 48);

        user.shown<QAbstractButton>("tryRightsize").click();
        QTRY_COMPARE(user.changes().size(), 1);
        QVERIFY(user.changes().front().startsWith("Resize checkout-api"));
        QTRY_VERIFY(user.shown<QLabel>("useAdvice").text().endsWith("it is about the right size."));
    }

    void aFetchCanBeCancelled() {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        ChangingWindow user;
        user.trigger("readPrometheus");
        auto& address = user.shown<QLineEdit>("address");
        address.setText("http://127.0.0.1:" + QString::number(silent.serverPort()));
        qobject_cast<QDialog*>(address.window())->accept();
        QTRY_VERIFY(silent.hasPendingConnections());
        const QTcpSocket* connection = silent.nextPendingConnection();
        QTRY_VERIFY(user.find<QProgressDialog>()->isVisible());
        user.find<QProgressDialog>()->findChild<QPushButton*>()->click();
        QTRY_COMPARE(connection->state(), QAbstractSocket::UnconnectedState);
        QVERIFY(!user.find<ui::Importer>()->busy());
        QVERIFY(!user.document().cluster()->catalog->use);
    }

    void theSharedPoolCountsOnlyWhatRunsInIt() {
        WindowFixture user({"tests/data/use/pinned.yaml"});
        paste(user, "POD NAME CPU(cores) MEMORY(bytes)\ndb app 1900m 1Mi\ndb proxy 30m 1Mi\nweb app 400m 1Mi\n");
        const ui::Document& document = user.document();
        ui::nodeview::Scene scene(document.node(), nullptr, {document.scenario(), document.node()->name()});
        scene.addUse(*document.cluster()->catalog);
        const auto pool = std::ranges::find(scene.holders, CpuGroup::Kind::Pool, &ui::nodeview::Holder::kind);
        QVERIFY(pool != scene.holders.end());
        QCOMPARE(pool->used.cpuMilli.value_or(-1), 430);
    }
};

NUMASCAPE_SUITE(UseTest)

} // namespace numascape::test

#include "use_test.moc"
