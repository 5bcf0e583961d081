#include "core/io/latency/measure.h"

#include "core/io/hardware/hwloc_import.h"
#include "core/io/latency/timing.h"
#include "core/model/input_error.h"

#include <QFile>
#include <QSysInfo>

#include <hwloc.h>
#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <future>
#include <map>
#include <memory>
#include <optional>
#include <utility>

namespace numascape::io {
namespace {

// Where each phase ends, as a share of the whole time.
constexpr double cachesEnd = 0.2;
constexpr double memoryEnd = 0.55;

constexpr int mostComparedCpus = 64;
constexpr std::int64_t leastMemoryBuffer = std::int64_t{128} << 20;
constexpr std::int64_t mostMemoryBuffer = std::int64_t{512} << 20;

using Bitmap = std::unique_ptr<hwloc_bitmap_s, decltype(&hwloc_bitmap_free)>;

Bitmap bitmapOf(std::initializer_list<int> ids) {
    Bitmap bitmap(hwloc_bitmap_alloc(), hwloc_bitmap_free);
    for (const int id : ids)
        hwloc_bitmap_set(bitmap.get(), static_cast<unsigned>(id));
    return bitmap;
}

QByteArray startOfSystemFile(const char* path) {
    constexpr qint64 telling = 16 << 10;
    QFile file(QString::fromLatin1(path));
    return file.open(QIODevice::ReadOnly) ? file.read(telling) : QByteArray();
}

bool isVirtualMachine() {
    // Only x86 has the flag; elsewhere the firmware's name for the product tells.
    const QByteArray product = startOfSystemFile("/sys/class/dmi/id/product_name");
    return startOfSystemFile("/proc/cpuinfo").contains(" hypervisor") || product.contains("Virtual") ||
           product.contains("KVM") || product.contains("Compute Engine") ||
           (startOfSystemFile("/sys/class/dmi/id/sys_vendor").contains("Amazon EC2") && !product.contains("metal"));
}

/// Memory that holds a ring of links. With a NUMA id it lies on that node, and is empty if it cannot.
class Ring {
public:
    Ring(hwloc_topology_t machine, std::int64_t bytes, std::optional<int> numaId)
        : machine_(machine), bytes_(std::bit_floor(static_cast<std::size_t>(bytes))),
          memory_(numaId ? hwloc_alloc_membind(machine, bytes_, bitmapOf({*numaId}).get(), HWLOC_MEMBIND_BIND,
                                               HWLOC_MEMBIND_BYNODESET | HWLOC_MEMBIND_STRICT)
                         : hwloc_alloc(machine, bytes_)),
          at_(static_cast<ChainLink*>(memory_)) {
        if (!memory_)
            return;
#ifdef MADV_HUGEPAGE
        // With small pages, most reads would also wait for their address to be looked up.
        ::madvise(memory_, bytes_, MADV_HUGEPAGE);
#endif
        joinIntoRing({static_cast<ChainLink*>(memory_), bytes_ / sizeof(ChainLink)});
    }
    Ring(const Ring&) = delete;
    Ring& operator=(const Ring&) = delete;
    ~Ring() {
        if (memory_)
            hwloc_free(machine_, memory_, bytes_);
    }

    bool empty() const { return !memory_; }
    Timing time(Seconds duration, const Progress& progress) { return timeReads(at_, duration, progress); }

private:
    hwloc_topology_t machine_;
    std::size_t bytes_;
    void* memory_;
    const ChainLink* at_;
};

/// Binds the thread that it runs on.
class Measurer {
public:
    Measurer(const ThisMachine& machine, Seconds duration, Progress& progress)
        : handle_(machine.handle.get()), topology_(*machine.hardware.topology), duration_(duration),
          progress_(progress) {
        const Bitmap bound = bitmapOf({});
        if (hwloc_topology_is_thissystem(handle_) != 0 &&
            hwloc_get_cpubind(handle_, bound.get(), HWLOC_CPUBIND_THREAD) == 0)
            for (const int cpu : topology_.cpus)
                if (hwloc_bitmap_isset(bound.get(), static_cast<unsigned>(cpu)) != 0 && bindTo(cpu))
                    allowed_.insert(cpu);
        if (allowed_.empty())
            throw InputError(phrase("latency", "this system does not let a thread be bound to a CPU"));
    }

