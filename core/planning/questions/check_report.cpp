#include "core/planning/questions/check.h"
#include "core/planning/questions/report_parts.h"

namespace numascape {

Phrase titleOf(Finding::Kind kind) {
    switch (kind) {
    case Finding::Kind::Refused:
        return phrase("check", "refused by the kubelet");
    case Finding::Kind::ShortOfMemory:
        return phrase("splits", "remote memory");
    case Finding::Kind::AttractsAndRefuses:
        return phrase("check", "picked, but refuses");
    case Finding::Kind::Overfull:
        return phrase("check", "overfull");
    case Finding::Kind::ContradictsHardware:
        return phrase("check", "contradicts the hardware file");
    case Finding::Kind::Departing:
        return phrase("check", "node is down or leaving");
    case Finding::Kind::PoolSqueezed:
        return phrase("check", "too few shared CPUs");
    case Finding::Kind::Unschedulable:
        return phrase("verdict", "no node takes it");
    case Finding::Kind::RolloutHangs:
        return phrase("change", "its rollout would hang");
    case Finding::Kind::EvictsInVain:
        return phrase("verdicts", "evicts, and is still refused");
    case Finding::Kind::RemoteDevice:
        return phrase("splits", "remote device");
    case Finding::Kind::Split:
        return phrase("check", "split across NUMA");
    case Finding::Kind::MissesPinning:
        return phrase("check", "almost pinned");
    case Finding::Kind::StrandedGpus:
        return phrase("check", "GPUs free but unusable");
    case Finding::Kind::SharedCore:
        return phrase("splits", "shared core");
    case Finding::Kind::HoldingsUnknown:
        break;
    }
    return phrase("check", "CPUs unknown");
}

namespace {

Line labelOfSeverity(Finding::Severity severity) {
    if (severity == Finding::Severity::Error)
        return {phrase("check", "error"), Tone::Bad};
    if (severity == Finding::Severity::Warning)
        return {phrase("check", "warning"), Tone::Warning};
    return {phrase("check", "note"), Tone::Muted};
}

Line checkHeadline(const CheckAnswer& answer) {
    if (answer.findings.empty())
        return {answer.caveats.entries().empty() ? phrase("check", "Nothing is wrong.")
                                                 : phrase("check", "Nothing was found."),
                Tone::Good};
    const auto count = [&](Finding::Severity severity) {
        return std::ranges::count(answer.findings, severity, &Finding::severity);
    };
    return {phrase("check", "Found %1, %2 and %3.")
                .with(phrase("check", "%n error(s)", nullptr, count(Finding::Severity::Error)),
                      phrase("check", "%n warning(s)", nullptr, count(Finding::Severity::Warning)),
                      phrase("check", "%n note(s)", nullptr, count(Finding::Severity::Note))),
            labelOfSeverity(answer.findings.front().severity).tone};
}

} // namespace

Report reportOf(const CheckAnswer& answer) {
    Report report{.title = phrase("check", "What is wrong today?"),
                  .heat = {.title = phrase("check", "Findings"), .moreIsBetter = false}};
    report.headline = checkHeadline(answer);
    if (const std::int64_t refused = std::ssize(answer.cluster->catalog->refusedPods); refused > 0)
        report.headline.text = phrase("check", "Kubelets have refused %n pod(s). %1", nullptr, refused)
                                   .with(std::move(report.headline.text));
    addCaveats(report, answer.caveats);
    ReportTable table{"findings",
                      phrase("drain", "Worst first"),
                      {phrase("check", "Severity"), phrase("check", "Finding"), phrase("column", "Node"),
                       phrase("column", "Pod"), phrase("check", "Detail")}};
    std::map<Finding::Kind, std::int64_t> byKind;
    std::map<Symbol, NodeHeat::Entry> byNode;
    for (const Finding& finding : answer.findings) {
        const Line severity = labelOfSeverity(finding.severity);
        table.rows.push_back({{severity.text, titleOf(finding.kind), finding.node, finding.pod, finding.text},
                              severity.tone,
                              finding.node,
                              finding.pod});
        ++byKind[finding.kind];
        if (!finding.node.empty())
            ++byNode.try_emplace(finding.node, NodeHeat::Entry{finding.node, 0, titleOf(finding.kind), severity.tone})
                  .first->second.value;
    }
    report.tables.push_back(std::move(table));
    for (auto& [node, entry] : byNode)
        report.heat.entries.push_back(std::move(entry));
    Chart chart{.title = report.heat.title, .series = {{report.heat.title, Tone::Warning}}};
    for (const auto& [kind, count] : byKind)
        addCategory(chart, titleOf(kind), {count});
    if (!byKind.empty())
        report.charts.push_back(std::move(chart));

    if (answer.inferredPods > 0)
        report.remarks.push_back(
            {phrase("check", "The findings on %n pod(s) rest on a replay; the real CPUs may differ.", nullptr,
                    answer.inferredPods),
             Tone::Muted});
    addClusterAssumptions(report, *answer.cluster);
    return report;
}

} // namespace numascape
