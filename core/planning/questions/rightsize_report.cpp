#include "core/model/change_phrase.h"
#include "core/model/counted.h"
#include "core/model/ranges.h"
#include "core/planning/changes/measured_use.h"
#include "core/planning/questions/report_parts.h"
#include "core/planning/questions/rightsize.h"

#include <cstdlib>
#include <ranges>

namespace numascape {
namespace {

/// To about three digits.
Millicores roughCpus(std::int64_t millicores) {
    const std::int64_t grain = millicores >= 100'000 ? 1000 : millicores >= 10'000 ? 100 : 10;
    return {nearestMultiple(millicores, grain)};
}

Phrase amountsInWords(std::int64_t millicores, std::int64_t bytes) {
    if (millicores > 0 && bytes > 0)
        return phrase("rightsize", "%1 and %2").with(countedCpus(roughCpus(millicores)), Bytes{bytes});
    return millicores > 0 ? countedCpus(roughCpus(millicores)) : Phrase(Bytes{bytes});
}

Resources freedBy(std::span<const Resizing> resizings) {
    return sumOf(resizings, &Resizing::freed);
}

/// What one replica's measured containers ask for, now and then.
Phrase requestChange(const Resizing& resizing, Resizing::Amount Resizing::OfContainer::* amount, Symbol name) {
    std::int64_t now = 0;
    std::int64_t then = 0;
    for (const Resizing::OfContainer& container : resizing.containers) {
        now += (container.*amount).requested;
        then += (container.*amount).proposed;
    }
    return now == then ? resource::amount(name, now)
                       : changePhrase(resource::amount(name, now), resource::amount(name, then));
}

ReportTable resizedWorkloadsTable(const RightsizeAnswer& answer) {
    ReportTable table{"workloads",
                      phrase("rightsize", "Workloads"),
                      {phrase("column", "Workload"), phrase("column", "Pods"), phrase("rightsize", "CPUs freed"),
                       phrase("rightsize", "Memory freed"), phrase("rightsize", "CPU per pod"),
                       phrase("rightsize", "Memory per pod")}};
    for (const Resizing& each : answer.resizings)
        table.rows.push_back(
            {{each.key, each.replicas, Millicores{each.freed.get(resource::cpu)},
              Bytes{each.freed.get(resource::memory)}, requestChange(each, &Resizing::OfContainer::cpu, resource::cpu),
              requestChange(each, &Resizing::OfContainer::memory, resource::memory)},
             each.weight < 0 ? Tone::Warning : Tone::Plain});
    return table;
}

ReportTable resizedContainersTable(const RightsizeAnswer& answer) {
    ReportTable table{.id = "containers",
                      .title = phrase("rightsize", "Containers"),
                      .header = {phrase("column", "Workload"), phrase("rightsize", "Container"),
                                 phrase("column", "Pods"), phrase("column", "CPU requests"), phrase("use", "CPU used"),
                                 phrase("rightsize", "CPU proposed"), phrase("column", "Memory requests"),
                                 phrase("use", "Memory used"), phrase("rightsize", "Memory proposed")},
                      .forSpreadsheets = true};
    for (const Resizing& each : answer.resizings) {
        for (const auto& [name, cpu, memory] : each.containers)
            table.rows.push_back(
                {{each.key, name, each.replicas, Millicores{cpu.requested}, cpu.used ? Millicores{*cpu.used} : Phrase(),
                  Millicores{cpu.proposed}, Bytes{memory.requested}, memory.used ? Bytes{*memory.used} : Phrase(),
                  Bytes{memory.proposed}}});
    }
    return table;
}

ReportTable unresizedTable(const RightsizeAnswer& answer) {
    ReportTable table{
        "skipped", phrase("rightsize", "Left alone"), {phrase("column", "Workload"), phrase("column", "Cause")}};
    for (const RightsizeAnswer::Skipped& each : answer.skipped)
        table.rows.push_back({{each.key, each.why}});
    return table;
}

void addResizeProposals(Report& report, const RightsizeAnswer& answer, std::span<const Resizing> freeing) {
    const auto offer = [&](Phrase title, std::vector<Step> all) {
        report.proposals.push_back(
            {std::move(title), [steps = std::move(all)] { return steps; }, phrase("rightsize", "Try it")});
    };
    const auto first = freeing.first(std::min<std::size_t>(freeing.size(), answer.query.top));
    if (first.size() > 1)
        offer(phrase("rightsize", "Resize the top %n workload(s): %1", nullptr, std::ssize(first))
                  .with(describeFreed(freedBy(first))),
              answer.stepsOfFirst(std::ssize(first)));
    // Without a workload that frees something, only one that was asked for by name is offered.
    constexpr std::size_t mostSingles = 10;
    for (const Resizing& each :
         (answer.query.workloads.empty() ? first : std::span(answer.resizings)) | std::views::take(mostSingles))
        offer(phrase("rightsize", "Resize %1: %2").with(each.key, describeFreed(each.freed)),
              {each.steps.begin(), each.steps.end()});
}

void addResizeAssumptions(Report& report, const RightsizeAnswer& answer) {
    const MeasuredUse& use = *answer.cluster->catalog->use;
    const RightsizeQuery& query = answer.query;
    report.assumptions.push_back(
        use.isSnapshot()
            ? phrase("rightsize", "The busiest replica decides: its CPU plus %1, and its memory plus %2.")
                  .with(Percent{query.cpuMarginPercent / 100.0}, Percent{query.memoryMarginPercent / 100.0})
            : phrase("rightsize", "The busiest replica of %1 decides: its CPU at the %2 plus %3, and its "
                                  "memory at the peak plus %4.")
                  .with(sourceOf(use), titleOf(query.cpuAt), Percent{query.cpuMarginPercent / 100.0},
                        Percent{query.memoryMarginPercent / 100.0}));
    if (use.carriedOver)
        report.assumptions.push_back(phrase("rightsize", "The use was measured before the last refresh."));
    report.assumptions.push_back(
        phrase("rightsize", "A Guaranteed pod stays so: its limits follow, and its CPU goes by the peak. A pinned "
                            "container keeps whole cores."));
    report.assumptions.push_back(phrase("rightsize", "An autoscaler that goes by CPU or memory measures against the "
                                                     "request, so its target may need to follow."));
}

} // namespace

Phrase titleOf(Statistic statistic) {
    const std::array titles{phrase("use", "mean"),
                            phrase("use", "median"),
                            phrase("use", "90th percentile"),
                            phrase("use", "95th percentile"),
                            phrase("use", "99th percentile"),
                            phrase("use", "peak")};
    return titles[static_cast<std::size_t>(statistic)];
}

Phrase describeFreed(const Resources& freed) {
    const std::int64_t cpu = freed.get(resource::cpu);
    const std::int64_t memory = freed.get(resource::memory);
    const bool frees = cpu > 0 || memory > 0;
    const bool takes = cpu < 0 || memory < 0;
    if (frees && takes)
        return phrase("rightsize", "frees %1, but takes %2 more")
            .with(amountsInWords(cpu, memory), amountsInWords(-cpu, -memory));
    if (takes)
        return phrase("rightsize", "takes %1 more").with(amountsInWords(-cpu, -memory));
    return frees ? phrase("rightsize", "frees %1").with(amountsInWords(cpu, memory))
                 : phrase("rightsize", "frees nothing");
}

Report reportOf(const RightsizeAnswer& answer) {
    constexpr std::int64_t day = 86'400;
    const MeasuredUse& use = *answer.cluster->catalog->use;
    const std::span<const Resizing> all(answer.resizings);
    const auto freeing = all.first(std::ranges::count_if(all, [](const Resizing& each) { return each.weight > 0; }));
    Report report{.title = phrase("rightsize", "What should pods ask for?"),
                  .tables = {resizedWorkloadsTable(answer), resizedContainersTable(answer), unresizedTable(answer)}};
    report.headline = {freeing.empty()
                           ? phrase("rightsize", "No measured workload asks for much more than it uses.")
                           : phrase("rightsize", "Resizing %n workload(s) %1.", nullptr, std::ssize(freeing))
                                 .with(describeFreed(freedBy(freeing))),
                       Tone::Good};
    if (use.isSnapshot())
        warnInHeadline(report,
                       phrase("rightsize", "This rests on one snapshot, which misses the peaks: check it against "
                                           "a history before you act."));
    else if (use.to - use.from < day)
        warnInHeadline(report, phrase("rightsize", "This rests on less than a day, which may miss the peaks."));
    if (const auto needing = std::ranges::count_if(all, [](const Resizing& each) { return each.weight < 0; });
        needing > 0)
        report.remarks.push_back(
            {phrase("rightsize", "%n workload(s) should ask for more, and {comes|come} last.", nullptr, needing),
             Tone::Warning});
    if (answer.fitting > 0)
        report.remarks.push_back(
            {phrase("rightsize", "%n workload(s) {is|are} about the right size.", nullptr, answer.fitting)});
    if (!answer.skipped.empty())
        report.remarks.push_back({phrase("rightsize", "%n workload(s) {is|are} left alone, such as %1: %2.", nullptr,
                                         std::ssize(answer.skipped))
                                      .with(answer.skipped.front().key, answer.skipped.front().why),
                                  Tone::Muted});

    Chart chart{.title = phrase("rightsize", "CPUs freed"),
                .yTitle = phrase("rightsize", "CPUs"),
                .series = {{phrase("rightsize", "CPUs freed")}}};
    for (const Resizing& each : freeing | std::views::take(Chart::categoryLimit)) {
        if (const std::int64_t freed = each.freed.get(resource::cpu); freed > 0) {
            chart.categories.emplace_back(each.workload.name);
            chart.series.front().values.push_back(static_cast<double>(roughCpus(freed).count) / 1000);
        }
    }
    if (chart.categories.size() > 1)
        report.charts.push_back(std::move(chart));
    addResizeProposals(report, answer, freeing);
    addResizeAssumptions(report, answer);
    addCaveats(report, answer.caveats);
    return report;
}

} // namespace numascape
