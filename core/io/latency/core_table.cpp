#include "core/io/latency/core_table.h"

#include "core/io/hardware/cpu_layout.h"
#include "core/io/latency/latency_figures.h"
#include "core/io/prices/sheet_rows.h"
#include "core/model/input_error.h"

#include <QRegularExpression>

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>

namespace numascape::io {
namespace {

constexpr std::size_t longestCoreTable = 32 << 20;

/// The first CPU has a row of empty cells, and each later row has one figure more than the last.
bool startsAsTriangle(const std::vector<SheetRow>& rows) {
    static const QRegularExpression figure(R"(^\d+(?:[.,]\d+)?$)");
    const auto holdsFigures = [&](std::size_t index) {
        return rows[index].cells.size() == static_cast<qsizetype>(index) + 1 &&
               rows[index].cells.filter(figure).size() == rows[index].cells.size();
    };
    return rows.size() >= 3 && holdsFigures(0) && holdsFigures(1) && holdsFigures(2);
}

/// A spreadsheet may have added a title above the figures, or a margin to their left.
std::vector<SheetRow> figureRowsOf(const QString& text, QChar separator) {
    static const QRegularExpression letter(R"(\p{L})");
    std::vector<SheetRow> rows = sheetRowsOf(text, separator);
    rows.erase(rows.begin(),
               std::ranges::find_if(rows, [](const SheetRow& row) { return row.cells.filter(letter).isEmpty(); }));
    const qsizetype margin = rows.empty() ? 0 : rows.front().cells.size() - 1;
    for (SheetRow& row : rows)
        if (row.cells.size() > margin && row.cells.first(margin).join(QString()).isEmpty())
            row.cells.remove(0, margin);
    return rows;
}

/// What stands between the cells; nothing if the text is no such table.
std::optional<QChar> triangleSeparator(std::string_view text) {
    // Enough for the first four rows of the widest table, even with every cell quoted.
    constexpr std::size_t telling = 16 << 10;
    const QString start = QString::fromUtf8(text.substr(0, telling));
    static const QRegularExpression loneFigure(R"(^[\h,;|"]*\d+(?:[.,]\d+)?[\h,;|"]*\r?$)",
                                               QRegularExpression::MultilineOption);
    if (!start.contains(loneFigure))
        return std::nullopt;
    for (const QChar separator : {u';', u'\t', u'|', u','})
        if (start.contains(separator) && startsAsTriangle(figureRowsOf(start, separator)))
            return separator;
    return std::nullopt;
}

/// The printed table's first figure, such as "1  25±0", which follows a row that holds only a CPU's number.
const QRegularExpression& printedStart() {
    static const QRegularExpression form(R"(^\h*\d+\s+\d+\h+\d+(?:±|\+-)\d+\h*\r?$)",
                                         QRegularExpression::MultilineOption |
                                             QRegularExpression::UseUnicodePropertiesOption);
    return form;
}

void addTriangleRow(Latencies::Handovers& table, const QStringList& cells, int line) {
    const auto wanted = std::ssize(table.nanoseconds);
    if (cells.size() != wanted)
        throw InputError(phrase("latency", "this row needs %n figure(s)", nullptr, wanted), line);
    std::vector<double>& row = table.nanoseconds.emplace_back();
    row.reserve(cells.size());
    for (const QString& cell : cells)
        row.push_back(cell.isEmpty() ? 0 : latencyIn(cell, line));
}

Latencies::Handovers readWrittenTable(const QString& text, QChar separator) {
    const std::vector<SheetRow> rows = figureRowsOf(text, separator);
    checkHandoverCpus(std::ssize(rows) + 1, rows.front().line);
    Latencies::Handovers table;
    table.nanoseconds.emplace_back();
    for (const SheetRow& row : rows)
        addTriangleRow(table, row.cells, row.line);
    table.cpus.resize(table.nanoseconds.size());
    std::iota(table.cpus.begin(), table.cpus.end(), 0);
    return table;
}

Latencies::Handovers readPrintedTable(const QString& text) {
    static const QRegularExpression spread(R"((?:±|\+-)\d+)");
    static const QRegularExpression figures(R"(^\d{1,9}(?: \d+)*$)");
    const QStringList lines = text.split(u'\n');
    qsizetype at = text.first(printedStart().match(text).capturedStart()).count(u'\n');
    qsizetype above = at - 1;
    while (above > 0 && lines[above].trimmed().isEmpty())
        --above;
    const QString heading = lines.value(above).simplified();
    const qsizetype announced = heading.contains(figures) ? heading.count(u' ') + 1 : 0;

    Latencies::Handovers table;
    for (; at < lines.size(); ++at) {
        const int line = static_cast<int>(at) + 1;
        const QString content = lines[at].simplified().remove(spread);
        if (content.isEmpty())
            continue;
        if (!content.contains(figures))
            break;
        QStringList cells = content.split(u' ');
        table.cpus.push_back(checkedCpu(cells.takeFirst().toInt(), line));
        checkHandoverCpus(std::max<qsizetype>(std::ssize(table.cpus), 2), line);
        addTriangleRow(table, cells, line);
    }
    if (std::ssize(table.cpus) < announced)
        throw InputError(phrase("latency", "the table lacks %n row(s); the text may be cut off", nullptr,
                                announced - std::ssize(table.cpus)));
    checkHandoverCpus(std::ssize(table.cpus), 0);
    if (std::ranges::adjacent_find(table.cpus, std::greater_equal{}) != table.cpus.end())
        throw InputError(phrase("latency", "the CPUs of a core-to-core table must be in ascending order"));
    return table;
}

} // namespace

bool looksLikeCoreTable(std::string_view text) {
    constexpr std::size_t telling = 16 << 10;
    return triangleSeparator(text) || QString::fromUtf8(text.substr(0, telling)).contains(printedStart());
}

Latencies::Handovers readCoreTable(std::string_view text) {
    if (text.size() > longestCoreTable)
        throw InputError(phrase("latency", "the text is longer than the limit of %1").with(Bytes{longestCoreTable}));
    // The text may start with as many empty lines as stood before it in its file.
    const std::optional<QChar> separator =
        triangleSeparator(text.substr(std::min(text.find_first_not_of('\n'), text.size())));
    const QString whole = QString::fromUtf8(text);
    Latencies::Handovers table = separator ? readWrittenTable(whole, *separator) : readPrintedTable(whole);
    table.source.name = "core-to-core-latency";
    return table;
}

} // namespace numascape::io
