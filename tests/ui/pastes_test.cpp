#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/widgets/notice.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QProcess>
#include <QTemporaryDir>

namespace numascape::test {

class PastesTest : public QObject {
    Q_OBJECT

    static QString story(const QString& name) { return QDir("tests/data/faults/inputs").absoluteFilePath(name); }

    static void paste(WindowFixture& fixture, const QStringList& names) {
        QByteArray text;
        for (const QString& name : names) {
            QFile file(story(name));
            QVERIFY(file.open(QIODevice::ReadOnly));
            text += file.readAll();
        }
        QApplication::clipboard()->setText(QString::fromUtf8(text));
        fixture.trigger("paste");
    }
    static void dropOn(WindowFixture& fixture, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&fixture.window(), &enter);
        QCoreApplication::sendEvent(&fixture.window(), &drop);
    }
    static QString notice(WindowFixture& fixture) {
        QString all;
        for (const ui::Notice* each : fixture.window().findChildren<ui::Notice*>())
            all += each->message();
        return all;
    }
    static void pack(const QString& archive, const QString& folder, const QString& member) {
        QCOMPARE(QProcess::execute("tar", {"-czf", archive, "-C", folder, member}), 0);
    }

private Q_SLOTS:
    void aPasteBringsItsPod_data() {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QString>("pod");
        const auto row = [](const QStringList& files, const char* pod) {
            QTest::newRow(qPrintable(files.front())) << files << QString(pod);
        };
        row({"paste-with-prompt-1/paste.txt"}, "default/p");
        row({"paste-with-prompt-2/paste.txt"}, "default/web-2");
        row({"cluster-info-dump-1/dump.txt"}, "default/web");
        row({"describe-node-1/node.txt", "describe-node-1/pod.yaml"}, "default/report");
        row({"objects-without-kind-1/node.json", "objects-without-kind-1/dns.json"}, "kube-system/dns");
        row({"yaml-duplicate-label.yaml"}, "default/p");
        row({"yaml-merge-key-order.yaml", "folder-1/dump/default/web/logs.txt"}, "default/p");
        row({"yaml-yes-boolean.yaml"}, "default/p");
    }
    void aPasteBringsItsPod() {
        QFETCH(const QStringList, files);
        QFETCH(const QString, pod);
        WindowFixture fixture;
        const Symbol key(pod.toStdString());
        const ClusterPtr before = fixture.document().cluster();
        paste(fixture, files);
        QTRY_VERIFY(fixture.document().cluster() != before);
        QVERIFY(fixture.document().cluster()->findPod(key));
    }

    void descriptionsPastedOneByOneAddUp() {
        WindowFixture fixture;
        paste(fixture, {"describe-node-2/nodes.txt"});
        QTRY_COMPARE(fixture.document().cluster()->nodes.size(), 2);
        paste(fixture, {"describe-node-2/pod.txt"});
        QTRY_COMPARE(fixture.document().cluster()->pending->size(), 1);
        QCOMPARE(fixture.document().pod()->key.str(), "default/report");
        QCOMPARE(fixture.document().cluster()->nodes[0]->requested.get(resource::cpu), 1360);
    }

    void aFolderOrAnArchiveMayBeDropped() {
        const QTemporaryDir scratch;
        pack(scratch.filePath("bundle.tar.gz"), story("folder-2"), "bundle");
        for (const auto& [path, said] : {std::pair{story("folder-1/dump/"), "2 logs or other files in dump skipped"},
                                         {scratch.filePath("bundle.tar.gz"), "in bundle.tar.gz skipped"}}) {
            WindowFixture fixture;
            dropOn(fixture, path);
            QTRY_COMPARE(fixture.document().cluster()->nodes.size(), 1);
            QCOMPARE(fixture.document().cluster()->nodes[0]->residents.size(), 2);
            QVERIFY2(notice(fixture).contains(said), qPrintable(notice(fixture)));
        }
    }

    void aFolderMayBeChosen() {
        WindowFixture fixture;
        fixture.trigger("openFolder");
        QTRY_VERIFY(fixture.find<QFileDialog>());
        QCOMPARE(fixture.find<QFileDialog>()->fileMode(), QFileDialog::Directory);
        Q_EMIT fixture.find<QFileDialog>()->fileSelected(story("folder-2/bundle"));
        QTRY_COMPARE(fixture.document().cluster()->nodes.size(), 1);
    }

    void saveDoesNotWriteOverTheArchiveOfAScenario() {
        const QTemporaryDir scratch;
        pack(scratch.filePath("saved.tgz"), "tests/data/saved", "format-1.yaml");
        WindowFixture fixture;
        const ClusterPtr before = fixture.document().cluster();
        dropOn(fixture, scratch.filePath("saved.tgz"));
        QTRY_VERIFY(fixture.document().cluster() != before);
        QVERIFY(fixture.document().savePath().isEmpty());
    }
};

NUMASCAPE_SUITE(PastesTest)

} // namespace numascape::test

#include "pastes_test.moc"
