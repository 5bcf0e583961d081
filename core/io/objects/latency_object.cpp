#include "core/io/objects/latency_object.h"

#include "core/io/latency/latency_figures.h"
#include "core/io/objects/fields.h"

#include <QStringList>

#include <array>

namespace numascape::io {
namespace {

// These spellings are file format, in the order of Latencies::Doubt.
constexpr std::array doubtNames{"virtualMachine", "noise", "smallBuffer"};

Latencies::Source readLatencySource(const Value& part) {
    Latencies::Source source{.name = part["source"].text()};
    for (const Value& doubt : part["doubts"].items())
        source.doubts.insert(static_cast<Latencies::Doubt>(choiceOf(doubt, doubtNames)));
    return source;
}

Value latencySourceValue(const Latencies::Source& source) {
    Value part = Value::map();
    setUnlessEmpty(part, "source", source.name);
    for (const Latencies::Doubt doubt : source.doubts)
        part.at("doubts").append(doubtNames[static_cast<std::size_t>(doubt)]);
    return part;
}

double readNanoseconds(const Value& value) {
    return checkedLatency(value.decimal(), value.line());
}

/// A row is one text with spaces between its figures, which keeps a table of 192 CPUs to 192 lines.
std::vector<double> readFigures(const Value& row, std::size_t count) {
    std::vector<double> figures;
    for (const QString& word : QString::fromStdString(row.text()).split(u' ', Qt::SkipEmptyParts))
        figures.push_back(word == u"-" ? 0 : latencyIn(word, row.line()));
    if (figures.size() != count)
        throw InputError(phrase("latency", "this row needs %n figure(s)", nullptr, static_cast<std::int64_t>(count)),
                         row.line());
    return figures;
}

Value figuresValue(const std::vector<double>& figures) {
    std::string row;
    for (const double figure : figures)
        row += (row.empty() ? "" : " ") + (figure > 0 ? Value(figure).text() : "-");
    return row;
}

std::span<const Value> rowsOfPart(const Value& part, std::size_t count) {
    const Value& rows = required(part, "ns");
    if (rows.items().size() != count)
        throw InputError(phrase("latency", "this table needs %n row(s)", nullptr, static_cast<std::int64_t>(count)),
                         rows.line());
    return rows.items();
}

Latencies::Caches readCacheLatencies(const Value& part) {
    constexpr int deepest = 5;
    part.allowOnly({"source", "doubts", "levels"});
    Latencies::Caches caches{readLatencySource(part)};
    for (const Value& cache : bounded(required(part, "levels")).items()) {
        cache.allowOnly({"level", "size", "ns"});
        const int above = caches.levels.empty() ? 0 : caches.levels.back().level;
        caches.levels.push_back({static_cast<int>(integerIn(required(cache, "level"), above + 1, deepest)),
                                 readAmount(required(cache, "size"), resource::memory).units(),
                                 readNanoseconds(required(cache, "ns"))});
    }
    return caches;
}

Latencies::Memory readMemoryLatencies(const Value& part) {
    part.allowOnly({"source", "doubts", "from", "to", "ns"});
    Latencies::Memory memory{readLatencySource(part)};
    const NumaSet readers = required(part, "from").numaNodes();
    const NumaSet targets = required(part, "to").numaNodes();
    auto row = rowsOfPart(part, readers.size()).begin();
    for (const int from : readers) {
        const std::vector<double> figures = readFigures(*row++, targets.size());
        for (auto figure = figures.begin(); const int to : targets)
            if (const double nanoseconds = *figure++; nanoseconds > 0)
                memory.nanoseconds[{from, to}] = nanoseconds;
    }
    return memory;
}

Latencies::Handovers readHandovers(const Value& part) {
    part.allowOnly({"source", "doubts", "cpus", "ns"});
    const CpuSet cpus = required(part, "cpus").cpus();
    checkHandoverCpus(cpus.size(), part["cpus"].line());
    Latencies::Handovers handovers{readLatencySource(part), {cpus.begin(), cpus.end()}};
    handovers.nanoseconds.emplace_back();
    for (const Value& row : rowsOfPart(part, cpus.size() - 1))
        handovers.nanoseconds.push_back(readFigures(row, handovers.nanoseconds.size()));
    return handovers;
}

Value memoryLatenciesValue(const Latencies::Memory& memory) {
    NumaSet readers;
    NumaSet targets;
    for (const auto& [ends, nanoseconds] : memory.nanoseconds) {
        readers.insert(ends.first);
        targets.insert(ends.second);
    }
    Value part = latencySourceValue(memory.source);
    part.set("from", readers.str()).set("to", targets.str());
    for (const int from : readers) {
        std::vector<double> figures;
        for (const int to : targets)
            figures.push_back(memory.nanoseconds.contains({from, to}) ? memory.nanoseconds.at({from, to}) : 0);
        part.at("ns").append(figuresValue(figures));
    }
    return part;
}

Value handoversValue(const Latencies::Handovers& handovers) {
    CpuSet cpus;
    for (const int cpu : handovers.cpus)
        cpus.insert(cpu);
    Value part = latencySourceValue(handovers.source);
    part.set("cpus", cpus.str());
    for (const std::vector<double>& row : std::span(handovers.nanoseconds).subspan(1))
        part.at("ns").append(figuresValue(row));
    return part;
}

} // namespace

Latencies readLatencies(const Value& source) {
    source.allowOnly({"caches", "memory", "coreToCore"});
    Latencies latencies;
    if (!source["caches"].isNull())
        latencies.caches = readCacheLatencies(source["caches"]);
    if (!source["memory"].isNull())
        latencies.memory = readMemoryLatencies(source["memory"]);
    if (!source["coreToCore"].isNull())
        latencies.handovers = readHandovers(source["coreToCore"]);
    return latencies;
}

Value latenciesValue(const Latencies& latencies) {
    Value value = Value::map();
    if (!latencies.caches.levels.empty()) {
        Value part = latencySourceValue(latencies.caches.source);
        for (const Latencies::Caches::Level& cache : latencies.caches.levels)
            part.at("levels").append(Value::map(
                {{"level", cache.level}, {"size", Quantity::fromUnits(cache.bytes).str()}, {"ns", cache.nanoseconds}}));
        value.set("caches", std::move(part));
    }
    if (!latencies.memory.nanoseconds.empty())
        value.set("memory", memoryLatenciesValue(latencies.memory));
    if (!latencies.handovers.cpus.empty())
        value.set("coreToCore", handoversValue(latencies.handovers));
    return value;
}

} // namespace numascape::io
