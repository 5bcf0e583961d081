#include "core/planning/sizing/runway.h"

#include "core/planning/apply.h"
#include "core/planning/pod_edits.h"
#include "core/planning/questions/usage.h"
#include "core/planning/sizing/losses.h"
#include "core/planning/sorting.h"

#include <algorithm>
#include <cmath>

namespace numascape::sizing {
namespace {

/// An order in which every beginning is a fair sample of large and small pods.
std::vector<Tenant> evenlyMixed(std::vector<Tenant> tenants) {
    constexpr double goldenRatio = 0.6180339887498949;
    sortKeepingTies(tenants, [](const Tenant& tenant) {
        const Amounts size = Amounts::of(tenant.pod.spec->request);
        return std::tuple(size.gpus, size.cpuMilli, size.memory);
    });
    double rank = 0;
    sortKeepingTies(tenants, [&](const Tenant& /*tenant*/) { return std::fmod(++rank * goldenRatio, 1); });
    return tenants;
}

/// The pool's nodes in each month, for as long as they take every pod that a further node would.
std::vector<std::vector<NodePtr>> monthsThatFit(const Demand& demand, const PoolTask& task, double rate,
                                                Progress& progress) {
    const Promises& promises = demand.terms.promises;
    Autoscaler scaler(*demand.start, task, task.nodesIn(demand.start->nodes), {});
    for (const Tenant& tenant : task.tenants)
        if (tenant.state != Tenant::State::Runs && scaler.added().empty())
            scaler.place(tenant);

    const std::vector<Tenant> models = evenlyMixed(task.tenants);
    const auto present = static_cast<double>(models.size());
    PodCopier copier(*applied(*demand.start, std::vector<Step>{step::AddPods{demand.grown}}));
    std::vector<std::vector<NodePtr>> months;
    std::size_t copies = 0;
    for (int month = 0; month <= longestRunway; ++month) {
        const double wanted = std::min<double>(std::round(present * (std::pow(1 + rate, month) - 1)), Demand::podLimit);
        for (; static_cast<double>(copies) < wanted && scaler.added().empty(); ++copies) {
            progress.check();
            const Tenant& model = models[copies % models.size()];
            scaler.place({copier.copyOf(model.pod), model.home, Tenant::State::Waits});
        }
        std::vector<NodePtr> nodes = scaler.nodes();
        if (!scaler.added().empty() || (promises.highestUse < 1 && !PoolTotals(promises, nodes).hold()))
            break;
        months.push_back(std::move(nodes));
    }
    return months;
}

/// Whether some promised loss strands a pod that a further node would take.
bool lacksReserve(const Demand& demand, const PoolTask& task, std::vector<NodePtr> nodes, Progress& progress) {
    Engine engine(*demand.start);
    task.seat(engine, std::move(nodes));
    const Engine::Checkpoint intact = engine.checkpoint();
    for (const Loss& loss : promisedLosses(*intact.cluster, {&task, 1}, demand.terms.promises)) {
        Findings findings;
        std::vector<Tenant> stranded;
        for (Pod& pod : playLoss(engine, loss, findings, progress, task.supply.get()))
            stranded.push_back({std::move(pod)});
        if (!stranded.empty()) {
            Autoscaler scaler(*engine.publish(), task, task.nodesIn(engine.nodes()), {.lostZone = loss.zone});
            scaler.placeAll(stranded, progress);
            if (!scaler.added().empty())
                return true;
        }
        engine.rollback(intact);
    }
    return false;
}

} // namespace

std::optional<int> monthOfRunningOut(const Demand& demand, const PoolTask& task, double rate, Progress& progress) {
    const std::vector<std::vector<NodePtr>> months = monthsThatFit(demand, task, rate, progress);
    auto end = months.end();
    if (demand.terms.promises.coverLosses())
        end = std::ranges::partition_point(
            months, [&](const std::vector<NodePtr>& nodes) { return !lacksReserve(demand, task, nodes, progress); });
    const auto month = static_cast<int>(end - months.begin());
    return month > longestRunway ? std::nullopt : std::optional(month);
}

} // namespace numascape::sizing
