#include "core/text/words.h"
#include "ui/base/sheet/table_layout.h"
#include "ui/base/sheet/writing.h"

#include <QStringList>

namespace numascape::ui {
namespace {

/// A plain word such as "memory" gets a capital; names and spellings such as "vCPUs" stay as they are.
QString asTitle(const Phrase& cell) {
    QString words = text::say(cell);
    if (std::holds_alternative<Phrase::Template>(cell.content) && cell.operands.empty() && !words.isEmpty() &&
        words.isLower())
        words[0] = words[0].toUpper();
    return words;
}

TableLayout layOutTable(const Table& table, bool sums, double width) {
    std::size_t columnCount = table.header.size();
    for (const Table::Row& row : table.rows)
        columnCount = std::max(columnCount, row.cells.size());
    const auto isResult = [&](std::size_t column) { return sums && column + 1 == columnCount; };

    std::vector<TableLayout::Row> rows(1);
    for (const Phrase& title : table.header)
        rows[0].push_back({asTitle(title), isResult(rows[0].size()) ? TextRole::SmallStrong : TextRole::Small});
    for (const Table::Row& row : table.rows) {
        TableLayout::Row& cells = rows.emplace_back();
        for (const Phrase& cell : row.cells)
            cells.push_back(
                {sums && cells.empty() ? asTitle(cell) : text::say(cell),
                 row.tone == Tone::Good || isResult(cells.size()) ? TextRole::SmallStrong : TextRole::Small});
    }
    TableLayout::Options options{.left = Sheet::margin, .width = width - 2 * Sheet::margin, .lastColumnApart = sums};
    // The first column names the rows, even where the names are the numbers of NUMA nodes.
    for (std::size_t column = 0; column < columnCount; ++column)
        options.alignRight.push_back(isResult(column) || (column > 0 && text::isNumericColumn(table.rows, column)));

    if (TableLayout layout(rows, options); layout.fits())
        return layout;
    for (TableLayout::Row& cells : rows)
        for (TableLayout::Cell& cell : cells)
            cell.role = TextRole::Tiny;
    return {std::move(rows), std::move(options)};
}

QString spokenRow(const TableLayout::Row& header, const TableLayout::Row& cells) {
    QStringList items;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const bool titled = column < header.size() && !header[column].text.isEmpty();
        if (!cells[column].text.isEmpty())
            items << (titled ? header[column].text + QLatin1String(": ") : QString()) + cells[column].text;
    }
    return items.join(QLatin1String("; "));
}

} // namespace

void writeTable(Sheet& sheet, const Table& table, bool sums) {
    if (table.rows.empty())
        return;
    const auto layout = std::make_shared<const TableLayout>(layOutTable(table, sums, sheet.width()));
    const double padding = sums ? 1 : 2;
    for (std::size_t row = table.header.empty() ? 1 : 0; row <= table.rows.size(); ++row) {
        const Tone tone = row == 0 ? Tone::Muted : table.rows[row - 1].tone;
        const QRectF box = sheet.take(layout->rowHeight(row) + 2 * padding);
        sheet.draw(box, [=](QPainter& painter, const Theme& theme) {
            if (tone == Tone::Good)
                drawBox(painter, box, 4, theme.tint(theme.good, 0.13));
            layout->paintRow(painter, row, box.top() + padding, [&](std::size_t column) {
                return theme.colourOf(sums && column == 0 ? Tone::Muted : tone == Tone::Good ? Tone::Plain : tone);
            });
        });
        if (row > 0)
            sheet.add(
                {.box = box, .name = spokenRow(layout->row(0), layout->row(row)), .spot = table.rows[row - 1].spot});
    }
    sheet.take(2);
}

} // namespace numascape::ui
