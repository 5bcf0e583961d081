#include "core/text/language.h"
#include "core/text/words.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/theme/appearance.h"
#include "ui/panels/pods/pods_panel.h"

#include <QMenuBar>
#include <QSettings>

namespace numascape::test {

class PreferencesTest : public QObject {
    Q_OBJECT

    static double contrast(const QColor& one, const QColor& other) {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double part) { return std::pow((part + 0.055) / 1.055, 2.4); };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF()) +
                   0.05;
        };
        return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
    }

private Q_SLOTS:
    void cleanup() {
        QSettings().clear();
        text::useLanguage("en");
    }

    void aNewLanguageKeepsTheWork() {
        WindowFixture fixture;
        fixture.trigger("placeHere");
        const ClusterPtr placed = fixture.document().cluster();
        for (const auto& [choice, file] :
             {std::pair{"language:de", "&Datei"}, std::pair{"language:zh_CN", "文件(&F)"}}) {
            fixture.window().findChild<QAction*>(choice)->trigger();
            QTRY_COMPARE(fixture.window().menuBar()->actions().front()->text(), file);
            QCOMPARE(fixture.document().cluster(), placed);
            QVERIFY(fixture.window().isWindowModified());
        }
        QCOMPARE(text::say(resource::title(resource::memory)), "内存");
    }

    void themeAndLayoutAreRemembered() {
        int width = 0;
        {
            WindowFixture fixture;
            fixture.window().findChild<QAction*>("theme:dark")->trigger();
            const auto podsWidth = [&] { return fixture.find<ui::PodList>()->width(); };
            width = podsWidth() + 40;
            const QWidget* pods = fixture.find<ui::PodList>()->parentWidget();
            const QPoint edge = pods->mapTo(&fixture.window(), QPoint(pods->width() + 4, 100));
            QTest::mousePress(fixture.window().windowHandle(), Qt::LeftButton, {}, edge);
            fixture.moveTo(edge + QPoint(40, 0));
            fixture.drop();
            QCOMPARE(podsWidth(), width);
            fixture.window().close();
        }
        ui::Appearance::instance().apply(ui::Theme::Style::Light, 1);
        WindowFixture fixture;
        QCOMPARE(ui::currentTheme().style, ui::Theme::Style::Dark);
        QCOMPARE(fixture.find<ui::PodList>()->width(), width);
        fixture.trigger("resetLayout");
        QCOMPARE(fixture.find<ui::PodList>()->width(), width - 40);
    }

    void textHasContrastAndHeatSurvivesGreyscale() {
        for (const auto style : {ui::Theme::Style::Light, ui::Theme::Style::Dark, ui::Theme::Style::Print}) {
            const ui::Theme& theme = ui::Theme::of(style);
            for (const QColor& ink : {theme.text, theme.muted, theme.accent, theme.good, theme.warning, theme.bad})
                QVERIFY2(contrast(ink, theme.card) >= 4.5, qPrintable(ink.name()));
            for (int step = 1; step <= 10; ++step) {
                const QColor heat = theme.heat(step / 10.0);
                QVERIFY(contrast(heat, theme.card) > contrast(theme.heat((step - 1) / 10.0), theme.card));
                QVERIFY(contrast(heat, ui::inkOn(heat)) >= 4);
            }
        }
    }
};

NUMASCAPE_SUITE(PreferencesTest)

} // namespace numascape::test

#include "preferences_test.moc"
