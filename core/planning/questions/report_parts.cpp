#include "core/planning/questions/report_parts.h"

#include "core/model/cluster_versions.h"
#include "core/planning/splits.h"
#include "core/planning/unknowns.h"

namespace numascape {

void addCategory(Chart& chart, Phrase name, std::initializer_list<std::int64_t> values) {
    if (chart.categories.size() == Chart::categoryLimit)
        return;
    chart.categories.push_back(std::move(name));
    auto series = chart.series.begin();
    for (const std::int64_t value : values)
        (series++)->values.push_back(static_cast<double>(value));
}

void addClusterAssumptions(Report& report, const Cluster& cluster) {
    std::int64_t assumed = 0;
    std::int64_t inferred = 0;
    for (const NodePtr& node : cluster.nodes) {
        const MachinePtr& machine = node->spec->machine;
        if (!machine)
            continue;
        assumed += machine->hardwareAssumed() || machine->settingsAssumed() ? 1 : 0;
        inferred += std::ranges::count_if(node->residents, [&](const Resident& each) {
            return each.provenance == Provenance::Inferred && pinningCouldMatter(*each.pod.spec) &&
                   !heldCpus(node->agent->grantsOf(each.pod)).empty();
        });
    }
    append(report.assumptions, versionReservations(cluster));
    if (assumed > 0)
        report.assumptions.push_back(
            phrase("report", "The hardware or the settings of %n node(s) are assumed.", nullptr, assumed));
    if (inferred > 0)
        report.assumptions.push_back(
            phrase("report", "Which CPUs %n running pod(s) {holds|hold} was worked out, not read from the nodes.",
                   nullptr, inferred));
}

void warnInHeadline(Report& report, Phrase sentence) {
    Line& headline = report.headline;
    Phrase& answer = Caveats::isQualified(headline.text) ? headline.text.operands.front() : headline.text;
    answer = phrase("remedies", "%1 %2").with(std::move(answer), std::move(sentence));
    if (headline.tone != Tone::Bad)
        headline.tone = Tone::Warning;
}

void addMisdirected(Report& report, std::int64_t pods, Phrase sentence) {
    if (pods == 0)
        return;
    if (sentence.empty())
        sentence = phrase("report", "The real scheduler would send %n pod(s) to a node that refuses {it|them}.",
                          nullptr, pods);
    warnInHeadline(report, std::move(sentence));
    report.assumptions.push_back(phrase("report",
                                        "A pod that a node refuses goes on to the next-best node here. In a "
                                        "real cluster it fails, and its replacement may meet the same fate."));
}

Phrase describeMisdirectedByLoss(std::int64_t pods) {
    return phrase("report",
                  "After a failure, the real scheduler would send up to %n pod(s) to a node that refuses {it|them}.",
                  nullptr, pods);
}

void addCaveats(Report& report, const Caveats& caveats) {
    report.unchecked = caveats.lines();
    report.kindsThatMayBeAbsent = caveats.kindsThatMayBeAbsent();
    report.headline = caveats.qualify(std::move(report.headline));
}

bool hasGpus(const Cluster& cluster) {
    return std::ranges::any_of(cluster.nodes,
                               [](const NodePtr& node) { return Amounts::of(node->allocatable).gpus > 0; });
}

std::vector<Phrase> cellsOf(const Amounts& amounts, bool withGpus) {
    std::vector<Phrase> cells{Millicores{amounts.cpuMilli}, Bytes{amounts.memory}};
    if (withGpus)
        cells.emplace_back(amounts.gpus);
    return cells;
}

Phrase moneyOrNothing(const Prices& prices, std::optional<double> sum) {
    return sum ? Phrase(prices.money(*sum)) : Phrase();
}

std::int64_t nearestMultiple(std::int64_t amount, std::int64_t grain) {
    return (amount + grain / 2) / grain * grain;
}

void append(std::vector<Phrase>& cells, std::vector<Phrase> more) {
    std::ranges::move(more, std::back_inserter(cells));
}

} // namespace numascape
