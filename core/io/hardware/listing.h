#pragma once

#include "core/io/hardware/cpu_layout.h"

#include <QString>

#include <set>

namespace numascape::io {

/// What the output of one or more commands says about one machine.
struct Listing {
    enum class Command { Lscpu, LscpuTable, Numactl, Cadvisor, KubeletLog, NvidiaSmi };
    struct Card {
        Device device;
        CpuSet nearCpus; ///< Empty if unknown.
    };

    std::set<Command> commands;
    // From the summary of lscpu, under its English labels.
    std::map<QString, QString> fields;
    // From lscpu -p or -e, cAdvisor or the kubelet: the online CPUs.
    Seats seats;
    bool seatsHaveCores = false;
    bool seatsHaveSockets = false;
    std::int64_t l3Bytes = 0;
    // By id. Only numactl and cAdvisor give memory and distances.
    std::map<int, NumaNode> numaNodes;
    bool hasMemory = false;
    // From nvidia-smi.
    std::vector<Card> cards;
    std::vector<Nic> nics;

    /// The value of a line of the summary; "" if there is none.
    QString field(const char* name) const;
    /// The same as a number of CPUs, cores or sockets; 0 if there is none. Throws InputError.
    int count(const char* name) const;
    /// The same as a list of CPUs. Throws InputError.
    CpuSet cpuList(const char* name) const;
    /// Adds it if it is new. Throws InputError.
    NumaNode& numaNode(std::int64_t id, int line = 0);
    CpuSet cpusOnNumaNodes() const;
    /// Empty if it names none. Throws InputError.
    CpuSet onlineCpus() const;
};

/// A list of CPUs with commas or spaces. Throws InputError.
CpuSet parseListedCpus(QString list, int line);

/// Throws InputError if fewer NUMA nodes are described than the text announces.
void checkNumaCount(int announced, std::size_t described);

/// Whether the text has a line that only lscpu, numactl or nvidia-smi would print.
bool looksLikeListing(const QString& text);
/// Adds up the outputs in the text, and passes over lines that it does not know, such as prompts. Throws InputError.
Listing parseListing(QString text);
/// The same for a text that `looksLikeHardware`; nothing for hwloc XML, which is whole in itself.
std::optional<Listing> readListing(std::string_view text);
/// The numbers of the lines of such a text that none of its programs would print. None for XML, JSON or a log.
std::vector<int> linesBesideListing(std::string_view text, int firstLine);
/// Fills in what the listing leaves open, and says so. Throws InputError.
Hardware hardwareOf(Listing listing);

/// Where both state a thing, `sum` wins. Throws InputError if they cannot be about one machine.
Listing addUp(Listing sum, const Listing& part);
/// The listing with what it leaves open taken from hardware that was read before, unless the two disagree.
Listing continuing(const Listing& listing, const Topology& earlier);

} // namespace numascape::io
