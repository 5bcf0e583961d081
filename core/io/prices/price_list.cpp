#include "core/io/prices/price_list.h"

#include "core/io/hardware/instance_types.h"
#include "core/io/limits.h"
#include "core/io/objects/fields.h"
#include "core/io/prices/price_words.h"
#include "core/model/number.h"
#include "core/model/pool.h"
#include "core/model/ranges.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <string>

namespace numascape::io {
namespace {

double monthlyPriceIn(const Value& field, Period period, QString& currency) {
    if (field.kind() == Value::Kind::Number) {
        const std::optional<double> number = parseNumber<double>(field.text());
        if (number && *number >= 0 && *number * timesInMonth(period) <= limit::price)
            return *number * timesInMonth(period);
    }
    std::optional<WrittenPrice> price = splitPrice(QString::fromStdString(field.text()), field.line());
    if (!price)
        throw InputError(
            phrase("prices", "\"%1\" has no price; leave it out, or write a number without commas").with(field.key()),
            field.line());
    price->period = price->period.value_or(period);
    currency = commonCurrency(currency, price->currency);
    return monthlyAmountOf(*price, decimalMarkOf(std::array{*price}, u'.'));
}

void readPricesPer(const Value& section, Period period, Prices& prices, QString& currency) {
    section.allowOnly({"types", "pools"});
    for (const auto& [name, list] : {std::pair("types", &prices.types), std::pair("pools", &prices.pools)})
        for (const Value& field : section[name].fields())
            if (!list->emplace(field.key(), monthlyPriceIn(field, period, currency)).second)
                throw InputError(phrase("prices", "%1 has a price both per month and per hour").with(field.key()),
                                 field.line());
}

Prices::Weights readWeights(const Value& stated) {
    stated.allowOnly({"cpu", "memory", "gpu"});
    const Prices::Weights usual;
    const Prices::Weights weights{stated["cpu"].decimal(usual.cpu), stated["memory"].decimal(usual.memory),
                                  stated["gpu"].decimal(usual.gpu)};
    const auto isInRange = [](double weight) { return weight == 0 || (weight >= 1e-9 && weight <= 1e9); };
    if (!std::ranges::all_of(std::array{weights.cpu, weights.memory, weights.gpu}, isInRange) ||
        weights.cpu + weights.memory == 0)
        throw InputError(
            phrase("prices", "a weight is a number from 0 to a billion, and cpu or memory needs one above 0"),
            stated.line());
    return weights;
}

/// Finds a name among some, in any case of letters.
class Spellings {
public:
    void add(const std::string& name) {
        exact_.insert(name);
        folded_.emplace(fold(name), name);
    }
    /// Null if there is none.
    const std::string* find(const std::string& name) const {
        if (const auto same = exact_.find(name); same != exact_.end())
            return &*same;
        return findIn(folded_, fold(name));
    }

private:
    static QString fold(const std::string& name) { return QString::fromStdString(name).toCaseFolded(); }

    std::set<std::string> exact_;
    std::map<QString, std::string> folded_;
};

} // namespace

PriceList readPriceList(const Value& object) {
    object.allowOnly({"apiVersion", "kind", "metadata", "currency", "perMonth", "perHour", "weights"});
    if (object["perMonth"].isNull() && object["perHour"].isNull())
        throw InputError(phrase("prices", "the prices belong under perMonth or perHour"), object.line());
    Prices prices{.weights = readWeights(object["weights"])};
    QString currency = QString::fromStdString(object["currency"].text());
    if (currency.size() > limit::currencyLetters)
        throw InputError(phrase("prices", "the currency is a code such as USD, or a sign"), object["currency"].line());
    readPricesPer(object["perMonth"], Period::Month, prices, currency);
    readPricesPer(object["perHour"], Period::Hour, prices, currency);
    prices.currency = currencyCode(currency);
    return {std::move(prices)};
}

Value pricesValue(const Prices& prices) {
    Value perMonth = Value::map();
    for (const auto& [name, list] : {std::pair("types", &prices.types), std::pair("pools", &prices.pools)}) {
        Value entries = Value::map();
        for (const auto& [key, price] : *list)
            entries.add(key, price);
        perMonth.add(name, std::move(entries));
    }
    Value object = objectValue(ownApiVersion, "Prices");
    setUnlessEmpty(object, "currency", prices.currency);
    object.set("perMonth", std::move(perMonth));
    if (const Prices::Weights& weights = prices.weights; weights != Prices::Weights())
        object.set("weights", Value::map({{"cpu", weights.cpu}, {"memory", weights.memory}, {"gpu", weights.gpu}}));
    return object;
}

Prices pricesFor(const Cluster& cluster, const PriceList& list) {
    Spellings pools;
    Spellings types;
    for (const Pool& pool : poolsOf(cluster))
        pools.add(pool.name);
    for (const NodePtr& node : cluster.nodes)
        types.add(typeOf(*node->spec));

    Prices prices{.currency = list.prices.currency, .weights = list.prices.weights};
    for (const auto& [name, price] : list.prices.types) {
        if (const std::string* type = types.find(name))
            prices.types[*type] = price;
        else if (const std::string* pool = pools.find(name); pool && list.fromTable)
            prices.pools[*pool] = price;
        else if (const InstanceType* offered = findInstanceType(name))
            prices.types[offered->name] = price;
        else
            prices.types[name] = price;
    }
    for (const auto& [name, price] : list.prices.pools) {
        if (const std::string* pool = pools.find(name))
            prices.pools[*pool] = price;
        else if (const std::string* type = types.find(name); type && list.fromTable)
            prices.types.emplace(*type, price);
        else
            prices.pools[name] = price;
    }
    return prices;
}

} // namespace numascape::io
