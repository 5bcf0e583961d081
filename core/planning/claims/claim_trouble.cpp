#include "core/planning/claims/claim_trouble.h"

#include "core/model/ranges.h"
#include "core/planning/admission.h"
#include "core/planning/claims/claim_edits.h"
#include "core/planning/claims/device_classes.h"
#include "core/planning/node_edits.h"
#include "core/planning/splits.h"
#include "core/scheduling/dra/dynamic_resources.h"
#include "core/scheduling/dra/wording.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace numascape {
namespace {

namespace dra = scheduling::dra;

std::int64_t freeGpusOn(const Node& node) {
    return node.allocatable.get(resource::claimedGpus) - node.requested.get(resource::claimedGpus);
}

bool comesFromClaims(const Ranking& ranking) {
    return !ranking.rejections.empty() && ranking.rejections.front().plugin == dra::pluginName;
}

/// A rejection's own brief stands beside the filter's name, and alone could be taken for one of a node selector.
Phrase obstacleBrief(const Ranking& ranking) {
    constexpr std::string_view beforeKey = "CEL runtime error: no such key: ";
    const std::size_t at = ranking.message.find(beforeKey);
    return at == std::string::npos ? phrase("claims", "resource claims: %1").with(ranking.rejections.front().brief)
                                   : phrase("claims", "selects by %1, which a device lacks")
                                         .with(ranking.message.substr(at + beforeKey.size()));
}

/// Of the nodes that the pod may use, the first with the most free GPUs: there a corrected claim is likeliest to fit.
std::optional<NodeIndex> roomiestFor(const Pod& pod, const Cluster& cluster) {
    std::optional<NodeIndex> roomiest;
    const auto roomOn = [&](NodeIndex index) {
        return std::pair(freeGpusOn(*cluster.nodes[index]), !cluster.nodes[index]->spec->slices.empty());
    };
    for (NodeIndex index = 0; index < cluster.nodes.size(); ++index)
        if (isOpenTo(*pod.spec, *cluster.nodes[index]->spec) && (!roomiest || roomOn(index) > roomOn(*roomiest)))
            roomiest = index;
    return roomiest;
}

std::optional<ClaimTrouble> farnessOf(const Pod& pod, const Cluster& cluster, const Ranking& ranking) {
    std::optional<std::pair<NodeIndex, Split>> firstFar;
    bool someNear = false;
    for (auto index = ranking.best.begin(); index != ranking.best.end() && (!firstFar || !someNear); ++index) {
        const Node& node = *cluster.nodes[*index];
        const Admission admission = probeScheduled(node, pod, *cluster.catalog);
        std::vector<Split> splits;
        if (admission.admitted() && !ranking.claims.empty())
            addClaimSplits(splits, pod, admission.grants, ranking.claims[*index], node);
        someNear |= splits.empty();
        if (!splits.empty() && !firstFar)
            firstFar.emplace(*index, splits.front());
    }
    if (!firstFar)
        return std::nullopt;
    Phrase cause =
        someNear ? phrase("claims", "There is room, but the scheduler may choose %1, where its CPUs would be far from "
                                    "its devices. %2")
                 : phrase("claims", "There is room, but on %1 its CPUs would be far from its devices. %2");
    return ClaimTrouble{ClaimTrouble::Kind::Far,
                        someNear ? phrase("claims", "may get CPUs far from its devices")
                                 : phrase("claims", "would get CPUs far from its devices"),
                        std::move(cause).with(cluster.nodes[firstFar->first]->name(), describe(firstFar->second).text),
                        firstFar->first};
}

/// Looks into why no node takes a pod whose claims are in order.
class ShortageFinder {
public:
    ShortageFinder(const Pod& pod, const Cluster& cluster, const Ranking& ranking)
        : pod_(pod), cluster_(cluster), ranking_(ranking), allocator_(*cluster.catalog), claims_(claimsOf(pod)) {
        // The claims' filter comes last, so a node that it turns down has passed all the others.
        for (NodeIndex index = 0; index < cluster.nodes.size(); ++index)
            if (!ranking.nodes[index].feasible())
                (rejectionOn(index).plugin == dra::pluginName ? lacking_ : others_).push_back(index);
    }

    std::optional<ClaimTrouble> find() {
        if (lacking_.empty() || dra::obstacleBeforeSearch(claims_))
            return std::nullopt;
        if (std::optional<ClaimTrouble> trouble = turnedDownDespiteDevices(true))
            return trouble;
        const NodeIndex nearest = *std::ranges::max_element(lacking_, {}, [this](NodeIndex index) {
            return std::pair(nearnessOf(index), freeGpusOn(*cluster_.nodes[index]));
        });
        if (nearnessOf(nearest) < dra::Shortfall::Kind::TooFewFree)
            if (std::optional<ClaimTrouble> trouble = turnedDownDespiteDevices(false))
                return trouble;
        if (std::optional<ClaimTrouble> trouble = tooFewTogether(nearest))
            return trouble;
        const Node& node = *cluster_.nodes[nearest];
        const dra::PodClaims::Entry* elsewhere = claims_.outOfReach(*node.spec);
        Phrase cause = elsewhere ? phrase("claims", "Its claim %1 already has devices, which none of the nodes that "
                                                    "it may use can reach.")
                                       .with(elsewhere->state.nameFor(pod_))
                                 : phrase("claims", "No node can give it its devices. %1 comes nearest. %2")
                                       .with(node.name(), dra::causeOf(claims_.attemptOn(node), claims_));
        return ClaimTrouble{.brief = rejectionOn(nearest).brief, .cause = std::move(cause), .node = nearest};
    }

private:
    dra::PodClaims claimsOf(const Pod& claimant) {
        return {claimant, allocator_, cluster_.nodes, *cluster_.reservations};
    }
    const Rejection& rejectionOn(NodeIndex index) const { return ranking_.rejections[ranking_.nodes[index].rejection]; }

