#include "core/text/csv.h"

#include "core/text/words.h"

#include <QLocale>
#include <QStringList>

#include <cmath>

namespace numascape::text {

namespace {

QString plainNumber(double number) {
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

QString quotedText(QString words) {
    const QString visible = words.trimmed();
    if (!visible.isEmpty() && (QStringLiteral("=+-@").contains(visible.front()) || words.front().isSpace()))
        words.prepend(u'\'');
    // Some spreadsheets also split at semicolons and tabs, which could start a cell with a formula.
    const auto needsQuotes = [](QChar character) { return QStringLiteral("\",;\t\r\n").contains(character); };
    if (std::ranges::none_of(std::as_const(words), needsQuotes))
        return words;
    return u'"' + words.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

QString csvCell(const Phrase& cell) {
    if (const auto* whole = std::get_if<std::int64_t>(&cell.content))
        return QString::number(*whole);
    if (const auto* bytes = std::get_if<Bytes>(&cell.content))
        return QString::number(bytes->count);
    if (const auto* share = std::get_if<Percent>(&cell.content))
        return QString::number(share->fraction, 'f', 4);
    if (const auto* sum = std::get_if<Money>(&cell.content))
        return plainNumber(std::round(sum->amount * 100) / 100 + 0.0);
    const std::optional<double> number = numberIn(cell);
    return number ? plainNumber(*number) : quotedText(say(cell));
}

} // namespace

QString csvLine(std::span<const Phrase> cells, QChar separator) {
    QStringList texts;
    for (const Phrase& cell : cells)
        texts.append(csvCell(cell));
    return texts.join(separator) + u'\n';
}

QString toCsv(const ReportTable& table, QChar separator) {
    QString csv = csvLine(table.header, separator);
    for (const ReportTable::Row& row : table.rows)
        csv += csvLine(row.cells, separator);
    return csv;
}

} // namespace numascape::text
