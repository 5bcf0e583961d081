#include "core/io/prices/price_table.h"
#include "core/io/save.h"
#include "core/planning/changes/refresh.h"
#include "core/planning/money/node_prices.h"
#include "core/text/words.h"
#include "tests/core/changes/small_fleet.h"
#include "tests/core/io/loading.h"
#include "tests/support/suite.h"

namespace numascape {
namespace {

QString summaryOfPrices(const Prices& prices) {
    QStringList parts{text::say(prices.currency)};
    for (const auto& [name, price] : prices.types)
        parts << QString::fromStdString(name) + '=' + QString::number(price, 'g', 8);
    for (const auto& [name, price] : prices.pools)
        parts << "pool " + QString::fromStdString(name) + '=' + QString::number(price, 'g', 8);
    return parts.join(' ').trimmed();
}

/// The prices as the small fleet takes them, or the first fault.
QString outcomeOfPrices(const QByteArray& text) {
    const io::Loaded loaded = test::loadBytes(text, small_fleet::opened(test::bytesOfData("fleet/week-1.yaml")).start);
    return loaded.faults.empty() ? summaryOfPrices(loaded.scenario.prices) : text::say(loaded.faults.front());
}

} // namespace

class PriceReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tablesAreReadAsPeopleWriteThem_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& text, const char* expected) {
            QTest::newRow(name) << text << QString(expected);
        };
        const char* inDollars = "USD m6i.xlarge=140 m7i.2xlarge=1294.5 pool memory=1900";
        row("object", test::bytesOfData("prices/prices.yaml"), inDollars);
        row("csv", test::bytesOfData("prices/monthly.csv"), inDollars);
        row("german", test::bytesOfData("prices/german.csv"), "EUR m6i.xlarge=140 m7i.2xlarge=1294.5 pool memory=1900");
        row("hourly", test::bytesOfData("prices/hourly.tsv"), "USD m6i.xlarge=140.16 r6i.xlarge=183.96");
        row("swiss", "Type\tCHF / month\na\t1'900.50\nb\t2’000.–\n", "CHF a=1900.5 b=2000");
        row("french", "Type;Prix par mois\na;1 900,50 €\n", "EUR a=1900.5");
        row("indian", "Type\tMonthly\na\t₹1,23,456\n", "INR a=123456");
        row("chinese", "实例规格,每月价格（元）\na,620\n", "CNY a=620");
        row("the code wins over the sign", "Type,Monthly (CAD)\na,$5\n", "CAD a=5");
        row("thousands by the sign", "Type\tMonthly\na\t$1,234\n", "USD a=1234");
        row("thousands by their zeros", "Type\tMonthly\na\t620\nb\t1.900\n", "a=620 b=1900");
        row("decimals by a neighbour", "Type\tHourly\na\t1,224\nb\t0,5\n", "a=893.52 b=365");
        row("decimals between commas", "Type,Monthly\na,30.368\n", "a=30.368");
        row("period in the title", "Prices per year\n\nType,Price\na,1200\n", "a=100");
        row("period in a column", "sku,price,unit,currency\na,1,Hrs,usd\nb,2,month,USD\n", "USD a=730 b=2");
        row("no headings", "M6I.XLARGE\t0.2/h\nGeneral\t100 per month\n", "m6i.xlarge=146 pool general=100");
        row("markdown", "| Pool | Cost per month |\n|---|---:|\n| memory | £7 |\n", "GBP pool memory=7");
        row("lined up", "Instance type   Price per month\na               7\n", "a=7");
        row("hourly beside monthly", "Type,Price per hour,Price per month\na,1,720\n", "a=720");
        row("totals", "Pool,Nodes,Price per month,Total cost\ngeneral,6,5,30\nTotal,6,,30\n", "pool general=5");
        row("two pools of one type", "Pool,Type,Monthly\ngeneral,a,1\nmemory,a,2\n", "pool general=1 pool memory=2");
        row("unknown is not zero", "Type,Monthly\na,\nb,n/a\nc,-\nd,0\n", "d=0");
    }
    void tablesAreReadAsPeopleWriteThem() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(outcomeOfPrices(text), expected);
    }

    void whatIsAmbiguousOrWrongIsNamed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& text, const char* cause) {
            QTest::newRow(name) << text << QString(cause);
        };
        const QByteArray head = "apiVersion: numascape/v1\nkind: Prices\n";
        row("no period", "Type,Price\na,620\n", "text:2: nothing says whether 620 is per hour or per month");
        row("thousands or decimals", "Type\tMonthly\na\t1,234\n", "text:2: \"1,234\" could mean 1234 or 1.2340");
        row("both marks", "Type\tMonthly\na\t1,5\nb\t2.5\n", "text:3: \"2.5\" does not have \",\"");
        row("cut at its comma", "Type,Monthly\na,1,900\n", "text:2: this row has more cells");
        row("two currencies", "Type,Monthly\na,$1\nb,€2\n", "prices in $ and in €");
        row("two prices", "Type,Monthly\na,1\nA,2\n", "text:3: a has another price on line 2");
        row("two columns", "Type,Spot price per month,List price per month\na,10,90\n", "several columns hold prices");
        row("one node or all", "Pool,Nodes,Monthly cost\ngeneral,6,840\n", "for one node or for all");
        row("negative", "Type,Monthly\na,-5\n", "\"-5\" is not a price");
        row("a broken formula", "Type,Monthly\na,#REF!\n", "\"#REF!\" is not a price");
        row("too large", "Type,Monthly\na,1E+300\n", "is not a price");
        row("Windows-1252", "Type;Monthly\na;5 \x80\n", "CSV UTF-8");
        row("a comma in YAML", head + "perMonth: {types: {a: 1,900}}\n", "\"900\" has no price");
        row("negative in YAML", head + "perMonth: {types: {a: -1}}\n", "is not a price");
        row("misspelt", head + "perMonth: {type: {a: 1}}\n", "types");
        row("both periods", head + "perMonth: {types: {a: 1}}\nperHour: {types: {a: 1}}\n",
            "both per month and per hour");
        row("no weights", head + "perMonth: {}\nweights: {cpu: 0, memory: 0}\n", "a weight is");
    }
    void whatIsAmbiguousOrWrongIsNamed() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const QString outcome = outcomeOfPrices(text);
        QVERIFY2(outcome.contains(cause), qPrintable(outcome));
    }

    void whoeverKnowsThePeriodCanSupplyIt() {
        QVERIFY_THROWS_EXCEPTION(io::UnknownPeriod, io::readPriceTable("a\t2\n"));
        QCOMPARE(io::readPriceTable("a\t2\n", io::Period::Hour).prices.types.at("a"), 1460.0);
    }

    void otherTextsAreNotTakenForPrices() {
        for (const char* other :
             {"# type, price\nkind: Node\n", "{\"type\", \"price\"}\nx\n", "node  0  1\n0:  10  21\n",
              "NAME   CPU(cores)   MEMORY(bytes)\nweb   5m   10Mi\n", "Socket(s):   2\n", "cores,8\n"})
            QVERIFY2(!io::looksLikePriceTable(other), other);
    }

    void pricesOutlastSavingAndRefreshing() {
        const Scenario scenario = small_fleet::opened(
            small_fleet::dump() + "\n---\n{apiVersion: numascape/v1, kind: Prices, currency: EUR, weights: {cpu: 3},"
                                  " perHour: {pools: {general: 0.1234567, fast: 137}, types: {'1e3': 0}}}\n");
        QCOMPARE(scenario.prices.pools.at("fast"), 100'010.0);
        const Scenario again = small_fleet::opened(io::toYaml(scenario));
        QVERIFY(again.prices == scenario.prices);
        Progress progress;
        const Scenario next = refresh(again, *small_fleet::opened(small_fleet::dump(2)).start, progress).scenario;
        QVERIFY(next.prices == scenario.prices);
        QCOMPARE(NodePrices(next).ofCluster(Census(next.current())).priced, 8);
    }

    void aSavedScenarioWithPricesOpens() {
        const Scenario scenario = small_fleet::opened(test::bytesOfData("saved/format-2-prices.yaml"));
        QCOMPARE(summaryOfPrices(scenario.prices), "EUR m6i.xlarge=140.16 pool own=1900");
        QCOMPARE(scenario.prices.weights.gpu, 100.0);
        QCOMPARE(NodePrices(scenario).ofCluster(Census(scenario.current())).known, 140.16);
    }
};

NUMASCAPE_SUITE(PriceReadingTest)

} // namespace numascape

#include "price_reading_test.moc"
