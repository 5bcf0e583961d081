#pragma once

#include "ui/base/theme/theme.h"

#include <QRectF>

#include <functional>
#include <vector>

class QPainter;

namespace numascape::ui {

/// Fits a painted table's columns into a width, wrapping the cells that do not fit on one line.
class TableLayout {
public:
    struct Cell {
        QString text;
        TextRole role = TextRole::Small;
    };
    using Row = std::vector<Cell>;

    struct Options {
        std::vector<bool> alignRight; ///< One for each column. No row may have more cells than this.
        double left = 0;
        double width = 0;
        double gap = 8;
        bool lastColumnApart = false; ///< Spare width goes before the last column, instead of between all of them.
    };

    struct Column {
        double longestWord = 0;
        double bodyWidth = 0; ///< The width at which only the header wraps.
        double fullWidth = 0; ///< The width at which nothing wraps.
        double left = 0;
        double width = 0;
    };

    /// The first row is the header, and may be empty.
    TableLayout(std::vector<Row> rows, Options options);

    /// False if the columns are so many that ordinary words have to be broken.
    bool fits() const { return total(&Column::longestWord) <= room(); }
    const std::vector<Column>& columns() const { return columns_; }
    const Row& row(std::size_t index) const { return rows_[index]; }
    double rowHeight(std::size_t index) const;
    void paintRow(QPainter& painter, std::size_t index, double top,
                  const std::function<QColor(std::size_t column)>& inkOf) const;

private:
    double room() const;
    double total(double Column::* field) const;
    void measure();
    void growTowards(double Column::* target);
    void position();

    std::vector<Row> rows_;
    Options options_;
    std::vector<Column> columns_;
};

} // namespace numascape::ui
