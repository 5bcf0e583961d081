#include "tests/support/suite.h"
#include "tests/ui/sheet_probe.h"
#include "ui/base/charts/bar_chart.h"
#include "ui/base/charts/line_chart.h"

#include <QPainter>
#include <QTest>

using namespace numascape;

class ChartsTest : public QObject {
    Q_OBJECT

    static const ui::Theme& theme() { return ui::Theme::of(ui::Theme::Style::Light); }

    static QImage imageOf(ui::Picture& picture) {
        QImage image(picture.arrange({400, 200}).toSize(), QImage::Format_RGB32);
        image.fill(theme().card);
        QPainter painter(&image);
        picture.paint(painter, theme(), image.rect());
        return image;
    }

    static ui::BarChart::Data threeSeries(bool stacked) {
        return {.categories = {{.name = "<b>one</b>"}, {.name = "two"}},
                .series = {{{"a", std::size_t{0}}, {40, 10}},
                           {{"b", std::size_t{1}}, {-20, 30}},
                           {{"c", std::size_t{2}}, {15, -25}}},
                .stacked = stacked};
    }

private Q_SLOTS:
    /// Labels and clicks rely on `barOf`, while Qt Charts places the bars by its own rules.
    void barsArePaintedWhereTheyAreSaidToBe() {
        for (const bool stacked : {true, false}) {
            ui::BarChart chart(threeSeries(stacked));
            const QImage image = imageOf(chart);
            for (std::size_t category = 0; category < 2; ++category)
                for (std::size_t series = 0; series < 3; ++series) {
                    const QRect inside = chart.barOf(category, series).toRect().adjusted(3, 3, -3, -3);
                    QCOMPARE(image.pixelColor(inside.topLeft()), theme().series(series));
                    QCOMPARE(image.pixelColor(inside.bottomRight()), theme().series(series));
                }
            QCOMPARE(chart.barOf(0, 1).right(), chart.barOf(0, 0).left());
        }
    }

    void anSvgHoldsShapesAndPlainText() {
        ui::BarChart chart(threeSeries(true));
        const QString svg = test::svgOf(chart, {400, 200});
        QVERIFY(svg.contains("&lt;b&gt;one&lt;/b&gt;</text>"));
        QVERIFY(svg.contains(theme().series(1).name()));
        QVERIFY(!svg.contains("<image"));
    }

    void aSteppedLineHoldsItsValue() {
        ui::LineChart chart({.series = {{{"pool", std::size_t{0}}, {{0, 8}, {4, 2}, {6, 2}}}}, .stepped = true});
        const QImage image = imageOf(chart);
        const auto lit = [&](QPointF value) {
            const QPoint point = chart.plot().pointOf(value).toPoint();
            return image.pixelColor(point) == theme().series(0) ||
                   image.pixelColor(point - QPoint(0, 1)) == theme().series(0);
        };
        QVERIFY(lit({3, 8}));
        QVERIFY(lit({5, 2}));
        QVERIFY(!lit({2, 5}));
    }

    void aDashedLineIsNotFilled() {
        ui::LineChart chart({.series = {{.points = {{0, 0}, {6, 0}}}, {.points = {{0, 8}, {0, 1}, {6, 1}}}}});
        QImage image(chart.arrange({400, 200}).toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setBrush(Qt::red);
        chart.paint(painter, theme(), image.rect());
        QVERIFY(image.pixelColor(chart.plot().pointOf({1, 2.5}).toPoint()) != Qt::red);
    }

    void chartsWithoutDataKeepToTheirRoom() {
        ui::BarChart bars({});
        ui::LineChart lines({.series = {{{"flat", std::size_t{0}}, {{3, 0}}}}});
        QVERIFY(!test::svgOf(bars, {300, 100}).contains("nan"));
        QVERIFY(!test::svgOf(lines, {300, 100}).contains("nan"));
        QCOMPARE(lines.arrange({300, 100}), QSizeF(300, 100));
    }
};

NUMASCAPE_SUITE(ChartsTest)
#include "charts_test.moc"
