#include "core/scheduling/kube/plugins.h"
#include "core/scheduling/replicas.h"
#include "core/scheduling/selector_words.h"

namespace numascape::scheduling::kube {
namespace {

struct BoundClaim {
    Symbol name;
    const NodeAffinity* affinity;
};

class VolumeFilter final : public Filter {
public:
    VolumeFilter(std::vector<BoundClaim> claims, const Snapshot& snapshot)
        : claims_(std::move(claims)), snapshot_(snapshot) {}

    FailureCode check(NodeIndex index, Section* notes) override {
        const NodeSpec& node = snapshot_.spec(index);
        for (const BoundClaim& claim : claims_) {
            if (claim.affinity->allows(node.name, node.labels))
                continue;
            if (notes) {
                addNote(*notes,
                        phrase("scheduler", "The volume of the claim %1 cannot be reached from this node.")
                            .with(claim.name),
                        Tone::Bad);
                noteMismatch(*claim.affinity->required, node, *notes);
            }
            return 1;
        }
        return noFailure;
    }
    Rejection rejection(FailureCode /*failure*/, NodeIndex /*node*/) override {
        return {.reasons = {"node(s) didn't match PersistentVolume's node affinity"},
                .brief = phrase("scheduler", "volume elsewhere")};
    }

private:
    std::vector<BoundClaim> claims_;
    const Snapshot& snapshot_;
};

std::unique_ptr<Filter> makeVolumeFilter(const Pod& pod, Snapshot& snapshot) {
    std::vector<BoundClaim> claims;
    for (const Symbol claim : pod.spec->volumeClaims)
        if (const NodeAffinity* affinity = volumeOf(*pod.spec, claim, snapshot.catalog()))
            claims.push_back({claim, affinity});
    return claims.empty() ? nullptr : std::make_unique<VolumeFilter>(std::move(claims), snapshot);
}

} // namespace

PluginKind volumeBinding() {
    return {.name = "VolumeBinding",
            .title = phrase("scheduler", "Volumes"),
            .help = phrase("scheduler", "Holds pods to the nodes that can reach their bound volumes."),
            .standard = true,
            .configure = [](const Value& /*args*/) { return Plugin{.filter = makeVolumeFilter}; }};
}

} // namespace numascape::scheduling::kube
