#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/panels/node/node_view.h"
#include "ui/tools/export/export_dialog.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QMessageBox>
#include <QTemporaryDir>

using namespace numascape;

class ExportTest : public QObject {
    Q_OBJECT

    std::optional<test::WindowFixture> fixture_;
    std::optional<QTemporaryDir> folder_;

    ui::ExportDialog& openDialog() {
        fixture_->find<ui::NodeView>()->setFocus();
        fixture_->trigger("export");
        return *fixture_->find<ui::ExportDialog>();
    }

private Q_SLOTS:
    void init() {
        fixture_.emplace(QStringList{"tests/data/stories/reserved-cpus-split-two-cores.yaml"});
        folder_.emplace();
    }
    void cleanup() { fixture_.reset(); }

    void theDialogWritesWhatItPreviews() {
        ui::ExportDialog& dialog = openDialog();
        QCOMPARE(dialog.findChild<QComboBox*>("view")->currentText(), "Node");
        dialog.findChild<QComboBox*>("style")->setCurrentText("Dark");
        dialog.findChild<QComboBox*>("size")->setCurrentIndex(1);
        const QColor dark = ui::Theme::of(ui::Theme::Style::Dark).card;
        QTRY_COMPARE(dialog.findChild<QLabel*>("preview")->pixmap().toImage().pixelColor(3, 3), dark);

        dialog.saveAs(folder_->filePath("node.png"));
        QVERIFY(!dialog.isVisible());
        const QImage written(folder_->filePath("node.png"));
        QCOMPARE(written.size(), QSize(1280, 720));
        QCOMPARE(written.pixelColor(1279, 719), dark);
    }

    void aFailedWriteKeepsTheDialogOpen() {
        ui::ExportDialog& dialog = openDialog();
        dialog.saveAs(folder_->filePath("absent/node.png"));
        QVERIFY(dialog.isVisible());
        QVERIFY(dialog.findChild<QLabel*>("fault")->text().contains("absent"));
    }

    void aSeriesAsksBeforeReplacingAndLeavesTheCursor() {
        QFile earlier(folder_->filePath("run-01.svg"));
        QVERIFY(earlier.open(QIODevice::WriteOnly));
        earlier.close();
        const Scenario before = fixture_->document().scenario();
        ui::ExportDialog& dialog = openDialog();
        dialog.findChild<QCheckBox*>("steps")->setChecked(true);
        dialog.saveAs(folder_->filePath("run.svg"));
        QCOMPARE(earlier.size(), 0);

        dialog.findChild<QMessageBox*>()->button(QMessageBox::Yes)->click();
        QTRY_VERIFY_WITH_TIMEOUT(!dialog.isVisible(), 60000);
        QCOMPARE(QDir(folder_->path()).entryList({"run-*.svg"}).size(), std::ssize(before.moments) + 1);
        QVERIFY(earlier.size() > 0);
        QCOMPARE(fixture_->document().scenario().cursor, before.cursor);
    }

    void copyTakesTheViewThatHasTheKeyboard() {
        fixture_->find<ui::NodeView>()->setFocus();
        fixture_->trigger("copyPicture");
        QCOMPARE(QApplication::clipboard()->image(),
                 ui::Figure(fixture_->document(), {&ui::exportView("node")}).image());
    }

    void everyViewDrawsAnEmptyDocument() {
        const ui::Document empty;
        for (const ui::ExportView& view : NON_EMPTY(ui::exportViews()))
            QCOMPARE(ui::Figure(empty, {.view = &view, .width = 200, .height = 200}).image().size(), QSize(200, 200));
    }
};

NUMASCAPE_SUITE(ExportTest)
#include "export_test.moc"
