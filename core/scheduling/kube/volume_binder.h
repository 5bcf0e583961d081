#pragma once

#include "core/model/claims.h"

#include <span>
#include <unordered_map>
#include <vector>

namespace numascape::scheduling::kube {

/// Finds volumes for one pod's waiting claims, on one node after another.
class VolumeBinder {
public:
    struct Match {
        const ClaimState* claim;
        Symbol volume; ///< Empty: one is to be provisioned.
    };
    struct Outcome {
        enum class Fault { None, OtherNode, NoVolume, Topology, NoRoom };

        Fault fault = Fault::None;
        const ClaimState* claim = nullptr; ///< The one at fault.
        std::vector<Match> matches;
    };

    /// All three must outlive it.
    VolumeBinder(std::span<const ClaimState> claims, const Catalog& catalog, std::span<const Reservation> reservations);

    Outcome on(const NodeSpec& node) const;
    /// The largest volume of the claim's class that there is room for on the node.
    std::optional<Quantity> roomOn(const NodeSpec& node, const ClaimState& claim) const;

private:
    using Offer = std::pair<const Symbol, Volume>;
    /// A claim with the volumes that would do for it, wherever they are.
    struct Seeker {
        const ClaimState* claim = nullptr;
        std::vector<const Offer*> anywhere;
        std::unordered_multimap<Symbol, const Offer*> byHost; ///< Local volumes, of which there may be one a node.
    };

    Seeker seekerFor(const ClaimState& claim, std::span<const Symbol> taken) const;
    static const Offer* smallestOn(const NodeSpec& node, const Seeker& seeker, std::span<const Match> earlier);
    Outcome::Fault provisionOn(const NodeSpec& node, const ClaimState& claim) const;

    const Catalog& catalog_;
    std::vector<const ClaimState*> selected_; ///< Those that have a node already.
    std::vector<Seeker> seekers_;             ///< Smallest request first.
};

} // namespace numascape::scheduling::kube
