#include "core/text/words.h"
#include "ui/base/sheet/writing.h"

#include <QPainter>

#include <cmath>

namespace numascape::ui {
namespace {

constexpr double cellGap = 8;

struct TableColumn {
    double word = 0;  ///< The width of its longest word.
    double body = 0;  ///< The width at which only its header wraps.
    double whole = 0; ///< The width at which nothing wraps.
    bool numeric = true;
    double left = 0;
    double width = 0;
};

/// A plain word such as "memory" gets a capital; names and spellings such as "vCPUs" stay as they are.
QString asTitle(const Phrase& cell) {
    QString words = text::say(cell);
    if (std::holds_alternative<Phrase::Template>(cell.content) && cell.operands.empty() && !words.isEmpty() &&
        words.isLower())
        words[0] = words[0].toUpper();
    return words;
}

/// The words of a table, the header first, in columns that fit a width.
class TableGrid {
public:
    TableGrid(const Table& table, bool sums, double width) : sums_(sums) {
        addRow(table.header);
        for (const Table::Row& row : table.rows) {
            addRow(row.cells);
            for (std::size_t column = 0; column < row.cells.size(); ++column)
                columns_[column].numeric &= row.cells[column].empty() || text::numberIn(row.cells[column]).has_value();
        }
        columns_.front().numeric = false; // a row's name, even where that is a NUMA node's number
        const double room = width - 2 * Sheet::margin - cellGap * static_cast<double>(columns_.size() - 1);
        measure(table, room);
        if (sumOf(&TableColumn::word) > room) {
            small_ = true;
            measure(table, room);
        }
        share(room);
    }

    const QStringList& wordsOf(std::size_t row) const { return words_[row]; }

    double heightOfRow(std::size_t row, Tone tone) const {
        double height = 0;
        for (qsizetype column = 0; column < words_[row].size(); ++column)
            height = std::max(height, heightOf(words_[row][column], roleOf(column, tone), columns_[column].width));
        return height;
    }

    void paintRow(QPainter& painter, const Theme& theme, std::size_t row, Tone tone, double top) const {
        for (qsizetype index = 0; index < words_[row].size(); ++index) {
            const TableColumn& column = columns_[index];
            const QString& words = words_[row][index];
            const TextRole role = roleOf(index, tone);
            const double indent =
                column.numeric || isResult(index) ? std::max(0.0, column.width - widthOf(words, role)) : 0;
            const Tone ink = sums_ && index == 0 ? Tone::Muted : tone == Tone::Good ? Tone::Plain : tone;
            drawParagraph(painter, QRectF(column.left + indent, top, column.width - indent, 0), words, role,
                          theme.colourOf(ink));
        }
    }

private:
    void addRow(const std::vector<Phrase>& cells) {
        QStringList& row = words_.emplace_back();
        for (const Phrase& cell : cells)
            row << (words_.size() == 1 || (sums_ && row.isEmpty()) ? asTitle(cell) : text::say(cell));
        columns_.resize(std::max({columns_.size(), cells.size(), std::size_t{1}}));
    }

    bool isResult(qsizetype column) const { return sums_ && column + 1 == std::ssize(columns_); }

    TextRole roleOf(qsizetype column, Tone tone) const {
        if (small_)
            return TextRole::Tiny;
        return tone == Tone::Good || isResult(column) ? TextRole::SmallStrong : TextRole::Small;
    }

    double sumOf(double TableColumn::* field) const {
        double sum = 0;
        for (const TableColumn& column : columns_)
            sum += column.*field;
        return sum;
    }

    void measure(const Table& table, double room) {
        for (TableColumn& column : columns_)
            column = {.numeric = column.numeric};
        for (std::size_t row = 0; row < words_.size(); ++row)
            for (qsizetype index = 0; index < words_[row].size(); ++index) {
                TableColumn& column = columns_[index];
                const TextRole role = roleOf(index, row == 0 ? Tone::Muted : table.rows[row - 1].tone);
                const double whole = std::ceil(widthOf(words_[row][index], role));
                // One very long name is broken, rather than squeezing all else.
                if (whole > column.word)
                    for (const QString& word : words_[row][index].split(u' '))
                        column.word = std::max(column.word, std::min(std::ceil(widthOf(word, role)) + 1, room * 0.4));
                column.body = std::max({column.body, column.word, row == 0 ? 0 : whole});
                column.whole = std::max({column.whole, column.body, whole});
            }
    }

    /// First every word gets its room, then every cell, then every header.
    void share(double room) {
        for (const auto wish : {&TableColumn::word, &TableColumn::body, &TableColumn::whole}) {
            const double given = sumOf(&TableColumn::width);
            const double wanted = sumOf(wish) - given;
            if (wanted > room - given && wish != &TableColumn::word) {
                grantSmallestFirst(wish, room - given);
                break;
            }
            const double part = wanted > 0 ? std::min(1.0, (room - given) / wanted) : 0;
            for (TableColumn& column : columns_)
                column.width += (column.*wish - column.width) * part;
        }
        const double spare = room - sumOf(&TableColumn::width);
        const auto gaps = static_cast<double>(std::max<std::size_t>(columns_.size() - 1, 1));
        double left = Sheet::margin;
        for (std::size_t index = 0; index < columns_.size(); ++index) {
            columns_[index].left = left;
            left += columns_[index].width + cellGap + (!sums_ ? spare / gaps : isResult(index + 1) ? spare : 0);
        }
    }

    /// So that short cells stay on one line, and the long ones wrap.
    void grantSmallestFirst(double TableColumn::* wish, double spare) {
        std::vector<TableColumn*> queue;
        queue.reserve(columns_.size());
        for (TableColumn& column : columns_)
            queue.push_back(&column);
        std::ranges::sort(queue, {}, [&](const TableColumn* column) { return column->*wish - column->width; });
        auto waiting = static_cast<double>(queue.size());
        for (TableColumn* column : queue) {
            const double more = std::min(column->*wish - column->width, spare / waiting--);
            column->width += more;
            spare -= more;
        }
    }

    std::vector<QStringList> words_;
    std::vector<TableColumn> columns_;
    bool sums_;
    bool small_ = false;
};

QString spokenRow(const QStringList& header, QStringList cells) {
    for (qsizetype column = 0; column < std::min(header.size(), cells.size()); ++column)
        if (!header[column].isEmpty() && !cells[column].isEmpty())
            cells[column].prepend(header[column] + QLatin1String(": "));
    cells.removeAll(QString());
    return cells.join(QLatin1String("; "));
}

} // namespace

void writeTable(Sheet& sheet, const Table& table, bool sums) {
    if (table.rows.empty())
        return;
    const auto grid = std::make_shared<const TableGrid>(table, sums, sheet.width());
    const double padding = sums ? 1 : 2;
    for (std::size_t row = table.header.empty() ? 1 : 0; row <= table.rows.size(); ++row) {
        const Tone tone = row == 0 ? Tone::Muted : table.rows[row - 1].tone;
        const QRectF box = sheet.take(grid->heightOfRow(row, tone) + 2 * padding);
        sheet.draw(box, [=](QPainter& painter, const Theme& theme) {
            if (tone == Tone::Good)
                drawBox(painter, box, 4, theme.tint(theme.good, 0.13));
            grid->paintRow(painter, theme, row, tone, box.top() + padding);
        });
        if (row > 0)
            sheet.add({.box = box,
                       .name = spokenRow(grid->wordsOf(0), grid->wordsOf(row)),
                       .spot = table.rows[row - 1].spot});
    }
    sheet.take(2);
}

} // namespace numascape::ui
