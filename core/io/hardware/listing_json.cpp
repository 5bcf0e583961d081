#include "core/io/hardware/listing_formats.h"
#include "core/model/input_error.h"
#include "core/model/ranges.h"

#include <QRegularExpression>

namespace numascape::io {
namespace {

QString textIn(const Value& value) {
    return QString::fromStdString(value.text()).simplified();
}

/// Writes the fields of `lscpu -J`, which may be nested, as the lines that plain `lscpu` prints.
void appendSummary(const Value& fields, QStringList& lines) {
    for (const Value& field : fields.items()) {
        lines << textIn(field["field"]) + ' ' + textIn(field["data"]);
        appendSummary(field["children"], lines);
    }
}

/// Writes the rows of `lscpu -e -J` as the lines that `lscpu -e` prints, with only the columns that are read.
void appendTable(const Value& rows, QStringList& lines) {
    for (const Value& row : rows.items()) {
        if (row["online"].text() == "false")
            continue;
        QStringList names;
        QStringList cells;
        for (const Value& cell : row.fields()) {
            const std::string& name = cell.key();
            if (name == "cpu" || name == "node" || name == "socket" || name == "core" || name.ends_with("l3")) {
                names << QString::fromStdString(name);
                cells << (cell.isNull() ? "-" : textIn(cell));
            }
        }
        lines << names.join(' ') << cells.join(' ');
    }
}

const Value* findL3(const Value& caches) {
    return findIf(caches.items(), [](const Value& cache) { return cache["level"].integer() == 3; });
}

void readCadvisorCore(const Value& core, const Value& node, Listing& listing) {
    NumaNode& numa = listing.numaNode(node["node_id"].integer(), node.line());
    CpuSet threads;
    for (const Value& thread : core["thread_ids"].items())
        threads.insert(checkedCpu(thread.integer(), thread.line()));
    // A core's own number is unique only within its die.
    Seat seat{.socket = core["socket_id"].integer(), .core = threads.first()};
    // An L3 is listed with the NUMA node if all of its cores share it.
    const Value* own = findL3(core["uncore_caches"]);
    if (const Value* l3 = own ? own : findL3(node["caches"])) {
        seat.l3 = (*l3)["id"].integer(numa.id);
        listing.l3Bytes = checkedBytes(std::max(0.0, (*l3)["size"].decimal()), l3->line());
    }
    listing.seatsHaveSockets = !core["socket_id"].isNull();
    numa.cpus |= threads;
    for (const int cpu : threads)
        listing.seats[cpu] = seat;
}

Listing readCadvisor(const Value& machine) {
    Listing listing{.commands = {Listing::Command::Cadvisor}, .seatsHaveCores = true};
    listing.fields["Socket(s)"] = textIn(machine["num_sockets"]);
    for (const Value& node : machine["topology"].items()) {
        NumaNode& numa = listing.numaNode(node["node_id"].integer(), node.line());
        numa.memory = checkedBytes(std::max(0.0, node["memory"].decimal()), node.line());
        listing.hasMemory |= numa.memory > 0;
        for (const Value& pages : node["hugepages"].items())
            if (const std::int64_t count = pages["num_pages"].integer(); count > 0)
                numa.hugepages[checkedBytes(std::max(0.0, pages["page_size"].decimal()) * 1024, pages.line())] = count;
        for (const Value& distance : node["distances"].items())
            numa.distances.push_back(static_cast<int>(std::clamp<std::int64_t>(distance.integer(), 0, INT16_MAX)));
        for (const Value& core : node["cores"].items())
            readCadvisorCore(core, node, listing);
    }
    if (listing.seats.empty())
        throw InputError(phrase("hardware", "cAdvisor found no CPU topology; give the output of lscpu instead"));
    return listing;
}

} // namespace

qsizetype startOfListingJson(const QString& text) {
    static const QRegularExpression lscpu(R"re(\{\s*("lscpu"\s*:\s*\[|"cpus"\s*:\s*\[\s*\{\s*"cpu"))re");
    // One of the two comes early, whether or not the fields have been sorted.
    static const QRegularExpression cadvisor(R"re("(num_cores|cpu_frequency_khz)"\s*:)re");
    static const QRegularExpression start(R"(^[ \t]*\K\{)", QRegularExpression::MultilineOption);
    const qsizetype found = text.indexOf(lscpu);
    return found < 0 && text.contains(cadvisor) ? text.indexOf(start) : found;
}

Listing readListingJson(const Value& document) {
    if (document["lscpu"].isNull() && document["cpus"].isNull())
        return readCadvisor(document);
    QStringList lines;
    appendSummary(document["lscpu"], lines);
    appendTable(document["cpus"], lines);
    try {
        return parseListingLines(lines);
    } catch (InputError& error) {
        error.line = 0; // These are not the file's lines.
        throw;
    }
}

} // namespace numascape::io
