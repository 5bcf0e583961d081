#include "core/io/save.h"
#include "tests/core/io/loading.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/widgets/notice.h"
#include "ui/commands/files/importer.h"
#include "ui/commands/files/recovery.h"
#include "ui/commands/files/saver.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTemporaryDir>

namespace numascape::test {

class FilesTest : public QObject {
    Q_OBJECT

    static constexpr auto story = "tests/data/stories/reserved-cpus-split-two-cores.yaml";
    static constexpr auto onePod =
        "{apiVersion: v1, kind: Pod, metadata: {name: extra}, spec: {containers: [{name: a}]}}";

    QTemporaryDir folder_;

    QString written(const QString& name, const QByteArray& bytes) {
        io::writeFile(folder_.filePath(name), bytes);
        return folder_.filePath(name);
    }
    static QByteArray bytesOf(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }
    static void open(WindowFixture& fixture, const QString& path) {
        fixture.find<ui::Importer>()->importFiles({path}, ui::Importer::Intent::Open);
        QTRY_VERIFY(!fixture.find<ui::Importer>()->busy());
    }
    /// Presses a button of the open message, and gives what the message said.
    static QString answer(WindowFixture& fixture, const QString& button) {
        if (!QTest::qWaitFor([&] { return fixture.find<QMessageBox>() && fixture.find<QMessageBox>()->isVisible(); }))
            return {};
        auto* box = fixture.find<QMessageBox>();
        QString said = box->text();
        for (QAbstractButton* candidate : box->buttons())
            if (candidate->text().remove(u'&') == button)
                candidate->click();
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return said;
    }

private Q_SLOTS:
    void aStoryOpensOnItsRefusalWithASummary() {
        WindowFixture fixture;
        open(fixture, story);
        QCOMPARE(fixture.document().pod()->key.str(), "default/all-allocatable");
        QCOMPARE(fixture.document().preview()->admission.reason, "SMTAlignmentError");
        QVERIFY(fixture.find<ui::Notice>()->message().contains("3 pending pods"));
        QVERIFY(fixture.document().savePath().isEmpty());
    }

    void aBadFileIsNamedAndTheScenarioStays() {
        WindowFixture fixture;
        const ClusterPtr before = fixture.document().cluster();
        const QString path = written("typo.yaml", bytesOf(story).replace("memory: 2Gi}}", "memory: 2GB}}"));
        open(fixture, path);
        const QString said = answer(fixture, "Cancel");
        QVERIFY2(said.contains(QRegularExpression("typo.yaml:\\d+: .*2GB")), qPrintable(said));
        QCOMPARE(fixture.document().cluster(), before);

        open(fixture, path);
        answer(fixture, "Load the rest");
        QCOMPARE(fixture.document().cluster()->nodes.size(), 1);
    }

    void pastedAndDroppedPodsAddUpUndoably() {
        WindowFixture fixture;
        const ClusterPtr before = fixture.document().cluster();
        QApplication::clipboard()->setText(onePod);
        fixture.trigger("paste");
        QTRY_VERIFY(fixture.document().cluster()->findPod(Symbol("default/extra")));
        QCOMPARE(fixture.document().cluster()->nodes.size(), 12);
        QCOMPARE(fixture.document().pod()->key.str(), "default/extra");

        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(written("more.yaml", QByteArray(onePod).replace("extra", "more")))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&fixture.window(), &enter);
        QCoreApplication::sendEvent(&fixture.window(), &drop);
        QTRY_COMPARE(fixture.document().cluster()->pending->size(), before->pending->size() + 2);
        fixture.trigger("undo");
        fixture.trigger("undo");
        QCOMPARE(fixture.document().cluster(), before);
    }

    void filesThatComeBeforeAnyNodeWaitForTheirNodes() {
        const QStringList paths{
            written("csi.yaml", "{kind: CSINode, metadata: {name: n1}, spec: {drivers: [{name: d, allocatable: "
                                "{count: 3}}]}}"),
            written("kubelet.yaml", "{kind: KubeletConfiguration, metadata: {annotations: {numascape/node: n1}}, "
                                    "maxPods: 7}"),
            written("logs.yaml", "{kind: DaemonSet, metadata: {name: logs}, spec: {template: {spec: {containers: "
                                 "[{name: a, image: a}]}}}}"),
            written("nodes.yaml", "{kind: Node, metadata: {name: n1}, status: {capacity: {cpu: 8, pods: 9}}}")};
        for (const bool onExample : {true, false}) {
            WindowFixture fixture;
            if (!onExample)
                fixture.document().open({}, {}, {});
            for (const QString& path : paths) {
                const ClusterPtr before = fixture.document().cluster();
                fixture.find<ui::Importer>()->importFiles({path}, ui::Importer::Intent::Add);
                QVERIFY(QTest::qWaitFor([&] { return fixture.document().cluster() != before; }));
            }
            const ClusterPtr cluster = fixture.document().cluster();
            QCOMPARE(cluster->nodes.size(), 1);
            QCOMPARE(cluster->nodes[0]->spec->volumeLimits.get(Symbol("d")), 3);
            QCOMPARE(cluster->nodes[0]->spec->kubeletSettings["maxPods"].integer(), 7);
            QVERIFY(cluster->findPod(Symbol("default/logs-n1")));
        }
    }

