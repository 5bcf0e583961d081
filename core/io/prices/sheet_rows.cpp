#include "core/io/prices/sheet_rows.h"

#include <utility>

namespace numascape::io {
namespace {

QString tidyCell(QString cell) {
    cell.removeIf([](QChar character) { return character.category() == QChar::Other_Format; });
    return cell.simplified();
}

} // namespace

std::vector<SheetRow> sheetRowsOf(QStringView text, QChar separator) {
    std::vector<SheetRow> rows;
    SheetRow row;
    QString cell;
    int line = 1;
    bool quoted = false;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        const bool atEnd = at == text.size();
        const QChar character = atEnd ? u'\n' : text[at];
        const QChar next = at + 1 < text.size() ? text[at + 1] : QChar();
        const bool endsLine = character == u'\n' || (character == u'\r' && next != u'\n');
        line += endsLine ? 1 : 0;
        if (character == u'"' && quoted && next == u'"') {
            cell += text[++at];
        } else if (character == u'"' && (quoted || QStringView(cell).trimmed().isEmpty())) {
            quoted = !quoted;
        } else if ((quoted && !atEnd) || (!endsLine && character != separator)) {
            cell += character;
        } else {
            row.cells << tidyCell(std::exchange(cell, {}));
            if (!endsLine)
                continue;
            while (!row.cells.isEmpty() && row.cells.last().isEmpty())
                row.cells.removeLast();
            if (!row.cells.isEmpty() && !row.cells.first().startsWith("# "))
                rows.push_back(row);
            row = {.line = line};
        }
    }
    return rows;
}

} // namespace numascape::io
