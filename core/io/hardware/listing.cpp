#include "core/io/hardware/listing.h"

#include "core/model/input_error.h"
#include "core/model/quantity.h"

#include <QRegularExpression>

#include <set>

namespace numascape::io {

namespace {

/// Without a terminal's colours, and with single plain spaces between the words.
QStringList tidyLines(QString text) {
    static const QRegularExpression colour("\x1b\\[[0-9;?]*[A-Za-z]");
    static const QRegularExpression lineEnd("\r*\n|\r");
    QStringList lines = text.remove(colour).split(lineEnd);
    for (QString& line : lines)
        line = line.simplified();
    return lines;
}

CpuSet parseCpus(QString list, int line) {
    const auto cpus = CpuSet::parse(list.replace(", ", ",").replace(' ', ',').toStdString());
    if (!cpus)
        throw InputError(phrase("hardware", "\"%1\" is not a list of CPUs below %2")
                             .with(list.left(40).toStdString(), CpuSet::idLimit),
                         line);
    return *cpus;
}

/// The header of `lscpu -p` or `lscpu -e`, in capitals; empty for any other line.
QStringList tableHeader(const QString& line) {
    static const QRegularExpression form("^#? ?([A-Za-z][\\w,: -]*)$");
    static const QRegularExpression separator("[,: ]");
    static const QStringList known{"CPU",          "CORE",       "SOCKET", "NODE",    "CLUSTER",
                                   "BOOK",         "DRAWER",     "MHZ",    "ADDRESS", "BOGOMIPS",
                                   "POLARIZATION", "CONFIGURED", "ONLINE", "MAXMHZ",  "MINMHZ"};
    const QStringList names = form.match(line).captured(1).toUpper().split(separator);
    const auto isKnown = [](const QString& name) { return known.contains(name); };
    const auto isCache = [](const QString& name) { return name.isEmpty() || (name.size() <= 3 && name[0] == 'L'); };
    const auto columns = std::ranges::count_if(names, isKnown);
    const auto strangers = names.size() - columns - std::ranges::count_if(names, isCache);
    return names.contains("CPU") && columns > 1 + strangers ? names : QStringList();
}

class ListingParser {
public:
    Listing run(const QString& text) {
        for (const QString& content : tidyLines(text)) {
            ++line_;
            if (!content.isEmpty() && !readNumactl(content) && !readTable(content))
                readField(content);
        }
        checkComplete();
        return std::move(listing_);
    }

private:
    [[noreturn]] void fail(Phrase cause) const { throw InputError(std::move(cause), line_); }
    [[noreturn]] void failAsTwoMachines() const {
        fail(phrase("hardware", "this line contradicts an earlier one; give one machine in each file"));
    }

    NumaNode& numaNode(const QString& number) {
        const int id = checkedNumaId(number.size() > 9 ? -1 : number.toInt(), line_);
        NumaNode& node = listing_.numaNodes[id];
        node.id = id;
        return node;
    }

    void setCpus(NumaNode& node, const CpuSet& cpus) {
        if (!listed_.insert(node.id).second && node.cpus != cpus)
            failAsTwoMachines();
        node.cpus |= cpus;
    }

    bool readNumactl(const QString& content) {
        static const QRegularExpression available("^available: (\\d+) nodes");
        static const QRegularExpression cpus("^node (\\d+) cpus: ?(.*)$");
        static const QRegularExpression size("^node (\\d+) size: (\\d+) MB$");
        static const QRegularExpression numbers("^\\d+( \\d+)*$");
        static const QRegularExpression distances("^(\\d+): ([\\d ]+)$");
        NumaNode* const wrapping = std::exchange(cpusRead_, nullptr);
        if (const auto count = available.match(content); count.hasMatch()) {
            announcedNodes_ = count.captured(1).toInt();
        } else if (const auto list = cpus.match(content); list.hasMatch()) {
            cpusRead_ = &numaNode(list.captured(1));
            setCpus(*cpusRead_, parseCpus(list.captured(2), line_));
        } else if (wrapping && numbers.match(content).hasMatch()) {
            cpusRead_ = wrapping;
            cpusRead_->cpus |= parseCpus(content, line_);
        } else if (const auto memory = size.match(content); memory.hasMatch()) {
            NumaNode& node = numaNode(memory.captured(1));
            node.memory = checkedBytes(memory.captured(2).toDouble() * mebibyte, line_);
            sized_.insert(node.id);
            listing_.hasMemory = true;
        } else if (const auto cells = distances.match(content); cells.hasMatch()) {
            std::vector<int>& row = numaNode(cells.captured(1)).distances;
            row.clear();
            for (const QString& distance : cells.captured(2).split(' '))
                row.push_back(distance.toInt());
        } else {
            return false;
        }
        return true;
    }

