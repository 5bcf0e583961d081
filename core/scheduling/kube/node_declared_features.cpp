#include "core/model/version_rules.h"
#include "core/scheduling/kube/plugins.h"

namespace numascape::scheduling::kube {
namespace {

class DeclaredFeatureFilter final : public Filter {
public:
    explicit DeclaredFeatureFilter(const Snapshot& snapshot) : snapshot_(snapshot) {}

    FailureCode check(NodeIndex index, Section* notes) override {
        const NodeSpec& node = snapshot_.spec(index);
        if (node.declaresRestartAll.value_or(applies(VersionRule::DeclaredFeatures, node.kubeletVersion)))
            return noFailure;
        if (notes)
            addNote(*notes,
                    phrase("scheduler", "The pod has a RestartAllContainers rule, and the node's kubelet, of version "
                                        "%1, does not declare that it can follow one.")
                        .with(node.kubeletVersion.str()),
                    Tone::Bad);
        return 1;
    }
    Rejection rejection(FailureCode /*failure*/, NodeIndex /*node*/) override {
        return {.reasons = {"node(s) didn't match Pod's required features"},
                .brief = phrase("scheduler", "feature missing")};
    }

private:
    const Snapshot& snapshot_;
};

std::unique_ptr<Filter> makeDeclaredFeatureFilter(const Pod& pod, Snapshot& snapshot) {
    return pod.spec->restartsAllContainers && applies(VersionRule::DeclaredFeatures, snapshot.version())
               ? std::make_unique<DeclaredFeatureFilter>(snapshot)
               : nullptr;
}

} // namespace

PluginKind nodeDeclaredFeatures() {
    return {.name = "NodeDeclaredFeatures",
            .title = phrase("scheduler", "Declared features"),
            .help = phrase("scheduler", "Keeps pods off nodes whose kubelet lacks a feature that they need."),
            .standard = true,
            .since = {1, infoOf(VersionRule::DeclaredFeatures).first},
            .configure = [](const Value& /*args*/) { return Plugin{.filter = makeDeclaredFeatureFilter}; }};
}

} // namespace numascape::scheduling::kube
