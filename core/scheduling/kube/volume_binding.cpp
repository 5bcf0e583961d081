#include "core/scheduling/kube/claim_faults.h"
#include "core/scheduling/kube/plugins.h"
#include "core/scheduling/kube/volume_binder.h"
#include "core/scheduling/selector_words.h"

namespace numascape::scheduling::kube {
namespace {

class VolumeFilter final : public Filter {
public:
    VolumeFilter(const Pod& pod, const Snapshot& snapshot)
        : claims_(claimsOf(*pod.spec, snapshot.catalog(), snapshot.reservations())),
          binder_(claims_, snapshot.catalog(), snapshot.reservations()), snapshot_(snapshot) {}

    FailureCode check(NodeIndex index, Section* notes) override {
        const NodeSpec& node = snapshot_.spec(index);
        const FailureCode bound = checkBound(node, notes);
        const VolumeBinder::Outcome outcome = binder_.on(node);
        if (notes)
            noteOutcome(outcome, node, *notes);
        if (outcome.fault == Fault::None)
            return bound;
        return bound | (outcome.fault == Fault::NoRoom ? noRoom : cannotBind);
    }
    Rejection rejection(FailureCode failure, NodeIndex /*node*/) override {
        Rejection why;
        const auto add = [&](FailureCode part, const char* reason, Phrase brief) {
            if ((failure & part) == 0)
                return;
            why.reasons.emplace_back(reason);
            if (why.brief.empty())
                why.brief = std::move(brief);
        };
        add(elsewhere, "node(s) didn't match PersistentVolume's node affinity",
            phrase("scheduler", "volume elsewhere"));
        add(cannotBind, "node(s) didn't find available persistent volumes to bind",
            phrase("volumes", "no volume here"));
        add(noRoom, "node(s) did not have enough free storage", phrase("volumes", "not enough storage"));
        add(gone, "node(s) unavailable due to one or more pvc(s) bound to non-existent pv(s)",
            phrase("volumes", "volume missing"));
        return why;
    }

private:
    using Fault = VolumeBinder::Outcome::Fault;
    static constexpr FailureCode elsewhere = 1;
    static constexpr FailureCode cannotBind = 2;
    static constexpr FailureCode noRoom = 4;
    static constexpr FailureCode gone = 8;

    FailureCode checkBound(const NodeSpec& node, Section* notes) const {
        for (const ClaimState& state : claims_) {
            if (state.standing != ClaimState::Standing::Bound)
                continue;
            const FailureCode failure = state.made ? checkMade(state, node, notes) : checkVolume(state, node, notes);
            if (failure != noFailure)
                return failure;
        }
        return noFailure;
    }

    static FailureCode checkVolume(const ClaimState& state, const NodeSpec& node, Section* notes) {
        if (state.volume && state.volume->nodeAffinity.allows(node.name, node.labels))
            return noFailure;
        if (notes && state.volume) {
            addNote(*notes,
                    phrase("volumes", "Its claim %1 is bound to the volume %2, which this node cannot reach.")
                        .with(state.use->name, state.volumeName),
                    Tone::Bad);
            noteMismatch(*state.volume->nodeAffinity.required, node, *notes);
        } else if (notes) {
            addNote(*notes,
                    phrase("volumes", "The claim %1 is bound to the volume %2, which does not exist.")
                        .with(state.use->name, state.volumeName),
                    Tone::Bad);
        }
        return state.volume ? elsewhere : gone;
    }

    static FailureCode checkMade(const ClaimState& state, const NodeSpec& node, Section* notes) {
        const Reservation& made = *state.made;
        if (made.reach.empty() || node.labels.get(made.reach) == made.place)
            return noFailure;
        if (notes)
            addNote(*notes,
                    phrase("volumes", "The volume of its claim %1 was made on %2, and stays where %3 is %4.")
                        .with(state.use->name, made.node, shortKey(made.reach), made.place),
                    Tone::Bad);
        return elsewhere;
    }

    void noteOutcome(const VolumeBinder::Outcome& outcome, const NodeSpec& node, Section& notes) const {
        for (const auto& [state, volume] : outcome.matches)
            addNote(notes, volume.empty()
                               ? phrase("volumes", "The claim %1 gets a new volume of %2, of the class %3.")
                                     .with(state->use->name, Bytes{state->request->size.units()}, state->className)
                               : phrase("volumes", "The claim %1 gets the volume %2.").with(state->use->name, volume));
        if (outcome.fault == Fault::None)
            return;
        addNote(notes, causeOf(outcome.fault, *outcome.claim, node), Tone::Bad);
        if (outcome.fault == Fault::Topology)
            noteMismatch(outcome.claim->storageClass->allowedTopologies, node, notes);
    }

