#include "core/io/hardware/listing.h"

#include "core/model/input_error.h"

#include <utility>

namespace numascape::io {

QString Listing::field(const char* name) const {
    const auto found = fields.find(name);
    return found == fields.end() ? QString() : found->second;
}

int Listing::count(const char* name) const {
    const std::int64_t value = field(name).toLongLong();
    return value <= 0 ? 0 : checkedCpu(value - 1) + 1;
}

CpuSet Listing::cpuList(const char* name) const {
    return parseListedCpus(field(name), 0);
}

NumaNode& Listing::numaNode(std::int64_t id, int line) {
    NumaNode& node = numaNodes[checkedNumaId(id, line)];
    node.id = static_cast<int>(id);
    return node;
}

CpuSet Listing::cpusOnNumaNodes() const {
    CpuSet cpus;
    for (const auto& [id, node] : numaNodes)
        cpus |= node.cpus;
    return cpus;
}

CpuSet Listing::onlineCpus() const {
    CpuSet cpus;
    for (const auto& [cpu, seat] : seats)
        cpus.insert(cpu);
    if (cpus.empty())
        cpus = cpuList("On-line CPU(s) list");
    if (cpus.empty())
        cpus = cpusOnNumaNodes();
    if (cpus.empty() && count("CPU(s)") > 0 && count("Thread(s) per core") > 0)
        cpus = CpuSet::range(0, count("CPU(s)") - 1);
    return cpus;
}

CpuSet parseListedCpus(QString list, int line) {
    const auto cpus = CpuSet::parse(list.replace(", ", ",").replace(' ', ',').toStdString());
    if (!cpus)
        throw InputError(phrase("hardware", "\"%1\" is not a list of CPUs below %2")
                             .with(list.left(40).toStdString(), CpuSet::idLimit),
                         line);
    return *cpus;
}

void checkNumaCount(int announced, std::size_t described) {
    if (std::cmp_less(described, announced))
        throw InputError(phrase("hardware",
                                "%1 NUMA {node is|nodes are} announced, but only %2 described; the text is cut off",
                                nullptr, announced)
                             .with(announced, described));
}

} // namespace numascape::io
