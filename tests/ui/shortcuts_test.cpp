#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/document/opening.h"
#include "ui/base/paint/rounded_box.h"
#include "ui/base/paint/text_cache.h"
#include "ui/commands/files/examples.h"
#include "ui/panels/map/map_view.h"
#include "ui/window/name_list.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QScreen>
#include <QTest>
#include <QTextLayout>

#include <random>

using namespace numascape;

namespace {

/// A screen's pixel ratio, and the zoom of a view on it.
constexpr std::array<std::pair<double, double>, 4> magnifications{{{1, 1}, {2, 1}, {1, 1.4}, {1.5, 1.25}}};

QImage magnified(std::pair<double, double> magnification, const std::function<void(QPainter&)>& paint) {
    QImage image(420, 200, QImage::Format_RGB32);
    image.setDevicePixelRatio(magnification.first);
    image.fill(0xf2f4f8);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setLayoutDirection(Qt::LeftToRight); // as on a widget
    painter.translate(-3, 2);
    painter.scale(magnification.second, magnification.second);
    paint(painter);
    return image;
}

/// The largest in any channel of any pixel.
int differenceOf(const QImage& left, const QImage& right) {
    int largest = 0;
    for (qsizetype at = 0; at < left.sizeInBytes(); ++at)
        largest = std::max(largest, std::abs(left.constBits()[at] - right.constBits()[at]));
    return largest;
}

ClusterPtr exampleCluster(const ui::Example& example) {
    return ui::builtInScenario(QStringLiteral(":/examples/%1.yaml").arg(QLatin1String(example.id))).current();
}

} // namespace

