#pragma once

#include "ui/base/theme/theme.h"

#include <QStringList>

class QFontMetricsF;
class QPainter;

/// Shaping text is most of the cost of a frame, so what was shaped lately is kept. For the GUI thread only.
namespace numascape::ui::textcache {

const QFontMetricsF& metricsOf(TextRole role);
double advanceOf(const QString& text, TextRole role);
QString elided(const QString& text, TextRole role, Qt::TextElideMode mode, double width);
QStringList wrapped(const QString& text, TextRole role, double width);
/// With the painter's pen, from the left end of the baseline.
void draw(QPainter& painter, QPointF origin, const QString& text, TextRole role);

} // namespace numascape::ui::textcache
