#include "core/text/words.h"
#include "tests/support/suite.h"
#include "ui/base/paint/flow_layout.h"
#include "ui/base/sheet/table_layout.h"

#include <random>

namespace numascape::test {

class TableLayoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFlowWrapsAndNarrowsWhatIsTooWide() {
        ui::FlowLayout flow({10, 5}, 100, {4, 2});
        QCOMPARE(flow.bottom(), 5);
        QCOMPARE(flow.place({50, 20}), QRectF(10, 5, 50, 20));
        QCOMPARE(flow.place({46, 10}), QRectF(64, 5, 46, 10));
        QCOMPARE(flow.place({300, 10}), QRectF(10, 27, 100, 10));
        QCOMPARE(flow.bottom(), 37);
    }

    void aColumnIsNumericIfItHasNumbersAndNoWords() {
        const std::vector<Table::Row> rows{{{1, Phrase(), std::string("1"), Phrase(), Percent{0.5}}},
                                           {{Bytes{2}, std::string(), 2, Millicores{500}}}};
        QList<bool> numeric;
        for (std::size_t column = 0; column < 5; ++column)
            numeric << text::isNumericColumn(rows, column);
        QCOMPARE(numeric, QList<bool>({true, false, false, true, true}));
    }

    void aLongCellWrapsBeforeAShortOne() {
        const ui::TableLayout layout({{}, {{"two words"}, {QString("many words ").repeated(20)}}},
                                     {.alignRight = {false, false}, .width = 300});
        QCOMPARE(layout.columns()[0].width, layout.columns()[0].fullWidth);
        QCOMPARE(layout.columns()[1].left + layout.columns()[1].width, 300);
    }

    void columnsNeverOverlapOrLeaveTheWidth() {
        std::mt19937 dice(1);
        int tooMany = 0;
        for (int round = 0; round < 200; ++round) {
            const std::size_t count = 1 + dice() % 8;
            std::vector<ui::TableLayout::Row> rows(3);
            for (ui::TableLayout::Row& row : rows)
                while (row.size() < count)
                    row.push_back({(QString(1 + dice() % 20, u'n') + u' ').repeated(dice() % 4).trimmed()});
            const double width = 200 + static_cast<double>(dice() % 900);
            const ui::TableLayout layout(
                rows,
                {.alignRight = std::vector(count, round % 2 == 0), .width = width, .lastColumnApart = round % 3 == 0});
            double right = 0;
            for (const ui::TableLayout::Column& column : layout.columns()) {
                QVERIFY(column.left >= right);
                QVERIFY(!layout.fits() || column.width >= column.longestWord);
                right = column.left + column.width;
            }
            QVERIFY(right < width + 0.01);
            QVERIFY(layout.fits() || count > 2);
            tooMany += !layout.fits();
        }
        QVERIFY(tooMany > 10 && tooMany < 190);
    }
};

NUMASCAPE_SUITE(TableLayoutTest)

} // namespace numascape::test

#include "table_layout_test.moc"
