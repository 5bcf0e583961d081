#include "tests/support/suite.h"
#include "tests/ui/changing_window.h"
#include "tests/ui/sheet_probe.h"
#include "ui/commands/files/importer.h"
#include "ui/commands/prices/price_model.h"
#include "ui/panels/workloads/workload_tree.h"
#include "ui/panels/workloads/workloads_panel.h"
#include "ui/tools/plan/report_composer.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QTableView>
#include <QTemporaryDir>
#include <QToolButton>

#include <array>

namespace numascape::test {
namespace {

QString monthlyCostIn(ChangingWindow& user) {
    return user.shown<QLabel>("monthlyCost").text();
}

void addPricesTo(ChangingWindow& user) {
    user.find<ui::Importer>()->importFiles({"tests/data/prices/prices.yaml"}, ui::Importer::Intent::Add);
    QTRY_COMPARE(monthlyCostIn(user), "$4,640");
}

void shrinkGeneral(ChangingWindow& user, std::int64_t nodes) {
    user.document().perform(std::array<Step, 1>{step::ChangePool{Symbol("general"), nodes}});
}

QStringList pagesOfPdf(const QString& path) {
    QProcess reader;
    reader.start("pdftotext", {"-layout", path, "-"});
    reader.waitForFinished();
    QStringList pages = QString::fromUtf8(reader.readAll()).split('\f');
    pages.removeLast();
    for (QString& page : pages)
        page = page.simplified();
    return pages;
}

} // namespace

class MoneyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPriceIsTypedBesideItsPoolAndUndone() {
        ChangingWindow user;
        QCOMPARE(monthlyCostIn(user), "Unknown");
        user.clickOnMap("general");
        user.type("poolPrice", "$0.20/h");
        user.press(Qt::Key_Return);
        QTRY_COMPARE(monthlyCostIn(user), "at least $876");
        QCOMPARE(user.shown<QLineEdit>("poolPrice").text(), "$146 per month");
        QVERIFY(user.changes().isEmpty());
        user.type("poolPrice", "cheap");
        user.press(Qt::Key_Return);
        QCOMPARE(user.shown<QLineEdit>("poolPrice").text(), "$146 per month");
        user.trigger("undo");
        QTRY_COMPARE(monthlyCostIn(user), "Unknown");
    }

    void aPastedTableIsAskedForItsPeriod() {
        ChangingWindow user;
        QMimeData pasted;
        pasted.setText("m6i.xlarge\t0,20 €\nmemory\t1,00 €\n");
        user.find<ui::Importer>()->importData(pasted);
        QVERIFY(user.answer("Per hour").contains("per month or per hour"));
        QTRY_COMPARE(user.shown<QLabel>("pricesTotal").text(), "All nodes: €2,336 a month");
        QVERIFY(user.document().scenario().prices.empty());
        user.click("acceptPrices");
        QTRY_COMPARE(monthlyCostIn(user), "€2,336");
    }

    void theTableOfPricesTakesTypingAndRefusesAnotherCurrency() {
        ChangingWindow user;
        addPricesTo(user);
        user.click("editPricesLink");
        QAbstractItemModel& model = *user.shown<QTableView>("priceTable").model();
        const QAbstractItemModelTester tester(&model);
        QApplication::clipboard()->setText("Type\tMonthly\nm6i.xlarge\t€100\n");
        user.click("pastePrices");
        QVERIFY(user.shown<QLabel>("pricesMessage").text().contains("in EUR, but the others are in USD"));
        QVERIFY(model.setData(model.index(0, ui::PriceModel::PriceColumn), "1,000"));
        const int last = model.rowCount() - 1;
        QVERIFY(model.setData(model.index(last, ui::PriceModel::TypeColumn), "C6I.large"));
        QVERIFY(model.setData(model.index(last, ui::PriceModel::PriceColumn), "62"));
        user.click("acceptPrices");
        QTRY_COMPARE(monthlyCostIn(user), "$9,800");
        QCOMPARE(user.document().scenario().prices.types.at("c6i.large"), 62.0);
    }

    void changesAndTheTreeShowCosts() {
        ChangingWindow user;
        addPricesTo(user);
        QVERIFY(user.changes().isEmpty());
        shrinkGeneral(user, 5);
        QTRY_VERIFY2(user.changes().value(0).contains("−$140 a month"), qPrintable(user.changes().join('\n')));
        QTRY_COMPARE(user.shown<QLabel>("costDifference").text(), "−$140");

        QMenu& measures = *user.shown<QToolButton>("workloadMeasure").menu();
        Q_EMIT measures.aboutToShow();
        measures.actions().last()->trigger();
        const auto rows = [&] {
            const QAbstractItemModel& model = user.find<ui::WorkloadsPanel>()->groups->rows();
            QStringList lines;
            for (int row = 0; row < model.rowCount(); ++row)
                lines << model.index(row, 0).data().toString() + ' ' + model.index(row, 2).data().toString();
            return lines.join(", ");
        };
        QTRY_COMPARE(rows(), "(idle) $3,481, data $882, shop $138");
    }

