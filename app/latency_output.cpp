#include "app/latency_output.h"

#include "core/planning/latency/latency_summary.h"
#include "core/questions/json_values.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace numascape::app {
namespace {

double inTenths(double figure) {
    return std::round(figure * 10) / 10;
}

Value rungsValue(const std::vector<Rung>& rungs) {
    Value value = Value::map();
    for (const Rung& rung : rungs)
        value.add(rung.key, inTenths(rung.nanoseconds));
    return value;
}

Table rungTable(Phrase title, const std::vector<Rung>& rungs) {
    Table table{.header = {std::move(title), phrase("latency", "Nanoseconds")}};
    for (const Rung& rung : rungs)
        table.rows.push_back({{rung.title, inTenths(rung.nanoseconds)}});
    return table;
}

Table numaTable(const Topology& topology) {
    Table table{.header = {phrase("latency", "From NUMA node")}};
    for (const NumaNode& to : topology.numaNodes)
        table.header.push_back(phrase("latency", "to %1").with(to.id));
    for (const NumaNode& from : topology.numaNodes) {
        Table::Row row{{from.id}};
        for (const NumaNode& to : topology.numaNodes) {
            const std::optional<double> figure = memoryLatency(topology, from.id, to.id);
            row.cells.push_back(figure ? Phrase(*figure) : Phrase());
        }
        if (!std::all_of(row.cells.begin() + 1, row.cells.end(), std::mem_fn(&Phrase::empty)))
            table.rows.push_back(std::move(row));
    }
    return table;
}

} // namespace

Value latencySummaryValue(const Topology& topology) {
    return Value::map({{"readNs", rungsValue(readRungs(topology))},
                       {"coreToCoreNs", rungsValue(handoverRungs(topology))},
                       {"doubts", wordsValue(doubtsAbout(topology))}});
}

void writeLatencies(text::Page& page, const Topology& topology) {
    page.table(rungTable(phrase("latency", "A read from"), readRungs(topology)));
    if (topology.numaNodes.size() > 1)
        page.gap().table(numaTable(topology));
    page.gap().table(rungTable(phrase("latency", "From CPU to CPU"), handoverRungs(topology)));
    for (const Phrase& doubt : doubtsAbout(topology))
        page.paragraph(phrase("latency", "Doubtful: %1").with(doubt));
}

void writeHeatMap(text::Page& page, const Latencies::Handovers& handovers) {
    static constexpr std::array shades{"·", "░", "▒", "▓", "█"};
    constexpr std::size_t labelWidth = 5;
    // A pair or two would tell nothing that the table above does not.
    if (handovers.cpus.size() < 4)
        return;
    const auto [least, most] = rangeOf(handovers);
    page.paragraph(phrase("latency", "Each CPU against each, from %1 (%2) to %3 (%4):")
                       .with(std::string(shades.front()), nanosecondsText(least), std::string(shades.back()),
                             nanosecondsText(most)));
    for (std::size_t row = 0; row < handovers.cpus.size(); ++row) {
        std::string line = std::to_string(handovers.cpus[row]) + ' ';
        line.insert(0, labelWidth - line.size(), ' ');
        for (std::size_t column = 0; column < handovers.cpus.size(); ++column) {
            const double figure = handoverBetween(handovers, row, column);
            const double heat = (figure - least) / std::max(most - least, 1.0);
            line += figure > 0 ? shades[static_cast<std::size_t>(std::lround(heat * (shades.size() - 1)))] : " ";
        }
        page.line(std::move(line));
    }
}

} // namespace numascape::app
