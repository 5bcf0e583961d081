#include "core/model/claims.h"
#include "core/scheduling/kube/plugins.h"

#include <algorithm>

namespace numascape::scheduling::kube {
namespace {

bool disksClash(const InlineDisk& left, const InlineDisk& right) {
    if (left.kind != right.kind || left.id != right.id || left.pool != right.pool)
        return false;
    if (left.kind == InlineDisk::Kind::Rbd &&
        std::ranges::find_first_of(left.monitors, right.monitors) == left.monitors.end())
        return false;
    return left.kind == InlineDisk::Kind::AwsElasticBlockStore || !left.readOnly || !right.readOnly;
}

std::int64_t usesOfClaim(const PodSpec& spec, Symbol name) {
    return std::ranges::count_if(spec.volumeClaims,
                                 [&](const PodClaim& use) { return use.name == name && !use.isEphemeral(); });
}

class RestrictionFilter final : public Filter {
public:
    RestrictionFilter(const PodSpec& spec, const std::vector<Symbol>& soleClaims, Snapshot& snapshot)
        : spec_(spec), snapshot_(snapshot) {
        for (const Symbol name : soleClaims)
            users_[name] = 0;
        if (!users_.empty())
            for (const PodIndex::Group& group : snapshot.pods().groups())
                for (const auto [node, count] : group.places)
                    countUsers({node, count, group.spec.get()});
    }

    Scope scope() const override { return users_.empty() ? Scope::Node : Scope::Cluster; }
    void appendEquivalenceKey(NodeIndex node, std::vector<std::int64_t>& key) const override {
        key.push_back(findClash(node).first ? 1 : 0);
    }
    bool update(const PodMove& move) override {
        countUsers(move);
        return true;
    }
    /// kube-scheduler goes by the claim's name alone here, and only if it did not skip the pod.
    void suppose(const PodMove& move) override {
        if (claimsInUse() > 0 || !spec_.inlineDisks.empty())
            for (const auto& [name, count] : users_)
                supposed_ += move.count * usesOfClaim(*move.spec, name);
    }

    FailureCode check(NodeIndex node, Section* notes) override {
        if (const auto [disk, holder] = findClash(node); disk) {
            if (notes)
                addNote(*notes,
                        phrase("volumes", "It needs the disk %1, which %2 already uses here, and they cannot share it.")
                            .with(disk->id, holder->shortName()),
                        Tone::Bad);
            return diskTaken;
        }
        if (claimsInUse() + supposed_ <= 0)
            return noFailure;
        if (notes)
            addNote(*notes, whoUsesTheClaim(), Tone::Bad);
        return claimTaken;
    }
    Rejection rejection(FailureCode failure, NodeIndex /*node*/) override {
        if (failure == diskTaken)
            return {.reasons = {"node(s) had no available disk"},
                    .brief = phrase("volumes", "disk in use"),
                    .curable = true};
        return {.reasons = {"node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode "
                            "already in-use by another pod"},
                .brief = phrase("volumes", "volume in use"),
                .curable = true};
    }

private:
    static constexpr FailureCode diskTaken = 1;
    static constexpr FailureCode claimTaken = 2;

    void countUsers(const PodMove& move) {
        if (move.spec->namespaceName == spec_.namespaceName)
            for (const PodClaim& use : move.spec->volumeClaims)
                if (!use.isEphemeral() && users_.contains(use.name))
                    users_[use.name] += move.count;
    }

    std::int64_t claimsInUse() const {
        return std::ranges::count_if(users_, [](const auto& entry) { return entry.second > 0; });
    }

    std::pair<const InlineDisk*, const Pod*> findClash(NodeIndex node) const {
        for (const InlineDisk& disk : spec_.inlineDisks)
            for (const Resident& resident : snapshot_.node(node).residents)
                if (std::ranges::any_of(resident.pod.spec->inlineDisks,
                                        [&](const InlineDisk& held) { return disksClash(disk, held); }))
                    return {&disk, &resident.pod};
        return {};
    }

    Phrase whoUsesTheClaim() const {
        for (const auto& [name, count] : users_)
            for (const NodePtr& node : snapshot_.nodes())
                for (const Resident& resident : node->residents)
                    if (resident.pod.spec->namespaceName == spec_.namespaceName &&
                        usesOfClaim(*resident.pod.spec, name) > 0)
                        return phrase("volumes", "Its claim %1 is for one pod at a time (ReadWriteOncePod), and %2 "
                                                 "on %3 uses it.")
                            .with(name, resident.pod.shortName(), node->name());
        return phrase("volumes", "Its claim %1 is for one pod at a time (ReadWriteOncePod), and is in use.")
            .with(users_.begin()->first);
    }

    const PodSpec& spec_;
    const Snapshot& snapshot_;
    SymbolMap<std::int64_t> users_; ///< By claim that is for one pod at a time.
    std::int64_t supposed_ = 0;
};

std::unique_ptr<Filter> makeRestrictionFilter(const Pod& pod, Snapshot& snapshot) {
    std::vector<Symbol> soleClaims;
    for (const ClaimState& state : claimsOf(*pod.spec, snapshot.catalog()))
        if (state.isSoleUse())
            soleClaims.push_back(state.use->name);
    if (soleClaims.empty() && pod.spec->inlineDisks.empty())
        return nullptr;
    return std::make_unique<RestrictionFilter>(*pod.spec, soleClaims, snapshot);
}

} // namespace

PluginKind volumeRestrictions() {
    return {.name = "VolumeRestrictions",
            .title = phrase("volumes", "Sole use of volumes"),
            .help = phrase("volumes", "Keeps a second pod from a disk or a claim that cannot be shared."),
            .standard = true,
            .configure = [](const Value& /*args*/) { return Plugin{.filter = makeRestrictionFilter}; }};
}

} // namespace numascape::scheduling::kube
