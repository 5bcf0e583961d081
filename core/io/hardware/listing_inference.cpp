#include "core/io/hardware/listing_formats.h"
#include "core/model/input_error.h"
#include "core/model/quantity.h"

#include <QRegularExpression>

namespace numascape::io {

namespace {

/// Gives every CPU its socket and core: by the listing's table where it has one, else by the rules that firmware
/// usually follows.
class SeatFinder {
public:
    SeatFinder(const Listing& listing, Hardware& hardware) : listing_(listing), hardware_(hardware) {}

    Topology run() {
        findCpus();
        if (listing_.seats.empty() || !listing_.seatsHaveCores)
            guessCores();
        if (listing_.seats.empty() || !listing_.seatsHaveSockets)
            guessSockets();
        const std::int64_t l3Bytes = readL3();
        Topology topology = groupCpus(seats_);
        topology.numaNodes = numaNodes_;
        topology.l3Bytes = l3Bytes;
        return topology;
    }

private:
    void assume(Phrase what) { hardware_.assumed.push_back(std::move(what)); }

    void findCpus() {
        seats_ = listing_.seats;
        cpus_ = listing_.onlineCpus();
        const CpuSet listed = listing_.cpusOnNumaNodes();
        for (const auto& [id, node] : listing_.numaNodes)
            numaNodes_.push_back(node);
        if (cpus_.empty())
            throw InputError(
                phrase("hardware", "no CPU is listed; give the whole output, in English (LC_ALL=C lscpu)"));
        if (numaNodes_.empty()) {
            numaNodes_.push_back({.cpus = cpus_});
            if (listing_.count("NUMA node(s)") == 0)
                assume(phrase("hardware", "The NUMA nodes are not stated: one for the whole machine."));
        } else if (listing_.seats.empty() && !listed.contains(cpus_)) {
            throw InputError(
                phrase("hardware", "the CPUs %1 are on no NUMA node; the text is cut off").with(cpus_ - listed));
        }
        for (NumaNode& node : numaNodes_)
            node.cpus &= cpus_;
        dropRepeatedCpus(numaNodes_);
    }

    /// Whether CPUs `stride` apart always share a NUMA node, as the threads of one core must.
    bool canBeSplit(int stride) const {
        std::map<int, int> homes;
        for (const NumaNode& node : numaNodes_)
            for (const int cpu : node.cpus)
                if (homes.try_emplace(cpu % stride, node.id).first->second != node.id)
                    return false;
        return true;
    }

    std::vector<const NumaNode*> nodesWithCpus() const {
        std::vector<const NumaNode*> nodes;
        for (const NumaNode& node : numaNodes_)
            if (!node.cpus.empty())
                nodes.push_back(&node);
        return nodes;
    }

    void guessCores() {
        const int present = (cpus_ | listing_.cpuList("Off-line CPU(s) list")).last() + 1;
        const int cores = listing_.count("Socket(s)") * listing_.count("Core(s) per socket");
        int threads = listing_.count("Thread(s) per core");
        if (threads == 0) {
            // Only SMT explains NUMA nodes whose CPUs repeat in the second half of the numbers.
            const bool repeats = present % 2 == 0 && present == cpus_.size() && canBeSplit(present / 2);
            threads = repeats && nodesWithCpus().size() > 1 ? 2 : 1;
            assume(phrase("hardware", "The cores are not stated: %n thread(s) each.", nullptr, threads));
        }
        const QString architecture = listing_.field("Architecture");
        const bool hybrid = threads == 2 && present == cpus_.size() && cores < present && present < 2 * cores;
        const int stride = std::max(1, present / threads);
        const bool split = !hybrid && canBeSplit(stride) && listing_.field("Hypervisor vendor") != "Microsoft" &&
                           !architecture.startsWith("ppc") && !architecture.startsWith("s390");
        // A hybrid processor numbers its two-thread cores first.
        const int paired = hybrid ? 2 * (present - cores) : present;
        for (const int cpu : cpus_) {
            const int adjacent = cpu < paired ? cpu - cpu % threads : cpu;
            seats_[cpu].core = split ? cpu % stride : adjacent;
        }
        if (threads > 1)
            assume(phrase("hardware", "Which CPUs share a core is not stated: CPU 0 with CPU %1, and so on.")
                       .with(split ? stride : 1));
    }

    /// The cores, NUMA node by NUMA node.
    std::vector<CpuSet> coresOf(const CpuSet& some) const {
        std::vector<CpuSet> cores;
        for (const NumaNode* node : nodesWithCpus()) {
            std::map<std::int64_t, CpuSet> byNumber;
            for (const int cpu : node->cpus& some)
                byNumber[seats_.at(cpu).core].insert(cpu);
            for (const auto& [number, core] : byNumber)
                cores.push_back(core);
        }
        return cores;
    }

    /// Cuts the cores of `some` into equal runs, and tells `assign` the run of each CPU.
    template <typename Assign>
    void deal(const CpuSet& some, int runs, Assign assign) {
        const std::vector<CpuSet> cores = coresOf(some);
        for (std::size_t core = 0; core < cores.size(); ++core)
            for (const int cpu : cores[core])
                assign(seats_[cpu], static_cast<int>(core * runs / cores.size()));
    }

    /// The lowest NUMA node that is no further from `node` than one in the same socket can be.
    int nearestGroup(const NumaNode& node) const {
        constexpr int otherSocket = 20;
        for (std::size_t position = 0; position < node.distances.size(); ++position)
            if (node.distances[position] < otherSocket && !numaNodes_[position].cpus.empty())
                return numaNodes_[position].id;
        return node.id;
    }

