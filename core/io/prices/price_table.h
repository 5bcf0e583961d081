#pragma once

#include "core/io/prices/price_list.h"
#include "core/io/prices/price_words.h"
#include "core/model/input_error.h"

#include <optional>
#include <string_view>

/// Prices from a spreadsheet: a column of types or pools, and one of prices.
namespace numascape::io {

/// Nothing says whether the prices are per hour or per month. Whoever can ask the user reads them again.
struct UnknownPeriod : InputError {
    using InputError::InputError;
};

/// It looks at the start alone. Without headings, the first row must show a currency, a period or a cloud's type.
bool looksLikePriceTable(std::string_view text);
/// `assumed` is for prices whose period is not stated. Throws InputError, also for anything that is ambiguous.
PriceList readPriceTable(std::string_view text, std::optional<Period> assumed = {});
/// The same for a text that may also be a Prices object.
PriceList readPriceText(std::string_view text, std::optional<Period> assumed = {});

} // namespace numascape::io
