#include "core/scheduling/dra/dynamic_resources.h"

#include "core/scheduling/dra/wording.h"
#include "core/scheduling/kube/claim_faults.h"
#include "core/scheduling/selector_words.h"

#include <algorithm>

namespace numascape::scheduling::dra {
namespace {

/// It only remembers, so it is as constant as the Snapshot's other indexes.
struct SharedAllocator {
    explicit SharedAllocator(const Snapshot& snapshot) : allocator(snapshot.catalog()) {}
    mutable Allocator allocator;
};

PodClaims claimsIn(Snapshot& snapshot, const Pod& pod) {
    return {pod, snapshot.derived<SharedAllocator>().allocator, snapshot.nodes(), snapshot.reservations()};
}

class DeviceFilter final : public Filter {
public:
    DeviceFilter(PodClaims claims, const Snapshot& snapshot)
        : claims_(std::move(claims)), obstacle_(obstacleBeforeSearch(claims_)), snapshot_(snapshot) {}

    FailureCode check(NodeIndex index, Section* notes) override {
        if (obstacle_) {
            if (notes)
                addNote(*notes, obstacle_->cause, Tone::Bad);
            return aborted;
        }
        const Node& node = snapshot_.node(index);
        const PodClaims::Attempt attempt = claims_.attemptOn(node);
        const SearchResult& result = attempt.answer.result;
        if (result.kind == SearchResult::Kind::Found)
            return checkReach(*node.spec, notes);
        if (notes)
            addNote(*notes,
                    result.aborts() ? obstacleIn(attempt, claims_, node.name()).cause : causeOf(attempt, claims_),
                    Tone::Bad);
        if (result.kind == SearchResult::Kind::Nothing)
            return firstShortfall + static_cast<FailureCode>(attempt.answer.shortfall.kind);
        return result.aborts() ? aborted : timedOut;
    }

    Rejection rejection(FailureCode failure, NodeIndex index) override {
        if (failure == aborted) {
            const Node& node = snapshot_.node(index);
            Obstacle obstacle = obstacle_ ? *obstacle_ : obstacleIn(claims_.attemptOn(node), claims_, node.name());
            return {.reasons = {std::move(obstacle.message)}, .brief = std::move(obstacle.brief)};
        }
        if (failure == elsewhere)
            return {.reasons = {"resourceclaim not available on the node"},
                    .brief = phrase("claims", "claim elsewhere")};
        if (failure == timedOut)
            return {.reasons = {"timed out trying to allocate devices"}, .brief = phrase("claims", "search given up")};
        return {.reasons = {"cannot allocate all claims"},
                .brief = briefOf(static_cast<Shortfall::Kind>(failure - firstShortfall))};
    }

private:
    static constexpr FailureCode aborted = 1;
    static constexpr FailureCode elsewhere = 2;
    static constexpr FailureCode timedOut = 3;
    static constexpr FailureCode firstShortfall = 4;

    FailureCode checkReach(const NodeSpec& node, Section* notes) const {
        const PodClaims::Entry* entry = claims_.outOfReach(node);
        if (entry && notes) {
            addNote(*notes,
                    phrase("claims", "Its claim %1 already has devices, which this node cannot reach.")
                        .with(entry->state.nameFor(claims_.pod())),
                    Tone::Bad);
            noteMismatch(*entry->allocated->reach.required, node, *notes);
        }
        return entry ? elsewhere : noFailure;
    }

