#include "core/io/hardware/listing_formats.h"
#include "core/model/input_error.h"

#include <QRegularExpression>

namespace numascape::io {

Listing readTopologyLog(QString content, int line) {
    // By its version and log format, the kubelet prints JSON or a Go struct, the latter with or without field names.
    static const QRegularExpression quotes(R"(["\\])");
    static const QRegularExpression count(R"((?:NumCPUs:|&\{)(\d{1,9}))");
    static const QRegularExpression details(R"(\b(\d{1,9}):\{(?:NUMANodeID:)?(\d{1,9})[ ,](?:SocketID:)?(\d{1,9})[ ,])"
                                            R"((?:CoreID:)?(\d{1,9})(?:[ ,]UncoreCacheID:(\d{1,9}))?\})");
    content.remove(quotes);
    Listing listing{.commands = {Listing::Command::KubeletLog}, .seatsHaveCores = true, .seatsHaveSockets = true};
    for (const QRegularExpressionMatch& match : details.globalMatch(content)) {
        const int cpu = checkedCpu(match.captured(1).toInt(), line);
        listing.numaNode(match.captured(2).toInt(), line).cpus.insert(cpu);
        Seat& seat = listing.seats[cpu];
        seat = {.socket = match.captured(3).toInt(), .core = match.captured(4).toInt()};
        if (match.hasCaptured(5))
            seat.l3 = match.captured(5).toInt();
    }
    if (listing.seats.empty() || std::ssize(listing.seats) < count.match(content).captured(1).toInt())
        throw InputError(phrase("hardware", "the kubelet's line is cut off or wrapped; give the output of "
                                            "journalctl -u kubelet | grep -i 'detected CPU topology'"),
                         line);
    return listing;
}

} // namespace numascape::io
