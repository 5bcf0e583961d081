#include "ui/base/document/evicting.h"

#include "core/planning/changes/replicas.h"
#include "core/planning/engine.h"
#include "core/planning/preemption_explanation.h"
#include "core/planning/victims.h"
#include "core/text/short_names.h"
#include "core/text/words.h"

#include <QStringList>

#include <algorithm>
#include <unordered_set>

namespace numascape::ui {

std::optional<Evicting> tryEvicting(const Cluster& cluster, std::span<const Step> steps, Progress& progress) {
    Evicting evicting;
    Engine engine(cluster);
    evicting.moment = perform(engine, steps, [&](const StepResult& result) {
        progress.check();
        if (result.victims.empty())
            return;
        ++(result.runs() ? evicting.helped : evicting.refused);
        evicting.victims.insert(evicting.victims.end(), result.victims.begin(), result.victims.end());
    });
    return evicting.victims.empty() ? std::nullopt : std::optional(std::move(evicting));
}

std::optional<Evicting> evictingFor(const Cluster& cluster, const WorkloadId& workload, Progress& progress) {
    return anyPendingOutranks(cluster) ? tryEvicting(cluster, std::array<Step, 1>{step::Preempt{workload}}, progress)
                                       : std::nullopt;
}

std::int64_t runningReplicas(const Evicting& evicting, const WorkloadId& workload) {
    const Replicas replicas(*evicting.moment.after, workload);
    return std::ranges::count_if(replicas.pods(),
                                 [](const Cluster::Located& replica) { return replica.node.has_value(); });
}

bool anyPendingOutranks(const Cluster& cluster) {
    std::int32_t highest = INT32_MIN;
    for (const Pod& pod : *cluster.pending)
        highest = std::max(highest, pod.spec->priority);
    return !cluster.pending->empty() && runsPodBelow(cluster.nodes, highest);
}

QString describeVictims(const Evicting& evicting) {
    QStringList lines;
    if (evicting.refused > 0 && evicting.refused + evicting.helped > 1)
        lines << text::say(phrase("evicting", "%n pod(s) would evict others, and still be refused by the node.",
                                  nullptr, evicting.refused));
    for (const Line& fate : fatesOf(evicting.victims))
        lines << text::say(text::withShortNames(fate.text, *evicting.moment.after));
    std::unordered_set<Symbol> pending;
    for (const Pod& pod : *evicting.moment.after->pending)
        pending.insert(pod.key);
    const auto waiting =
        std::ranges::count_if(evicting.victims, [&](const Victim& each) { return pending.contains(each.pod.key); });
    if (waiting > 0)
        lines.back() += u' ' + text::say(phrase("evicting", "%n pod(s) would then be pending.", nullptr, waiting));
    else if (std::ranges::any_of(evicting.victims,
                                 [](const Victim& each) { return replacementOf(each.pod, {}).has_value(); }))
        lines.back() += u' ' + text::say(phrase("evicting", "Other nodes have room for that."));
    return lines.join(QStringLiteral("\n\n"));
}

std::function<void()> whileUnchanged(Document& document, std::function<void()> run) {
    return [&document, then = document.cluster(), action = std::move(run)] {
        if (document.cluster() == then)
            action();
        else
            document.announce(
                text::say(phrase("evicting", "Nothing was done, since the cluster has changed meanwhile.")), Tone::Bad);
    };
}

} // namespace numascape::ui