    Latencies run() {
        Latencies latencies;
        measureCaches(latencies.caches);
        measureMemory(latencies.memory);
        measureHandovers(latencies.handovers);
        // Others who share a cache can push the ring out of it so steadily that no sample stands out.
        for (const auto& [ends, nanoseconds] : latencies.memory.nanoseconds)
            if (!latencies.caches.levels.empty() && latencies.caches.levels.back().nanoseconds > 0.6 * nanoseconds)
                latencies.caches.source.doubts.insert(Latencies::Doubt::Noise);
        return latencies;
    }

private:
    bool bindTo(int cpu) const { return hwloc_set_cpubind(handle_, bitmapOf({cpu}).get(), HWLOC_CPUBIND_THREAD) == 0; }

    /// The second core's first thread, if there is one, since the first CPU takes most interrupts.
    int quietCpuAmong(const CpuSet& cpus) const {
        const CpuSet others = cpus - topology_.cores[topology_.places[cpus.first()].core];
        return (others.empty() ? cpus : others).first();
    }

    Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }

    /// An equal share, for each of the figures that are left, of the time up to the phase's end.
    Seconds shareUntil(double phaseEnd, std::size_t figuresLeft) const {
        return std::max(duration_ * phaseEnd - elapsed(), Seconds(0)) / static_cast<double>(figuresLeft);
    }

    /// In slices, so that progress moves and one burst of noise spoils little.
    double timeInSlices(Seconds share, const std::function<Timing(Seconds)>& time) {
        constexpr Seconds longestSlice(0.1);
        const int slices = 1 + static_cast<int>(share / longestSlice);
        std::vector<double> medians;
        for (int slice = 0; slice < slices; ++slice) {
            constexpr std::size_t whole = 1000;
            progress_.report(std::min(static_cast<std::size_t>(elapsed() / duration_ * whole), whole), whole);
            const Timing timing = time(share / slices);
            ++slices_;
            unsteady_ += timing.steady ? 0 : 1;
            if (timing.nanoseconds > 0)
                medians.push_back(timing.nanoseconds);
        }
        return timingOf(std::move(medians)).nanoseconds;
    }

    double timeRing(Ring& ring, Seconds share) {
        return timeInSlices(share, [&](Seconds slice) { return ring.time(slice, progress_); });
    }

    /// For the figures since the last call.
    void sign(Latencies::Source& source) {
        source.name = "numascape measure";
        if (isVirtualMachine())
            source.doubts.insert(Latencies::Doubt::VirtualMachine);
        if (std::exchange(unsteady_, 0) * 4 > std::exchange(slices_, 0))
            source.doubts.insert(Latencies::Doubt::Noise);
    }

    /// The data caches that serve the CPU, from the nearest on.
    std::vector<Latencies::Caches::Level> cachesOf(int cpu) const {
        std::vector<Latencies::Caches::Level> levels;
        for (hwloc_obj_t above = hwloc_get_pu_obj_by_os_index(handle_, static_cast<unsigned>(cpu)); above;
             above = above->parent)
            if (hwloc_obj_type_is_dcache(above->type) != 0 && above->attr->cache.size > 0)
                levels.push_back(
                    {static_cast<int>(above->attr->cache.depth), static_cast<std::int64_t>(above->attr->cache.size)});
        return levels;
    }

    void measureCaches(Latencies::Caches& caches) {
        const int cpu = quietCpuAmong(allowed_);
        bindTo(cpu);
        const std::vector<Latencies::Caches::Level> levels = cachesOf(cpu);
        for (std::size_t index = 0; index < levels.size(); ++index) {
            // The ring must fit this cache with room to spare, and be far too large for the one before.
            const std::int64_t nearer = index == 0 ? 0 : levels[index - 1].bytes;
            const std::int64_t bytes = std::min(levels[index].bytes / 2, index == 0 ? INT64_MAX : 4 * nearer);
            if (bytes < std::max<std::int64_t>(2 * nearer, 1024))
                continue;
            if (Ring ring(handle_, bytes, std::nullopt); !ring.empty()) {
                caches.levels.push_back(levels[index]);
                caches.levels.back().nanoseconds = timeRing(ring, shareUntil(cachesEnd, levels.size() - index));
            }
        }
        if (!caches.levels.empty())
            sign(caches.source);
    }

