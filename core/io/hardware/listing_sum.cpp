#include "core/io/hardware/listing.h"
#include "core/model/input_error.h"
#include "core/model/ranges.h"

#include <array>
#include <tuple>

namespace numascape::io {
namespace {

/// A CPU that is listed under several NUMA nodes belongs to the lowest.
std::map<int, int> numaNodesByCpu(const Listing& listing) {
    std::map<int, int> homes;
    for (const auto& [id, node] : listing.numaNodes)
        for (const int cpu : node.cpus)
            homes.try_emplace(cpu, id);
    return homes;
}

/// Empty if the two agree. In a container, lscpu may call only some CPUs online but list all under their NUMA nodes.
Phrase differenceInCpus(const Listing& one, const Listing& other) {
    const CpuSet ours = one.onlineCpus();
    const CpuSet theirs = other.onlineCpus();
    const bool sameOnNumaNodes = one.cpusOnNumaNodes() == other.cpusOnNumaNodes() && !one.numaNodes.empty();
    if (!ours.empty() && !theirs.empty() && ours != theirs && !sameOnNumaNodes)
        return phrase("hardware", "one has the CPUs %1, and the other %2").with(ours, theirs);
    const std::map<int, int> homes = numaNodesByCpu(one);
    for (const auto& [cpu, id] : numaNodesByCpu(other))
        if (const int* home = findIn(homes, cpu); home && *home != id)
            return phrase("hardware", "one has CPU %1 on NUMA node %2, and the other on %3").with(cpu, *home, id);
    if (one.seatsHaveCores && other.seatsHaveCores && one.seatsHaveSockets == other.seatsHaveSockets &&
        !one.seats.empty() && !other.seats.empty() && groupCpus(one.seats).cores != groupCpus(other.seats).cores)
        return phrase("hardware", "they differ in which CPUs share a core");
    return {};
}

/// Empty if the cards fit the machine. The driver may name fewer CPUs than a NUMA node has, or its whole socket.
Phrase differenceInCards(const std::vector<Listing::Card>& cards, const Listing& machine) {
    const CpuSet cpus = machine.onlineCpus() | machine.cpusOnNumaNodes() | machine.cpuList("Off-line CPU(s) list");
    for (const auto& [device, nearCpus] : cards) {
        const std::string& name = device.id;
        if (!cpus.empty() && !cpus.contains(nearCpus))
            return phrase("hardware", "%1 is near the CPUs %2, but the machine has %3").with(name, nearCpus, cpus);
        if (!device.numaNode || machine.numaNodes.empty())
            continue;
        const NumaNode* home = findIn(machine.numaNodes, *device.numaNode);
        if (!home)
            return phrase("topology", "%1 is on NUMA node %2, which does not exist").with(name, *device.numaNode);
        if (const CpuSet& own = home->cpus; !own.contains(nearCpus) && !nearCpus.contains(own))
            return phrase("hardware", "%1 is near the CPUs %2, but its NUMA node has %3").with(name, nearCpus, own);
    }
    return {};
}

Phrase commandsIn(const Listing& listing) {
    static constexpr std::array spellings{"lscpu", "lscpu -p/-e", "numactl", "cAdvisor", "kubelet", "nvidia-smi"};
    return listOf(mapped<Phrase>(listing.commands, [](Listing::Command command) {
        return std::string(spellings.at(static_cast<std::size_t>(command)));
    }));
}

void addNumaNodes(Listing& sum, const Listing& part) {
    if (part.hasMemory && !sum.hasMemory) {
        sum.numaNodes = part.numaNodes;
        sum.hasMemory = true;
        return;
    }
    for (const auto& [id, node] : part.numaNodes)
        if (!sum.hasMemory)
            sum.numaNode(id).cpus |= node.cpus;
    for (auto& [id, node] : sum.numaNodes) {
        const auto same = part.numaNodes.find(id);
        if (same != part.numaNodes.end() && node.distances.size() != sum.numaNodes.size())
            node.distances = same->second.distances;
        if (node.distances.size() != sum.numaNodes.size())
            node.distances.clear();
    }
}

void addSeats(Listing& sum, const Listing& part) {
    const auto detail = [](const Listing& listing) {
        return std::tuple(!listing.seats.empty(), listing.seatsHaveCores, listing.seatsHaveSockets,
                          !listing.seats.empty() && listing.seats.begin()->second.l3.has_value());
    };
    if (detail(part) > detail(sum)) {
        sum.seats = part.seats;
        sum.seatsHaveCores = part.seatsHaveCores;
        sum.seatsHaveSockets = part.seatsHaveSockets;
    }
    sum.l3Bytes = sum.l3Bytes > 0 ? sum.l3Bytes : part.l3Bytes;
}

Listing listingOf(const Topology& topology) {
    Listing listing{.seatsHaveCores = true,
                    .seatsHaveSockets = true,
                    .l3Bytes = topology.l3Bytes,
                    .hasMemory = true,
                    .nics = topology.nics};
    for (const int cpu : topology.cpus) {
        const Topology::Place& place = topology.places[cpu];
        listing.seats[cpu] = {place.socket, place.core,
                              place.l3 < 0 ? std::nullopt : std::optional<std::int64_t>(place.l3)};
    }
    for (const NumaNode& node : topology.numaNodes)
        listing.numaNodes[node.id] = node;
    for (const Device& device : topology.devices)
        listing.cards.push_back({device, {}});
    return listing;
}

} // namespace

Listing addUp(Listing sum, const Listing& part) {
    for (const Phrase& difference :
         {differenceInCpus(sum, part), differenceInCards(sum.cards, part), differenceInCards(part.cards, sum)})
        if (!difference.empty())
            throw InputError(phrase("hardware", "the outputs of %1 and of %2 are not about one machine: %3")
                                 .with(commandsIn(sum), commandsIn(part), difference));
    sum.commands.insert(part.commands.begin(), part.commands.end());
    sum.fields.insert(part.fields.begin(), part.fields.end());
    addSeats(sum, part);
    addNumaNodes(sum, part);
    if (sum.cards.empty()) {
        sum.cards = part.cards;
        sum.nics = part.nics;
    }
    return sum;
}

Listing continuing(const Listing& listing, const Topology& earlier) {
    Listing known = listingOf(earlier);
    // The earlier cores and sockets may have been guessed, so they give way to whatever the listing says of them.
    const int sockets = listing.count("Socket(s)");
    const int threads = listing.count("Thread(s) per core");
    if (!listing.seats.empty() || (sockets > 0 && sockets != std::ssize(earlier.sockets)) ||
        (threads > 0 && threads != earlier.cores.front().size()))
        known.seats.clear();
    try {
        return addUp(listing, known);
    } catch (const InputError&) {
        return listing;
    }
}

} // namespace numascape::io
