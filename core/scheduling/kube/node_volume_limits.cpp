#include "core/model/claims.h"
#include "core/model/ranges.h"
#include "core/scheduling/kube/plugins.h"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>

namespace numascape::scheduling::kube {
namespace {

/// One of the volumes that a driver can attach to a node.
struct VolumeSlot {
    Symbol driver;
    Symbol handle; ///< Empty while there is no volume.
    Symbol claim;
    Symbol identity() const { return handle.empty() ? claim : handle; }
};

std::vector<VolumeSlot> slotsOf(std::span<const ClaimState> claims) {
    std::vector<VolumeSlot> slots;
    for (const ClaimState& state : claims)
        if (const Symbol driver = state.driver(); !driver.empty())
            slots.push_back({driver, state.volume ? state.volume->handle : Symbol(), state.key});
    return slots;
}

/// What no pod's arrival changes.
class SlotIndex {
public:
    struct Attached {
        VolumeSlot slot;
        bool followsPod = false;
    };

    explicit SlotIndex(const Snapshot& snapshot) : attached(snapshot.size()) {
        const Catalog& catalog = snapshot.catalog();
        for (NodeIndex node = 0; node < snapshot.size(); ++node)
            for (const auto& [driver, count] : snapshot.spec(node).volumeLimits)
                limitedDrivers.insert(driver);
        for (const auto& [name, attachment] : catalog.volumeAttachments) {
            const auto node = snapshot.indexOf(attachment.node);
            const Volume* volume = findIn(catalog.volumes, attachment.volume);
            if (node && volume && !volume->driver.empty())
                attached[*node].push_back({{attachment.driver, volume->handle, {}}, attachment.followsPod});
        }
    }

    const std::vector<VolumeSlot>& heldBy(const PodSpecPtr& spec, const Catalog& catalog) const {
        const auto [entry, isNew] = held_.try_emplace(spec);
        if (isNew)
            entry->second = slotsOf(heldClaimsOf(*spec, catalog));
        return entry->second;
    }

    std::unordered_set<Symbol> limitedDrivers;
    std::vector<std::vector<Attached>> attached; ///< By node.

private:
    mutable std::unordered_map<PodSpecPtr, std::vector<VolumeSlot>> held_;
};

std::int64_t claimsOfPod(const PodSpec& spec, Symbol /*resource*/) {
    return std::ssize(spec.volumeClaims);
}

class VolumeLimitFilter final : public Filter {
public:
    VolumeLimitFilter(std::vector<VolumeSlot> wanted, Snapshot& snapshot)
        : wanted_(std::move(wanted)), snapshot_(snapshot), index_(snapshot.derived<SlotIndex>()),
          claimsOnNode_(snapshot.sum(claimsOfPod)) {
        for (const Reservation& each : snapshot.reservations())
            if (const Volume* volume = each.volume.empty() ? nullptr : findIn(snapshot.catalog().volumes, each.volume))
                boundSince_[each.object] = {volume->driver, volume->handle, each.object};
    }

    /// A victim's volumes are still attached while the scheduler weighs evicting it.
    void suppose(const PodMove& move) override {
        if (move.spec->volumeClaims.empty())
            return;
        supposed_[move.spec] += move.count;
        if (supposed_[move.spec] == 0)
            supposed_.erase(move.spec);
    }

    FailureCode check(NodeIndex node, Section* notes) override {
        const std::int64_t most = claimsOnNode_[node] + std::ssize(index_.attached[node]) + std::ssize(wanted_);
        for (const auto& [driver, limit] : snapshot_.spec(node).volumeLimits) {
            if (most <= limit)
                continue;
            const auto [taken, added] = count(node, driver);
            if (added.empty() || taken + std::ssize(added) <= limit)
                continue;
            if (notes)
                addNote(*notes,
                        phrase("volumes",
                               "The driver %1 can attach %n volume(s) to this node, which has %2 already. The pod "
                               "would add %3.",
                               nullptr, limit)
                            .with(driver, taken, listOf({added.begin(), added.end()})),
                        Tone::Bad);
            return 1;
        }
        return noFailure;
    }
    Rejection rejection(FailureCode /*failure*/, NodeIndex /*node*/) override {
        return {.reasons = {"node(s) exceed max volume count"},
                .brief = phrase("volumes", "too many volumes"),
                .curable = true};
    }

private:
    /// How many of the driver's slots are taken, and the names of the pod's claims that need another.
    std::pair<std::int64_t, std::vector<std::string>> count(NodeIndex node, Symbol driver) const {
        std::unordered_set<Symbol> taken;
        for (const Resident& resident : snapshot_.node(node).residents) {
            if (resident.pod.spec->volumeClaims.empty())
                continue;
            for (const VolumeSlot& held : index_.heldBy(resident.pod.spec, snapshot_.catalog())) {
                const auto bound = boundSince_.find(held.claim);
                if (const VolumeSlot& slot = bound == boundSince_.end() ? held : bound->second; slot.driver == driver)
                    taken.insert(slot.identity());
            }
        }
        std::vector<std::string> added;
        std::unordered_set<Symbol> seen;
        for (const VolumeSlot& slot : wanted_)
            if (slot.driver == driver && !taken.contains(slot.identity()) && seen.insert(slot.identity()).second)
                added.push_back(slot.claim.str().substr(slot.claim.str().find('/') + 1));
        for (const auto& [slot, followsPod] : index_.attached[node])
            if (slot.driver == driver && (!followsPod || isOfVictim(slot)))
                taken.insert(slot.identity());
        return {std::ssize(taken), std::move(added)};
    }

    bool isOfVictim(const VolumeSlot& attached) const {
        return std::ranges::any_of(supposed_, [&](const auto& entry) {
            return entry.second < 0 && std::ranges::count(slotsOf(heldClaimsOf(*entry.first, snapshot_.catalog())),
                                                          attached.handle, &VolumeSlot::handle) > 0;
        });
    }

    std::vector<VolumeSlot> wanted_;
    const Snapshot& snapshot_;
    const SlotIndex& index_;
    const Column& claimsOnNode_;
    std::unordered_map<Symbol, VolumeSlot> boundSince_; ///< By claim that was given a volume in this scenario.
    std::map<const PodSpec*, std::int64_t> supposed_;
};

std::unique_ptr<Filter> makeVolumeLimitFilter(const Pod& pod, Snapshot& snapshot) {
    if (pod.spec->volumeClaims.empty())
        return nullptr;
    std::vector<VolumeSlot> wanted = slotsOf(claimsOf(*pod.spec, snapshot.catalog(), snapshot.reservations()));
    std::erase_if(wanted, [&](const VolumeSlot& slot) { return !limitsVolumesOf(slot.driver, snapshot); });
    return wanted.empty() ? nullptr : std::make_unique<VolumeLimitFilter>(std::move(wanted), snapshot);
}

} // namespace

bool limitsVolumesOf(Symbol driver, Snapshot& snapshot) {
    return snapshot.derived<SlotIndex>().limitedDrivers.contains(driver);
}

PluginKind nodeVolumeLimits() {
    return {.name = "NodeVolumeLimits",
            .title = phrase("volumes", "Attach limits"),
            .help = phrase("volumes", "Keeps a node within the number of volumes that each driver can attach to it."),
            .standard = true,
            .configure = [](const Value& /*args*/) { return Plugin{.filter = makeVolumeLimitFilter}; }};
}

} // namespace numascape::scheduling::kube
