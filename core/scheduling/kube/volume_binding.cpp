#include "core/scheduling/kube/plugins.h"
#include "core/scheduling/replicas.h"
#include "core/scheduling/selector_words.h"

namespace numascape::scheduling::kube {
namespace {

struct BoundClaim {
    Symbol name;
    const NodeAffinity* reach;
};

class VolumeFilter final : public Filter {
public:
    VolumeFilter(std::vector<BoundClaim> claims, const ClusterView& view) : claims_(std::move(claims)), view_(view) {}

    Fault check(NodeIndex index, Section* notes) override {
        const NodeSpec& node = view_.spec(index);
        for (const BoundClaim& claim : claims_) {
            if (claim.reach->allows(node.name, node.labels))
                continue;
            if (notes) {
                addNote(*notes,
                        phrase("scheduler", "The volume of the claim %1 cannot be reached from this node.")
                            .with(claim.name),
                        Tone::Bad);
                noteMismatch(*claim.reach->required, node, *notes);
            }
            return 1;
        }
        return noFault;
    }
    Rejection rejection(Fault /*fault*/, NodeIndex /*node*/) override {
        return {.reasons = {"node(s) didn't match PersistentVolume's node affinity"},
                .brief = phrase("scheduler", "volume elsewhere")};
    }

private:
    std::vector<BoundClaim> claims_;
    const ClusterView& view_;
};

std::unique_ptr<Filter> makeVolumeFilter(const Pod& pod, ClusterView& view) {
    std::vector<BoundClaim> claims;
    for (const Symbol claim : pod.spec->volumeClaims)
        if (const NodeAffinity* reach = volumeOf(*pod.spec, claim, view.catalog()))
            claims.push_back({claim, reach});
    return claims.empty() ? nullptr : std::make_unique<VolumeFilter>(std::move(claims), view);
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
