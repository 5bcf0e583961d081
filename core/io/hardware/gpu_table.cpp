#include "core/io/hardware/listing_formats.h"
#include "core/model/input_error.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace numascape::io {
namespace {

/// The driver calls a NIC "NIC0" in the table, and gives its real name below.
std::string legendName(const QStringList& lines, const QString& column) {
    const QString start = column + ": ";
    const auto found = std::ranges::find_if(lines, [&](const QString& line) { return line.startsWith(start); });
    return (found == lines.end() ? column : found->mid(start.size())).toStdString();
}

/// `cells` are the row's CPU affinity, NUMA affinity and so on. A GPU near several NUMA nodes belongs to none.
Listing::Card cardOf(std::size_t index, QStringList cells, qsizetype columns, int line) {
    // In a container the driver may leave the CPU affinity blank.
    if (cells.size() < columns)
        cells.prepend("N/A");
    Listing::Card card{{Symbol("nvidia.com/gpu"), "gpu" + std::to_string(index), std::nullopt}, {}};
    if (cells[0] != "N/A")
        card.nearCpus = parseListedCpus(cells[0], line);
    bool isNumber = false;
    if (const int id = cells.value(1).toInt(&isNumber); isNumber && id >= 0)
        card.device.numaNode = checkedNumaId(id, line);
    return card;
}

/// The table tells which cards are behind one host bridge, but not its address, so the roots are numbered. `groups`
/// has a number for each column, the same for those that share a root. NVLink hides the way between two GPUs, so a
/// card that shares with none gets no root.
void nameRoots(const std::vector<qsizetype>& groups, Listing& listing) {
    std::map<qsizetype, Symbol> roots;
    const std::size_t gpus = listing.cards.size();
    for (std::size_t column = 0; column < groups.size(); ++column) {
        if (std::ranges::count(groups, groups[column]) < 2)
            continue;
        const Symbol root = roots.emplace(groups[column], "root " + std::to_string(roots.size())).first->second;
        (column < gpus ? listing.cards[column].device.pcieRoot : listing.nics[column - gpus].pcieRoot) = root;
    }
}

} // namespace

bool isGpuTableHeading(const QString& content) {
    return content.contains("GPU0 ") && content.contains(" CPU Affinity");
}

Listing readGpuTable(const QStringList& lines, qsizetype heading) {
    static const QRegularExpression gpu("^GPU\\d+$");
    static const QRegularExpression link("^(X|NV\\d+|C2C|SYS|SOC|NODE|PHB|PXB|PIX)$");
    static const QRegularExpression sameNumaNode("^(NODE|PHB|PXB|PIX)$");
    static const QRegularExpression sameRoot("^(PHB|PXB|PIX)$");
    constexpr qsizetype mostColumns = 256;
    const QString& top = lines[heading];
    const QStringList columns = top.left(top.indexOf(" CPU Affinity")).mid(top.indexOf("GPU0 ")).split(' ');
    const qsizetype gpus = columns.filter(gpu).size();
    const qsizetype affinities = top.count("Affinity") + top.count("GPU NUMA ID");
    if (columns.size() > mostColumns)
        throw InputError(phrase("hardware", "this table may have at most %1 columns").with(mostColumns),
                         static_cast<int>(heading) + 1);

    Listing listing{.commands = {Listing::Command::NvidiaSmi}};
    for (qsizetype column = gpus; column < columns.size(); ++column)
        listing.nics.push_back({.name = legendName(lines, columns[column])});
    std::vector<qsizetype> groups(columns.size());
    std::iota(groups.begin(), groups.end(), 0);
    for (qsizetype row = heading + 1; row < lines.size() && std::ssize(listing.cards) < gpus; ++row) {
        QStringList cells = lines[row].split(' ');
        if (!cells.takeFirst().contains(gpu))
            continue;
        const int line = static_cast<int>(row) + 1;
        const QStringList links = cells.mid(0, columns.size());
        if (links.filter(link).size() < columns.size() || cells.size() < columns.size() + affinities - 1)
            throw InputError(phrase("hardware", "this row lacks columns that the table's heading names"), line);
        listing.cards.push_back(cardOf(listing.cards.size(), cells.mid(columns.size()), affinities, line));
        for (qsizetype column = gpus; column < columns.size(); ++column)
            if (links[column].contains(sameNumaNode))
                listing.nics[column - gpus].numaNode = listing.cards.back().device.numaNode;
        const qsizetype own = groups[listing.cards.size() - 1];
        for (qsizetype column = 0; column < columns.size(); ++column)
            if (const qsizetype other = groups[column]; links[column].contains(sameRoot))
                std::ranges::replace(groups, other, own);
    }
    if (std::ssize(listing.cards) < gpus)
        throw InputError(phrase("hardware",
                                "%1 {GPU is|GPUs are} announced, but only %2 described; the text is cut off", nullptr,
                                gpus)
                             .with(gpus, listing.cards.size()));
    nameRoots(groups, listing);
    return listing;
}

} // namespace numascape::io
