#include "core/text/short_names.h"

#include "core/planning/questions/report.h"

#include <algorithm>
#include <span>
#include <utility>

namespace numascape::text {
namespace {

std::span<const NodePtr> nodesStartingWith(const Cluster& cluster, std::string_view start) {
    return std::ranges::equal_range(cluster.nodes, start, {}, [start](const NodePtr& node) {
        return std::string_view(node->spec->name.str()).substr(0, start.size());
    });
}

bool consistsOf(std::string_view word, std::string_view letters) {
    return word.find_first_not_of(letters) == std::string_view::npos;
}

constexpr std::string_view decimalDigits = "0123456789";

} // namespace

std::string shortNodeName(const Cluster& cluster, Symbol name) {
    constexpr std::size_t longestKeptWhole = 18;
    constexpr std::size_t leastKept = 8;
    std::string_view host = name.str();
    if (const std::size_t dot = host.find('.'); dot != std::string_view::npos &&
                                                !consistsOf(host.substr(0, dot), decimalDigits) &&
                                                nodesStartingWith(cluster, host.substr(0, dot + 1)).size() == 1 &&
                                                !cluster.indexOf(Symbol(host.substr(0, dot))))
        host = host.substr(0, dot);
    if (host.size() <= longestKeptWhole)
        return std::string(host);

    // Only one family can be the most, so what is left of its names cannot be mistaken for another's.
    const std::span<const NodePtr> family = nodesStartingWith(cluster, host.substr(0, host.find('-') + 1));
    if (family.size() < 2 || family.size() * 2 <= cluster.nodes.size())
        return std::string(host);
    // The names are sorted, so what the first and the last share, all share.
    const std::string_view first = family.front()->spec->name.str();
    const auto shared =
        static_cast<std::size_t>(std::ranges::mismatch(first, family.back()->spec->name.str()).in1 - first.begin());
    const std::size_t dash = host.substr(0, std::min(shared, host.size() - leastKept)).rfind('-');
    return dash == std::string_view::npos ? std::string(host) : "…" + std::string(host.substr(dash + 1));
}

std::string shortPodName(std::string_view name) {
    // Kubernetes makes its suffixes from these, which spell no words.
    constexpr std::string_view generated = "bcdfghjklmnpqrstvwxz2456789";
    constexpr std::size_t suffixLength = 5;
    const std::size_t last = name.rfind('-');
    const std::size_t before =
        last == std::string_view::npos || last == 0 ? std::string_view::npos : name.rfind('-', last - 1);
    if (before == std::string_view::npos)
        return std::string(name);
    // Between them stands the hash of a ReplicaSet's template, or the minute at which a CronJob ran.
    const std::string_view middle = name.substr(before + 1, last - before - 1);
    const std::string_view suffix = name.substr(last + 1);
    // A replica that was added here has a number in place of the suffix.
    const bool isSuffix = (suffix.size() == suffixLength && consistsOf(suffix, generated)) ||
                          (!suffix.empty() && consistsOf(suffix, decimalDigits) && !consistsOf(middle, decimalDigits));
    if (!isSuffix || middle.size() < 8 || middle.size() > 10 ||
        !(consistsOf(middle, generated) || consistsOf(middle, decimalDigits)))
        return std::string(name);
    return std::string(name.substr(0, before + 1)) + "…" + std::string(suffix);
}

std::string shortPodName(const Pod& pod) {
    std::string name = shortPodName(pod.name());
    return name == pod.name() ? pod.shortName() : std::move(name);
}

Phrase withShortNames(Phrase words, const Cluster& cluster) {
    if (auto* name = std::get_if<std::string>(&words.content)) {
        const std::span<const NodePtr> alike = nodesStartingWith(cluster, *name);
        const bool isNode = !alike.empty() && alike.front()->name() == *name;
        *name = isNode ? shortNodeName(cluster, alike.front()->name()) : shortPodName(*name);
    }
    for (Phrase& operand : words.operands)
        operand = withShortNames(std::move(operand), cluster);
    return words;
}

Line withShortNames(Line line, const Cluster& cluster) {
    line.text = withShortNames(std::move(line.text), cluster);
    return line;
}

Report withShortNames(Report report, const Cluster& cluster) {
    const auto shorten = [&cluster](auto& words) { words = withShortNames(std::move(words), cluster); };
    shorten(report.title);
    shorten(report.headline);
    std::ranges::for_each(report.remarks, shorten);
    for (ReportTable& table : report.tables)
        for (ReportTable::Row& row : table.rows)
            std::ranges::for_each(row.cells, shorten);
    for (Chart& chart : report.charts)
        std::ranges::for_each(chart.categories, shorten);
    return report;
}

} // namespace numascape::text
