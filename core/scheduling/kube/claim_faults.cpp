#include "core/scheduling/kube/claim_faults.h"

#include "core/model/claims.h"

#include <optional>
#include <string>

namespace numascape::scheduling::kube {
namespace {

struct ClaimFault {
    std::string reason;
    Phrase brief;
    Phrase cause;

    Rejection rejection() const { return {.plugin = "VolumeBinding", .reasons = {reason}, .brief = brief}; }
};

std::string claimInQuotes(const ClaimState& state) {
    return "persistentvolumeclaim \"" + state.use->name.str() + '"';
}

std::optional<ClaimFault> findAbsentClaim(const ClaimState& state, const Pod& pod) {
    if (state.standing != ClaimState::Standing::Missing || state.use->isEphemeral())
        return std::nullopt;
    return ClaimFault{claimInQuotes(state) + " not found", phrase("volumes", "claim missing"),
                      phrase("volumes", "It uses the claim %1, which does not exist in the namespace %2.")
                          .with(state.use->name, pod.spec->namespaceName)};
}

std::optional<ClaimFault> findUnusableClaim(const ClaimState& state, const Pod& pod) {
    const Symbol name = state.use->name;
    if (state.standing == ClaimState::Standing::Missing)
        return ClaimFault{"waiting for ephemeral volume controller to create the " + claimInQuotes(state),
                          phrase("volumes", "claim missing"),
                          phrase("volumes", "The claim %1 of its ephemeral volume has not been made yet.").with(name)};
    const VolumeClaim* claim = state.claim;
    if (claim && claim->phase == VolumeClaim::Phase::Lost)
        return ClaimFault{claimInQuotes(state) + " bound to non-existent persistentvolume \"" + claim->volume.str() +
                              '"',
                          phrase("volumes", "volume lost"),
                          phrase("volumes", "The claim %1 has lost its volume %2.").with(name, claim->volume)};
    if (claim && claim->deleting)
        return ClaimFault{claimInQuotes(state) + " is being deleted", phrase("volumes", "claim being deleted"),
                          phrase("volumes", "The claim %1 is being deleted.").with(name)};
    if (claim && !state.use->podUid.empty() && claim->ownerUid != state.use->podUid)
        return ClaimFault{
            "PVC " + state.key.str() + " was not created for pod " + pod.key.str() + " (pod is not owner)",
            phrase("volumes", "claim not its own"),
            phrase("volumes", "The claim %1 has the name that its ephemeral volume needs, but was not made for it.")
                .with(name)};
    return std::nullopt;
}

std::optional<ClaimFault> findUnboundClaim(const ClaimState& state, const Pod& /*pod*/) {
    if (state.standing != ClaimState::Standing::Immediate)
        return std::nullopt;
    const bool lacksClass = !state.className.empty() && !state.storageClass && state.volumeName.empty();
    return ClaimFault{
        "pod has unbound immediate PersistentVolumeClaims", phrase("volumes", "claim not bound"),
        lacksClass
            ? phrase("volumes", "The claim %1 has no volume, and its class %2 does not exist.")
                  .with(state.use->name, state.className)
            : phrase("volumes", "The claim %1 must be bound to a volume first, and is not yet.").with(state.use->name)};
}

std::optional<ClaimFault> findAbsentVolume(const ClaimState& state, const Pod& /*pod*/) {
    if (state.standing != ClaimState::Standing::Bound || state.volume || state.made || state.use->isEphemeral())
        return std::nullopt;
    return ClaimFault{"persistentvolume \"" + state.volumeName.str() + "\" not found",
                      phrase("volumes", "volume missing"),
                      phrase("volumes", "The claim %1 is bound to the volume %2, which does not exist.")
                          .with(state.use->name, state.volumeName)};
}

std::optional<ClaimFault> findClaimFault(const Pod& pod, const Snapshot& snapshot) {
    const std::vector<ClaimState> claims = claimsOf(*pod.spec, snapshot.catalog(), snapshot.reservations());
    for (const auto find : {findAbsentClaim, findUnusableClaim, findUnboundClaim, findAbsentVolume})
        for (const ClaimState& state : claims)
            if (auto fault = find(state, pod))
                return fault;
    return std::nullopt;
}

class ClaimFilter final : public Filter {
public:
    explicit ClaimFilter(ClaimFault fault) : fault_(std::move(fault)) {}

    FailureCode check(NodeIndex /*node*/, Section* notes) override {
        if (notes)
            addNote(*notes, fault_.cause, Tone::Bad);
        return 1;
    }
    Rejection rejection(FailureCode /*failure*/, NodeIndex /*node*/) override { return fault_.rejection(); }

private:
    ClaimFault fault_;
};

} // namespace

std::unique_ptr<Filter> makeClaimFilter(const Pod& pod, Snapshot& snapshot) {
    std::optional<ClaimFault> fault = findClaimFault(pod, snapshot);
    return fault ? std::make_unique<ClaimFilter>(*std::move(fault)) : nullptr;
}

void reportClaimFault(const Pod& pod, Snapshot& snapshot, Ranking& ranking) {
    // Node affinity is looked at first, and has already put its own fault in the message.
    if (!ranking.best.empty() || ranking.message.ends_with("terms conflict."))
        return;
    if (const std::optional<ClaimFault> fault = findClaimFault(pod, snapshot)) {
        ranking.rejections = {fault->rejection()};
        ranking.nodes.assign(ranking.nodes.size(), {.rejection = 0});
        ranking.preempting = Ranking::Preempting::No;
        ranking.message = unavailableMessage(ranking, fault->reason);
    }
}

} // namespace numascape::scheduling::kube