    void measureMemory(Latencies::Memory& memory) {
        const std::vector<Latencies::Caches::Level> levels = cachesOf(allowed_.first());
        const std::int64_t largestCache = levels.empty() ? 0 : levels.back().bytes;
        const NumaSet readers = topology_.numaNodesOf(allowed_);
        std::size_t targetsLeft = topology_.numaNodes.size();
        for (const NumaNode& target : topology_.numaNodes) {
            const std::size_t laterFigures = --targetsLeft * readers.size();
            const std::int64_t bytes =
                std::min(std::clamp(8 * largestCache, leastMemoryBuffer, mostMemoryBuffer), target.memory / 8);
            if (bytes < (1 << 20))
                continue;
            // With one NUMA node there is nothing to bind, and a container may forbid the call.
            Ring ring(handle_, bytes, topology_.numaNodes.size() > 1 ? std::optional(target.id) : std::nullopt);
            if (ring.empty())
                continue;
            if (bytes < 4 * largestCache)
                memory.source.doubts.insert(Latencies::Doubt::SmallBuffer);
            for (std::size_t left = readers.size(); const int reader : readers) {
                bindTo(quietCpuAmong(topology_.findNumaNode(reader)->cpus & allowed_));
                memory.nanoseconds[{reader, target.id}] = timeRing(ring, shareUntil(memoryEnd, laterFigures + left--));
            }
        }
        if (!memory.nanoseconds.empty())
            sign(memory.source);
    }

    void measureHandovers(Latencies::Handovers& handovers) {
        constexpr Seconds patience(0.1);
        constexpr double mostOvertime = 1.5;
        const std::vector<int> cpus = cpusToCompare(topology_, allowed_, mostComparedCpus);
        std::vector<std::vector<double>> rows;
        std::size_t pairsLeft = cpus.size() * (cpus.size() - 1) / 2;
        bool any = false;
        for (std::size_t row = 0; row < cpus.size(); ++row) {
            bindTo(cpus[row]);
            rows.emplace_back(row, 0.0);
            for (std::size_t column = 0; column < row; ++column) {
                if (any && elapsed() > duration_ * mostOvertime) {
                    unsteady_ = slices_;
                    break;
                }
                rows[row][column] = timeInSlices(shareUntil(1, pairsLeft--), [&](Seconds slice) {
                    return timeHandovers([&] { return bindTo(cpus[column]); }, slice, patience);
                });
                any |= rows[row][column] > 0;
            }
        }
        if (!any)
            return;
        handovers = {.cpus = cpus, .nanoseconds = std::move(rows)};
        sign(handovers.source);
    }

    hwloc_topology_t handle_;
    const Topology& topology_;
    Seconds duration_;
    Progress& progress_;
    CpuSet allowed_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    int slices_ = 0;
    int unsteady_ = 0;
};

} // namespace

Hardware measureThisComputer(double seconds, Progress& progress) {
    const ThisMachine machine = openThisMachine();
    Topology topology = *machine.hardware.topology;
    topology.latencies =
        std::async(std::launch::async, [&] { return Measurer(machine, Seconds(seconds), progress).run(); }).get();
    if (topology.latencies.empty())
        throw InputError(phrase("latency", "nothing could be measured on this computer"));
    Hardware hardware = machine.hardware;
    hardware.topology = makeTopology(std::move(topology));
    return hardware;
}

Phrase measuringPhase(double fraction) {
    if (fraction < cachesEnd)
        return phrase("latency", "Timing reads from each cache…");
    return fraction < memoryEnd ? phrase("latency", "Timing reads from memory…")
                                : phrase("latency", "Passing data between each two CPUs…");
}

std::string thisComputersName() {
    const QString host = QSysInfo::machineHostName().section(u'.', 0, 0).toLower();
    return host.isEmpty() ? "this-computer" : host.toStdString();
}

std::vector<int> cpusToCompare(const Topology& topology, const CpuSet& allowed, int most) {
    struct RankedCore {
        std::array<int, 4> rank; ///< Its pair within its L3, that L3 within its socket, the socket, and itself.
        CpuSet cpus;
    };
    std::map<int, std::map<int, int>> coresBySocketAndL3;
    std::map<std::pair<int, int>, int> l3Ranks;
    std::vector<RankedCore> cores;
    for (const CpuSet& core : topology.cores) {
        if (!core.intersects(allowed))
            continue;
        const Topology::Place& place = topology.places[core.first()];
        std::map<int, int>& inSocket = coresBySocketAndL3[place.socket];
        const int l3Rank =
            l3Ranks.try_emplace({place.socket, place.l3}, static_cast<int>(inSocket.size())).first->second;
        cores.push_back({{inSocket[place.l3]++ / 2, l3Rank, place.socket, place.core}, core & allowed});
    }
    std::ranges::sort(cores, {}, &RankedCore::rank);
    CpuSet chosen;
    for (const RankedCore& core : cores)
        if (chosen.size() + core.cpus.size() <= most)
            chosen |= core.cpus;
    return {chosen.begin(), chosen.end()};
}

} // namespace numascape::io
