#pragma once

#include "core/io/hardware/cpu_layout.h"

#include <QString>

namespace numascape::io {

/// What pasted output says about one machine. It may hold `lscpu`, its tables and `numactl -H` in any order.
struct Listing {
    // From the summary of lscpu.
    std::map<QString, QString> fields;
    // From lscpu -p or -e: the online CPUs.
    std::map<int, CpuGrouping::Seat> seats;
    bool seatsHaveCores = false;
    bool seatsHaveSockets = false;
    // From any of them, by id. Only numactl gives memory and distances.
    std::map<int, NumaNode> numaNodes;
    bool hasMemory = false;

    /// The value of a line of the summary; "" if there is none.
    QString field(const char* name) const;
    /// The same as a number of CPUs, cores or sockets; 0 if there is none. Throws InputError.
    int count(const char* name) const;
    /// The same as a list of CPUs. Throws InputError.
    CpuSet cpuList(const char* name) const;
};

/// Whether the text has a line that only lscpu or numactl would print.
bool looksLikeListing(const QString& text);
/// Passes over lines that it does not know, such as prompts. Throws InputError.
Listing parseListing(const QString& text);
/// Fills in what the listing leaves open, and says so. Throws InputError.
Hardware hardwareOf(const Listing& listing);

} // namespace numascape::io