    /// All nodes that would do if they were empty come equally near.
    dra::Shortfall::Kind nearnessOf(NodeIndex index) const {
        const Node& node = *cluster_.nodes[index];
        return claims_.outOfReach(*node.spec)
                   ? dra::Shortfall::Kind::NoneOfClass
                   : std::min(claims_.attemptOn(node).answer.shortfall.kind, dra::Shortfall::Kind::TooFewFree);
    }

    std::optional<ClaimTrouble> turnedDownDespiteDevices(bool amongOpenNodes) const {
        std::map<std::int32_t, std::vector<NodeIndex>> byRejection;
        for (const NodeIndex index : others_) {
            const Node& node = *cluster_.nodes[index];
            if (isOpenTo(*pod_.spec, *node.spec) == amongOpenNodes && claims_.holdsOn(node))
                byRejection[ranking_.nodes[index].rejection].push_back(index);
        }
        if (byRejection.empty())
            return std::nullopt;
        std::vector<Phrase> parts;
        parts.reserve(byRejection.size());
        for (const auto& [rejection, nodes] : byRejection)
            parts.push_back(phrase("planning", "%1 on %n node(s)", nullptr, std::ssize(nodes))
                                .with(ranking_.rejections[rejection].brief));
        const NodeIndex example =
            std::ranges::max_element(byRejection, {}, [](const auto& each) { return each.second.size(); })->second[0];
        return ClaimTrouble{
            .brief = phrase("claims", "%1 where its devices are").with(rejectionOn(example).brief),
            .cause = phrase("claims", "The nodes that could give it its devices turn it down for other reasons: %1.")
                         .with(listOf(std::move(parts))),
            .node = example};
    }

    /// The most of the bundle, short of all, that one node could give.
    std::int64_t mostOf(DeviceBundle bundle) {
        const std::int64_t wanted = std::min(bundle.count, bundle.limit() + 1);
        auto node = lacking_.begin();
        for (bundle.count = 1; bundle.count < wanted; ++bundle.count) {
            PodSpec spec = *pod_.spec;
            setClaim(spec, 0, claimFor(bundle));
            const Pod modest{pod_.key, makePodSpec(std::move(spec))};
            const dra::PodClaims fewer = claimsOf(modest);
            node = std::find_if(node, lacking_.end(),
                                [&](NodeIndex index) { return fewer.holdsOn(*cluster_.nodes[index]).has_value(); });
            if (node == lacking_.end())
                break;
        }
        return bundle.count - 1;
    }

    std::optional<ClaimTrouble> tooFewTogether(NodeIndex nearest) {
        if (pod_.spec->resourceClaims.size() != 1 || claims_.wants().claims.size() != 1)
            return std::nullopt;
        const DeviceClaim& claim = claims_.wants().claims.front();
        const std::optional<DeviceBundle> bundle = bundleIn(claim);
        const std::int64_t most = bundle ? mostOf(*bundle) : 0;
        if (most <= 0)
            return std::nullopt;
        const NodeDevice::Kind kind = kindOfClass(bundle->device.deviceClass, cluster_);
        const std::int64_t free = sumOf(lacking_, [&](NodeIndex index) { return freeGpusOn(*cluster_.nodes[index]); });
        Phrase cause =
            kind == NodeDevice::Kind::Gpu && free >= bundle->count
                ? phrase("claims",
                         "It claims %1. Although %3 {GPU is|GPUs are} free, no one node can give it more than %2.",
                         nullptr, free)
                : phrase("claims", "It claims %1, and no one node can give it more than %2.");
        const bool withNics = bundle->partner && kind == NodeDevice::Kind::Gpu &&
                              kindOfClass(bundle->partner->deviceClass, cluster_) == NodeDevice::Kind::Nic;
        Phrase asked = withNics          ? phrase("claims", "%n GPU(s) with {a NIC|NICs}", nullptr, bundle->count)
                       : bundle->partner ? phrase("claims", "%n pair(s) of devices", nullptr, bundle->count)
                                         : countedDevices(kind, bundle->count);
        return ClaimTrouble{.brief = phrase("claims", "claims %1; at most %2 would fit").with(std::move(asked), most),
                            .cause = std::move(cause).with(describeClaim(claim, cluster_), most, free),
                            .node = nearest};
    }

    const Pod& pod_;
    const Cluster& cluster_;
    const Ranking& ranking_;
    dra::Allocator allocator_;
    dra::PodClaims claims_;
    std::vector<NodeIndex> lacking_; ///< The nodes that lack only devices.
    std::vector<NodeIndex> others_;
};

} // namespace

std::optional<ClaimTrouble> claimTroubleOf(const Pod& pod, const Cluster& cluster, const Ranking& ranking) {
    if (pod.spec->resourceClaims.empty())
        return std::nullopt;
    if (!ranking.best.empty())
        return farnessOf(pod, cluster, ranking);
    if (ranking.obstacle.empty())
        return ShortageFinder(pod, cluster, ranking).find();
    if (!comesFromClaims(ranking))
        return std::nullopt;
    return ClaimTrouble{ClaimTrouble::Kind::Obstacle, obstacleBrief(ranking), ranking.obstacle,
                        roomiestFor(pod, cluster)};
}

bool hasClaimObstacle(const Ranking& ranking) {
    return !ranking.obstacle.empty() && comesFromClaims(ranking) && ranking.unchecked.empty();
}

} // namespace numascape