    void guessSockets() {
        const std::vector<const NumaNode*> nodes = nodesWithCpus();
        const int nodeCount = static_cast<int>(nodes.size());
        const int sockets = listing_.count("Socket(s)");
        if (sockets > 0 && (nodeCount == 0 || nodeCount % sockets != 0)) {
            deal(cpus_, sockets, [](Seat& seat, int run) { seat.socket = run; });
        } else {
            // Where consecutive CPUs alternate between NUMA nodes, those alternate between sockets.
            const bool alternating =
                nodeCount > 1 && nodes[0]->cpus.size() > 2 && nodes[1]->cpus.first() == nodes[0]->cpus.first() + 1;
            for (int index = 0; index < nodeCount; ++index) {
                int socket = nearestGroup(*nodes[index]);
                if (sockets > 0)
                    socket = alternating ? index % sockets : index * sockets / nodeCount;
                for (const int cpu : nodes[index]->cpus)
                    seats_[cpu].socket = socket;
            }
        }
        if (sockets == 0)
            assume(phrase("hardware", "The sockets are not stated: one for each group of close NUMA nodes."));
        else if (sockets > 1 && sockets != nodeCount)
            assume(phrase("hardware", "Which cores share a socket is not stated: they are divided evenly."));
    }

    /// Gives the size of one L3. Older versions of lscpu do not say how many there are.
    std::int64_t readL3() {
        static const QRegularExpression form(R"(^(\d+(?:[.,]\d+)?) ([KMG])iB \(\D*(\d{1,4})\D*\))");
        const auto match = form.match(listing_.field("L3"));
        const int instances = match.captured(3).toInt();
        std::map<std::int64_t, CpuSet> sockets;
        for (const auto& [cpu, seat] : seats_)
            sockets[seat.socket].insert(cpu);
        const int perSocket = instances / static_cast<int>(sockets.size());
        const bool stated = seats_.begin()->second.l3.has_value();
        if (!stated && perSocket == 0) {
            if (listing_.seats.empty())
                assume(phrase("hardware", "The L3 caches are not stated, and are left out."));
            return 0;
        }
        if (!stated) {
            for (const auto& [number, members] : sockets) {
                const std::int64_t first = number * perSocket;
                deal(members, perSocket, [first](Seat& seat, int run) { seat.l3 = first + run; });
            }
            if (perSocket > 1)
                assume(phrase("hardware", "Which cores share an L3 cache is not stated: they are divided evenly."));
        }
        const auto unit = static_cast<double>(1024 << (10 * QStringLiteral("KMG").indexOf(match.captured(2))));
        return instances == 0 ? listing_.l3Bytes
                              : checkedBytes(match.captured(1).replace(',', '.').toDouble() * unit / instances);
    }

    const Listing& listing_;
    Hardware& hardware_;
    CpuSet cpus_;
    std::vector<NumaNode> numaNodes_;
    Seats seats_;
};

/// The table of nvidia-smi names only the NUMA nodes that have a GPU, and older drivers do not number them.
void takeNumaNodesFromCards(Listing& listing, Hardware& hardware) {
    std::set<int> firstCpus;
    for (const Listing::Card& card : listing.cards)
        if (!card.nearCpus.empty())
            firstCpus.insert(card.nearCpus.first());
    const auto rankOf = [&](int cpu) {
        return static_cast<int>(std::distance(firstCpus.begin(), firstCpus.find(cpu)));
    };
    for (const auto& [device, nearCpus] : listing.cards)
        if (!nearCpus.empty())
            listing.numaNode(device.numaNode.value_or(rankOf(nearCpus.first()))).cpus |= nearCpus;
    const CpuSet cpus = listing.cpusOnNumaNodes();
    if (cpus.empty() || cpus.size() <= cpus.last() || !cpus.contains(listing.onlineCpus()) ||
        std::ssize(listing.numaNodes) <= listing.numaNodes.rbegin()->first)
        throw InputError(phrase("hardware", "nvidia-smi names only the CPUs that are near a GPU; give the output of "
                                            "lscpu or numactl -H with it"));
    hardware.assumed.push_back(phrase("hardware", "NUMA nodes without a GPU are not stated, and are left out."));
}

void attachCards(const Listing& listing, Topology& topology) {
    topology.nics = listing.nics;
    for (const Listing::Card& card : listing.cards) {
        Device& device = topology.devices.emplace_back(card.device);
        if (const NumaSet nearest = topology.numaNodesOf(card.nearCpus); !device.numaNode && nearest.size() == 1)
            device.numaNode = nearest.first();
    }
}

} // namespace

Hardware hardwareOf(Listing listing) {
    Hardware hardware{.model = listing.field("Model name").toStdString()};
    const int announced = listing.count("NUMA node(s)");
    if (listing.seats.empty())
        checkLscpuSummary(listing);
    if (listing.numaNodes.empty() && !listing.cards.empty() && announced != 1)
        takeNumaNodesFromCards(listing, hardware);
    if (announced > 1 && !listing.hasMemory)
        checkNumaCount(announced, listing.numaNodes.size());
    Topology topology = SeatFinder(listing, hardware).run();
    attachCards(listing, topology);
    if (!listing.hasMemory)
        assumeMemory(topology, hardware);
    hardware.topology = makeTopology(std::move(topology));
    return hardware;
}

} // namespace numascape::io
