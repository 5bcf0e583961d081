#pragma once

#include "core/model/symbol.h"

#include <QString>

#include <optional>
#include <span>

/// Prices as people write them: "$1,900", "1.900,50 €", "0.768/hr".
namespace numascape::io {

enum class Period { Hour, Day, Month, Year };
/// How many of the period a month has.
double timesInMonth(Period period);
/// Nothing unless the words name exactly one.
std::optional<Period> periodIn(const QString& words);

/// A code such as "USD" or a sign such as "$"; empty if the words have neither.
QString currencyIn(const QString& words);
/// What both can stand for, such as "CAD" for "$" and "CAD". Either may be empty. Throws InputError if they differ.
QString commonCurrency(const QString& one, const QString& other);
/// As `Prices::currency` holds it.
Symbol currencyCode(const QString& signOrCode);

/// One price, before it is known whether its comma or its point comes before the decimals.
struct WrittenPrice {
    QString text;
    QString digits; ///< With their commas and points, and nothing else.
    QString currency;
    std::optional<Period> period;
    int line = 0;
};

/// Nothing for an empty text, "-", "n/a" and the like. Throws InputError for any other that is no price.
std::optional<WrittenPrice> splitPrice(const QString& text, int line = 0);

/// Which of comma and point comes before the decimals in a column of prices, all of which have their period. Where
/// the column does not show that, `usual` decides if it gives a sensible price. It may be null. Throws InputError.
QChar decimalMarkOf(std::span<const WrittenPrice> column, QChar usual);
/// For a month. Throws InputError.
double monthlyAmountOf(const WrittenPrice& price, QChar decimalMark);

} // namespace numascape::io
