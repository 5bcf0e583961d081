#include "core/io/use/top_table.h"

#include "core/io/limits.h"
#include "core/io/parts/line_kind.h"

#include <algorithm>

namespace numascape::io {
namespace {

using TopCells = std::vector<std::string_view>;

/// No name or amount holds one of these, so a table that went through a spreadsheet comes apart as well.
/// The last two bytes are a web page's no-break space.
constexpr std::string_view topSeparators = " \t\r,;\"|\xc2\xa0";

TopCells topCellsOf(std::string_view line) {
    constexpr std::size_t most = 16;
    TopCells cells;
    for (std::size_t start = 0; cells.size() < most;) {
        start = line.find_first_not_of(topSeparators, start);
        if (start == std::string_view::npos)
            break;
        const std::size_t end = std::min(line.find_first_of(topSeparators, start), line.size());
        cells.push_back(line.substr(start, end - start));
        start = end;
    }
    return cells;
}

std::string_view firstTopLine(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    return text.substr(0, text.find('\n'));
}

/// Where each thing stands in a row; -1 if it is not there.
struct TopColumns {
    int namespaceName = -1;
    int pod = -1;
    int container = -1;
    int cpu = -1;
    int memory = -1;
    std::size_t count = 0;
    bool ofNodes = false;
    bool unsure = false;
};

TopColumns columnsOfHeader(const TopCells& header) {
    const auto columnOf = [&](std::string_view title) {
        const auto found = std::ranges::find_if(header, [&](std::string_view cell) {
            return QByteArrayView(cell).compare(title, Qt::CaseInsensitive) == 0;
        });
        return found == header.end() ? -1 : static_cast<int>(found - header.begin());
    };
    const bool byContainer = columnOf("POD") >= 0;
    return {.namespaceName = columnOf("NAMESPACE"),
            .pod = columnOf(byContainer ? "POD" : "NAME"),
            .container = byContainer ? columnOf("NAME") : -1,
            .cpu = columnOf("CPU(cores)"),
            .memory = columnOf("MEMORY(bytes)"),
            .count = header.size(),
            .ofNodes = columnOf("CPU%") >= 0 || columnOf("CPU(%)") >= 0};
}

/// The names come first, and no name ends as an amount of memory does.
TopColumns columnsOfRow(const TopCells& row) {
    const auto memory = std::ranges::find_if(row, [](std::string_view cell) { return cell.ends_with("Mi"); });
    const int names = static_cast<int>(memory - row.begin()) - 1;
    return {.namespaceName = names >= 2 ? 0 : -1,
            .pod = names >= 2 ? 1 : 0,
            .container = names == 3 ? 2 : -1,
            .cpu = names,
            .memory = memory == row.end() ? -1 : names + 1,
            .count = row.size(),
            .ofNodes = row.back().ends_with('%'),
            .unsure = names == 2};
}

std::int64_t topAmount(std::string_view cell, Symbol resourceName, int line) {
    const std::optional<Quantity> amount = Quantity::parse(cell);
    const bool isCpu = resourceName == resource::cpu;
    // Memory without its unit has been edited, or cut off.
    const bool lacksUnit = !isCpu && cell != "0" && !cell.ends_with('i');
    if (!amount || lacksUnit || *amount < Quantity() ||
        *amount > Quantity::fromUnits(isCpu ? limit::cpus : limit::amount))
        throw InputError(phrase("use", "\"%1\" is not an amount of %2 as kubectl top prints it, such as %3")
                             .with(std::string(cell.substr(0, 40)), resource::title(resourceName),
                                   std::string(isCpu ? "250m" : "512Mi")),
                         line);
    return isCpu ? amount->milli() : amount->units();
}

class TopReader {
public:
    TopReader(const Part& part, const FormatReading& in) : part_(part), in_(in) {}

