#include "core/io/file_bytes.h"
#include "core/io/save.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

namespace numascape::test {

class FilesOnDiskTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private Q_SLOTS:
    void aFileThatShrinksWhileItIsReadIsAMistake() {
        NEEDS_UNIX();
        const QString path = folder_.filePath("large.yaml");
        io::writeFile(path, "kind: Thing\nfiller: " + QByteArray(io::FileBytes::mappedFrom, 'x') + '\n');
        const io::FileBytes bytes({path});
        bytes.checkUnchanged();
        QCOMPARE(bytes.view().back(), '\n');

        QVERIFY(QFile::resize(path, 10));
        QCOMPARE(bytes.view().back(), '\0');
        QVERIFY_THROWS_EXCEPTION(InputError, bytes.checkUnchanged());
    }

    void aWindowDoesNotWaitForAPipe() {
        NEEDS_UNIX();
        const QString path = folder_.filePath("pipe.csv");
        QCOMPARE(QProcess::execute("mkfifo", {path}), 0);
        QVERIFY_THROWS_EXCEPTION(InputError, io::writeFile(path, "a,b\n"));
        QVERIFY(QFileInfo::exists(path) && !QFileInfo(path).isFile());
    }
};

NUMASCAPE_SUITE(FilesOnDiskTest)

} // namespace numascape::test

#include "files_on_disk_test.moc"
