#include "core/io/prices/price_table.h"

#include "core/io/hardware/instance_types.h"
#include "core/io/limits.h"
#include "core/io/parts/line_kind.h"
#include "core/io/prices/price_columns.h"
#include "core/io/prices/sheet_rows.h"
#include "core/io/values.h"
#include "core/model/ranges.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <utility>

namespace numascape::io {
namespace {

struct PriceSheet {
    QChar separator;
    QString title;     ///< All that stands above the table.
    SheetRow headings; ///< It may have no cells.
    PriceColumns columns;
    std::vector<SheetRow> rows;
};

bool namesKind(std::string_view text) {
    static const QRegularExpression field(R"re((?:^|[{,])[ \t-]*"?(?:apiVersion|kind)"?[ \t]*:)re",
                                          QRegularExpression::MultilineOption);
    return QString::fromUtf8(text.substr(0, 4096)).contains(field);
}

std::vector<SheetRow> rowsBy(QChar separator, QString text) {
    static const QRegularExpression gap(" {2,}");
    // A space stands for columns that were lined up by hand.
    return separator == u' ' ? sheetRowsOf(text.replace(gap, "\t"), u'\t') : sheetRowsOf(text, separator);
}

std::optional<PriceSheet> findPriceSheet(const QString& text) {
    constexpr std::size_t mostTitleRows = 12;
    for (const bool headed : {true, false})
        for (const QChar separator : QStringLiteral("\t;|, ")) {
            const std::vector<SheetRow> rows = rowsBy(separator, text);
            PriceSheet sheet{separator};
            for (std::size_t at = 0; at < std::min(rows.size(), headed ? mostTitleRows : 2); ++at) {
                const QStringList& cells = rows[at].cells;
                const std::optional<PriceColumns> columns = headed ? columnsUnder(cells) : columnsOfBareRow(cells);
                // A title with a comma in it may read like headings.
                if (!columns || (headed && at + 1 < rows.size() && columnsUnder(rows[at + 1].cells))) {
                    sheet.title += cells.join(u' ') + u' ';
                    continue;
                }
                sheet.headings = headed ? rows[at] : SheetRow{.line = rows[at].line};
                sheet.columns = *columns;
                sheet.rows.assign(rows.begin() + static_cast<std::ptrdiff_t>(at) + (headed ? 1 : 0), rows.end());
                return sheet;
            }
        }
    return std::nullopt;
}

/// Leaves out sums and repeated headings. Throws for a row that a comma in its price has cut apart.
void keepRowsOfPrices(PriceSheet& sheet) {
    static const QRegularExpression sum("^(?:(?:grand |sub)?totals?|sum|summe|gesamt|合计|总计):?$",
                                        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression digits(R"(^\d)");
    const PriceColumns& columns = sheet.columns;
    const qsizetype width = std::max({sheet.headings.cells.size(), columns.prices.back() + 1, columns.name + 1});
    std::erase_if(sheet.rows, [&](const SheetRow& row) {
        const auto first = std::ranges::find_if_not(row.cells, &QString::isEmpty);
        return row.cells == sheet.headings.cells || first->contains(sum) || first->startsWith("--") ||
               first->startsWith(":-");
    });
    for (const SheetRow& row : sheet.rows)
        if (sheet.separator == u',' && row.cells.size() > width &&
            row.cells.value(columns.prices.back() + 1).contains(digits))
            throw InputError(phrase("prices", "this row has more cells than the table has columns; put a price that "
                                              "holds a comma in quotes"),
                             row.line);
}

struct PriceColumn {
    std::vector<std::optional<double>> monthly; ///< For each row.
    QString currency;
    bool statedPerMonth = false;
};

/// The decimal mark that goes with how the table was saved, or null.
QChar usualMarkOf(QChar separator, const QString& currency) {
    const Symbol code = currencyCode(currency);
    if (separator == u',' || code == "USD" || code == "GBP" || code == "CNY" || code == "JPY" || code == "¥")
        return u'.';
    return separator == u';' || code == "EUR" ? QChar(u',') : QChar();
}

PriceColumn readPriceColumn(const PriceSheet& sheet, qsizetype column, std::optional<Period> assumed) {
    const QString heading = sheet.headings.cells.value(column);
    std::optional<Period> stated = periodIn(heading);
    if (!stated)
        stated = periodIn(sheet.title);
    PriceColumn result{.currency = currencyIn(heading), .statedPerMonth = stated == Period::Month};
    std::vector<WrittenPrice> written;
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at < sheet.rows.size(); ++at) {
        const SheetRow& row = sheet.rows[at];
        std::optional<WrittenPrice> price = splitPrice(row.cells.value(column), row.line);
        if (!price)
            continue;
        const QString unit = row.cells.value(sheet.columns.period);
        for (const std::optional<Period> period : {periodIn("/" + unit), stated, assumed})
            if (!price->period)
                price->period = period;
        if (!price->period)
            throw UnknownPeriod(phrase("prices", "nothing says whether %1 is per hour or per month; head the column "
                                                 "\"Price per hour\" or \"Price per month\"")
                                    .with(price->text.toStdString()),
                                row.line);
        for (const QString& currency : {price->currency, currencyIn(unit), row.cells.value(sheet.columns.currency)})
            result.currency = commonCurrency(result.currency, currency.left(limit::currencyLetters));
        written.push_back(*std::move(price));
        places.push_back(at);
    }
    if (result.currency.isEmpty())
        result.currency = currencyIn(sheet.title);
    // Between commas, a point that needs no quotes is always the decimal one.
    const auto hasComma = [](const WrittenPrice& price) { return price.digits.contains(u','); };
    const auto hasTwoPoints = [](const WrittenPrice& price) { return price.digits.count(u'.') > 1; };
    const bool plain = sheet.separator == u',' && currencyCode(result.currency) != "EUR" &&
                       std::ranges::none_of(written, hasComma) && std::ranges::none_of(written, hasTwoPoints);
    const QChar mark = plain ? u'.' : decimalMarkOf(written, usualMarkOf(sheet.separator, result.currency));
    result.monthly.resize(sheet.rows.size());
    for (std::size_t at = 0; at < written.size(); ++at)
        result.monthly[places[at]] = monthlyAmountOf(written[at], mark);
    return result;
}

/// Several columns may stand only for one price, as an hourly and a monthly one do.
PriceColumn chosenPrices(const PriceSheet& sheet, std::optional<Period> assumed) {
    const auto headings = mapped<Phrase>(sheet.columns.prices, [&](qsizetype column) {
        return '"' + sheet.headings.cells.value(column).toStdString() + '"';
    });
    if (sheet.columns.mayBeTotals)
        throw InputError(phrase("prices", "%1 could be for one node or for all of a row's; give one node's price in a "
                                          "column headed \"Price per node per month\"")
                             .with(headings.front()),
                         sheet.headings.line);
    // People reckon a month as anything from 720 to 744 hours, and round hourly prices to cents.
    const auto agree = [](const std::optional<double>& left, const std::optional<double>& right) {
        return left && right ? std::abs(*left - *right) <= 0.03 * *left + 0.005 * hoursPerMonth : left == right;
    };
    PriceColumn chosen = readPriceColumn(sheet, sheet.columns.prices.front(), assumed);
    for (const qsizetype column : std::span(sheet.columns.prices).subspan(1)) {
        PriceColumn other = readPriceColumn(sheet, column, assumed);
        if (!std::ranges::equal(chosen.monthly, other.monthly, agree))
            throw InputError(phrase("prices", "several columns hold prices, and they differ: %1; keep one of them")
                                 .with(listOf(headings)),
                             sheet.headings.line);
        if (other.statedPerMonth)
            chosen = std::move(other);
    }
    return chosen;
}

/// The prices under one column's names. A name that has two different ones gets neither.
class NamedPrices {
public:
    void add(const QString& name, double price, int line) {
        if (name.isEmpty())
            return;
        const auto [entry, isNew] = entries_.try_emplace(name.toCaseFolded(), Entry{name, price, line});
        if (!isNew && entry->second.price != price)
            entry->second.otherLine = line;
    }
    bool has(const QString& name) const {
        const auto found = entries_.find(name.toCaseFolded());
        return found != entries_.end() && found->second.otherLine == 0;
    }
    InputError conflictOver(const QString& name) const {
        const Entry& entry = entries_.at(name.toCaseFolded());
        return InputError(phrase("prices", "%1 has another price on line %2; keep one of them")
                              .with(name.toStdString(), std::to_string(entry.line)),
                          entry.otherLine);
    }
    std::map<std::string, double> prices() const {
        std::map<std::string, double> agreed;
        for (const auto& [key, entry] : entries_)
            if (entry.otherLine == 0)
                agreed[entry.name.toStdString()] = entry.price;
        return agreed;
    }

private:
    struct Entry {
        QString name;
        double price = 0;
        int line = 0;
        int otherLine = 0;
    };
    std::map<QString, Entry> entries_;
};

Prices pricesByName(const PriceSheet& sheet, const PriceColumn& column) {
    const PriceColumns& columns = sheet.columns;
    const auto namesIn = [&](const SheetRow& row) {
        const QString type = row.cells.value(columns.type);
        const QString name = row.cells.value(columns.name);
        return std::pair(row.cells.value(columns.pool), type.isEmpty() ? name : type);
    };
    NamedPrices pools;
    NamedPrices types;
    for (std::size_t at = 0; at < sheet.rows.size(); ++at)
        if (const std::optional<double>& price = column.monthly[at]) {
            const auto [pool, type] = namesIn(sheet.rows[at]);
            pools.add(pool, *price, sheet.rows[at].line);
            types.add(type, *price, sheet.rows[at].line);
        }
    for (std::size_t at = 0; at < sheet.rows.size(); ++at) {
        const auto [pool, type] = namesIn(sheet.rows[at]);
        if (column.monthly[at] && (!pool.isEmpty() || !type.isEmpty()) && !pools.has(pool) && !types.has(type))
            throw type.isEmpty() ? pools.conflictOver(pool) : types.conflictOver(type);
    }
    return {.currency = currencyCode(column.currency), .types = types.prices(), .pools = pools.prices()};
}

void checkPriceTextSize(std::string_view text) {
    if (std::ssize(text) > limit::priceBytes)
        throw InputError(phrase("prices", "a list of prices may have at most %1").with(Bytes{limit::priceBytes}));
}

} // namespace

bool looksLikePriceTable(std::string_view text) {
    const std::string_view start = text.substr(0, 2048);
    const std::size_t first = start.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos || start[first] == '{' || start[first] == '<' || namesKind(start))
        return false;
    // A row of kubectl top may read like headings, as that of kubecost-node-pool does.
    for (const QString& line : QString::fromUtf8(start).split(u'\n'))
        if (isTopRow(line.toStdString()))
            return false;
    const std::optional<PriceSheet> sheet = findPriceSheet(QString::fromUtf8(start));
    if (!sheet)
        return false;
    if (!sheet->headings.cells.isEmpty())
        return true;
    const QStringList& cells = sheet->rows.front().cells;
    const QString& price = cells[sheet->columns.prices.front()];
    return !currencyIn(price).isEmpty() || periodIn(price) ||
           findInstanceType(cells[sheet->columns.name].toStdString());
}

PriceList readPriceTable(std::string_view text, std::optional<Period> assumed) {
    checkPriceTextSize(text);
    std::optional<PriceSheet> sheet = findPriceSheet(QString::fromUtf8(text));
    if (!sheet)
        throw InputError(phrase("prices", "this is no table of prices; it needs a column headed \"Type\" or \"Pool\", "
                                          "and one headed \"Price per month\" or \"Price per hour\""));
    if (sheet->rows.size() > limit::prices)
        throw InputError(phrase("prices", "a table of prices may have at most %1 rows").with(limit::prices));
    keepRowsOfPrices(*sheet);
    Prices prices = pricesByName(*sheet, chosenPrices(*sheet, assumed));
    if (prices.empty())
        throw InputError(phrase("prices", "no row has both a name and a price"), sheet->headings.line);
    return {std::move(prices), true};
}

PriceList readPriceText(std::string_view text, std::optional<Period> assumed) {
    if (!namesKind(text))
        return readPriceTable(text, assumed);
    checkPriceTextSize(text);
    for (const Value& object : parseValues(text))
        if (object.isMap() && object["kind"] == "Prices")
            return readPriceList(object);
    throw InputError(phrase("prices", "there is no object of the kind Prices here"));
}

} // namespace numascape::io
