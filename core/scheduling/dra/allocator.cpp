#include "core/scheduling/dra/allocator.h"

#include "core/model/ranges.h"

#include <algorithm>

namespace numascape::scheduling::dra {

Allocator::Allocator(const Catalog& catalog) : catalog_(catalog) {
    for (const auto& [key, claim] : catalog.resourceClaims)
        if (claim.allocation)
            for (const AllocatedDevice& device : claim.allocation->devices)
                standing_[device.id].push_back({key, &device});
}

const DeviceOffer& Allocator::offerOn(const Node& node) {
    const auto [entry, isNew] = offers_.try_emplace(node.spec);
    if (isNew)
        entry->second = deviceOfferOf(*node.spec, catalog_);
    return entry->second;
}

std::span<const Allocator::Standing> Allocator::standingOn(const DeviceId& device) const {
    const auto found = standing_.find(device);
    return found == standing_.end() ? std::span<const Standing>() : found->second;
}

std::shared_ptr<Allocator::Searches> Allocator::searchesFor(std::span<const DeviceClaim* const> claims) {
    constexpr std::size_t mostKept = 64;
    const auto found = std::ranges::find_if(searches_, [&](const std::shared_ptr<Searches>& each) {
        return std::ranges::equal(each->wants.claims, claims,
                                  [](const DeviceClaim& own, const DeviceClaim* other) { return own == *other; });
    });
    if (found != searches_.end()) {
        std::rotate(searches_.begin(), found, found + 1);
        return searches_.front();
    }
    std::vector<DeviceClaim> copies = mapped(claims, [](const DeviceClaim* claim) { return *claim; });
    if (searches_.size() == mostKept)
        searches_.pop_back();
    return *searches_.insert(searches_.begin(), std::make_shared<Searches>(std::move(copies), catalog_));
}

Allocator::Solved& Allocator::solvedOn(const DeviceOffer& offer, Searches& searches) {
    Solved*& known = searches.byOffer[&offer];
    if (!known) {
        auto& [problem, solved] =
            *searches.problems.try_emplace(problemOf(searches.wants, offer, catalog_, selectors_)).first;
        solved.problem = &problem;
        known = &solved;
    }
    return *known;
}

const Allocator::Answer& answerTo(const Wants& wants, Allocator::Solved& solved, const Use& use) {
    const auto [entry, isNew] = solved.answers.try_emplace(use);
    Allocator::Answer& answer = entry->second;
    if (isNew) {
        answer.result = search(wants, *solved.problem, use);
        if (answer.result.kind == SearchResult::Kind::Nothing)
            answer.shortfall = shortfallOf(wants, *solved.problem, use);
    }
    return answer;
}

} // namespace numascape::scheduling::dra