    PodClaims claims_;
    std::optional<Obstacle> obstacle_;
    const Snapshot& snapshot_;
};

std::unique_ptr<Filter> makeDeviceFilter(const Pod& pod, Snapshot& snapshot) {
    if (pod.spec->resourceClaims.empty())
        return nullptr;
    PodClaims claims = claimsIn(snapshot, pod);
    return claims.entries().empty() ? nullptr : std::make_unique<DeviceFilter>(std::move(claims), snapshot);
}

/// The fault on the first node by name on which the filter ran and met one.
std::optional<Obstacle> obstacleInSearch(const PodClaims& claims, const Snapshot& snapshot, const Ranking& ranking) {
    for (NodeIndex index = 0; index < snapshot.size(); ++index) {
        if (ranking.nodes[index].feasible() || ranking.rejections[ranking.nodes[index].rejection].plugin != pluginName)
            continue;
        if (const PodClaims::Attempt attempt = claims.attemptOn(snapshot.node(index)); attempt.answer.result.aborts())
            return obstacleIn(attempt, claims, snapshot.node(index).name());
    }
    return std::nullopt;
}

void concludeClaims(const Pod& pod, Snapshot& snapshot, Ranking& ranking) {
    if (pod.spec->resourceClaims.empty())
        return;
    const PodClaims claims = claimsIn(snapshot, pod);
    std::optional<Obstacle> obstacle = obstacleBeforeSearch(claims);
    if (!obstacle)
        obstacle = obstacleInSearch(claims, snapshot, ranking);
    if (!obstacle) {
        ranking.claims.resize(snapshot.size());
        for (NodeIndex index = 0; index < snapshot.size(); ++index)
            if (ranking.nodes[index].feasible())
                ranking.claims[index] = claims.holdsOn(snapshot.node(index)).value_or(std::vector<ClaimHold>());
        return;
    }
    // The PreFilters of node affinity and of volumes run first.
    if (obstacle->stage == Obstacle::Stage::PreFilter &&
        (ranking.message.ends_with("terms conflict.") || kube::makeClaimFilter(pod, snapshot)))
        return;
    ranking = {.nodes = std::vector<Ranking::Entry>(snapshot.size(), {.rejection = 0}),
               .rejections = {{pluginName, {obstacle->message}, obstacle->brief}},
               .obstacle = obstacle->cause,
               .unchecked = std::move(ranking.unchecked)};
    ranking.message = obstacle->stage == Obstacle::Stage::PreFilter ? unavailableMessage(ranking, obstacle->message)
                                                                    : obstacle->message;
    if (!obstacle->unchecked.empty())
        ranking.unchecked.push_back(obstacle->unchecked);
}

/// An allocation that stood in the catalog for no other pod now ends with the pods that use it.
std::vector<Reservation> takeOverAllocations(const Pod& pod, NodeIndex /*node*/, const Cluster& cluster) {
    std::vector<Reservation> made;
    for (const DeviceClaimState& state : deviceClaimsOf(*pod.spec, *cluster.catalog))
        if (standingAllocationOf(state.key, *cluster.catalog, *cluster.reservations) &&
            std::ranges::all_of(state.claim->reservedFor, [&](Symbol other) { return other == pod.key; }))
            made.push_back({.kind = resourceClaimKind, .object = state.key, .outlasts = true});
    return made;
}

} // namespace

PluginKind dynamicResources() {
    return {.name = pluginName,
            .title = phrase("claims", "Resource claims"),
            .help = phrase("claims", "Holds pods to the nodes that have free devices for their resource claims."),
            .standard = true,
            .configure = [](const Value& /*args*/) {
                return Plugin{.filter = makeDeviceFilter, .finish = concludeClaims, .reserve = takeOverAllocations};
            }};
}

bool judgesNodesAlone(const Pod& pod, Snapshot& snapshot) {
    if (pod.spec->resourceClaims.empty())
        return true;
    const PodClaims claims = claimsIn(snapshot, pod);
    return !claims.readsOtherNodes() &&
           (claims.holdingEntry() || claims.optionWithoutClass() || !claims.mayAbortOn(snapshot.nodes()));
}

bool claimAlike(const PodSpec& left, const PodSpec& right, const Catalog& catalog) {
    const auto isOwn = [](const DeviceClaimState& state) {
        return state.standing == DeviceClaimState::Standing::Known && !state.entry->isShared() &&
               !(state.claim && state.claim->allocation);
    };
    return std::ranges::equal(deviceClaimsOf(left, catalog), deviceClaimsOf(right, catalog),
                              [&](const DeviceClaimState& one, const DeviceClaimState& other) {
                                  return isOwn(one) && isOwn(other) && *one.devices == *other.devices;
                              });
}

} // namespace numascape::scheduling::dra
