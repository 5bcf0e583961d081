#include "core/io/prices/add_prices.h"

#include "core/model/census.h"
#include "core/planning/money/price_edits.h"

namespace numascape::io {

void addPrices(const Inventory& inventory, Loaded& loaded) {
    const Census census(loaded.scenario.current());
    const bool saved = !inventory.all<ScenarioStart>().empty();
    std::int64_t count = 0;
    Tally absent;
    for (const auto& [origin, list] : inventory.all<PriceList>()) {
        const Prices added = saved ? list.prices : pricesFor(*census.cluster(), list);
        try {
            loaded.scenario.prices = withPrices(loaded.scenario.prices, added);
            count += std::ssize(added.types) + std::ssize(added.pools);
        } catch (const InputError& error) {
            loaded.faults.push_back(Origin{origin.file, origin.line}.locate(error));
        }
        for (const auto& [name, price] : added.pools)
            if (!saved && !census.pools().empty() && !census.findPool(name))
                absent.add(Symbol(name));
    }
    if (count > 0)
        loaded.summary.read.push_back(phrase("prices", "%n price(s)", nullptr, count));
    if (!absent.empty())
        loaded.summary.notes.push_back(
            phrase("prices", "The cluster has no such pool, so its price is not used: %1").with(absent.names()));
}

} // namespace numascape::io
