#include "ui/base/theme/theme.h"

#include <QFontDatabase>

namespace numascape::ui {
namespace {

constexpr QRgb blue = 0x0072b2;
constexpr QRgb skyBlue = 0x56b4e9;
constexpr QRgb green = 0x00875f;
constexpr QRgb orange = 0xe69f00;
constexpr QRgb pink = 0xcc79a7;
constexpr QRgb indigo = 0x4a4fa8;
constexpr QRgb vermilion = 0xd55e00;
constexpr QRgb yellow = 0xd9cb35;
constexpr QRgb slate = 0x6b7685;

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto part = static_cast<float>(std::clamp(share, 0.0, 1.0));
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), part), std::lerp(from.greenF(), to.greenF(), part),
                            std::lerp(from.blueF(), to.blueF(), part));
}

Theme lightTheme() {
    return {.style = Theme::Style::Light,
            .window = 0xf2f4f8,
            .card = 0xffffff,
            .inset = 0xf5f7fa,
            .border = 0xdde2ea,
            .outline = 0xb4bdca,
            .text = 0x1d2633,
            .muted = 0x5f6b7d,
            .accent = blue,
            .selection = 0xe4f1fa,
            .good = 0x007a55,
            .warning = 0x9a6400,
            .bad = 0xc03d0b,
            .reserved = 0x7a8595,
            .coldest = 0xe9f0f8,
            .hottest = 0x17407a};
}

Theme darkTheme() {
    return {.style = Theme::Style::Dark,
            .window = 0x11151c,
            .card = 0x1b212b,
            .inset = 0x232a36,
            .border = 0x313a48,
            .outline = 0x556174,
            .text = 0xe7ecf3,
            .muted = 0x9ba7b8,
            .accent = 0x62b8ee,
            .selection = 0x1f394e,
            .good = 0x4ccb9c,
            .warning = 0xefb54b,
            .bad = 0xff8d5c,
            .reserved = 0x6a7585,
            .coldest = 0x253041,
            .hottest = 0xa5d3fa};
}

Theme printTheme() {
    Theme theme = lightTheme();
    theme.style = Theme::Style::Print;
    theme.window = theme.inset = theme.card;
    theme.text = Qt::black;
    theme.muted = 0x444444;
    theme.border = 0xa8a8a8;
    theme.outline = 0x666666;
    return theme;
}

} // namespace

const Theme& Theme::of(Style style) {
    static const std::array themes{lightTheme(), darkTheme(), printTheme()};
    return themes[static_cast<std::size_t>(style)];
}

QColor Theme::heat(double fraction) const {
    return blend(coldest, hottest, fraction);
}

QColor Theme::colourOf(PodClass podClass) const {
    static constexpr std::array<QRgb, podClassCount> colours{blue, skyBlue, pink, indigo, 0x3fb896, orange, slate};
    const QColor colour(colours[static_cast<std::size_t>(podClass)]);
    return style == Style::Dark && podClass == PodClass::Dedicated ? colour.lighter(125) : colour;
}

QColor Theme::colourOf(Tone tone) const {
    const std::array colours{&text, &muted, &good, &warning, &bad};
    return *colours[static_cast<std::size_t>(tone)];
}

QColor Theme::series(std::size_t index) const {
    static constexpr std::array colours{blue, green, orange, pink, indigo, skyBlue, vermilion, yellow};
    const QColor colour(colours[index % colours.size()]);
    return style == Style::Dark ? colour.lighter(112) : colour;
}

QColor Theme::tint(const QColor& colour, double strength) const {
    return blend(card, colour, strength);
}

QColor inkOn(const QColor& fill) {
    const auto linear = [](float channel) { return std::pow(channel, 2.2F); };
    const float luminance =
        0.2126F * linear(fill.redF()) + 0.7152F * linear(fill.greenF()) + 0.0722F * linear(fill.blueF());
    // At this luminance, dark and white text have the same contrast ratio.
    return luminance > 0.215F ? QColor(0x141b26) : QColor(Qt::white);
}

const QFont& fontOf(TextRole role) {
    const auto make = [](int pixels, QFont::Weight weight) {
        QFont font;
        font.setFamilies({QStringLiteral("Inter"), QFontDatabase::systemFont(QFontDatabase::GeneralFont).family()});
        font.setPixelSize(pixels);
        font.setWeight(weight);
        // Unhinted text has the same widths at every scale, so a layout holds on screen, in SVG and in PDF.
        font.setHintingPreference(QFont::PreferVerticalHinting);
        // Shaping would draw the name "5x9" as "5×9", with glyphs that a PDF cannot map back to characters.
        // Qt 6.4 cannot switch off Inter's contextual alternates alone.
        font.setStyleStrategy(QFont::PreferNoShaping);
        return font;
    };
    static const std::array fonts{make(14, QFont::DemiBold), make(13, QFont::DemiBold), make(13, QFont::Normal),
                                  make(12, QFont::Normal),   make(12, QFont::DemiBold), make(10, QFont::Medium)};
    return fonts[static_cast<std::size_t>(role)];
}

} // namespace numascape::ui
