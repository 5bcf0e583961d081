#pragma once

#include "core/model/input_error.h"

#include <QStringList>

#include <functional>
#include <span>

/// Everything here gives plain text: escape it before it goes where HTML is read.
namespace numascape::text {

QString say(const Phrase& words);
QStringList sayEach(std::span<const Phrase> phrases);
/// "file:line: object: cause", with the parts that are known.
QString say(const InputError& error);

/// The amount, if that is all that the phrase shows: for aligning and sorting.
std::optional<double> numberIn(const Phrase& words);

/// Whether a table aligns a column to the right: it has a number, and its other cells are numbers or empty.
bool isNumericColumn(std::size_t rowCount, const std::function<Phrase(std::size_t row)>& cellAt);
/// The same for rows that hold their `cells`. A row may end before the column.
template <typename Rows>
bool isNumericColumn(const Rows& rows, std::size_t column) {
    return isNumericColumn(rows.size(), [&](std::size_t row) {
        return column < rows[row].cells.size() ? rows[row].cells[column] : Phrase();
    });
}

} // namespace numascape::text
