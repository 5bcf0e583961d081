#pragma once

#include "core/planning/questions/report.h"

#include <QAbstractTableModel>

#include <span>

namespace numascape::ui {

/// A table whose cells are worked out when they are asked for. Its functions own all that they read, and may be
/// called on any thread.
struct TableSource {
    /// What a row is about.
    struct Subject {
        Symbol node;
        Symbol pod;
        Tone tone = Tone::Plain;
    };

    std::vector<Phrase> header;
    std::size_t rowCount = 0;
    std::function<Phrase(std::size_t row, std::size_t column)> cell;
    std::function<Subject(std::size_t row)> subject;
    std::optional<std::size_t> tonedColumn; ///< The only one in the row's tone; otherwise all are.
    Phrase summary;                         ///< Shown under the table.
    ClusterPtr cluster;                     ///< If there is one, names of nodes and pods are shown shortened.

    static TableSource of(ReportTable table, ClusterPtr about = {});
};

struct TableSort {
    int column = -1; ///< -1: the source's own order.
    Qt::SortOrder order = Qt::AscendingOrder;
};

/// A source with its rows in some order.
struct SortedTable {
    TableSource source;
    TableSort sort;
    std::vector<std::uint32_t> rows; ///< Positions in the source.

    /// Numbers come before words, and empty cells last either way. Equal cells keep the source's order.
    static SortedTable of(TableSource source, TableSort sort);
    /// The header, then these positions in `rows`, as a spreadsheet reads them.
    QString asCsv(std::span<const int> positions, QChar separator) const;
};

class TableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(SortedTable sorted);
    const SortedTable& table() const { return table_; }
    TableSource::Subject subjectAt(int row) const { return table_.source.subject(table_.rows[row]); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString shownText(int row, std::size_t column) const;
    QVariant alignmentOf(int column) const;

    SortedTable table_;
    std::vector<bool> numeric_; ///< By column.
};

} // namespace numascape::ui
