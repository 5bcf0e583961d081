#include "core/agents/katalyst/devices.h"

namespace numascape::katalyst {
namespace {

bool isReusable(std::size_t device, const Tenant& tenant, std::size_t container) {
    for (std::size_t earlier = container; earlier-- > 0;)
        if (std::ranges::count(tenant.holdings[earlier].devices, device) > 0)
            return isTransient(tenant.demand->asks[earlier]);
    return false;
}

} // namespace

std::vector<std::size_t> DeviceAsk::pick(Mask near) const {
    std::vector<Offer> ranked = offers;
    std::erase_if(ranked, [](const Offer& offer) { return offer.taken; });
    std::ranges::sort(ranked, {}, [&](const Offer& offer) {
        return std::tuple(!offer.reusable, (offer.node & near) == 0, near != 0 && offer.node == 0, offer.device);
    });
    std::vector<std::size_t> picked;
    for (const Offer& offer : ranked)
        if (std::ssize(picked) < count)
            picked.push_back(offer.device);
    return picked;
}

std::vector<DeviceAsk> deviceAsks(const Ledger& ledger, const Tenant& tenant, std::size_t container) {
    const std::vector<Device>& devices = ledger.site->topology().devices;
    std::vector<DeviceAsk> asks;
    for (const auto& [name, limit] : tenant.demand->asks[container].container->limits) {
        DeviceAsk ask{.resource = name};
        for (std::size_t device = 0; device < devices.size(); ++device)
            if (devices[device].resource == name) {
                const bool reusable = isReusable(device, tenant, container);
                ask.offers.push_back({device, ledger.site->nodeOf(devices[device].numaNode), reusable,
                                      !reusable && ledger.usage.devices[device]});
            }
        if (!ask.offers.empty() && limit.isPositive()) {
            ask.count = limit.units();
            asks.push_back(std::move(ask));
        }
    }
    return asks;
}

} // namespace numascape::katalyst
