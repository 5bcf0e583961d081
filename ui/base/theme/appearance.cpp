#include "ui/base/theme/appearance.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QRegularExpression>
#include <QStyle>
#include <QToolTip>

namespace numascape::ui {
namespace {

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.inset, theme.card);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.outline);
    }
    palette.setColor(QPalette::Base, theme.card);
    palette.setColor(QPalette::AlternateBase, theme.inset);
    palette.setColor(QPalette::ToolTipBase, theme.card);
    palette.setColor(QPalette::PlaceholderText, theme.tint(theme.muted, 0.75));
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, inkOn(theme.accent));
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

/// Fills in the sheet's `@colour` names, and scales its sizes that are written in `zx`.
QString styleSheetOf(const Theme& theme, double zoom) {
    QFile file(QStringLiteral(":/style/widgets.qss"));
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::pair<const char*, QColor> colours[]{
        {"@window", theme.window}, {"@card", theme.card},           {"@inset", theme.inset},
        {"@border", theme.border}, {"@outline", theme.outline},     {"@text", theme.text},
        {"@muted", theme.muted},   {"@accent", theme.accent},       {"@onAccent", inkOn(theme.accent)},
        {"@good", theme.good},     {"@selection", theme.selection}, {"@warning", theme.warning},
        {"@bad", theme.bad}};
    for (const auto& [name, colour] : colours)
        sheet.replace(QLatin1String(name), colour.name());
    sheet.replace("@fixedFamily", QFontDatabase::systemFont(QFontDatabase::FixedFont).family());
    static const QRegularExpression size(QStringLiteral(R"((\d+)zx)"));
    for (auto match = size.match(sheet); match.hasMatch(); match = size.match(sheet, match.capturedStart()))
        sheet.replace(match.capturedStart(), match.capturedLength(),
                      QString::number(qRound(match.captured(1).toInt() * zoom)) + QLatin1String("px"));
    return sheet;
}

} // namespace

Appearance& Appearance::instance() {
    static Appearance appearance;
    return appearance;
}

void Appearance::apply(Theme::Style style, double zoom) {
    style_ = style;
    const bool resized = std::exchange(zoom_, zoom) != zoom;
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(QStringLiteral("Fusion"));
    QApplication::setPalette(paletteOf(theme()));
    QApplication::setFont(scaledFont(TextRole::Body));
    QToolTip::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme(), zoom));
    Q_EMIT changed();
    if (resized)
        Q_EMIT zoomChanged();
}

QFont Appearance::scaledFont(TextRole role) const {
    QFont font = fontOf(role);
    font.setPixelSize(scaled(font.pixelSize()));
    return font;
}

} // namespace numascape::ui
