#pragma once

#include "core/scheduling/dra/diagnosis.h"

#include <map>
#include <memory>
#include <span>
#include <unordered_map>

namespace numascape::scheduling::dra {

/// What is worth keeping between the searches under one catalog: the devices of each node, what selectors said of
/// them, and the answers to the latest Wants. It serves one thread at a time, and the catalog must outlive it.
class Allocator {
public:
    struct Answer {
        SearchResult result;
        Shortfall shortfall; ///< If it found nothing.
    };
    /// One Problem, and its answers so far.
    struct Solved {
        const Problem* problem = nullptr;
        std::map<Use, Answer> answers;
    };
    /// The searches for one Wants.
    struct Searches {
        Searches(std::vector<DeviceClaim> claims, const Catalog& catalog) : wants(std::move(claims), catalog) {}

        Wants wants;
        std::map<Problem, Solved> problems;
        std::unordered_map<const DeviceOffer*, Solved*> byOffer;
        std::optional<bool> mayAbort; ///< On any node of the Snapshot that has this allocator.
    };
    /// A device of an allocation that stands in the catalog.
    struct Standing {
        Symbol claim;
        const AllocatedDevice* device = nullptr;
    };

    explicit Allocator(const Catalog& catalog);

    const Catalog& catalog() const { return catalog_; }
    const DeviceOffer& offerOn(const Node& node);
    std::span<const Standing> standingOn(const DeviceId& device) const;
    std::shared_ptr<Searches> searchesFor(std::span<const DeviceClaim* const> claims);
    /// Every class of the searches must exist.
    Solved& solvedOn(const DeviceOffer& offer, Searches& searches);

private:
    const Catalog& catalog_;
    /// The keys keep the slices alive.
    std::unordered_map<std::shared_ptr<const NodeSpec>, DeviceOffer> offers_;
    std::unordered_map<DeviceId, std::vector<Standing>> standing_;
    SelectorMemo selectors_;
    std::vector<std::shared_ptr<Searches>> searches_; ///< The one used last comes first.
};

const Allocator::Answer& answerTo(const Wants& wants, Allocator::Solved& solved, const Use& use);

} // namespace numascape::scheduling::dra
