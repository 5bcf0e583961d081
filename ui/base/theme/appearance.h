#pragma once

#include "ui/base/theme/theme.h"

#include <QObject>

namespace numascape::ui {

/// The style and size of type of the whole application. Ordinary widgets follow it through a style sheet, which
/// knows these dynamic properties:
/// - on a QLabel, `role`: "title", "strong", "muted", "good", "warning" or "bad" and, in the larger type of a lesson,
///   "takeaway", "headline", "prose" or "aside";
/// - on a button, `role`: "primary", "link", "tab", "door", "option", "rightOption" or "wrongOption".
class Appearance : public QObject {
    Q_OBJECT
public:
    static Appearance& instance();

    void apply(Theme::Style style, double zoom);
    const Theme& theme() const { return Theme::of(style_); }
    /// Above 1 in presentation mode. A PictureView scales its picture by it.
    double zoom() const { return zoom_; }
    int scaled(int pixels) const { return qRound(pixels * zoom_); }
    QFont scaledFont(TextRole role) const;

Q_SIGNALS:
    void changed();
    void zoomChanged();

private:
    Theme::Style style_ = Theme::Style::Light;
    double zoom_ = 1;
};

inline const Theme& currentTheme() {
    return Appearance::instance().theme();
}

} // namespace numascape::ui
