#pragma once

#include "ui/base/theme/theme.h"

#include <QRectF>

class QPainter;

/// The drawing functions that all pictures share. All text is plain, and none of these clips.
namespace numascape::ui {

double widthOf(const QString& text, TextRole role);
/// The height of `text` when wrapped to `width`.
double heightOf(const QString& text, TextRole role, double width);

/// One line, centred vertically, and elided to fit. `drawName` elides the middle, since names differ at their end.
void drawLabel(QPainter& painter, const QRectF& box, const QString& text, TextRole role, const QColor& ink,
               Qt::Alignment alignment = Qt::AlignLeft);
void drawName(QPainter& painter, const QRectF& box, const QString& name, TextRole role, const QColor& ink);
/// Wrapped, from the top.
void drawParagraph(QPainter& painter, const QRectF& box, const QString& text, TextRole role, const QColor& ink,
                   Qt::Alignment alignment = Qt::AlignLeft);

/// The stroke lies inside `box`. An invalid colour draws no fill or no stroke.
void drawBox(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QColor& stroke = {},
             double strokeWidth = 1, Qt::PenStyle strokeStyle = Qt::SolidLine);
/// Diagonal lines that end at the edges of `box`.
void drawHatch(QPainter& painter, const QRectF& box, const QColor& ink, double spacing = 6, double strokeWidth = 1.5);

/// Shapes that tell a state without colour, and without relying on a font to have them.
enum class Mark { Tick, Cross, Alert, Split, Question, Dot, Evict };
void drawMark(QPainter& painter, const QRectF& box, Mark mark, const QColor& ink);
/// Points right at 0 degrees, and turns clockwise.
void drawChevron(QPainter& painter, QPointF centre, double degrees, const QColor& ink);

/// Initials of upstream's names, which are the same in every language.
QString lettersOf(PodClass podClass);
/// A rounded square in the class's colour, with its letters.
void drawBadge(QPainter& painter, const QRectF& box, PodClass podClass, const Theme& theme);

} // namespace numascape::ui
