#include "core/planning/claims/stranded_gpus.h"

#include "core/planning/node_edits.h"
#include "core/scheduling/dra/wording.h"

#include <algorithm>
#include <deque>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

namespace numascape {
namespace {

namespace dra = scheduling::dra;

/// How near a GPU comes to being given to a claim, the nearest last.
struct Prospect {
    enum class Kind { NoClass, Selector, Taint, NoAttribute, NoPartner, TooFew, Usable };

    Kind kind = Kind::NoClass;
    Symbol attribute;
    Symbol partner;
    auto operator<=>(const Prospect&) const = default;
};

Phrase reasonOf(const Prospect& prospect) {
    switch (prospect.kind) {
    case Prospect::Kind::NoClass:
        return phrase("claims", "The claims ask for devices of other classes.");
    case Prospect::Kind::Selector:
        return phrase("claims", "The claims' selectors ask for something else.");
    case Prospect::Kind::Taint:
        return phrase("claims", "The claims do not tolerate a taint of the device.");
    case Prospect::Kind::NoAttribute:
        return phrase("claims", "The driver states no %1, which the claims' constraints need.")
            .with(prospect.attribute);
    case Prospect::Kind::NoPartner:
        return phrase("claims", "The claims need more free devices of the class %1 on the same %2.")
            .with(prospect.partner, dra::attributeTitle(prospect.attribute));
    case Prospect::Kind::TooFew:
    case Prospect::Kind::Usable:
        break;
    }
    return phrase("claims", "No claim can get all that it needs on this node.");
}

Prospect prospectOf(const dra::Hindrance& hindrance, const dra::Wants& wants, bool claimFits) {
    using enum dra::Hindrance::Kind;
    if (hindrance.kind == None)
        return {claimFits ? Prospect::Kind::Usable : Prospect::Kind::TooFew};
    if (hindrance.kind == NoAttribute)
        return {Prospect::Kind::NoAttribute, wants.constraints[hindrance.constraint].asked->attribute};
    if (hindrance.kind == NoPartner)
        return {Prospect::Kind::NoPartner, wants.constraints[hindrance.constraint].asked->attribute,
                wants.options[wants.requests[hindrance.request].firstOption].asked->deviceClass};
    return {hindrance.kind == OtherClass ? Prospect::Kind::NoClass
            : hindrance.kind == Taint    ? Prospect::Kind::Taint
                                         : Prospect::Kind::Selector};
}

class StrandedFinder {
public:
    explicit StrandedFinder(const Cluster& cluster) : cluster_(cluster), allocator_(*cluster.catalog) {
        for (const Pod& pod : *cluster.pending)
            note(pod, true);
        for (const NodePtr& node : cluster.nodes)
            for (const Resident& resident : node->residents)
                note(resident.pod, false);
    }

    /// With `waiting`, only pending pods count, unless none of them wants any of the free GPUs.
    std::vector<StrandedGpus> on(NodeIndex index, bool waiting) {
        const Node& node = *cluster_.nodes[index];
        Prospects prospects;
        bool anyClaimant = false;
        for (const Claimant& claimant : claimants_) {
            if ((waiting && !claimant.waits) || !isOpenTo(*claimant.pod.spec, *node.spec))
                continue;
            if (!std::exchange(anyClaimant, true))
                prospects = freeGpusOf(*claimant.claims, node);
            weigh(*claimant.claims, node, prospects);
        }
        std::map<Prospect, std::vector<Symbol>> groups;
        for (const auto& [gpu, entry] : prospects)
            groups[entry.second].push_back(entry.first);
        const auto isUnwanted = [](const auto& group) { return group.first.kind <= Prospect::Kind::Selector; };
        if (waiting && std::ranges::all_of(groups, isUnwanted))
            return on(index, false);
        // Pods that claim only other kinds of device say nothing about GPUs, which a device plugin may offer too.
        if (groups.size() == 1 && groups.begin()->first.kind == Prospect::Kind::NoClass)
            return {};

        std::vector<StrandedGpus> found;
        for (auto& [prospect, names] : groups) {
            if (prospect.kind == Prospect::Kind::Usable)
                continue;
            std::ranges::sort(names);
            Phrase text = waiting
                              ? phrase("claims", "%1 {is|are} free, but no waiting pod's claim can use {it|them}. %2",
                                       nullptr, std::ssize(names))
                              : phrase("claims", "%1 {is|are} free, but no pod's claim could use {it|them}. %2",
                                       nullptr, std::ssize(names));
            found.push_back({index, names, waiting,
                             std::move(text).with(listOf({names.begin(), names.end()}), reasonOf(prospect))});
        }
        return found;
    }

private:
    /// Stands for all the pods that claim the same on the same nodes.
    struct Claimant {
        Pod pod;
        bool waits = false;
        std::optional<dra::PodClaims> claims;
    };
    /// By pool and physical GPU: the name of its first device, and its best prospect so far.
    using Prospects = std::map<std::pair<Symbol, Symbol>, std::pair<Symbol, Prospect>>;