/// What the window keeps or works out ahead gives what the plain way does.
class ShortcutsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void keptGlyphsLookLikeText() {
        const QStringList words{"node-07", "AV", " ", "fi", "1,024", "→", "Größe", "节点", "שלום", "…", "·"};
        std::mt19937 dice(1);
        for (int round = 0; round < 120; ++round) {
            QString text;
            for (auto count = dice() % 4; count > 0; --count)
                text += words[static_cast<qsizetype>(dice() % words.size())];
            const auto role = static_cast<ui::TextRole>(dice() % 6);
            const QPointF origin(10 + static_cast<double>(dice() % 8) / 8, 40);
            const auto magnification = magnifications[round % magnifications.size()];
            const QImage plain = magnified(magnification, [&](QPainter& painter) {
                painter.setFont(ui::fontOf(role));
                painter.drawText(origin, text);
            });
            const QImage quick =
                magnified(magnification, [&](QPainter& painter) { ui::textcache::draw(painter, origin, text, role); });
            QVERIFY2(quick == plain, qPrintable(text));
            QCOMPARE(ui::textcache::advanceOf(text, role), QFontMetricsF(ui::fontOf(role)).horizontalAdvance(text));
            const auto width = static_cast<double>(dice() % 3 * 20);
            const auto mode = dice() % 2 == 0 ? Qt::ElideRight : Qt::ElideMiddle;
            QCOMPARE(ui::textcache::elided(text, role, mode, width),
                     QFontMetricsF(ui::fontOf(role)).elidedText(text, mode, width));
        }
    }

    void aNameIsDrawnLetterForLetter() {
        const auto glyphsOf = [](const QString& text) {
            QTextLayout layout(text, ui::fontOf(ui::TextRole::Body));
            layout.beginLayout();
            layout.createLine();
            layout.endLayout();
            return layout.glyphRuns().first().glyphIndexes();
        };
        const QString name = "5x9->0-3";
        QList<quint32> letters;
        for (const QChar letter : name)
            letters += glyphsOf(letter);
        QCOMPARE(glyphsOf(name), letters);
    }

    void cachedBoxesLookLikePaintedOnes() {
        const std::array colours{QColor(), QColor(0x0072b2), QColor(Qt::black), QColor(255, 0, 0, 90)};
        std::mt19937 dice(2);
        const auto length = [&](int least, int choices) {
            return least + static_cast<double>(dice() % choices) * 6.25;
        };
        for (int round = 0; round < 300; ++round) {
            // Few choices, so that boxes recur and differ in one thing only.
            const ui::RoundedBox shape{{length(5, 3), length(1, 2), length(14, 2), 20},
                                       length(1, 2),
                                       colours[dice() % colours.size()],
                                       colours[dice() % colours.size()],
                                       dice() % 2 == 0 ? 1 : 1.5,
                                       dice() % 4 == 0 ? Qt::DashLine : Qt::SolidLine};
            const auto magnification = magnifications[round % magnifications.size()];
            const int difference =
                differenceOf(magnified(magnification, [&](QPainter& painter) { shape.paint(painter); }),
                             magnified(magnification, [&](QPainter& painter) { shape.paintCached(painter); }));
            // Curves round differently in another place or at another scale, by up to an eighth of an edge's pixel.
            QVERIFY2(difference <= 32, qPrintable(QStringLiteral("%1 in round %2").arg(difference).arg(round)));
        }
    }

    void partRepaintsOfTheMapLeaveNothingBehind() {
        test::WindowFixture fixture;
        ui::MapView& map = *fixture.find<ui::MapView>();
        const QRect area(map.viewport()->mapTo(&fixture.window(), QPoint()), map.viewport()->size());
        const auto shown = [&] {
            QTest::qWait(1);
            return fixture.window().screen()->grabWindow(fixture.window().winId()).toImage().copy(area);
        };
        const std::vector<NodePtr>& nodes = fixture.document().cluster()->nodes;
        std::mt19937 dice(4);
        for (int level = ui::MapLayout::zoomLevels - 1; level > 0; --level) {
            map.zoomBy(level - map.picture().layout().zoom());
            const QImage before = shown();
            for (int step = 0; step < 3; ++step) {
                fixture.document().pointAtNode(nodes[dice() % nodes.size()]->name());
                QTest::qWait(1);
                fixture.document().selectNode(nodes[dice() % nodes.size()]->name());
                QTest::qWait(1);
            }
            const QImage inParts = shown();
            QVERIFY(inParts != before);
            map.viewport()->update();
            QCOMPARE(inParts, shown());
        }
    }

    void theMapKeepsItsGroupsOnlyWhileTheyHold() {
        test::WindowFixture fixture;
        ui::Document& document = fixture.document();
        const ui::MapView& map = *fixture.find<ui::MapView>();
        std::mt19937 dice(5);
        for (int round = 0; round < 40; ++round) {
            const std::vector<NodePtr> nodes = document.cluster()->nodes;
            NodeSpec spec = *nodes[dice() % nodes.size()]->spec;
            spec.labels[label::zone] = Symbol(std::to_string(dice() % 3));
            if (const auto choice = dice() % 5; choice == 0) {
                document.setMapOptions({.groupBy = dice() % 3 == 0 ? Symbol() : label::zone});
            } else if (choice == 1) {
                document.undoStack().undo();
            } else if (choice == 2) {
                spec.name = Symbol("added-" + std::to_string(round));
                QVERIFY(document.perform(std::array<Step, 1>{step::AddNodes{{spec}}}));
            } else {
                QVERIFY(document.perform(std::array<Step, 1>{step::EditNodes{{spec}}}));
            }
            ui::MapLayout plain;
            plain.setNodes(*document.cluster(), document.mapOptions().groupBy);
            QCOMPARE(map.picture().layout().order(), plain.order());
        }
    }

    void aPodIsFoundWhereverTheLastSearchEnded() {
        const ClusterPtr cluster = exampleCluster(ui::examples().front());
        std::mt19937 dice(6);
        int found = 0;
        for (int round = 0; round < 200; ++round) {
            const auto index = static_cast<NodeIndex>(dice() % cluster->nodes.size());
            const auto some = std::span(cluster->nodes).first(1 + dice() % cluster->nodes.size());
            for (const Resident& resident : cluster->nodes[index]->residents) {
                const auto at = findResident(some, resident.pod.key);
                QVERIFY(index < some.size() ? at && at->node == index && at->pod == resident.pod : !at);
                found += at ? 1 : 0;
            }
        }
        QVERIFY(found > 100);
    }

    void theNameListFindsWhatAWalkDoes() {
        const ClusterPtr cluster = exampleCluster(ui::examples().front());
        QStringList all;
        for (const NodePtr& node : cluster->nodes)
            all << node->name().str().c_str();
        for (const Pod& pod : *cluster->pending)
            all << pod.key.str().c_str();
        for (const NodePtr& node : cluster->nodes)
            for (const Resident& resident : node->residents)
                all << resident.pod.key.str().c_str();

        const ui::NameList names(*cluster);
        std::mt19937 dice(3);
        for (int round = 0; round < 300; ++round) {
            const QString& name = all[static_cast<qsizetype>(dice() % all.size())];
            const QString typed =
                round % 5 == 0 ? name : name.mid(static_cast<qsizetype>(dice() % name.size()), 1 + round % 7);
            QStringList expected = all.filter(typed);
            if (expected.removeOne(typed))
                expected.prepend(typed);
            QCOMPARE(names.matching(typed, 8), expected.mid(0, 8));
        }
        QVERIFY(names.matching(all[0] + all[1], 8).isEmpty());
        QCOMPARE(names.matching(all[0].toUpper(), 1), QStringList{all[0]});
    }

    void aPreparedJudgeSaysWhatAFreshOneDoes() {
        ui::Document document;
        for (const ui::Example& example : NON_EMPTY(ui::examples())) {
            ui::present(document, Scenario{.start = exampleCluster(example)}, {});
            const Judgement fresh = Judge().judge(document.cluster(), document.pod().value());
            QCOMPARE(document.judgement()->order, fresh.order);
            QVERIFY(
                std::ranges::equal(document.judgement()->verdicts, fresh.verdicts, {}, &Verdict::kind, &Verdict::kind));
        }
    }
};

NUMASCAPE_SUITE(ShortcutsTest)
#include "shortcuts_test.moc"
