#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace numascape::io {

/// What the columns of a table of prices hold. One that is missing is -1.
struct PriceColumns {
    qsizetype type = -1;
    qsizetype pool = -1;
    qsizetype name = -1; ///< Of a type or a pool.
    qsizetype period = -1;
    qsizetype currency = -1;
    std::vector<qsizetype> prices; ///< Those that could be one node's price.
    bool mayBeTotals = false;      ///< By their headings, they could as well be for all of a row's nodes.
};

/// Nothing unless the cells head a column of names and one of prices.
std::optional<PriceColumns> columnsUnder(const QStringList& headings);
/// For a table without headings. Nothing unless the row has one name and one price.
std::optional<PriceColumns> columnsOfBareRow(const QStringList& cells);

} // namespace numascape::io
