#include "core/io/prices/price_columns.h"

#include "core/io/prices/price_words.h"
#include "core/model/input_error.h"

#include <QRegularExpression>

#include <algorithm>

namespace numascape::io {
namespace {

QRegularExpression headingForm(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

bool holdsPrice(const QString& cell) {
    try {
        return splitPrice(cell).has_value();
    } catch (const InputError&) {
        return false;
    }
}

/// Keeps those that pass, unless none does. Gives whether any did.
template <typename Test>
bool prefer(std::vector<qsizetype>& columns, Test passes) {
    if (std::ranges::none_of(columns, passes))
        return false;
    std::erase_if(columns, [&](qsizetype column) { return !passes(column); });
    return true;
}

} // namespace

std::optional<PriceColumns> columnsUnder(const QStringList& headings) {
    static const QRegularExpression price = headingForm(
        R"(price|pricing|cost(?!.?cent(?:er|re))|(?<![a-z])rate|preis|kosten(?!stelle)|prix|co[uû]t|tarif|precio|价|费用|成本)");
    static const QRegularExpression period =
        headingForm("^(?:period|per|unit|billing|billing.period|interval|zeitraum|einheit|période|周期|单位)$");
    static const QRegularExpression currency = headingForm("^(?:currency|währung|devise|moneda|币种|货币)$");
    static const QRegularExpression count = headingForm(
        R"(^(?:#|nodes|count|qty|quantity|number|instances|machines|servers|anzahl|数量|节点数)$|count$|(?:#|number|no\.) of)");
    static const QRegularExpression pool = headingForm("pool|node.?group|^group$|池");
    static const QRegularExpression exactType =
        headingForm("^(?:(?:instance|machine|node|vm|server).?(?:type|size)s?|api.?name|types?|typ|sku)$");
    static const QRegularExpression type = headingForm("typ|tipo|instan[cz]|machine|flavou?r|shape|类型|规格|机型");
    static const QRegularExpression name = headingForm("^(?:name|nom|nombre|item|node|server|model|size|名称)$");
    static const QRegularExpression total = headingForm("total|sum|gesamt|all nodes|总|合计");
    static const QRegularExpression each = headingForm(
        "(?:per|/|pro|par|a).?(?:node|instance|machine|server|knoten)|each|unit|price|preis|prix|precio|单价");
    constexpr qsizetype longest = 80;

    PriceColumns columns;
    bool counts = false;
    for (qsizetype at = headings.size() - 1; at >= 0; --at) {
        const QString& heading = headings[at];
        if (heading.size() > longest || heading.contains(u'{') || holdsPrice(heading))
            return std::nullopt;
        if (heading.contains(period))
            columns.period = at;
        else if (heading.contains(currency))
            columns.currency = at;
        else if (heading.contains(price) || periodIn(heading) || !currencyIn(heading).isEmpty())
            columns.prices.insert(columns.prices.begin(), at);
        else if (heading.contains(count))
            counts = true;
        else if (heading.contains(name) || (heading.contains(pool) && heading.contains(type)))
            columns.name = at;
        else if (heading.contains(pool))
            columns.pool = at;
        else if (heading.contains(exactType) ||
                 (heading.contains(type) && !headings.value(columns.type).contains(exactType)))
            columns.type = at;
    }
    if (columns.prices.empty() || std::max({columns.type, columns.pool, columns.name}) < 0)
        return std::nullopt;
    prefer(columns.prices,
           [&](qsizetype at) { return headings[at].contains(price) || !currencyIn(headings[at]).isEmpty(); });
    const bool onlyTotals = !prefer(columns.prices, [&](qsizetype at) { return !headings[at].contains(total); });
    if (counts)
        columns.mayBeTotals =
            onlyTotals || !prefer(columns.prices, [&](qsizetype at) { return headings[at].contains(each); });
    return columns;
}

std::optional<PriceColumns> columnsOfBareRow(const QStringList& cells) {
    static const QRegularExpression nameForm(R"(^[\w.-]+$)");
    PriceColumns columns;
    for (qsizetype at = 0; at < cells.size(); ++at) {
        if (cells[at].isEmpty())
            continue;
        if (holdsPrice(cells[at]))
            columns.prices.push_back(at);
        else if (columns.name < 0 && cells[at].contains(nameForm))
            columns.name = at;
        else
            return std::nullopt;
    }
    return columns.name >= 0 && columns.prices.size() == 1 ? std::optional(columns) : std::nullopt;
}

} // namespace numascape::io
