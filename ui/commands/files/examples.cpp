#include "ui/commands/files/examples.h"

#include "core/text/words.h"
#include "ui/base/document/fleet.h"
#include "ui/base/document/opening.h"

namespace numascape::ui {

std::span<const Example> examples() {
    static const std::array all{Example{"tour", phrase("examples", "Kubelet and Katalyst nodes")},
                                Example{"katalyst", phrase("examples", "Katalyst: levels and pools")},
                                Example{"numa-aware", phrase("examples", "A scheduler that is blind to NUMA")},
                                Example{.id = "budgets",
                                        .title = phrase("examples", "Budgets: a drain that never ends"),
                                        .question = "planLoss"},
                                Example{"volcano", phrase("examples", "Volcano: a ledger of CPUs")},
                                Example{"cloudpods", phrase("examples", "Cloudpods: VMs on hosts")},
                                Example{"classic", phrase("examples", "Classic scoring")}};
    return all;
}

void openExample(Document& document, const Example& example) {
    document.open(builtInScenario(QStringLiteral(":/examples/%1.yaml").arg(QLatin1String(example.id))),
                  text::say(example.title));
    document.fleet().setShown(false);
    if (!document.pod() || document.nodeOfPod())
        selectFirstTemplate(document);
}

} // namespace numascape::ui
