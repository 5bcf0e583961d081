#include "ui/base/sheet/table_layout.h"

#include "core/model/ranges.h"
#include "ui/base/paint/drawing.h"

#include <QStringList>

#include <algorithm>
#include <cmath>

namespace numascape::ui {

TableLayout::TableLayout(std::vector<Row> rows, Options options)
    : rows_(std::move(rows)), options_(std::move(options)), columns_(options_.alignRight.size()) {
    measure();
    // Room goes first to whole words, then to whole cells, then to whole headers.
    const double scale = fits() ? 1 : std::max(0.0, room() / total(&Column::longestWord));
    for (Column& column : columns_)
        column.width = column.longestWord * scale;
    growTowards(&Column::bodyWidth);
    growTowards(&Column::fullWidth);
    position();
}

double TableLayout::room() const {
    return options_.width - options_.gap * (static_cast<double>(columns_.size()) - 1);
}

double TableLayout::total(double Column::* field) const {
    return sumOf(columns_, field);
}

void TableLayout::measure() {
    // One very long name is broken, so that it does not squeeze the other columns. Any two columns therefore fit.
    const double wordLimit = room() * 0.4;
    for (const Row& cells : rows_)
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const auto& [text, role] = cells[index];
            Column& column = columns_[index];
            const double oneLine = std::ceil(widthOf(text, role));
            if (oneLine > column.longestWord)
                for (const QString& word : text.split(u' '))
                    column.longestWord =
                        std::max(column.longestWord, std::min(std::ceil(widthOf(word, role)) + 1, wordLimit));
            column.bodyWidth = std::max({column.bodyWidth, column.longestWord, &cells == rows_.data() ? 0 : oneLine});
            column.fullWidth = std::max({column.fullWidth, column.bodyWidth, oneLine});
        }
}

/// The columns that lack least are served first, so that short cells stay on one line and long ones wrap.
void TableLayout::growTowards(double Column::* target) {
    const auto lackOf = [target](const Column* column) { return column->*target - column->width; };
    std::vector<Column*> queue(columns_.size());
    std::ranges::transform(columns_, queue.begin(), [](Column& column) { return &column; });
    std::ranges::sort(queue, {}, lackOf);
    double spare = std::max(0.0, room() - total(&Column::width));
    auto waiting = static_cast<double>(queue.size());
    for (Column* column : queue) {
        const double more = std::min(lackOf(column), spare / waiting--);
        column->width += more;
        spare -= more;
    }
}

void TableLayout::position() {
    const double spare = room() - total(&Column::width);
    // A last column of numbers ends at the right edge. One of words keeps a share of the spare width after it.
    const bool endsAtEdge = columns_.size() > 1 && options_.alignRight.back();
    const double share = options_.lastColumnApart ? 0 : spare / (static_cast<double>(columns_.size()) - endsAtEdge);
    double left = options_.left;
    for (Column& column : columns_) {
        column.left = left;
        left += column.width + options_.gap + share;
    }
    if (options_.lastColumnApart && columns_.size() > 1)
        columns_.back().left += spare;
}

double TableLayout::rowHeight(std::size_t index) const {
    double height = 0;
    for (std::size_t column = 0; const Cell& cell : rows_[index])
        height = std::max(height, heightOf(cell.text, cell.role, columns_[column++].width));
    return height;
}

void TableLayout::paintRow(QPainter& painter, std::size_t index, double top,
                           const std::function<QColor(std::size_t column)>& inkOf) const {
    for (std::size_t column = 0; column < rows_[index].size(); ++column) {
        const auto& [text, role] = rows_[index][column];
        QRectF box(columns_[column].left, top, columns_[column].width, 0);
        if (index == 0) // a short title stays next to its column when another title wraps
            box.translate(0, rowHeight(0) - heightOf(text, role, box.width()));
        drawParagraph(painter, box, text, role, inkOf(column),
                      options_.alignRight[column] ? Qt::AlignRight : Qt::AlignLeft);
    }
}

} // namespace numascape::ui
