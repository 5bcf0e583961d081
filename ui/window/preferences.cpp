#include "ui/window/preferences.h"

#include "core/text/language.h"
#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/actions.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>

namespace numascape::ui {
namespace {

constexpr double presentationZoom = 1.35;

using Options = std::vector<std::pair<QString, QString>>;

void applyTheme(double zoom) {
    // Read once, before our own palette replaces the desktop's.
    static const bool desktopIsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    const QString chosen = QSettings().value("theme").toString();
    const bool dark = chosen.isEmpty() ? desktopIsDark : chosen == "dark";
    Appearance::instance().apply(dark ? Theme::Style::Dark : Theme::Style::Light, zoom);
}

void applyLanguage() {
    text::useLanguage(QSettings().value("language").toString());
}

QAction* makePreferenceMenu(QWidget& window, const Phrase& title, const QString& key, const Options& options,
                            const std::function<void()>& apply) {
    auto* menu = new QMenu(text::say(title), &window);
    auto* group = new QActionGroup(menu);
    for (const auto& [value, label] : options) {
        QAction* action = group->addAction(menu->addAction(label));
        action->setObjectName(key + ':' + value);
        action->setCheckable(true);
        action->setChecked(QSettings().value(key).toString() == value);
        QObject::connect(action, &QAction::triggered, menu, [key, chosen = value, apply] {
            QSettings().setValue(key, chosen);
            apply();
        });
    }
    return menu->menuAction();
}

} // namespace

void applyPreferences() {
    applyLanguage();
    applyTheme(1);
}

QList<QAction*> makePreferenceActions(QWidget& window) {
    const QString system = text::say(phrase("preferences", "Follow the system"));
    QAction* theme = makePreferenceMenu(window, phrase("preferences", "&Theme"), "theme",
                                        {{"", system},
                                         {"light", text::say(phrase("preferences", "Light"))},
                                         {"dark", text::say(phrase("preferences", "Dark"))}},
                                        [] { applyTheme(Appearance::instance().zoom()); });
    // Each language names itself, so that it can be found from any other.
    QAction* language = makePreferenceMenu(window, phrase("preferences", "&Language"), "language",
                                           {{"", system},
                                            {"en", "English"},
                                            {"de", "Deutsch (von einem Sprachmodell übersetzt)"},
                                            {"zh_CN", "简体中文（由语言模型翻译）"}},
                                           applyLanguage);

    QAction* presenting = makeAction(window, "presentation", phrase("preferences", "&Presentation mode"), Qt::Key_F5,
                                     [] { applyTheme(Appearance::instance().zoom() == 1 ? presentationZoom : 1); });
    presenting->setCheckable(true);
    presenting->setChecked(Appearance::instance().zoom() != 1);
    QAction* fullScreen = makeAction(window, "fullScreen", phrase("preferences", "&Full screen"), Qt::Key_F11,
                                     [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    return {theme, language, presenting, fullScreen};
}

} // namespace numascape::ui
