#include "ui/panels/tables/table_model.h"

#include "core/model/ranges.h"
#include "core/text/csv.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/theme/appearance.h"
#include "ui/base/widgets/labels.h"

#include <numeric>
#include <span>

namespace numascape::ui {
namespace {

/// Its alternatives stand in the order in which they sort.
using SortKey = std::variant<double, QString, std::monostate>;

SortKey sortKeyOf(const Phrase& cell) {
    if (const std::optional<double> number = text::numberIn(cell))
        return *number;
    const QString words = text::say(cell).toCaseFolded();
    return words.isEmpty() ? SortKey(std::monostate()) : SortKey(words);
}

/// Broken at the space nearest to its middle.
QString onTwoLines(QString title) {
    const qsizetype middle = title.size() / 2;
    const qsizetype left = title.lastIndexOf(u' ', middle);
    const qsizetype right = title.indexOf(u' ', middle);
    if (const qsizetype space = left < 0 || (right >= 0 && right - middle < middle - left) ? right : left; space >= 0)
        title[space] = u'\n';
    return title;
}

} // namespace

TableSource TableSource::of(ReportTable table, ClusterPtr about) {
    const auto rows = std::make_shared<const std::vector<ReportTable::Row>>(std::move(table.rows));
    return {
        .header = std::move(table.header),
        .rowCount = rows->size(),
        .cell =
            [rows](std::size_t row, std::size_t column) {
                const std::vector<Phrase>& cells = (*rows)[row].cells;
                return column < cells.size() ? cells[column] : Phrase();
            },
        .subject = [rows](std::size_t row) { return Subject{(*rows)[row].node, (*rows)[row].pod, (*rows)[row].tone}; },
        .cluster = std::move(about)};
}

SortedTable SortedTable::of(TableSource source, TableSort sort) {
    std::vector<std::uint32_t> rows(source.rowCount);
    std::iota(rows.begin(), rows.end(), 0);
    if (sort.column >= 0 && sort.column < std::ssize(source.header)) {
        const auto keys = mapped(rows, [&](std::uint32_t row) { return sortKeyOf(source.cell(row, sort.column)); });
        std::ranges::sort(rows, [&](std::uint32_t left, std::uint32_t right) {
            if (keys[left] == keys[right])
                return left < right;
            const bool reversed = sort.order == Qt::DescendingOrder && keys[left].index() == keys[right].index();
            return (keys[left] < keys[right]) != reversed;
        });
    }
    return {std::move(source), sort, std::move(rows)};
}

QString SortedTable::asCsv(std::span<const int> positions, QChar separator) const {
    QString csv = text::csvLine(source.header, separator);
    std::vector<Phrase> cells(source.header.size());
    for (const int position : positions) {
        for (std::size_t column = 0; column < cells.size(); ++column)
            cells[column] = source.cell(rows[position], column);
        csv += text::csvLine(cells, separator);
    }
    return csv;
}

void TableModel::setTable(SortedTable sorted) {
    beginResetModel();
    table_ = std::move(sorted);
    // Cells are computed on demand, so a long table is judged by its first rows.
    const std::size_t sampledRows = std::min<std::size_t>(table_.rows.size(), 50);
    numeric_.resize(table_.source.header.size());
    for (std::size_t column = 0; column < numeric_.size(); ++column)
        numeric_[column] =
            text::isNumericColumn(sampledRows, [&](std::size_t row) { return table_.source.cell(row, column); });
    endResetModel();
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(numeric_.size());
}

QVariant TableModel::alignmentOf(int column) const {
    return (Qt::AlignVCenter | (numeric_[column] ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

QString TableModel::shownText(int row, std::size_t column) const {
    const Phrase cell = table_.source.cell(table_.rows[row], column);
    return text::say(table_.source.cluster ? text::withShortNames(cell, *table_.source.cluster) : cell);
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const auto column = static_cast<std::size_t>(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return shownText(index.row(), column);
    case Qt::ToolTipRole:
        return numeric_[column] ? QString()
                                : plainTip({}, text::say(table_.source.cell(table_.rows[index.row()], column)));
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::ForegroundRole:
        return currentTheme().colourOf(
            table_.source.tonedColumn.value_or(column) == column ? subjectAt(index.row()).tone : Tone::Plain);
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::DisplayRole) {
        // The view's own indicator would keep room free in every header, and push titles off their numbers.
        const QString arrow = table_.sort.order == Qt::AscendingOrder ? QStringLiteral(" ↑") : QStringLiteral(" ↓");
        // In a table of many columns, long titles over short numbers would push the last ones out of sight.
        constexpr int manyColumns = 8;
        const QString title = text::say(table_.source.header[section]);
        return QString((numeric_[section] && columnCount() >= manyColumns ? onTwoLines(title) : title) +
                       (section == table_.sort.column ? arrow : QString()));
    }
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace numascape::ui
