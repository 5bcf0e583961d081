#include "core/planning/changes/measured_use.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <limits>
#include <map>

namespace numascape {
namespace {

std::shared_ptr<const Catalog> catalogWithUse(const Catalog& catalog, const MeasuredUsePtr& use) {
    auto changed = std::make_shared<Catalog>(catalog);
    changed->use = use;
    return changed;
}

/// Gives whether it did.
bool fillInResource(std::vector<ContainerUse>& containers, const std::vector<ContainerUse>& known,
                    UseFigures ContainerUse::* figures) {
    if (std::ranges::any_of(containers, [&](const ContainerUse& each) { return (each.*figures).known(); }))
        return false;
    for (const ContainerUse& each : known) {
        if (!(each.*figures).known())
            continue;
        auto found = std::ranges::find(containers, each.name, &ContainerUse::name);
        if (found == containers.end())
            found = containers.insert(found, {each.name});
        (*found).*figures = each.*figures;
    }
    return true;
}

/// The curve at the points of `onto`.
UseCurve redrawnCurve(const UseCurve& curve, const MeasuredUse& from, const MeasuredUse& onto) {
    constexpr float gap = std::numeric_limits<float>::quiet_NaN();
    constexpr std::size_t mostPoints = 1000;
    UseCurve redrawn;
    if (curve.mean.empty() || onto.isSnapshot())
        return redrawn;
    for (std::int64_t time = onto.from; time <= onto.to && redrawn.mean.size() < mostPoints; time += onto.curveStep) {
        const std::int64_t at = time < from.from ? -1 : (time - from.from) / from.curveStep;
        const bool within = at >= 0 && at < std::ssize(curve.mean);
        redrawn.mean.push_back(within ? curve.mean[at] : gap);
        redrawn.highest.push_back(within ? curve.highest[at] : gap);
    }
    return redrawn;
}

std::string dateOfUse(std::int64_t seconds) {
    const std::chrono::year_month_day day(
        std::chrono::floor<std::chrono::days>(std::chrono::sys_seconds(std::chrono::seconds(seconds))));
    std::array<char, 32> text{};
    const int length = std::snprintf(text.data(), text.size(), "%d-%02u-%02u", static_cast<int>(day.year()),
                                     static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
    return {text.data(), static_cast<std::size_t>(length)};
}

} // namespace

ClusterPtr withUse(const ClusterPtr& cluster, const MeasuredUsePtr& use) {
    return withUse(Scenario{.start = cluster}, use).start;
}

Scenario withUse(Scenario scenario, const MeasuredUsePtr& use) {
    // What was shared stays shared.
    std::map<std::shared_ptr<const Catalog>, std::shared_ptr<const Catalog>> catalogs;
    std::map<ClusterPtr, ClusterPtr> states;
    const auto give = [&](ClusterPtr& state) {
        if (state->catalog->use == use)
            return;
        ClusterPtr& given = states[state];
        if (!given) {
            auto& catalog = catalogs[state->catalog];
            catalog = catalog ? catalog : catalogWithUse(*state->catalog, use);
            auto changed = std::make_shared<Cluster>(*state);
            changed->catalog = catalog;
            given = std::move(changed);
        }
        state = given;
    };
    give(scenario.start);
    for (Moment& moment : scenario.moments)
        give(moment.after);
    return scenario;
}

MeasuredUsePtr withAddedUse(const MeasuredUsePtr& known, const MeasuredUsePtr& added) {
    if (!added)
        return known;
    if (!known || known->carriedOver || known->isSnapshot() != added->isSnapshot() ||
        (!known->isSnapshot() && (known->to < added->from || added->to < known->from)))
        return added;
    auto both = std::make_shared<MeasuredUse>(*added);
    for (const auto& [key, containers] : known->pods)
        for (const auto figures : {&ContainerUse::cpu, &ContainerUse::memory})
            fillInResource(both->pods[key], containers, figures);
    for (const auto& [id, earlier] : known->workloads) {
        WorkloadUse& workload = both->workloads[id];
        workload.pods = std::max(workload.pods, earlier.pods);
        if (fillInResource(workload.containers, earlier.containers, &ContainerUse::cpu))
            workload.cpu = redrawnCurve(earlier.cpu, *known, *added);
        if (fillInResource(workload.containers, earlier.containers, &ContainerUse::memory))
            workload.memory = redrawnCurve(earlier.memory, *known, *added);
    }
    return both;
}

MeasuredUsePtr useAfterRefresh(const MeasuredUsePtr& known, const Cluster& fresh) {
    const MeasuredUsePtr& own = fresh.catalog->use;
    if (!known || (own && (known->isSnapshot() || !own->isSnapshot())))
        return own;
    auto kept = std::make_shared<MeasuredUse>(
        MeasuredUse{.from = known->from, .to = known->to, .curveStep = known->curveStep, .carriedOver = true});
    for (const Workload& workload : workloadsOf(fresh)) {
        if (const auto found = known->workloads.find(workload.id); found != known->workloads.end())
            kept->workloads.insert(*found);
        for (const Cluster::Located& each : workload.pods)
            if (const auto found = known->pods.find(each.pod.key); found != known->pods.end())
                kept->pods.insert(*found);
    }
    return kept->workloads.empty() ? own : kept;
}

Phrase amountUsed(const UseTotal& total, Symbol resourceName) {
    const std::optional<std::int64_t> amount = total.of(resourceName);
    if (!amount)
        return {};
    return resourceName == resource::cpu ? Phrase(Millicores{*amount}) : Phrase(Bytes{*amount});
}

Phrase sourceOf(const MeasuredUse& use) {
    if (use.isSnapshot())
        return use.to == 0 ? phrase("use", "one snapshot")
                           : phrase("use", "one snapshot of %1").with(dateOfUse(use.to));
    const std::int64_t minutes = (use.to - use.from + 30) / 60;
    const std::int64_t hours = (minutes + 30) / 60;
    Phrase span = hours >= 48  ? phrase("use", "%n day(s) up to %1", nullptr, (hours + 12) / 24)
                  : hours >= 2 ? phrase("use", "%n hour(s) up to %1", nullptr, hours)
                               : phrase("use", "%n minute(s) up to %1", nullptr, minutes);
    return std::move(span).with(dateOfUse(use.to));
}

std::vector<Phrase> explainUse(const MeasuredUse& use, const UseTotal& total) {
    std::vector<Phrase> lines{
        (use.isSnapshot() ? phrase("use", "Use is from %1.") : phrase("use", "Use is the mean of %1."))
            .with(sourceOf(use))};
    if (use.carriedOver)
        lines.push_back(phrase("use", "It was measured before the last refresh."));
    if (total.estimated > 0)
        lines.push_back(phrase("use", "The use of %n new pod(s) is estimated from {its workload|their workloads}.",
                               nullptr, total.estimated));
    if (total.unknown > 0)
        lines.push_back(phrase("use", "The use of %n pod(s) is unknown, and not counted.", nullptr, total.unknown));
    return lines;
}

} // namespace numascape
