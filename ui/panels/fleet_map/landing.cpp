#include "ui/panels/fleet_map/landing.h"

#include "core/model/input_error.h"
#include "core/planning/changes/replicas.h"

#include <algorithm>
#include <array>
#include <string>

namespace numascape::ui {
namespace {

/// The model's own name, or that with a number where a workload has it.
WorkloadId unusedIdFor(const Pod& model, const Census& census) {
    static const Symbol deployment{"Deployment"};
    const Catalog& catalog = *census.cluster()->catalog;
    WorkloadId id{model.spec->namespaceName, Symbol(model.name()), deployment};
    const auto isIdle = [&](const Pod& idle) { return workloadOf(idle, catalog) == id; };
    for (int number = 2; census.findWorkload(id) || std::ranges::any_of(catalog.idleWorkloads, isIdle); ++number)
        id.name = Symbol(std::string(model.name()) + '-' + std::to_string(number));
    return id;
}

Line outlookOf(std::int64_t running, std::int64_t all) {
    if (running == all)
        return {phrase("fleet map", "%1 of %1 would run").with(all), Tone::Good};
    return {phrase("fleet map", "%1 of %2 would run, %3 would not").with(running, all, all - running), Tone::Bad};
}

Landing tryDrop(const PoolDrop& drop) {
    const Cluster& before = *drop.census->cluster();
    Landing landing{.workload = drop.workload ? *drop.workload : unusedIdFor(drop.model, *drop.census),
                    .replicasOn = std::vector<int>(before.nodes.size())};
    const std::array steps{drop.workload ? Step(step::MoveWorkload{landing.workload, drop.pool})
                                         : Step(step::Deploy{makePod(landing.workload.name.str(), drop.model.spec),
                                                             drop.replicas, drop.pool})};
    Engine engine(before);
    bool changes = false;
    Moment moment = perform(engine, steps, {}, [&changes](const Step& /*step*/, const ChangeResult& result) {
        changes = !result.tried.empty();
    });
    const Replicas replicas(*moment.after, landing.workload);
    std::int64_t running = 0;
    for (const Cluster::Located& replica : replicas.pods())
        if (replica.node) {
            ++landing.replicasOn[*replica.node];
            ++running;
        }
    landing.outlook = changes ? outlookOf(running, replicas.count())
                              : Line{phrase("fleet map", "It is kept to this pool already."), Tone::Muted};
    if (changes && running < replicas.count()) {
        Progress progress;
        landing.evicting = evictingFor(*moment.after, landing.workload, progress);
    }
    if (landing.evicting) {
        const std::int64_t runningThen = runningReplicas(*landing.evicting, landing.workload);
        landing.outlook = {phrase("fleet map", "%1 of %2 would run, or %3 by evicting %n pod(s)", nullptr,
                                  std::ssize(landing.evicting->victims))
                               .with(running, replicas.count(), runningThen),
                           runningThen == replicas.count() ? Tone::Warning : Tone::Bad};
    }
    if (changes)
        landing.moment = std::move(moment);
    return landing;
}

} // namespace

std::shared_ptr<const Landing> landingOf(const PoolDrop& drop) {
    try {
        return std::make_shared<Landing>(tryDrop(drop));
    } catch (const InputError& error) {
        return std::make_shared<Landing>(Landing{.outlook = {error.cause, Tone::Bad}});
    }
}

} // namespace numascape::ui
