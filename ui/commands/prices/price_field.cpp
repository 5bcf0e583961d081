#include "ui/commands/prices/price_field.h"

#include "core/planning/money/node_prices.h"
#include "core/planning/money/price_edits.h"
#include "core/text/words.h"
#include "ui/base/document/document.h"
#include "ui/base/widgets/labels.h"

#include <QLocale>

#include <array>
#include <utility>

namespace numascape::ui {

void setPrices(Document& document, const Prices& prices) {
    if (prices == document.scenario().prices)
        return;
    Scenario next = document.scenario();
    next.prices = prices;
    document.replace(std::move(next), text::say(phrase("prices", "Change prices")));
}

std::optional<double> typedPrice(const QString& typed, io::Period period, Prices& prices) {
    std::optional<io::WrittenPrice> price = io::splitPrice(QString(typed).remove(text::say(prices.currency)));
    if (!price)
        return std::nullopt;
    price->period = price->period.value_or(period);
    const double monthly =
        io::monthlyAmountOf(*price, io::decimalMarkOf(std::array{*price}, QLocale().decimalPoint().at(0)));
    prices.currency =
        io::currencyCode(io::commonCurrency(QString::fromStdString(prices.currency.str()), price->currency));
    return monthly;
}

PriceField::PriceField(Document& document) : document_(document) {
    setObjectName("poolPrice");
    setAccessibleName(text::say(phrase("plan", "Price")));
    setPlaceholderText(text::say(phrase("prices", "Unknown. Type 620 or 0.85/h")));
    setToolTip(
        plainTip({}, text::say(phrase("prices", "What one node costs a month. For an hourly price, type 0.85/h."))));
    connect(this, &QLineEdit::editingFinished, this, &PriceField::take);
}

void PriceField::showPriceOf(const std::string& pool, const std::string& type) {
    if (isModified() && pool == pool_ && type == type_)
        return;
    pool_ = pool;
    type_ = type;
    const Prices& prices = document_.scenario().prices;
    const std::optional<double> price = NodePrices(document_.scenario()).ofNode(pool, type);
    setText(price ? text::say(phrase("prices", "%1 per month").with(prices.money(*price))) : QString());
}

void PriceField::take() {
    if (!isModified())
        return;
    setModified(false);
    try {
        Scenario scenario = document_.scenario();
        const std::optional<double> price = typedPrice(text(), io::Period::Month, scenario.prices);
        setPrices(document_, withPrice(scenario, pool_, type_, price));
    } catch (const InputError& error) {
        document_.announce(text::say(error), Tone::Warning);
    }
    showPriceOf(pool_, type_);
    clearFocus(); // in the field, Ctrl+Z would undo the typing and not the price
}

} // namespace numascape::ui
