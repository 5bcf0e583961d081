#pragma once

#include "core/model/use.h"
#include "core/planning/questions/usage.h"

#include <QColor>
#include <QRectF>
#include <QString>

#include <initializer_list>

class QPainter;

/// How the views of a whole fleet show amounts.
namespace numascape::ui {

struct Theme;

enum class Measure { Cpu, Memory, Gpus };

std::int64_t amountOf(const Amounts& amounts, Measure measure);
/// Nothing if it is unknown, as that of GPUs always is.
std::optional<std::int64_t> amountOf(const UseTotal& used, Measure measure);
Phrase titleOf(Measure measure);

/// With thousands separators.
QString countText(std::int64_t count);
/// To about three digits, since nobody plans a fleet by the millicore.
QString amountText(std::int64_t amount, Measure measure);
/// "20 → 200", or just one of them where they are the same.
QString changeText(const QString& before, const QString& now);

/// From the left end of a bar up to `share` of it.
struct BarPart {
    double share = 0;
    QColor colour;
};
/// Paints the parts over each other, so give the longest first. Any share above 0 is wide enough to be seen.
void drawBar(QPainter& painter, const QRectF& box, std::initializer_list<BarPart> parts);
/// What the changes add is amber, and what they free is pale. Both are shares of the bar's width.
void drawChangedBar(QPainter& painter, const QRectF& bar, double before, double now, const Theme& theme);
/// What is used, as a thin line inside a bar of what is requested. Both are shares of the bar's width.
void drawUsedLine(QPainter& painter, const QRectF& bar, double used, double requested, const Theme& theme);
/// Whether enough of the pods have figures for their sum to be drawn as the use of all.
inline bool isMostlyKnown(const UseTotal& used) {
    return used.unknown * 3 <= used.measured + used.estimated;
}
/// From 0 to 1; 0 where there is no whole.
double fractionOf(std::int64_t part, std::int64_t whole);

} // namespace numascape::ui
