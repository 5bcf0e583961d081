#include "core/io/latency/mlc_output.h"

#include "core/io/hardware/cpu_layout.h"
#include "core/io/latency/latency_figures.h"
#include "core/model/input_error.h"
#include "core/model/topology.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace numascape::io {
namespace {

constexpr std::size_t longestMlcOutput = 4 << 20;

/// Reads the table under the title at `title`.
Latencies::Memory readMlcMatrix(const QStringList& lines, qsizetype title) {
    static const QRegularExpression heading(R"(^(?i:Numa node|Socket)((?: \d{1,9})+)$)");
    static const QRegularExpression row(R"(^\d{1,9} )");
    const auto lineOf = [](qsizetype index) { return static_cast<int>(index) + 1; };
    qsizetype at = title + 1;
    // Above the columns stands a line that only says "Numa node".
    while (at < lines.size() && !lines[at].contains(heading) && !lines[at].startsWith(u"Measuring"))
        ++at;
    const QStringList columns = heading.match(lines.value(at)).captured(1).split(u' ', Qt::SkipEmptyParts);
    if (columns.size() > qsizetype{Topology::numaNodeLimit})
        throw InputError(phrase("hardware", "this table may have at most %1 columns").with(Topology::numaNodeLimit),
                         lineOf(at));

    Latencies::Memory memory{.source = {"mlc"}};
    for (++at; !columns.isEmpty() && at < lines.size() && (lines[at].isEmpty() || lines[at].contains(row)); ++at) {
        if (lines[at].isEmpty())
            continue;
        const QStringList cells = lines[at].split(u' ');
        if (cells.size() != columns.size() + 1)
            throw InputError(phrase("latency", "this row needs %n figure(s)", nullptr, columns.size()), lineOf(at));
        const int from = checkedNumaId(cells.front().toInt(), lineOf(at));
        // A NUMA node without memory has dashes for figures.
        for (qsizetype column = 0; column < columns.size(); ++column)
            if (cells[column + 1] != u"-")
                memory.nanoseconds[{from, checkedNumaId(columns[column].toInt(), lineOf(at))}] =
                    latencyIn(cells[column + 1], lineOf(at));
    }
    if (memory.nanoseconds.empty())
        throw InputError(phrase("latency", "the table of idle latencies is missing; the text may be cut off"),
                         lineOf(title));
    return memory;
}

} // namespace

bool looksLikeMlcOutput(std::string_view text) {
    constexpr std::size_t telling = 1024;
    static const QRegularExpression start(R"(^(?:Intel\(R\) Memory Latency Checker|Measuring idle latencies))",
                                          QRegularExpression::MultilineOption);
    return QString::fromLatin1(text.substr(0, telling)).contains(start);
}

Latencies::Memory readMlcOutput(std::string_view text) {
    if (text.size() > longestMlcOutput)
        throw InputError(phrase("latency", "the text is longer than the limit of %1").with(Bytes{longestMlcOutput}));
    QStringList lines = QString::fromUtf8(text).split(u'\n');
    for (QString& line : lines)
        line = line.simplified();
    static const QRegularExpression title(R"(^Measuring idle latencies.*\(in ns\)\W*$)");
    const qsizetype last = lines.lastIndexOf(title);
    if (last < 0)
        throw InputError(phrase("latency", "this output of mlc has no idle latencies; run \"mlc --latency_matrix\""));
    return readMlcMatrix(lines, last);
}

} // namespace numascape::io
