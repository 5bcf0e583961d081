#include "ui/tools/report/paged_table.h"

#include "core/text/words.h"
#include "ui/base/sheet/writing.h"

#include <QPainter>

#include <cmath>

namespace numascape::ui {
namespace {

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

/// Each column starts as wide as its longest word, up to a third; the room that is left goes first to those that need
/// least. None where they are too many for the width.
PrintedColumns columnsFor(std::span<const Phrase> header, std::span<const ReportTable::Row> rows, double width) {
    PrintedColumns columns(header.size());
    double spare = width;
    std::vector<PrintedColumn*> byNeed;
    for (std::size_t position = 0; position < header.size(); ++position) {
        PrintedColumn& column = columns[position];
        column.wanted = longestWordOf(text::say(header[position]), TextRole::SmallStrong);
        column.width = std::min(column.wanted, width / 4);
        for (const ReportTable::Row& row : rows) {
            const QString words = text::say(row.cells[position]);
            column.width = std::max(column.width, std::min(longestWordOf(words, TextRole::Small), width / 3));
            column.wanted = std::max(column.wanted, std::ceil(widthOf(words, TextRole::Small)) + 2 * cellPadding + 1);
        }
        const auto isNumber = [&](const ReportTable::Row& row) { return bool(text::numberIn(row.cells[position])); };
        column.numeric = std::ranges::any_of(rows, isNumber) && std::ranges::all_of(rows, [&](const auto& row) {
                             return isNumber(row) || text::say(row.cells[position]).isEmpty();
                         });
        spare -= column.width;
        byNeed.push_back(&column);
    }
    if (spare < 0)
        return {};
    std::ranges::sort(byNeed, {}, [](const PrintedColumn* column) { return column->wanted - column->width; });
    auto waiting = static_cast<double>(byNeed.size());
    for (PrintedColumn* column : byNeed) {
        const double more = std::max(0.0, std::min(column->wanted - column->width, spare / waiting--));
        column->width += more;
        spare -= more;
    }
    for (PrintedColumn& column : columns)
        column.width *= width / (width - spare);
    return columns;
}

/// Sentences in a last column that would be very narrow get no column: they go under their rows.
PrintedColumns readableColumns(const ReportTable& table, std::span<const ReportTable::Row> rows, double width) {
    const PrintedColumns all = columnsFor(table.header, rows, width);
    const auto endsInSentence = [width](const ReportTable::Row& row) {
        return widthOf(text::say(row.cells.back()), TextRole::Small) > width / 2;
    };
    const bool cramped = table.header.size() > 1 && (all.empty() ? std::ranges::any_of(rows, endsInSentence)
                                                                 : all.back().wanted > 3 * all.back().width);
    return cramped ? columnsFor(std::span(table.header).first(table.header.size() - 1), rows, width) : all;
}

/// Without the columns from `first` up to `last`.
ReportTable withoutColumns(ReportTable table, std::ptrdiff_t first, std::ptrdiff_t last) {
    table.header.erase(table.header.begin() + first, table.header.begin() + last);
    for (ReportTable::Row& row : table.rows)
        row.cells.erase(row.cells.begin() + first, row.cells.begin() + last);
    return table;
}

void drawFlushRight(QPainter& painter, const QRectF& box, const QString& words, TextRole role, const QColor& ink) {
    if (widthOf(words, role) <= box.width())
        return drawLabel(painter, box, words, role, ink, Qt::AlignRight);
    painter.setFont(fontOf(role));
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter | Qt::TextWordWrap | Qt::TextDontClip, words);
}

QRectF writePrintedRow(Sheet& sheet, const PrintedColumns& columns, const ReportTable::Row& row, bool isHeader) {
    const TextRole role = isHeader ? TextRole::SmallStrong : TextRole::Small;
    QStringList cells;
    double height = 0;
    for (std::size_t position = 0; position < columns.size(); ++position) {
        cells << text::say(row.cells[position]);
        height = std::max(height, heightOf(cells.back(), role, columns[position].width - 2 * cellPadding));
    }
    const QString under = !isHeader && row.cells.size() > columns.size() ? text::say(row.cells.back()) : QString();
    const QRectF box = sheet.take(height + heightOf(under, role, sheet.width() - 2 * cellPadding) + 6);
    sheet.draw(box, [=, tone = row.tone](QPainter& painter, const Theme& theme) {
        painter.fillRect(QRectF(0, box.bottom() - 0.6, box.width(), 0.6), isHeader ? theme.outline : theme.border);
        drawParagraph(painter, box.adjusted(cellPadding, height + 3, -cellPadding, 0), under, role, theme.text);
        const QColor ink = theme.colourOf(tone);
        double left = 0;
        auto next = cells.begin();
        for (const PrintedColumn& column : columns) {
            const QString& words = *next++;
            const double inner = column.width - 2 * cellPadding;
            const double own = heightOf(words, role, inner);
            const QRectF cell(left + cellPadding, box.top() + 3 + (isHeader ? height - own : 0), inner, own);
            if (column.numeric)
                drawFlushRight(painter, cell, words, role, ink);
            else
                drawParagraph(painter, cell, words, role, ink);
            left += column.width;
        }
    });
    return box;
}

} // namespace

void writeFirstRows(Sheet& sheet, const ReportTable& table, const std::function<void(Symbol node, Symbol pod)>& goTo) {
    const auto rows = std::span(table.rows).first(std::min(mostFirstRows, table.rows.size()));
    ReportTable shown{.header = table.header, .rows = {rows.begin(), rows.end()}};
    PrintedColumns columns = readableColumns(shown, shown.rows, sheet.width());
    while (columns.empty() && shown.header.size() > 1) {
        shown = withoutColumns(shown, std::ssize(shown.header) - 1, std::ssize(shown.header));
        columns = readableColumns(shown, shown.rows, sheet.width());
    }
    if (rows.empty() || columns.empty())
        return;
    std::vector<Phrase> shares;
    if (rows.size() < table.rows.size())
        shares.push_back(phrase("plan", "%1 of %2 rows").with(rows.size(), table.rows.size()));
    if (shown.header.size() < table.header.size())
        shares.push_back(phrase("plan", "%1 of %2 columns").with(shown.header.size(), table.header.size()));
    sheet.take(8);
    writeHeading(sheet, {.title = text::say(table.title), .remark = text::say(listOf(std::move(shares)))});
    writePrintedRow(sheet, columns, {shown.header}, true);
    for (const ReportTable::Row& row : shown.rows) {
        Sheet::Part part{.box = writePrintedRow(sheet, columns, row, false), .name = text::say(listOf(row.cells))};
        if (!row.node.empty() || !row.pod.empty())
            part.press = [goTo, node = row.node, pod = row.pod] { goTo(node, pod); };
        sheet.add(std::move(part));
    }
}

void addTable(Pages& pages, const ReportTable& table, std::size_t mostRows) {
    constexpr double headerAndFirstRows = 110;
    if (table.rows.empty())
        return;
    const auto rows = std::span(table.rows).first(std::min(mostRows, table.rows.size()));
    const PrintedColumns columns = readableColumns(table, rows, Pages::width);
    if (columns.empty()) { // two columns always fit, so this ends
        const std::ptrdiff_t count = std::ssize(table.header);
        addTable(pages, withoutColumns(table, count / 2 + 1, count), mostRows);
        addTable(pages, withoutColumns(table, 1, count / 2 + 1), mostRows);
        return;
    }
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