    void hardwareThatCameFirstGoesToTheNodesThatFollow() {
        WindowFixture fixture;
        fixture.document().open({}, {}, {});
        for (const QString& path :
             {written("lscpu.txt", bytesOfData("hardware/lscpu.txt")),
              written("nodes.yaml", "{kind: Node, metadata: {name: n1}, status: {capacity: {cpu: 8, pods: 9}}}")}) {
            const ClusterPtr before = fixture.document().cluster();
            fixture.find<ui::Importer>()->importFiles({path}, ui::Importer::Intent::Add);
            QVERIFY(QTest::qWaitFor([&] { return fixture.document().cluster() != before; }));
        }
        const ClusterPtr cluster = fixture.document().cluster();
        QCOMPARE(cluster->nodes.size(), 1);
        QVERIFY(cluster->nodes[0]->name() == "n1" && cluster->nodes[0]->topology());
    }

    void aSavedScenarioOpensWhole() {
        WindowFixture fixture;
        fixture.trigger("placeHere");
        const QString path = folder_.filePath("saved.yaml");
        fixture.find<ui::Saver>()->saveTo(path);
        QTRY_VERIFY(!fixture.window().isWindowModified());
        const Scenario saved = fixture.document().scenario();
        open(fixture, path);
        QVERIFY(fixture.document().cluster() != saved.current());
        QCOMPARE(fixture.document().savePath(), path);
        QCOMPARE(io::toYaml(fixture.document().scenario()), io::toYaml(saved));
    }

    void saveNeverOverwritesAnImportedFile() {
        WindowFixture fixture;
        const QString path = written("imported.yaml", bytesOf(story));
        open(fixture, path);
        fixture.find<ui::Saver>()->saveTo(folder_.path() + "/./imported.yaml");
        QVERIFY(answer(fixture, "Cancel").contains("imported"));
        QCOMPARE(bytesOf(path), bytesOf(story));
    }

    void saveAsksBeforeItOverwritesAnotherWindowsWork() {
        WindowFixture fixture;
        const QString path = written("shared.yaml", io::toYaml(fixture.document().scenario()));
        open(fixture, path);
        fixture.document().undoStack().resetClean();
        fixture.trigger("save");
        QTRY_VERIFY(!fixture.window().isWindowModified());

        const QByteArray theirs = io::toYaml(Scenario());
        io::writeFile(path, theirs);
        fixture.trigger("save");
        QVERIFY(answer(fixture, "Cancel").contains("changed on disk"));
        QCOMPARE(bytesOf(path), theirs);
        fixture.trigger("save");
        answer(fixture, "Overwrite");
        QTRY_COMPARE(bytesOf(path), io::toYaml(fixture.document().scenario()));
    }

    void saveAsksBeforeItDestroysWhatWasAppended() {
        WindowFixture fixture;
        const QByteArray bytes = io::toYaml(fixture.document().scenario()) + "---\n" + onePod + '\n';
        const QString path = written("appended.yaml", bytes);
        open(fixture, path);
        fixture.trigger("save");
        QVERIFY(answer(fixture, "Cancel").contains("more than a saved scenario"));
        QCOMPARE(bytesOf(path), bytes);
    }

    void aFailedSaveKeepsTheWorkUnsaved() {
        WindowFixture fixture;
        fixture.trigger("placeHere");
        fixture.find<ui::Saver>()->saveTo(folder_.filePath("absent/saved.yaml"));
        QVERIFY(answer(fixture, "OK").contains("not saved"));
        QVERIFY(fixture.window().isWindowModified());
    }

    void unsavedWorkIsAskedAbout() {
        WindowFixture fixture;
        fixture.trigger("placeHere");
        open(fixture, story);
        QVERIFY(answer(fixture, "Cancel").contains("Save the changes"));
        QCOMPARE(fixture.document().cluster()->nodes.size(), 12);
        QVERIFY(!fixture.window().close());
        answer(fixture, "Discard");
        QVERIFY(!fixture.window().isVisible());
    }

    void workThatACrashLeftIsRecovered() {
        QString copy;
        QByteArray bytes;
        {
            WindowFixture fixture;
            fixture.trigger("placeHere");
            copy = fixture.shell().recovery().path();
            QTRY_VERIFY(QFile::exists(copy));
            QCOMPARE(ui::Recovery::orphan(), "");
            bytes = bytesOf(copy);
        }
        QVERIFY(!QFile::exists(copy));
        io::writeFile(copy, bytes);
        QCOMPARE(ui::Recovery::orphan(), copy);

        WindowFixture fixture;
        fixture.find<ui::Importer>()->recover(copy);
        QTRY_VERIFY(fixture.document().cluster()->findPod(Symbol("default/packet-core-1")));
        QVERIFY(fixture.window().isWindowModified());
        QCOMPARE(ui::Recovery::orphan(), "");
    }

    void readsALiveClusterAndNamesWhatIsForbidden() {
        NEEDS_UNIX();
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", QDir("tests/data/live").absolutePath().toLocal8Bit() + ':' + path);
        WindowFixture fixture;
        fixture.find<ui::Importer>()->importContext("viewer");
        QTRY_COMPARE_WITH_TIMEOUT(fixture.document().title(), "viewer", 60'000);
        QVERIFY(fixture.find<ui::Notice>()->message().contains("note"));
    }
};

NUMASCAPE_SUITE(FilesTest)

} // namespace numascape::test

#include "files_test.moc"
