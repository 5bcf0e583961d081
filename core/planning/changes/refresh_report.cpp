#include "core/model/cluster_versions.h"
#include "core/model/pool.h"
#include "core/planning/changes/changes.h"
#include "core/planning/changes/measured_use.h"
#include "core/planning/changes/refresh.h"
#include "core/planning/questions/report_parts.h"

namespace numascape {
namespace {

Phrase newsOf(const RefreshAnswer::WorkloadNews& news) {
    if (news.podsBefore == 0 || news.pods == 0)
        return news.pods > 0 ? phrase("refresh", "came") : phrase("refresh", "went");
    if (news.pods == news.podsBefore)
        return phrase("refresh", "was resized");
    return news.pods > news.podsBefore ? phrase("refresh", "grew") : phrase("refresh", "shrank");
}

ReportTable refreshedChangesTable(const RefreshAnswer& answer) {
    ReportTable table{"changes",
                      phrase("refresh", "Your changes"),
                      {phrase("column", "Change"), phrase("column", "Before"), phrase("column", "Now")}};
    for (std::size_t index = 0; index < answer.scenario.moments.size(); ++index) {
        const Moment& moment = answer.scenario.moments[index];
        Line now = describeEffect(*answer.scenario.at(index), moment);
        if (std::ranges::count(answer.superseded, index) > 0)
            now = {phrase("refresh", "switched off, since the new baseline has what it added"), Tone::Warning};
        table.rows.push_back({{describe(moment.event),
                               describeEffect(*answer.before.at(index), answer.before.moments[index]).text, now.text},
                              now.tone});
    }
    return table;
}

ReportTable refreshedPoolsTable(const RefreshAnswer& answer) {
    using News = RefreshAnswer::NodeNews;
    std::map<std::string, std::pair<std::size_t, std::size_t>> sizes;
    for (const Pool& pool : poolsOf(*answer.formerBaseline))
        sizes[pool.name].first = pool.nodes.size();
    for (const Pool& pool : poolsOf(*answer.scenario.start))
        sizes[pool.name].second = pool.nodes.size();
    ReportTable table{"pools",
                      phrase("refresh", "Pools"),
                      {phrase("column", "Pool"), phrase("column", "Nodes before"), phrase("column", "Nodes now"),
                       phrase("refresh", "New"), phrase("refresh", "Gone")}};
    for (const auto& [name, size] : sizes)
        table.rows.push_back({{name, size.first, size.second, std::ranges::count(answer.came, name, &News::pool),
                               std::ranges::count(answer.went, name, &News::pool)}});
    return table;
}

ReportTable refreshedWorkloadsTable(const RefreshAnswer& answer) {
    ReportTable table{"workloads",
                      phrase("refresh", "Workloads that changed"),
                      {phrase("column", "Workload"), phrase("column", "What happened"), phrase("column", "Pods before"),
                       phrase("column", "Pods now"), phrase("column", "CPUs before"), phrase("column", "CPUs now")}};
    for (const RefreshAnswer::WorkloadNews& news : answer.workloads)
        table.rows.push_back(
            {{news.key, newsOf(news), news.podsBefore, news.pods, Millicores{news.requestedBefore.get(resource::cpu)},
              Millicores{news.requested.get(resource::cpu)}}});
    return table;
}

ReportTable refreshedNodesTable(const RefreshAnswer& answer) {
    ReportTable table{"nodes",
                      phrase("refresh", "Nodes that came or went"),
                      {phrase("column", "Node"), phrase("column", "Pool"), phrase("column", "What happened")}};
    for (const auto& [name, pool] : answer.came)
        table.rows.push_back({{name, pool, phrase("refresh", "came")}, Tone::Plain, name});
    for (const auto& [name, pool] : answer.went)
        table.rows.push_back({{name, pool, phrase("refresh", "went")}, Tone::Muted});
    return table;
}

Phrase totalsOfRefresh(const Cluster& before, const Cluster& after) {
    const auto totals = [](const Cluster& cluster) {
        std::pair<std::size_t, Millicores> sum;
        for (const NodePtr& node : cluster.nodes) {
            sum.first += node->residents.size();
            sum.second.count = saturatingAdd(sum.second.count, node->requested.get(resource::cpu));
        }
        return sum;
    };
    const auto [ran, asked] = totals(before);
    const auto [run, asks] = totals(after);
    return phrase("refresh", "Before your changes: running pods %1 → %2, pending pods %3 → %4, CPUs requested %5 → %6.")
        .with(ran, run, before.pending->size(), after.pending->size(), asked, asks);
}

} // namespace

Report reportOf(const RefreshAnswer& answer) {
    const std::vector<Moment>& moments = answer.scenario.moments;
    Report report{.title = phrase("refresh", "Refresh")};
    report.headline = {
        answer.came.empty() && answer.went.empty() && answer.workloads.empty()
            ? phrase("refresh", "No node came or went, and no workload changed.")
            : phrase("refresh", "%1, %2, and %3.")
                  .with(phrase("refresh", "%n node(s) came", nullptr, std::ssize(answer.came)),
                        phrase("refresh", "%n node(s) went", nullptr, std::ssize(answer.went)),
                        phrase("refresh", "%n workload(s) changed", nullptr, std::ssize(answer.workloads))),
        Tone::Good};
    const std::int64_t lost =
        std::ranges::count_if(moments, [](const Moment& moment) { return !moment.obstacle.empty(); }) +
        std::ssize(answer.superseded);
    if (lost > 0)
        warnInHeadline(report, phrase("refresh", "%n change(s) no longer {applies|apply}.", nullptr, lost));
    else if (const std::int64_t kept = std::ranges::count_if(moments, &Moment::inEffect); kept > 0)
        report.remarks.push_back({phrase("refresh", "%n change(s) still {applies|apply}.", nullptr, kept)});
    constexpr std::size_t mostNamed = 5;
    for (const Moment& moment : moments)
        if (!moment.obstacle.empty() && report.remarks.size() < mostNamed)
            report.remarks.push_back(
                {phrase("changes", "%1: %2").with(describe(moment.event), moment.obstacle), Tone::Warning});
    if (!answer.sameCluster)
        warnInHeadline(report, phrase("refresh", "This looks like another cluster, or only a part of this one."));
    const Cluster& former = *answer.formerBaseline;
    if (const Cluster& now = *answer.scenario.start;
        former.catalog->schedulerVersion != now.catalog->schedulerVersion ||
        kubeletVersionsOf(former) != kubeletVersionsOf(now))
        report.remarks.push_back(
            {phrase("refresh", "The version changed: %1 → %2.").with(describeVersions(former), describeVersions(now))});
    report.remarks.push_back({totalsOfRefresh(*answer.formerBaseline, *answer.scenario.start)});
    if (const auto& use = answer.scenario.start->catalog->use; use && use->carriedOver)
        report.remarks.push_back(
            {phrase("refresh", "The use from %1 is kept, and new pods are estimated from it.").with(sourceOf(*use))});
    report.tables = {refreshedPoolsTable(answer), refreshedChangesTable(answer), refreshedWorkloadsTable(answer),
                     refreshedNodesTable(answer)};
    addCaveats(report, Caveats::ofInput(*answer.scenario.start->catalog));
    return report;
}

} // namespace numascape
