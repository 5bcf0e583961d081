#include "ui/panels/why/term_marks.h"

#include "ui/base/paint/drawing.h"
#include "ui/base/paint/wrapping.h"

#include <QPainter>

namespace numascape::ui {

void TermMarks::mark(Sheet& sheet, const QRectF& box, const QString& words, TextRole role) {
    const std::vector<Mention> mentions = findMentions(terms_, words);
    if (mentions.empty())
        return;
    double top = box.top();
    qsizetype lineEnd = 0;
    for (const QString& line : wrappedLines(words, role, box.width())) {
        const qsizetype lineStart = words.indexOf(line, lineEnd);
        lineEnd = lineStart + line.size();
        for (const auto& [index, start, length] : mentions) {
            // One that is broken over two lines is left for its next mention.
            if (start < lineStart || start + length > lineEnd || !marked_.insert(index).second)
                continue;
            const QRectF place(box.left() + widthOf(line.left(start - lineStart), role), top,
                               widthOf(words.mid(start, length), role), lineHeightOf(role));
            sheet.draw(place, [place](QPainter& painter, const Theme& theme) {
                painter.setPen(QPen(theme.accent, 1, Qt::DotLine, Qt::FlatCap));
                painter.drawLine(QLineF(place.bottomLeft(), place.bottomRight()).translated(0, -1.5));
            });
            const Term& term = terms_[index];
            const QString told = term.name + QLatin1String(": ") + term.definition;
            sheet.add({.box = place.adjusted(-2, 0, 2, 1),
                       .name = told,
                       .key = QLatin1String("term/") + term.name,
                       .tip = told,
                       .press = [lookUp = lookUp_, name = term.name] { lookUp(name); },
                       .aside = true});
        }
        top += lineHeightOf(role);
    }
}

} // namespace numascape::ui
