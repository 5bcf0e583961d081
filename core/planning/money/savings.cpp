#include "core/planning/money/savings.h"

#include "core/planning/changes/changes.h"
#include "core/planning/questions/removable_nodes.h"
#include "core/planning/questions/report_parts.h"
#include "core/planning/questions/rightsize.h"

#include <utility>

namespace numascape {
namespace {

/// Passes over a workload whose new pods would not all run, and one that holds GPUs: it needs its nodes all the same.
void recordResizings(Scenario& scenario, std::int64_t count, Progress& progress) {
    if (count == 0 || !scenario.current()->catalog->use)
        return;
    const RightsizeAnswer advice = ask(scenario.current(), RightsizeQuery{}, progress);
    const Census census(scenario.current());
    for (const Resizing& resizing : advice.resizings) {
        if (count == 0 || resizing.weight <= 0)
            return;
        progress.check();
        if (Amounts::of(census.findWorkload(resizing.workload)->requested).gpus > 0)
            continue;
        Moment moment = perform(*scenario.current(), std::vector<Step>(resizing.steps.begin(), resizing.steps.end()));
        if (effectBetween(*scenario.current(), *moment.after).pending > 0)
            continue;
        scenario.record(std::move(moment));
        --count;
    }
}

Proposal proposalOf(const SavingsAnswer& answer) {
    Proposal proposal{
        .title = phrase("savings", "Try %n change(s), and see the report", nullptr, std::ssize(answer.changes))};
    std::vector<Step> steps;
    for (const Moment& change : answer.changes) {
        steps.insert(steps.end(), change.steps->begin(), change.steps->end());
        proposal.changeSizes.push_back(change.steps->size());
    }
    proposal.steps = [steps] { return steps; };
    return proposal;
}

} // namespace

SavingsAnswer findSavings(const Scenario& scenario, const SavingsQuery& query, Progress& progress) {
    SavingsAnswer answer{query};
    Scenario trial = scenario;
    trial.moments.resize(trial.cursor);
    recordResizings(trial, query.workloads, progress);
    if (trial.cursor > scenario.cursor && !scenario.prices.empty()) {
        const RemovableNodes anyway = findRemovableNodes(scenario.current(), query.promises, progress);
        if (const std::optional<double> extra =
                costOfChange(scenario.current(), anyway.after, NodePrices(scenario)).bill)
            answer.savedWithoutResizing = -*extra;
    }
    const RemovableNodes removable = findRemovableNodes(trial.current(), query.promises, progress);
    answer.limitedByUse = removable.limitedByUse;
    if (const std::vector<Step> drain = removable.steps(); !drain.empty())
        trial.record(perform(*trial.current(), drain));
    answer.changes.assign(trial.moments.begin() + static_cast<std::ptrdiff_t>(scenario.cursor), trial.moments.end());
    answer.plan = planOf(trial, scenario.cursor, progress);
    return answer;
}

Report reportOf(const SavingsAnswer& answer) {
    const PlanAnswer& plan = answer.plan;
    Report report = reportOf(plan);
    report.title = phrase("savings", "How can we pay less?");
    if (answer.changes.empty())
        report.headline = plan.diff.caveats.qualify({phrase("savings", "No node can go.")});
    else
        report.proposals = {proposalOf(answer)};
    if (!answer.changes.empty() && plan.removed.empty())
        warnInHeadline(report, phrase("savings", "No node can go even then, so nothing is saved."));
    if (answer.savedWithoutResizing && !plan.removed.empty())
        report.remarks.push_back({phrase("savings", "Without right-sizing, removing nodes would save %1 a month.")
                                      .with(plan.prices.money(*answer.savedWithoutResizing))});
    if (answer.limitedByUse)
        report.remarks.push_back({phrase("savings", "Some nodes stay only because pods use more than they request.")});
    if (answer.query.workloads > 0 && !plan.today.cluster->catalog->use)
        report.remarks.push_back(
            {phrase("savings", "No use has been read, so no workload is right-sized. Add what %1 prints.")
                 .with(std::string("kubectl top pods -A --containers")),
             Tone::Muted});
    return report;
}

} // namespace numascape
