#include "core/agents/katalyst/devices.h"

#include "core/model/ranges.h"

namespace numascape::katalyst {
namespace {

bool isReusable(std::size_t device, const PodAllocation& allocation, std::size_t container) {
    for (std::size_t earlier = container; earlier-- > 0;)
        if (std::ranges::count(allocation.holdings[earlier].devices, device) > 0)
            return isPlainInitContainer(allocation.demand->requests[earlier]);
    return false;
}

} // namespace

std::vector<std::size_t> DeviceRequest::pick(Mask near) const {
    std::vector<Offer> ranked = offers;
    std::erase_if(ranked, [](const Offer& offer) { return offer.taken; });
    std::ranges::sort(ranked, {}, [&](const Offer& offer) {
        return std::tuple(!offer.reusable, (offer.node & near) == 0, near != 0 && offer.node == 0, offer.device);
    });
    ranked.resize(std::min<std::int64_t>(count, std::ssize(ranked)));
    return mapped(ranked, &Offer::device);
}

std::vector<DeviceRequest> deviceRequests(const Ledger& ledger, const PodAllocation& allocation,
                                          std::size_t container) {
    const std::vector<Device>& devices = ledger.setup->topology().devices;
    std::vector<DeviceRequest> requests;
    for (const auto& [name, limit] : allocation.demand->requests[container].container->limits) {
        DeviceRequest request{.resource = name};
        for (std::size_t device = 0; device < devices.size(); ++device)
            if (devices[device].resource == name) {
                const bool reusable = isReusable(device, allocation, container);
                request.offers.push_back({device, ledger.setup->nodeOf(devices[device].numaNode), reusable,
                                          !reusable && ledger.usage.devices[device]});
            }
        if (!request.offers.empty() && limit.isPositive()) {
            request.count = limit.units();
            requests.push_back(std::move(request));
        }
    }
    return requests;
}

} // namespace numascape::katalyst
