#include "ui/paint/wrapping.h"

#include "ui/paint/drawing.h"

#include <QTextLayout>

#include <cmath>

namespace numascape::ui {

QStringList wrappedLines(QString text, TextRole role, double width) {
    if (!text.contains(u'\n') && widthOf(text, role) <= width + 0.25)
        return {text};
    QTextLayout layout(text.replace(u'\n', QChar::LineSeparator), fontOf(role));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width + 0.25);
        lines << text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return lines;
}

double lineHeightOf(TextRole role) {
    constexpr double lineSpacing = 1.36;
    return std::round(fontOf(role).pixelSize() * lineSpacing);
}

} // namespace numascape::ui
