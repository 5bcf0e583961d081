#include "ui/base/paint/figures.h"

#include "core/text/words.h"
#include "ui/base/paint/rounded_box.h"
#include "ui/base/theme/theme.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace numascape::ui {

std::int64_t amountOf(const Amounts& amounts, Measure measure) {
    return amounts.*amountFields[static_cast<std::size_t>(measure)];
}

std::optional<std::int64_t> amountOf(const UseTotal& used, Measure measure) {
    if (measure == Measure::Gpus)
        return std::nullopt;
    return measure == Measure::Cpu ? used.cpuMilli : used.memory;
}

Phrase titleOf(Measure measure) {
    if (measure == Measure::Memory)
        return phrase("fleet", "Memory");
    return measure == Measure::Cpu ? phrase("resources", "CPU") : phrase("resources", "GPU");
}

QString countText(std::int64_t count) {
    return QLocale().toString(qlonglong{count});
}

QString amountText(std::int64_t amount, Measure measure) {
    if (measure == Measure::Memory)
        return text::say(Bytes{amount});
    if (measure == Measure::Gpus)
        return countText(amount);
    if (amount >= 100'000)
        return countText(std::llround(static_cast<double>(amount) / 1000));
    const std::int64_t step = amount >= 10'000 ? 100 : amount >= 1000 ? 10 : 1;
    return text::say(Millicores{(amount + step / 2) / step * step});
}

QString changeText(const QString& before, const QString& now) {
    return before == now ? now : QString(before + " → " + now);
}

void drawBar(QPainter& painter, const QRectF& box, std::initializer_list<BarPart> parts) {
    constexpr double narrowest = 3;
    for (const BarPart& part : parts) {
        const double width = std::max(narrowest, std::round(box.width() * part.share));
        if (part.share > 0)
            RoundedBox{{box.topLeft(), QSizeF(width, box.height())}, std::min(3.5, width / 2), part.colour}.paint(
                painter);
    }
}

void drawChangedBar(QPainter& painter, const QRectF& bar, double before, double now, const Theme& theme) {
    const QColor changed = now > before ? theme.tint(theme.series(2), 0.75) : theme.heat(0.25);
    drawBar(painter, bar,
            {{now == before ? 0 : std::max(now, before), changed}, {std::min(now, before), theme.heat(0.8)}});
}

void drawUsedLine(QPainter& painter, const QRectF& bar, double used, double requested, const Theme& theme) {
    // A bar that is little more than its rounded ends has no room for it.
    if (bar.width() * std::max(used, requested) < 8)
        return;
    drawBar(painter, {bar.left() + 2, bar.center().y() - 1.5, bar.width() - 4, 3},
            {{used > requested ? used : 0, theme.text}, {std::min(used, requested), theme.card}});
}

double fractionOf(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? std::clamp(static_cast<double>(part) / static_cast<double>(whole), 0.0, 1.0) : 0;
}

} // namespace numascape::ui
