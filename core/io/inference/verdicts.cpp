#include "core/io/inference/inference.h"
#include "core/model/ranges.h"
#include "core/planning/engine.h"

#include <unordered_map>

namespace numascape::io {

void compareVerdicts(const Assembly& assembly, Cluster& cluster) {
    const Catalog& known = *cluster.catalog;
    // The real scheduler never saw a node that was written by hand.
    const auto hasRealNode = [&](const Ranking& ranking) {
        for (NodeIndex index = 0; index < cluster.nodes.size(); ++index)
            if (ranking.nodes[index].feasible())
                if (const auto* stated = assembly.inventory.find<NodeObject>(cluster.nodes[index]->name());
                    !stated || stated->origin.stored)
                    return true;
        return false;
    };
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
            fits->second = hasRealNode((engine ? *engine : engine.emplace(cluster)).rank(pod));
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
