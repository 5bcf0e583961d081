#include "ui/commands/files/examples.h"

#include "core/questions/upgrade_question.h"
#include "core/text/words.h"
#include "ui/base/document/fleet.h"
#include "ui/base/document/opening.h"

namespace numascape::ui {

std::span<const Example> examples() {
    static const std::array all{
        Example{"tour", phrase("examples", "Kubelet and Katalyst nodes")},
        Example{"katalyst", phrase("examples", "Katalyst: levels and pools")},
        Example{"numa-aware", phrase("examples", "A scheduler that is blind to NUMA")},
        Example{
            .id = "budgets", .title = phrase("examples", "Budgets: a drain that never ends"), .question = lossQuestion},
        Example{.id = "versions",
                .title = phrase("examples", "Versions: half way through an upgrade"),
                .question = upgradeQuestion,
                .hint = phrase(
                    "examples",
                    "Close the planner, and select each node to see how the old and the new ones treat analytics-1.")},
        Example{
            .id = "resize",
            .title = phrase("examples", "Pods that are being resized"),
            .hint = phrase(
                "examples",
                "By their specs, node-01 has room and node-02 has none. Select each to see why it is the other way round.")},
        Example{.id = "preemption",
                .title = phrase("examples", "Preemption: evicting in vain"),
                .hint = phrase("examples",
                               "No node has room. Drag the pending pod over each, to see who would be evicted.")},
        Example{.id = "volumes",
                .title = phrase("examples", "Volumes: zones and attach limits"),
                .hint =
                    phrase("examples",
                           "Every node has room. Select database, and then each node, to see what its volume allows.")},
        Example{.id = "quota",
                .title = phrase("examples", "Quota: the limit is not the nodes"),
                .hint = phrase("examples",
                               "Every node has room. Take a worker off its node, and the quota lets worker-3 in.")},
        Example{"volcano", phrase("examples", "Volcano: a ledger of CPUs")},
        Example{"cloudpods", phrase("examples", "Cloudpods: VMs on hosts")},
        Example{"classic", phrase("examples", "Classic scoring")}};
    return all;
}

void openExample(Document& document, const Example& example) {
    document.open(builtInScenario(QStringLiteral(":/examples/%1.yaml").arg(QLatin1String(example.id))),
                  text::say(example.title));
    document.fleet().setShown(false);
    if (const ClusterPtr cluster = document.cluster(); !document.pod() && !cluster->pending->empty())
        document.selectPod(cluster->pending->front());
    else if (!document.pod() || document.nodeOfPod())
        selectFirstTemplate(document);
    if (!example.hint.empty())
        document.announce(text::say(example.hint));
}

} // namespace numascape::ui