    bool readTable(const QString& content) {
        static const QRegularExpression row("^(\\d|,|- )[\\w,:. %-]*$");
        static const QRegularExpression number("^\\d+$");
        static const QRegularExpression separator("[,: ]");
        if (const QStringList names = tableHeader(content); !names.isEmpty()) {
            columns_ = names;
            listing_.seatsHaveCores = names.contains("CORE");
            listing_.seatsHaveSockets = names.contains("SOCKET");
            return true;
        }
        // A table row with a damaged first column is an error, and must not be skipped as an unknown line.
        const QStringList cells = content.split(separator);
        const bool rowShaped = cells.size() == columns_.size() && 2 * cells.filter(number).size() > cells.size();
        if (columns_.isEmpty() || !(rowShaped || row.match(content).hasMatch()))
            return false;
        readRow(cells);
        return true;
    }

    void readRow(const QStringList& cells) {
        const auto text = [&](const char* name) { return cells.value(columns_.indexOf(name)); };
        const auto cell = [&](const char* name) -> std::optional<std::int64_t> {
            bool valid = false;
            const int value = text(name).toInt(&valid);
            if (!valid && !text(name).isEmpty() && text(name) != "-" && text(name) != "yes")
                fail(phrase("hardware", "\"%1\" is not a number").with(text(name).left(40).toStdString()));
            return valid ? std::optional(value) : std::nullopt;
        };
        // An offline CPU has dashes, or nothing, for its place. Its one dash for all caches shortens the row.
        if (cells.contains("no") || text("ONLINE") == "N")
            return;
        if (!cell("CORE") && !cell("SOCKET") && !cell("NODE") && cells.size() > 2)
            return;
        const auto neededCells = std::max({columns_.indexOf("CORE"), columns_.indexOf("SOCKET"),
                                           columns_.indexOf("NODE"), columns_.indexOf("L3")}) +
                                 1;
        if (!cell("CPU") || cells.size() < neededCells)
            fail(phrase("hardware", "this row lacks columns that the table's heading names"));
        const int cpu = checkedCpu(*cell("CPU"), line_);
        const CpuGrouping::Seat seat{cell("SOCKET").value_or(0), cell("CORE").value_or(cpu), cell("L3")};
        const auto [known, isNew] = listing_.seats.try_emplace(cpu, seat);
        if (!isNew && (known->second.core != seat.core || known->second.socket != seat.socket))
            failAsTwoMachines();
        if (const auto numa = cell("NODE"))
            numaNode(QString::number(*numa)).cpus.insert(cpu);
    }

    void readField(const QString& content) {
        static const QRegularExpression numaCpus("^NUMA node(\\d+) CPU\\(s\\)$");
        const qsizetype colon = content.indexOf(':');
        if (colon < 0)
            return;
        const QString name = content.left(colon).trimmed();
        const QString value = content.mid(colon + 1).trimmed();
        if (const auto match = numaCpus.match(name); match.hasMatch()) {
            setCpus(numaNode(match.captured(1)), parseCpus(value, line_));
            return;
        }
        // A processor with two kinds of core repeats some lines; the first kind stands for both.
        const auto [known, isNew] = listing_.fields.try_emplace(name, value);
        if (!isNew && name == "CPU(s)" && known->second != value)
            failAsTwoMachines();
    }

    void checkComplete() const {
        const auto found = static_cast<int>(listing_.numaNodes.size());
        const int announced = std::max(announcedNodes_, listing_.count("NUMA node(s)"));
        const auto described = static_cast<int>(announcedNodes_ > 0 ? sized_.size() : listing_.numaNodes.size());
        if (described < announced && (announced > 1 || announcedNodes_ > 0))
            throw InputError(
                phrase("hardware", "%1 NUMA nodes are announced, but only %2 described; the text is cut off")
                    .with(announced, described));
        const auto hasRow = [&](const auto& entry) { return std::ssize(entry.second.distances) == found; };
        const auto hasNone = [](const auto& entry) { return entry.second.distances.empty(); };
        if (!std::ranges::all_of(listing_.numaNodes, hasRow) && !std::ranges::all_of(listing_.numaNodes, hasNone))
            throw InputError(phrase("hardware", "the table of NUMA distances is incomplete"));
    }

    Listing listing_;
    int line_ = 0;
    QStringList columns_;
    int announcedNodes_ = 0;
    std::set<int> listed_;         ///< The NUMA nodes that had a line of CPUs.
    std::set<int> sized_;          ///< Those that had a line of memory.
    NumaNode* cpusRead_ = nullptr; ///< Whose CPUs the line before listed; a long list may have been wrapped.
};

} // namespace

QString Listing::field(const char* name) const {
    const auto found = fields.find(name);
    return found == fields.end() ? QString() : found->second;
}

int Listing::count(const char* name) const {
    const std::int64_t value = field(name).toLongLong();
    return value <= 0 ? 0 : checkedCpu(value - 1) + 1;
}

CpuSet Listing::cpuList(const char* name) const {
    return parseCpus(field(name), 0);
}

bool looksLikeListing(const QString& text) {
    static const QRegularExpression telling(
        "^(CPU\\(s\\) ?: ?\\d|NUMA node\\d+ CPU\\(s\\):|available: \\d+ nodes|node \\d+ cpus:|Thread\\(s\\) per core:)");
    return std::ranges::any_of(tidyLines(text), [](const QString& content) {
        return telling.match(content).hasMatch() || !tableHeader(content).isEmpty();
    });
}

Listing parseListing(const QString& text) {
    return ListingParser().run(text);
}

} // namespace numascape::io
