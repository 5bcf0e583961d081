#include "ui/report/paged_table.h"

#include "core/text/words.h"
#include "ui/sheet/writing.h"

#include <QPainter>

#include <cmath>

namespace numascape::ui {
namespace {

constexpr std::size_t mostPrintedRows = 60;
constexpr double cellPadding = 5;

struct PrintedColumn {
    double width = 0;
    double wanted = 0; ///< So that no cell wraps.
    bool numeric = true;
};
using PrintedColumns = std::vector<PrintedColumn>;

double longestWordOf(const QString& words, TextRole role) {
    double longest = 0;
    for (const QString& word : words.split(u' '))
        longest = std::max(longest, std::ceil(widthOf(word, role)));
    return longest + 2 * cellPadding + 1;
}

/// Each column starts as wide as its longest word; the room that is left goes first to those that need least.
PrintedColumns columnsFor(const std::vector<Phrase>& header, std::span<const ReportTable::Row> rows) {
    PrintedColumns columns(header.size());
    double spare = Pages::width;
    std::vector<PrintedColumn*> byNeed;
    for (std::size_t position = 0; position < header.size(); ++position) {
        PrintedColumn& column = columns[position];
        column.width = column.wanted = longestWordOf(text::say(header[position]), TextRole::SmallStrong);
        for (const ReportTable::Row& row : rows) {
            const QString words = text::say(row.cells[position]);
            column.width = std::max(column.width, longestWordOf(words, TextRole::Small));
            column.wanted = std::max(column.wanted, std::ceil(widthOf(words, TextRole::Small)) + 2 * cellPadding + 1);
            column.numeric = column.numeric && (words.isEmpty() || text::numberIn(row.cells[position]));
        }
        spare -= column.width;
        byNeed.push_back(&column);
    }
    std::ranges::sort(byNeed, {}, [](const PrintedColumn* column) { return column->wanted - column->width; });
    auto waiting = static_cast<double>(byNeed.size());
    for (PrintedColumn* column : byNeed) {
        const double more = std::max(0.0, std::min(column->wanted - column->width, spare / waiting--));
        column->width += more;
        spare -= more;
    }
    for (PrintedColumn& column : columns)
        column.width *= Pages::width / (Pages::width - spare);
    return columns;
}

void writePrintedRow(Sheet& sheet, const PrintedColumns& columns, const ReportTable::Row& row, bool isHeader) {
    const TextRole role = isHeader ? TextRole::SmallStrong : TextRole::Small;
    QStringList cells;
    double height = 0;
    for (std::size_t position = 0; position < columns.size(); ++position) {
        cells << text::say(row.cells[position]);
        height = std::max(height, heightOf(cells.back(), role, columns[position].width - 2 * cellPadding));
    }
    const QRectF box = sheet.take(height + 6);
    sheet.draw(box, [=, tone = row.tone](QPainter& painter, const Theme& theme) {
        painter.fillRect(QRectF(0, box.bottom() - 0.6, box.width(), 0.6), isHeader ? theme.text : theme.border);
        painter.setFont(fontOf(role));
        painter.setPen(theme.colourOf(tone));
        double left = 0;
        auto words = cells.begin();
        for (const PrintedColumn& column : columns) {
            QTextOption option((column.numeric ? Qt::AlignRight : Qt::AlignLeft) |
                               (isHeader ? Qt::AlignBottom : Qt::AlignTop));
            option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
            painter.drawText(QRectF(left + cellPadding, box.top() + 2, column.width - 2 * cellPadding, height + 2),
                             *words++, option);
            left += column.width;
        }
    });
}

} // namespace

void addTable(Pages& pages, const ReportTable& table) {
    constexpr double headerAndFirstRows = 110;
    if (table.rows.empty())
        return;
    const auto rows = std::span(table.rows).first(std::min(mostPrintedRows, table.rows.size()));
    const PrintedColumns columns = columnsFor(table.header, rows);
    const Pages::Writer header = [&](Sheet& sheet) { writePrintedRow(sheet, columns, {table.header}, true); };
    pages.add(
        [&](Sheet& sheet) {
            sheet.take(12);
            writeHeading(sheet, {.title = text::say(table.title)});
        },
        headerAndFirstRows);
    pages.add(header);
    pages.repeat(header);
    for (const ReportTable::Row& row : rows)
        pages.add([&](Sheet& sheet) { writePrintedRow(sheet, columns, row, false); });
    pages.repeat(nullptr);
    if (const std::int64_t more = std::ssize(table.rows) - std::ssize(rows); more > 0)
        pages.add([more](Sheet& sheet) {
            writeLine(sheet,
                      {phrase("plan", "%n more row(s); the table as CSV has them all.", nullptr, more), Tone::Muted});
        });
}

} // namespace numascape::ui
