#include "core/io/inference/inference.h"
#include "core/model/ranges.h"
#include "core/planning/engine.h"

#include <unordered_map>

namespace numascape::io {

void compareVerdicts(const Assembly& assembly, Cluster& cluster) {
    // The real scheduler never saw a node that was written by hand.
    if (std::ranges::any_of(assembly.inventory.all<NodeObject>(), [](const auto& node) { return !node.origin.stored; }))
        return;
    const Catalog& known = *cluster.catalog;
    std::optional<Engine> engine;
    std::unordered_map<const PodSpec*, bool> fitting;
    std::map<Symbol, Symbol> unexplained;
    for (const Pod& pod : *cluster.pending) {
        const auto* stated = assembly.inventory.find<PodObject>(pod.key);
        const Symbol* earlier =
            known.gapHas(InputGap::Kind::Unexplained, pod.key) ? findIn(known.schedulerMessages, pod.key) : nullptr;
        const Symbol message = stated ? stated->content.schedulerMessage : earlier ? *earlier : Symbol();
        // A pod that is nominated only waits for its victims to end.
        if (message.empty() || !pod.nominatedNode().empty())
            continue;
        assembly.progress.check();
        const auto [fits, isNew] = fitting.try_emplace(pod.spec.get());
        if (isNew)
            fits->second = !(engine ? *engine : engine.emplace(cluster)).rank(pod).best.empty();
        if (fits->second)
            unexplained[pod.key] = message;
    }
    if (unexplained == known.schedulerMessages)
        return;
    auto catalog = std::make_shared<Catalog>(known);
    catalog->setGap(InputGap::Kind::Unexplained, mapped(unexplained, [](const auto& each) { return each.first; }));
    catalog->schedulerMessages = std::move(unexplained);
    engine.reset();
    cluster.catalog = std::move(catalog);
}

} // namespace numascape::io
