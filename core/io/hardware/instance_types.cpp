#include "core/io/hardware/instance_types.h"

#include "core/io/hardware/cpu_layout.h"
#include "core/model/quantity.h"
#include "core/model/ranges.h"

#include <QFile>
#include <QHash>

namespace numascape::io {
namespace {

/// The cells of one row. Only the lists of CPUs are quoted, and no cell holds a quote.
QByteArrayList cellsOfRow(const QByteArray& row) {
    QByteArrayList cells(1);
    bool quoted = false;
    for (const char letter : row) {
        if (letter == '"')
            quoted = !quoted;
        else if (letter == ',' && !quoted)
            cells.emplace_back();
        else
            cells.back() += letter;
    }
    return cells;
}

InstanceType typeInRow(const QByteArrayList& cells) {
    enum Column { Cloud, Type, Arch, Processor, Cpus, Sockets, Threads, Siblings, Numa, L3s, L3Size, Memory, Gpus };
    InstanceType type{.cloud = cells[Cloud].toStdString(),
                      .name = cells[Type].toStdString(),
                      .arm = cells[Arch] == "arm64",
                      .processor = cells[Processor].toStdString(),
                      .cpus = cells[Cpus].toInt(),
                      .sockets = cells[Sockets].toInt(),
                      .threadsPerCore = cells[Threads].toInt(),
                      .l3Caches = cells[L3s].toInt(),
                      .l3Bytes = cells[L3Size].toInt() * mebibyte,
                      .memory = qRound64(cells[Memory].toDouble() * 1024) * mebibyte,
                      .gpus = cells[Gpus].toInt()};
    // Wherever the siblings were captured, each cloud numbers them in one way.
    type.adjacentSiblings =
        cells[Siblings].isEmpty() ? type.cloud == "azure" || type.cloud == "alicloud" : cells[Siblings] == "adjacent";
    for (const QByteArray& list : cells[Numa].split(';'))
        type.numaCpus.push_back(CpuSet::parse(list.toStdString()).value());
    return type;
}

QByteArray lowerCased(std::string_view name) {
    return QByteArrayView(name).toByteArray().toLower();
}

/// The threads of each core, one NUMA node after the other.
std::vector<CpuSet> coresOfType(const InstanceType& type) {
    std::vector<CpuSet> cores;
    for (const CpuSet& numa : type.numaCpus) {
        const std::size_t first = cores.size();
        const int count = numa.size() / type.threadsPerCore;
        cores.resize(first + count);
        int rank = 0;
        for (const int cpu : numa) {
            cores[first + (type.adjacentSiblings ? rank / type.threadsPerCore : rank % count)].insert(cpu);
            ++rank;
        }
    }
    return cores;
}

/// Such as "AWS m6i.4xlarge, Intel Xeon Platinum 8375C".
std::string titleOfType(const InstanceType& type) {
    static const std::map<std::string, std::string> clouds{
        {"aws", "AWS"}, {"azure", "Azure"}, {"gcp", "GCP"}, {"alicloud", "Alibaba"}};
    std::string processor = type.processor.substr(0, type.processor.find(" @"));
    if (const std::size_t cores = processor.find("-Core"); cores != std::string::npos)
        processor.resize(std::min(processor.rfind(' ', cores), cores));
    if (processor.ends_with(" CPU"))
        processor.resize(processor.rfind(' '));
    return clouds.at(type.cloud) + ' ' + type.name + (processor.empty() ? "" : ", " + processor);
}

std::string_view cloudOfName(std::string_view name) {
    if (name.starts_with("ecs."))
        return "alicloud";
    if (name.find('_') != std::string_view::npos)
        return "azure";
    return name.find('.') == std::string_view::npos ? "gcp" : "aws";
}

} // namespace

std::span<const InstanceType> instanceTypes() {
    static const std::vector<InstanceType> all = [] {
        std::vector<InstanceType> types;
        if (QFile file(QStringLiteral(":/instance-types.csv")); file.open(QIODevice::ReadOnly))
            for (const QByteArray& row : file.readAll().trimmed().split('\n').sliced(1))
                types.push_back(typeInRow(cellsOfRow(row)));
        return types;
    }();
    return all;
}

std::vector<std::string> instanceTypeNames() {
    return mapped(instanceTypes(), &InstanceType::name);
}

const InstanceType* findInstanceType(std::string_view name) {
    if (name.empty())
        return nullptr;
    static const QHash<QByteArray, const InstanceType*> byName = [] {
        QHash<QByteArray, const InstanceType*> index;
        for (const InstanceType& type : instanceTypes())
            index.insert(lowerCased(type.name), &type);
        return index;
    }();
    return byName.value(lowerCased(name));
}

Hardware hardwareOf(const InstanceType& type) {
    const std::vector<CpuSet> cores = coresOfType(type);
    const auto coreCount = std::ssize(cores);
    Seats seats;
    for (std::int64_t core = 0; core < coreCount; ++core) {
        Seat seat{core * type.sockets / coreCount, core};
        if (type.l3Caches > 0)
            seat.l3 = core * type.l3Caches / coreCount;
        for (const int cpu : cores[core])
            seats[cpu] = seat;
    }
    Topology topology = groupCpus(seats);
    topology.l3Bytes = type.l3Caches > 0 ? type.l3Bytes / type.l3Caches : 0;
    const auto numaCount = std::ssize(type.numaCpus);
    for (int id = 0; id < numaCount; ++id)
        topology.numaNodes.push_back({.id = id, .cpus = type.numaCpus[id], .memory = type.memory / numaCount});
    const std::optional<int> onlyNode = numaCount == 1 ? std::optional(0) : std::nullopt;
    for (int gpu = 0; gpu < type.gpus; ++gpu)
        topology.devices.push_back({Symbol("nvidia.com/gpu"), "gpu" + std::to_string(gpu), onlyNode});
    setDistances(topology, 12, 21);

    Hardware hardware{.model = titleOfType(type)};
    if (type.memory == 0)
        assumeMemory(topology, hardware);
    if (numaCount > 1)
        hardware.assumed.push_back(
            phrase("hardware", "The NUMA distances are not stated: 12 within a socket, and 21 between sockets."));
    hardware.topology = makeTopology(std::move(topology));
    return hardware;
}

const InstanceType* likeliestType(std::span<const InstanceType> known, std::string_view name, bool arm, int cpus) {
    for (const std::string_view cloud : {cloudOfName(name), std::string_view()}) {
        std::map<std::size_t, std::vector<const InstanceType*>> byNumaCount;
        for (const InstanceType& type : known)
            if (type.cpus == cpus && type.arm == arm && (cloud.empty() || type.cloud == cloud))
                byNumaCount[type.numaCpus.size()].push_back(&type);
        const auto commonest =
            std::ranges::max_element(byNumaCount, {}, [](const auto& group) { return group.second.size(); });
        if (commonest != byNumaCount.end())
            return commonest->second.front();
    }
    return nullptr;
}

} // namespace numascape::io