    void theReportHoldsTheChosenPartsAfresh() {
        ChangingWindow user;
        addPricesTo(user);
        user.trigger("planCost");
        QTRY_VERIFY(SheetProbe(user, "answer").words().contains("cost $4,640 a month"));
        user.trigger("planCheck");
        shrinkGeneral(user, 3);
        user.trigger("planReport");
        QTRY_VERIFY(user.shown("saveReport").isEnabled());
        QVERIFY(!user.window().findChild<QCheckBox*>("part:planFit"));
        user.shown<QCheckBox>("part:planCost").setChecked(true);
        user.shown<QLineEdit>("reportTitle").setText("<b>Q3</b>");
        user.click("saveReport");
        user.chooseFile(folder_.filePath("plan.pdf"));
        QTRY_VERIFY(!user.find<ui::ReportComposer>());
        const QStringList pages = pagesOfPdf(folder_.filePath("plan.pdf"));
        QCOMPARE(pages.size(), 2);
        for (const char* words : {"<b>Q3</b>", "Save $420 a month: remove 3 nodes.", "$4,640 $4,220 $420", "Risks"})
            QVERIFY2(pages[0].contains(words), qPrintable(pages[0]));
        QVERIFY2(pages[1].contains("cost $4,220 a month"), qPrintable(pages[1]));
    }

    void fromOpeningToAPlanOnOnePage() {
        ChangingWindow user;
        user.find<ui::Importer>()->importFiles({"tests/data/prices/top.txt", "tests/data/prices/monthly.csv"},
                                               ui::Importer::Intent::Add);
        user.click("findSavingsLink");
        SheetProbe answer(user, "answer");
        const QString headline =
            "Save $560 a month: right-size 2 workloads, remove 4 nodes. Every pod then has a node. Weigh the 1 marked risk first.";
        QTRY_VERIFY2(answer.words().contains(headline), qPrintable(answer.words()));
        answer.click("Try 3 changes");
        QTRY_VERIFY(user.shown("saveReport").isEnabled());
        user.click("saveReport");
        user.chooseFile(folder_.filePath("savings.pdf"));
        QTRY_VERIFY(!user.find<ui::ReportComposer>());

        const QStringList pages = pagesOfPdf(folder_.filePath("savings.pdf"));
        QCOMPARE(pages.size(), 1);
        QVERIFY2(pages[0].contains(headline), qPrintable(pages[0]));
        for (const char* words : {"$4,640 $4,080 $560", "shop/checkout-api 4 1 → 0.25", "general m6i.xlarge 6",
                                  "one snapshot", "Any one node can fail", "Nodes to remove general: g"})
            QVERIFY2(pages[0].contains(words), qPrintable(pages[0]));
        QCOMPARE(user.changes().size(), 3);
        QTRY_COMPARE(monthlyCostIn(user), "$4,080");
        user.trigger("undo");
        QTRY_COMPARE(monthlyCostIn(user), "$4,640");
    }

    void aCancelledOrFailedReportWritesNothing() {
        ChangingWindow user;
        const QString path = folder_.filePath("nothing.pdf");
        Asking endless = [](const ClusterPtr& /*cluster*/, Progress& progress) -> Report {
            for (;; QTest::qSleep(1))
                progress.check();
        };
        Asking failing = [](const ClusterPtr& /*cluster*/, Progress& /*progress*/) -> Report {
            throw InputError(std::string("no"));
        };
        new ui::ReportComposer(user.document(), user.window(),
                               {{"slow", std::string("Slow"), [&] { return endless; }},
                                {"bad", std::string("Bad"), [&] { return failing; }}});
        const auto saveWith = [&](const QString& part) {
            QTRY_VERIFY(user.shown("saveReport").isEnabled());
            for (QCheckBox* box : user.find<ui::ReportComposer>()->findChildren<QCheckBox*>())
                box->setChecked(box->objectName() == part);
            user.click("saveReport");
            user.chooseFile(path);
        };
        saveWith("part:slow");
        QCOMPARE(user.shown<QLabel>("reportState").text(), "Part 1 of 1: Slow");
        user.click("closeReport");
        QCOMPARE(user.shown<QLabel>("reportState").text(), "Cancelled. Nothing was saved.");
        saveWith("part:bad");
        QTRY_COMPARE(user.shown<QLabel>("reportState").text(), "Nothing was saved. “Bad”: no");
        QVERIFY(!QFile::exists(path));
    }

private:
    using Asking = ui::Asking;

    QTemporaryDir folder_;
};

NUMASCAPE_SUITE(MoneyTest)

} // namespace numascape::test

#include "money_test.moc"