    Phrase causeOf(Fault fault, const ClaimState& state, const NodeSpec& node) const {
        const Symbol name = state.use->name;
        const Bytes size{state.request->size.units()};
        if (fault == Fault::OtherNode)
            return phrase("volumes", "The volume of its claim %1 is being made for the node %2.")
                .with(name, state.selectedNode);
        if (fault == Fault::NoVolume)
            return phrase("volumes", "Its claim %1 needs a free volume of %2 or more, of the class %3. This node "
                                     "reaches none that suits it, and the class makes no new ones.")
                .with(name, size, state.className);
        if (fault == Fault::Topology)
            return phrase("volumes", "Its claim %1 needs a new volume, and the class %2 makes none for this node.")
                .with(name, state.className);
        return phrase("volumes", "Its claim %1 needs a new volume of %2, and the class %3 has room for %4 here.")
            .with(name, size, state.className, Bytes{binder_.roomOn(node, state).value_or(Quantity()).units()});
    }

    std::vector<ClaimState> claims_;
    VolumeBinder binder_;
    const Snapshot& snapshot_;
};

std::unique_ptr<Filter> makeVolumeFilter(const Pod& pod, Snapshot& snapshot) {
    return pod.spec->volumeClaims.empty() ? nullptr : std::make_unique<VolumeFilter>(pod, snapshot);
}

/// Only a driver knows from where its volumes can be reached. Those that track capacity are mostly local, and so are
/// those whose class has made a volume for one host.
bool makesLocalVolumes(const ClaimState& state, const Catalog& catalog) {
    if (tracksCapacity(*state.storageClass, catalog))
        return true;
    const auto made = std::ranges::find_if(catalog.volumes, [&](const auto& entry) {
        return entry.second.storageClass == state.className && entry.second.phase == Volume::Phase::Bound;
    });
    if (made == catalog.volumes.end())
        return false;
    const auto& terms = made->second.nodeAffinity.required;
    return terms && terms->size() == 1 &&
           std::ranges::count(terms->front().labels.requirements, label::hostname, &Requirement::key) > 0;
}

std::vector<Reservation> reserveVolumes(const Pod& pod, NodeIndex index, const Cluster& cluster) {
    const Catalog& catalog = *cluster.catalog;
    const NodeSpec& node = *cluster.nodes[index]->spec;
    const std::vector<ClaimState> claims = claimsOf(*pod.spec, catalog, *cluster.reservations);
    const VolumeBinder::Outcome outcome = VolumeBinder(claims, catalog, *cluster.reservations).on(node);
    std::vector<Reservation> made;
    for (const auto& [state, volume] : outcome.matches) {
        // No other pod can use an ephemeral claim, and one that has a node keeps it.
        if (volume.empty() && (state->use->isEphemeral() || !state->selectedNode.empty()))
            continue;
        const Symbol reach = volume.empty() && makesLocalVolumes(*state, catalog) ? label::hostname : label::zone;
        const Symbol place = volume.empty() ? node.labels.get(reach) : Symbol();
        made.push_back({.pod = pod.key,
                        .kind = volumeClaimKind,
                        .object = state->key,
                        .outlasts = !state->use->isEphemeral(),
                        .volume = volume,
                        .node = node.name,
                        .reach = place.empty() ? Symbol() : reach,
                        .place = place});
    }
    return made;
}

} // namespace

PluginKind volumeBinding() {
    return {.name = "VolumeBinding",
            .title = phrase("scheduler", "Volumes"),
            .help = phrase("volumes", "Holds pods to the nodes that reach their volumes, or where they can get some."),
            .standard = true,
            .configure = [](const Value& /*args*/) {
                return Plugin{.filter = makeVolumeFilter,
                              .preFilter = makeClaimFilter,
                              .preFilterTitle = phrase("volumes", "Volume claims"),
                              .finish = reportClaimFault,
                              .reserve = reserveVolumes};
            }};
}

} // namespace numascape::scheduling::kube
