#include "core/model/claims.h"
#include "core/scheduling/kube/plugins.h"
#include "core/scheduling/selector_words.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <string_view>

namespace numascape::scheduling::kube {
namespace {

/// The older two, then the newer two in the same order.
const std::array zoneLabels{Symbol("failure-domain.beta.kubernetes.io/zone"),
                            Symbol("failure-domain.beta.kubernetes.io/region"), Symbol("topology.kubernetes.io/zone"),
                            Symbol("topology.kubernetes.io/region")};

struct ZoneDemand {
    Symbol claim;
    Symbol volume;
    Requirement requirement;
    Symbol newerKey;
};

/// Empty for a list that has an empty entry, which kube-scheduler passes over.
std::vector<Symbol> zonesIn(std::string_view joined) {
    std::vector<Symbol> zones;
    for (const auto part : std::views::split(joined, std::string_view("__")))
        zones.emplace_back(std::string_view(part.begin(), part.end()));
    return std::ranges::any_of(zones, &Symbol::empty) ? std::vector<Symbol>() : zones;
}

class VolumeZoneFilter final : public Filter {
public:
    VolumeZoneFilter(std::vector<ZoneDemand> demands, const Snapshot& snapshot)
        : demands_(std::move(demands)), snapshot_(snapshot) {}

    FailureCode check(NodeIndex index, Section* notes) override {
        const NodeSpec& node = snapshot_.spec(index);
        if (std::ranges::none_of(zoneLabels, [&](Symbol key) { return node.labels.contains(key); }))
            return noFailure;
        for (const ZoneDemand& demand : demands_) {
            const Symbol key = node.labels.contains(demand.requirement.key) ? demand.requirement.key : demand.newerKey;
            if (demand.requirement.holdsFor(node.labels.find(key)))
                continue;
            if (notes) {
                addNote(*notes,
                        phrase("volumes", "Its claim %1 is bound to the volume %2, whose labels put it elsewhere.")
                            .with(demand.claim, demand.volume),
                        Tone::Bad);
                const NodeTerm term{.labels = {{{.key = key, .values = demand.requirement.values}}}};
                noteMismatch({&term, 1}, node, *notes);
            }
            return 1;
        }
        return noFailure;
    }
    Rejection rejection(FailureCode /*failure*/, NodeIndex /*node*/) override {
        return {.reasons = {"node(s) had no available volume zone"}, .brief = phrase("scheduler", "volume elsewhere")};
    }

private:
    std::vector<ZoneDemand> demands_;
    const Snapshot& snapshot_;
};

std::unique_ptr<Filter> makeVolumeZoneFilter(const Pod& pod, Snapshot& snapshot) {
    std::vector<ZoneDemand> demands;
    for (const ClaimState& state : claimsOf(*pod.spec, snapshot.catalog(), snapshot.reservations())) {
        if (!state.volume || state.use->isEphemeral())
            continue;
        for (std::size_t i = 0; i < zoneLabels.size(); ++i)
            if (std::vector<Symbol> zones = zonesIn(state.volume->labels.get(zoneLabels[i]).str()); !zones.empty())
                demands.push_back({state.use->name,
                                   state.volumeName,
                                   {.key = zoneLabels[i], .values = std::move(zones)},
                                   zoneLabels[2 + i % 2]});
    }
    return demands.empty() ? nullptr : std::make_unique<VolumeZoneFilter>(std::move(demands), snapshot);
}

} // namespace

PluginKind volumeZone() {
    return {.name = "VolumeZone",
            .title = phrase("volumes", "Volume zones"),
            .help = phrase("volumes", "Holds pods to the zones and regions that their volumes are labelled with."),
            .standard = true,
            .configure = [](const Value& /*args*/) { return Plugin{.filter = makeVolumeZoneFilter}; }};
}

} // namespace numascape::scheduling::kube
