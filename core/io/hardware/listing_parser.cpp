#include "core/io/hardware/listing_formats.h"
#include "core/io/syntax/json_extent.h"
#include "core/io/values.h"
#include "core/model/input_error.h"
#include "core/model/quantity.h"

#include <QRegularExpression>

#include <set>

namespace numascape::io {

namespace {

/// Without a terminal's colours, and with single plain spaces between the words. A copy from the web has often lost the
/// escape character of a colour.
QStringList tidyLines(QString text) {
    static const QRegularExpression colour("\x1b\\[[0-9;?]*[A-Za-z]|\\[[04]m");
    static const QRegularExpression lineEnd("\r*\n|\r");
    QStringList lines = text.remove(colour).split(lineEnd);
    for (QString& line : lines)
        line = line.simplified();
    return lines;
}

/// The label and the value of a line such as "Socket(s): 2"; both empty for any other.
std::pair<QString, QString> splitField(const QString& content) {
    static const QRegularExpression colon("[:：]");
    const qsizetype position = content.indexOf(colon);
    if (position < 0)
        return {};
    return {content.left(position).trimmed(), content.mid(position + 1).trimmed()};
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
    Listing run(const QStringList& lines) {
        for (const QString& content : lines) {
            ++line_;
            if (content.contains(QLatin1String(QByteArrayView(topologyLogMark))))
                log_ =
                    log_.seats.empty() ? readTopologyLog(content, line_) : addUp(readTopologyLog(content, line_), log_);
            else if (isGpuTableHeading(content))
                readGpus(lines);
            else if (!content.isEmpty() && !readNumactl(content) && !readTable(content))
                readField(content);
        }
        checkNumactl();
        Listing sum;
        for (const Listing* part : {&summary_, &table_, &numactl_, &log_, &gpus_})
            if (!part->fields.empty() || !part->seats.empty() || !part->numaNodes.empty() || !part->cards.empty())
                sum = addUp(std::move(sum), *part);
        return sum;
    }

private:
    [[noreturn]] void fail(Phrase cause) const { throw InputError(std::move(cause), line_); }
    [[noreturn]] void failAsTwoMachines() const {
        fail(phrase("hardware", "this line contradicts an earlier one; give one machine in each file"));
    }

    NumaNode& numaNode(const QString& number) {
        return numactl_.numaNode(number.size() > 9 ? -1 : number.toInt(), line_);
    }

    void readGpus(const QStringList& lines) {
        if (!gpus_.cards.empty())
            fail(phrase("hardware", "this is a second table of GPUs; give one machine in each file"));
        gpus_ = readGpuTable(lines, line_ - 1);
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
            setCpus(*cpusRead_, parseListedCpus(list.captured(2), line_));
        } else if (wrapping && numbers.match(content).hasMatch()) {
            cpusRead_ = wrapping;
            cpusRead_->cpus |= parseListedCpus(content, line_);
        } else if (const auto memory = size.match(content); memory.hasMatch()) {
            NumaNode& node = numaNode(memory.captured(1));
            node.memory = checkedBytes(memory.captured(2).toDouble() * mebibyte, line_);
            sized_.insert(node.id);
            numactl_.hasMemory = true;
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
        static const QRegularExpression row("^([0-9]|,|- )[\\w,:. %-]*$",
                                            QRegularExpression::UseUnicodePropertiesOption);
        static const QRegularExpression number("^\\d+$");
        static const QRegularExpression separator("[,: ]");
        if (const QStringList names = tableHeader(content); !names.isEmpty()) {
            columns_ = names;
            table_.seatsHaveCores = names.contains("CORE");
            table_.seatsHaveSockets = names.contains("SOCKET");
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
        const Seat seat{cell("SOCKET").value_or(0), cell("CORE").value_or(cpu), cell("L3")};
        const auto [known, isNew] = table_.seats.try_emplace(cpu, seat);
        if (!isNew && (known->second.core != seat.core || known->second.socket != seat.socket))
            failAsTwoMachines();
        if (const auto numa = cell("NODE"))
            table_.numaNode(*numa, line_).cpus.insert(cpu);
    }

    void readField(const QString& content) {
        const auto [label, value] = splitField(content);
        if (!label.isEmpty() && !readLscpuField(label, value, line_, summary_))
            failAsTwoMachines();
    }

    /// People often cut the output down to its lines of CPUs, so the sizes may be missing, but then all of them.
    void checkNumactl() const {
        const auto& nodes = numactl_.numaNodes;
        checkNumaCount(announcedNodes_, sized_.empty() ? listed_.size() : sized_.size());
        const auto hasRow = [&](const auto& entry) { return entry.second.distances.size() == nodes.size(); };
        const auto hasNone = [](const auto& entry) { return entry.second.distances.empty(); };
        if (!std::ranges::all_of(nodes, hasRow) && !std::ranges::all_of(nodes, hasNone))
            throw InputError(phrase("hardware", "the table of NUMA distances is incomplete"));
    }

    Listing summary_{.commands = {Listing::Command::Lscpu}};
    Listing table_{.commands = {Listing::Command::LscpuTable}};
    Listing numactl_{.commands = {Listing::Command::Numactl}};
    Listing log_;
    Listing gpus_;
    int line_ = 0;
    QStringList columns_;
    int announcedNodes_ = 0;
    std::set<int> listed_;         ///< The NUMA nodes that had a line of CPUs.
    std::set<int> sized_;          ///< Those that had a line of memory.
    NumaNode* cpusRead_ = nullptr; ///< Whose CPUs the line before listed; a long list may have been wrapped.
};

} // namespace

bool looksLikeListing(const QString& text) {
    static const QRegularExpression numactl("^(available: \\d+ nodes|node \\d+ cpus:)");
    return startOfListingJson(text) >= 0 || std::ranges::any_of(tidyLines(text), [](const QString& content) {
               const auto [label, value] = splitField(content);
               return content.contains(numactl) || isTellingLscpuField(label, value) || isGpuTableHeading(content) ||
                      !tableHeader(content).isEmpty();
           });
}

std::vector<int> strayListingLines(const QString& text) {
    static const QRegularExpression form(R"(^(?:#|\.\.\.$|[^:：]{1,80}[:：])"  // a comment or a field
                                         R"(|(?:node |- )?[\d,][\d\w,.% -]*$)" // a row of numbers
                                         R"(|\S+ = |.* X(?: |$)))");           // nvidia-smi's legend and rows
    static const QRegularExpression flag("(?:^|[ \"'=])--[a-z]");
    // lscpu's longest values go on in further lines.
    static const QRegularExpression longValue("^(?:Vulnerab|[^:：]*[:：] (?:fpu|fp|esan3) )");
    static const QRegularExpression words("^[a-z0-9_ -]+$");
    constexpr qsizetype valueColumn = 20;
    std::vector<int> positions;
    bool mayGoOn = false;
    int position = 0;
    for (const QString& line : text.split('\n')) {
        const QString content = tidyLines(line).join(' ').trimmed();
        const bool goesOn = mayGoOn && (line.startsWith(QString(valueColumn, ' ')) || content.contains(words));
        const bool belongs =
            goesOn || content.contains(form) || isGpuTableHeading(content) || !tableHeader(content).isEmpty();
        if (!content.isEmpty() && (!belongs || (content.contains(flag) && !content.startsWith('#'))))
            positions.push_back(position);
        mayGoOn = !content.isEmpty() && (goesOn || content.contains(longValue));
        ++position;
    }
    return positions;
}

Listing parseListingLines(const QStringList& lines) {
    return ListingParser().run(lines);
}

Listing parseListing(QString text) {
    constexpr int mostDocuments = 8;
    Listing sum;
    for (int documents = 0; documents < mostDocuments; ++documents) {
        const qsizetype start = startOfListingJson(text);
        if (start < 0)
            break;
        std::string json = text.mid(start).toStdString();
        json.resize(std::min(json.size(), jsonExtent(json)));
        const auto line = static_cast<int>(text.left(start).count('\n')) + 1;
        for (const Value& document : parseValues(json, line))
            sum = addUp(std::move(sum), readListingJson(document));
        // The lines after it keep their numbers.
        text.replace(start, QString::fromStdString(json).size(), QString(std::ranges::count(json, '\n'), '\n'));
    }
    return addUp(std::move(sum), parseListingLines(tidyLines(text)));
}

} // namespace numascape::io
