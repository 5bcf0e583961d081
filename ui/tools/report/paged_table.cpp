#include "ui/tools/report/paged_table.h"

#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/sheet/table_layout.h"
#include "ui/base/sheet/writing.h"

#include <QPainter>

namespace numascape::ui {
namespace {

constexpr double cellPadding = 5;

using SharedLayout = std::shared_ptr<const TableLayout>;

/// Lays out the first `columnCount` columns. Returns null if they are too many for the width.
SharedLayout layOutColumns(const ReportTable& table, std::size_t columnCount, double width) {
    std::vector<TableLayout::Row> rows(table.rows.size() + 1);
    TableLayout::Options options{.left = cellPadding, .width = width - 2 * cellPadding, .gap = 2 * cellPadding};
    for (std::size_t column = 0; column < columnCount; ++column) {
        options.alignRight.push_back(text::isNumericColumn(table.rows, column));
        rows[0].push_back({text::say(table.header[column]), TextRole::SmallStrong});
        // A figure such as "3 → 4" stays on one line.
        const QChar space = options.alignRight.back() ? QChar::Nbsp : QChar::Space;
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            rows[row + 1].push_back({text::say(table.rows[row].cells[column]).replace(u' ', space)});
    }
    const auto layout = std::make_shared<const TableLayout>(std::move(rows), std::move(options));
    return layout->fits() ? layout : nullptr;
}

/// Leaves out a last column of sentences if it would be very narrow; `writePrintedRow` then puts them under their rows.
SharedLayout readableLayout(const ReportTable& table, double width) {
    const SharedLayout all = layOutColumns(table, table.header.size(), width);
    const auto endsInSentence = [width](const ReportTable::Row& row) {
        return widthOf(text::say(row.cells.back()), TextRole::Small) > width / 2;
    };
    const bool cramped =
        table.header.size() > 1 && (all ? all->columns().back().bodyWidth > 3 * all->columns().back().width
                                        : std::ranges::any_of(table.rows, endsInSentence));
    return cramped ? layOutColumns(table, table.header.size() - 1, width) : all;
}

ReportTable firstRowsOf(const ReportTable& table, std::size_t mostRows) {
    const auto rows = std::span(table.rows).first(std::min(mostRows, table.rows.size()));
    return {.header = table.header, .rows = {rows.begin(), rows.end()}};
}

/// Without the columns from `first` up to `last`.
ReportTable withoutColumns(ReportTable table, std::ptrdiff_t first, std::ptrdiff_t last) {
    table.header.erase(table.header.begin() + first, table.header.begin() + last);
    for (ReportTable::Row& row : table.rows)
        row.cells.erase(row.cells.begin() + first, row.cells.begin() + last);
    return table;
}

/// The last one that has the same words in every row, or else the very last. Equal numbers still tell something.
std::ptrdiff_t leastTellingColumn(const ReportTable& table) {
    const std::ptrdiff_t last = std::ssize(table.header) - 1;
    for (std::ptrdiff_t column = last; column > 0 && table.rows.size() > 1; --column) {
        const auto isAsFirst = [&](const ReportTable::Row& row) {
            return text::say(row.cells[column]) == text::say(table.rows.front().cells[column]);
        };
        if (!text::isNumericColumn(table.rows, column) && std::ranges::all_of(table.rows, isAsFirst))
            return column;
    }
    return last;
}

/// Row 0 is the header, and row 1 the first of `table.rows`.
QRectF writePrintedRow(Sheet& sheet, const SharedLayout& layout, const ReportTable& table, std::size_t row) {
    const bool lastGoesUnder = row > 0 && table.header.size() > layout->columns().size();
    const QString under = lastGoesUnder ? text::say(table.rows[row - 1].cells.back()) : QString();
    const Tone tone = row == 0 ? Tone::Plain : table.rows[row - 1].tone;
    const double height = layout->rowHeight(row);
    const QRectF box = sheet.take(height + heightOf(under, TextRole::Small, sheet.width() - 2 * cellPadding) + 6);
    sheet.draw(box, [=](QPainter& painter, const Theme& theme) {
        painter.fillRect(QRectF(0, box.bottom() - 0.6, box.width(), 0.6), row == 0 ? theme.outline : theme.border);
        drawParagraph(painter, box.adjusted(cellPadding, height + 3, -cellPadding, 0), under, TextRole::Small,
                      theme.text);
        layout->paintRow(painter, row, box.top() + 3, [&](std::size_t /*column*/) { return theme.colourOf(tone); });
    });
    return box;
}

} // namespace

void writeFirstRows(Sheet& sheet, const ReportTable& table, const std::function<void(Symbol node, Symbol pod)>& goTo,
                    std::size_t mostRows, const Cluster* about) {
    ReportTable shown = firstRowsOf(table, mostRows);
    if (about)
        for (ReportTable::Row& row : shown.rows)
            for (Phrase& cell : row.cells)
                cell = text::withShortNames(cell, *about);
    SharedLayout layout = readableLayout(shown, sheet.width());
    while (!layout && shown.header.size() > 1) {
        const std::ptrdiff_t column = leastTellingColumn(shown);
        shown = withoutColumns(shown, column, column + 1);
        layout = readableLayout(shown, sheet.width());
    }
    if (shown.rows.empty() || !layout)
        return;
    std::vector<Phrase> shares;
    if (shown.rows.size() < table.rows.size())
        shares.push_back(phrase("plan", "%1 of %2 {row|rows}", nullptr, std::ssize(table.rows))
                             .with(shown.rows.size(), table.rows.size()));
    if (shown.header.size() < table.header.size())
        shares.push_back(phrase("plan", "%1 of %2 {column|columns}", nullptr, std::ssize(table.header))
                             .with(shown.header.size(), table.header.size()));
    sheet.take(8);
    writeHeading(sheet, {.title = text::say(table.title), .remark = text::say(listOf(std::move(shares)))});
    writePrintedRow(sheet, layout, shown, 0);
    for (std::size_t position = 0; const ReportTable::Row& row : shown.rows) {
        Sheet::Part part{.box = writePrintedRow(sheet, layout, shown, ++position),
                         .name = text::say(listOf(row.cells))};
        if (goTo && (!row.node.empty() || !row.pod.empty()))
            part.press = [goTo, node = row.node, pod = row.pod] { goTo(node, pod); };
        sheet.add(std::move(part));
    }
}

void addTable(Pages& pages, const ReportTable& table, std::size_t mostRows) {
    constexpr double headerAndFirstRows = 110;
    if (table.rows.empty())
        return;
    const ReportTable shown = firstRowsOf(table, mostRows);
    const SharedLayout layout = readableLayout(shown, Pages::width);
    if (!layout) { // two columns always fit, so this ends
        const std::ptrdiff_t count = std::ssize(table.header);
        addTable(pages, withoutColumns(table, count / 2 + 1, count), mostRows);
        addTable(pages, withoutColumns(table, 1, count / 2 + 1), mostRows);
        return;
    }
    const Pages::Writer header = [&](Sheet& sheet) { writePrintedRow(sheet, layout, shown, 0); };
    pages.add(
        [&](Sheet& sheet) {
            sheet.take(12);
            writeHeading(sheet, {.title = text::say(table.title)});
        },
        headerAndFirstRows);
    pages.add(header);
    pages.repeat(header);
    for (std::size_t row = 1; row <= shown.rows.size(); ++row)
        pages.add([&](Sheet& sheet) { writePrintedRow(sheet, layout, shown, row); });
    pages.repeat(nullptr);
    if (const std::int64_t more = std::ssize(table.rows) - std::ssize(shown.rows); more > 0)
        pages.add([more](Sheet& sheet) {
            writeLine(sheet,
                      {phrase("plan", "%n more row(s); the table as CSV has them all.", nullptr, more), Tone::Muted});
        });
}

} // namespace numascape::ui