    void read() {
        int line = part_.line;
        for (std::string_view rest = part_.text; !rest.empty() && !columns_.ofNodes; ++line) {
            const std::size_t end = std::min(rest.find('\n'), rest.size());
            take(rest.substr(0, end), line);
            rest.remove_prefix(std::min(end + 1, rest.size()));
        }
        if (columns_.ofNodes)
            return skip(phrase("use", "The use of whole nodes is skipped; give what %1 prints")
                            .with(std::string("kubectl top pods -A --containers")));
        if (strangers_ > 0)
            skip(phrase("use", "%n line(s) among those of kubectl top not understood, from line %1 on", nullptr,
                        strangers_)
                     .with(std::to_string(firstStranger_)));
        readings_->namesUnsure = columns_.unsure;
        in_.objects.push_back({{.file = in_.file, .line = part_.line}, UseObject{.readings = readings_}});
    }

private:
    void skip(Phrase what) { in_.objects.push_back({{}, Skipped{.what = std::move(what)}}); }

    void take(std::string_view text, int line) {
        const TopCells cells = topCellsOf(text);
        // With --sum, a rule and the totals follow.
        if (cells.empty() || cells.front().starts_with('#') || cells.front().starts_with("--") ||
            std::exchange(afterRule_, cells.front().starts_with("__")) || afterRule_)
            return;
        if (columns_.count == 0 && start(text, cells, line))
            return;
        if (cells.size() == columns_.count && (isTopRow(text) || looksLikeAmounts(cells)))
            return addRow(cells, line);
        if (isTopRow(text) || (cells.size() + 1 == columns_.count && looksLikeAmounts(cells)))
            throw InputError(phrase("use", "this row of kubectl top has %1 {column|columns}, but the first has %2",
                                    nullptr, std::ssize(cells))
                                 .with(cells.size(), columns_.count),
                             line);
        if (strangers_++ == 0)
            firstStranger_ = line;
    }

    bool looksLikeAmounts(const TopCells& cells) const {
        const auto startsAsNumber = [&](int column) {
            return column < std::ssize(cells) && cells[column].find_first_of("-0123456789") == 0;
        };
        return startsAsNumber(columns_.cpu) || startsAsNumber(columns_.memory);
    }

    /// Gives false if the line is the first row.
    bool start(std::string_view text, const TopCells& cells, int line) {
        const bool isHeader = isTopHeader(text);
        columns_ = isHeader ? columnsOfHeader(cells) : columnsOfRow(cells);
        if (!columns_.ofNodes && (columns_.pod < 0 || columns_.cpu < 0 || columns_.memory < 0))
            throw InputError(phrase("use", "a table of kubectl top needs the columns %1")
                                 .with(std::string("NAME, CPU(cores), MEMORY(bytes)")),
                             line);
        return isHeader || columns_.ofNodes;
    }

    void addRow(const TopCells& cells, int line) {
        const auto nameAt = [&](int column) { return column < 0 ? Symbol() : Symbol(cells[column]); };
        if (readings_->all.size() >= limit::objects)
            throw tooManyObjects();
        for (const auto& [name, column] :
             {std::pair(resource::cpu, columns_.cpu), std::pair(resource::memory, columns_.memory)})
            readings_->all.push_back({columns_.namespaceName < 0 ? typedNamespace_ : nameAt(columns_.namespaceName),
                                      nameAt(columns_.pod), nameAt(columns_.container), name,
                                      oneSample(topAmount(cells[column], name, line))});
    }

    const Part& part_;
    const FormatReading& in_;
    Symbol typedNamespace_ = namespaceOfCommand(part_.command);
    TopColumns columns_;
    std::shared_ptr<UseReadings> readings_ = std::make_shared<UseReadings>();
    bool afterRule_ = false;
    std::int64_t strangers_ = 0;
    int firstStranger_ = 0;
};

} // namespace

bool isTopTable(const Part& part) {
    const std::string_view first = firstTopLine(part.text.substr(0, 4096));
    return isTopHeader(first) || isTopRow(first);
}

void readTopTables(const FormatReading& in) {
    for (const Part& part : in.parts)
        TopReader(part, in).read();
}

} // namespace numascape::io
