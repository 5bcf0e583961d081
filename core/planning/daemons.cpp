#include "core/planning/daemons.h"

namespace numascape {

std::vector<Pod> daemonPodsFor(std::span<const Pod> templates, const NodeSpec& node) {
    static const Symbol nameField{"metadata.name"};
    static const Symbol daemonSet{"DaemonSet"};
    std::vector<Pod> pods;
    for (const Pod& model : templates) {
        const auto repels = [&](const Taint& taint) {
            return taint.effect != TaintEffect::PreferNoSchedule && !model.spec->tolerates(taint);
        };
        if (!model.spec->selects(node.name, node.labels) || std::ranges::any_of(node.taints, repels))
            continue;
        PodSpec spec = *model.spec;
        spec.owner = {daemonSet, Symbol(model.name())};
        spec.nodeAffinity.required = {{NodeTerm{.fields = {{.key = nameField, .values = {node.name}}}}}};
        pods.push_back(makePod(std::string(model.name()) + "-" + node.name.str(), makePodSpec(std::move(spec))));
    }
    return pods;
}

} // namespace numascape
