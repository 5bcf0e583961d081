#include "core/planning/sizing/stock.h"

#include "core/model/input_error.h"
#include "core/planning/sorting.h"

#include <numeric>

namespace numascape::sizing {

Stock::Stock(NodeSupply& supply, std::span<const NodePtr> inUse)
    : supply_(supply), cursors_(supply.sites().size()), bySite_(supply.sites().size()) {
    for (const NodePtr& node : inUse) {
        inUse_.insert(node->name());
        if (const std::optional<std::size_t> site = supply.siteOf(node->name()))
            note(*site);
    }
}

void Stock::note(std::size_t site) {
    ++bySite_[site];
    ++byZone_[supply_.sites()[site].zone];
}

std::size_t Stock::nextOf(std::size_t site) {
    while (inUse_.contains(supply_.node(site, cursors_[site])->name()))
        ++cursors_[site];
    return cursors_[site];
}

std::vector<NodePtr> Stock::upcoming(std::size_t site, std::size_t count) {
    std::vector<NodePtr> nodes;
    for (std::size_t number = nextOf(site); nodes.size() < count; ++number)
        if (const NodePtr& node = supply_.node(site, number); !inUse_.contains(node->name()))
            nodes.push_back(node);
    return nodes;
}

NodePtr Stock::take(std::size_t site) {
    if (std::ssize(inUse_) >= Demand::nodeLimit)
        throw InputError(phrase("size", "more than %1 machines of type %2 would be needed")
                             .with(Demand::nodeLimit, typeOf(supply_.sites()[site].model)));
    NodePtr node = supply_.node(site, nextOf(site));
    inUse_.insert(node->name());
    note(site);
    return node;
}

std::vector<std::size_t> Stock::sitesFor(std::size_t kind, bool reuses) {
    std::vector<std::size_t> order(supply_.sites().size());
    std::iota(order.begin(), order.end(), 0);
    sortKeepingTies(order, [&](std::size_t position) {
        const NodeSupply::Site& site = supply_.sites()[position];
        const bool isNew = nextOf(position) >= site.owned;
        return std::tuple(reuses && isNew, site.kind != kind, byZone_[site.zone], bySite_[position], isNew);
    });
    return order;
}

std::vector<NodePtr> Stock::topUp(PoolTotals& totals, std::size_t kind) {
    std::vector<NodePtr> added;
    while (!totals.hold()) {
        const Symbol lacking = totals.strain().resource;
        const std::vector<std::size_t> order = sitesFor(kind, false);
        const auto site = std::ranges::find_if(order, [&](std::size_t position) {
            return supply_.node(position, nextOf(position))->allocatable.get(lacking) > 0;
        });
        if (site == order.end())
            break;
        totals.addNode(*added.emplace_back(take(*site)));
    }
    return added;
}

} // namespace numascape::sizing