    static std::pair<Symbol, Symbol> gpuOf(const DeviceOffer::Entry& offered) {
        return {offered.id.pool, offered.device->gpu()};
    }

    void note(const Pod& pod, bool waits) {
        std::vector<PodResourceClaim> anew;
        for (const DeviceClaimState& state : deviceClaimsOf(*pod.spec, *cluster_.catalog))
            if (state.standing == DeviceClaimState::Standing::Known)
                anew.push_back({.name = state.entry->name, .devices = *state.devices});
        const auto placeOf = [](const PodSpec& spec) {
            return std::tie(spec.nodeSelector, spec.nodeAffinity.required, spec.tolerations);
        };
        if (anew.empty() || std::ranges::any_of(claimants_, [&](const Claimant& known) {
                return placeOf(*known.pod.spec) == placeOf(*pod.spec) && known.pod.spec->resourceClaims == anew;
            }))
            return;
        PodSpec spec = *pod.spec;
        spec.resourceClaims = std::move(anew);
        Claimant& added = claimants_.emplace_back(Claimant{{pod.key, makePodSpec(std::move(spec))}, waits});
        if (added.claims.emplace(added.pod, allocator_, cluster_.nodes, *cluster_.reservations).optionWithoutClass())
            claimants_.pop_back();
    }

    Prospects freeGpusOf(const dra::PodClaims& anyClaims, const Node& node) {
        const std::vector<DeviceOffer::Entry>& offered = allocator_.offerOn(node).devices;
        Prospects free;
        for (const DeviceOffer::Entry& entry : offered)
            if (!entry.device->gpu().empty() && !entry.slice->nodeName.empty())
                free.try_emplace(gpuOf(entry), entry.id.device, Prospect{});
        anyClaims.forEachHolder(node, [&](std::size_t position, const dra::PodClaims::Holder& holder) {
            if (!holder.device->adminAccess)
                free.erase(gpuOf(offered[position]));
        });
        return free;
    }

    static void weigh(const dra::PodClaims& claims, const Node& node, Prospects& prospects) {
        const auto isUsable = [](const auto& each) { return each.second.second.kind == Prospect::Kind::Usable; };
        if (std::ranges::all_of(prospects, isUsable))
            return;
        const dra::PodClaims::Attempt attempt = claims.attemptOn(node);
        const dra::SearchResult& result = attempt.answer.result;
        const dra::Wants& wants = claims.wants();
        // Where the answer cannot be known, nothing is called stranded.
        const bool isUnknown = result.kind == dra::SearchResult::Kind::TimedOut ||
                               (result.aborts() && !dra::obstacleIn(attempt, claims, node.name()).unchecked.empty());
        if (result.aborts() && !isUnknown)
            return;
        const auto hindrances = dra::hindrancesOf(wants, attempt.problem, attempt.use);
        for (std::size_t device = 0; device < attempt.offer.devices.size(); ++device) {
            const auto gpu = prospects.find(gpuOf(attempt.offer.devices[device]));
            for (std::size_t option = 0; gpu != prospects.end() && option < hindrances.size(); ++option) {
                Prospect& best = gpu->second.second;
                if (isUnknown)
                    best = {Prospect::Kind::Usable};
                else if (!wants.options[option].asked->adminAccess)
                    best = std::max(best, prospectOf(hindrances[option][device], wants,
                                                     result.kind == dra::SearchResult::Kind::Found));
            }
        }
    }

    const Cluster& cluster_;
    dra::Allocator allocator_;
    std::deque<Claimant> claimants_; ///< Those that wait come first. Their claims refer to their pods.
};

} // namespace

std::vector<StrandedGpus> findStrandedGpus(const Cluster& cluster, bool somePodLacksDevices, Progress& progress) {
    std::vector<StrandedGpus> found;
    std::optional<StrandedFinder> finder;
    for (NodeIndex index = 0; index < cluster.nodes.size(); ++index) {
        const Node& node = *cluster.nodes[index];
        if (node.allocatable.get(resource::claimedGpus) <= node.requested.get(resource::claimedGpus))
            continue;
        progress.check();
        if (!finder)
            finder.emplace(cluster);
        for (StrandedGpus& each : finder->on(index, somePodLacksDevices))
            found.push_back(std::move(each));
    }
    return found;
}

} // namespace numascape
