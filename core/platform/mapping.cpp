#include "core/platform/mapping.h"

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <sys/mman.h>
#include <unistd.h>
#endif

#include <array>
#include <atomic>
#include <csignal>
#include <cstdint>
#include <mutex>

namespace numascape::platform {

/// Atomic, since the signal handler may take no lock.
struct Mapping::Range {
    std::atomic<bool> taken = false;
    std::atomic<char*> start = nullptr;
    std::atomic<std::size_t> size = 0;
    std::atomic<bool> lost = false;
};

namespace {

std::array<Mapping::Range, 64> mappedRanges;

#ifdef _WIN32

/// Null if it fails.
void* mapFile(int descriptor, std::size_t size) {
    const HANDLE section =
        CreateFileMappingW(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)), nullptr, PAGE_READONLY, 0, 0, nullptr);
    if (!section)
        return nullptr;
    void* start = MapViewOfFile(section, FILE_MAP_READ, 0, 0, size);
    CloseHandle(section);
    return start;
}

void unmap(void* start, std::size_t /*size*/) {
    UnmapViewOfFile(start);
}

#else

std::size_t systemPageBytes = 0;
struct sigaction earlierBusAction = {};

void replaceLostPages(int number, siginfo_t* fault, void* /*context*/) {
    for (Mapping::Range& range : mappedRanges) {
        char* start = range.start;
        std::size_t offset = reinterpret_cast<std::uintptr_t>(fault->si_addr) - reinterpret_cast<std::uintptr_t>(start);
        if (!start || offset >= range.size)
            continue;
        offset -= offset % systemPageBytes;
        range.lost = true;
        if (mmap(start + offset, range.size - offset, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) !=
            MAP_FAILED)
            return;
    }
    sigaction(number, &earlierBusAction, nullptr);
    raise(number);
}

void handleBusErrors() {
    systemPageBytes = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    struct sigaction action = {};
    action.sa_sigaction = replaceLostPages;
    action.sa_flags = SA_SIGINFO;
    struct sigaction current = {};
    sigaction(SIGBUS, &action, &current);
    if (current.sa_sigaction != replaceLostPages)
        earlierBusAction = current;
}

/// Null if it fails.
void* mapFile(int descriptor, std::size_t size) {
    // Each time, since a library may have put a handler of its own there since.
    static std::mutex installing;
    const std::scoped_lock guard(installing);
    handleBusErrors();
    void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    return start == MAP_FAILED ? nullptr : start;
}

void unmap(void* start, std::size_t size) {
    munmap(start, size);
}

#endif

} // namespace

Mapping::Mapping(int descriptor, std::size_t size) {
    for (Range& range : mappedRanges) {
        if (range.taken.exchange(true))
            continue;
        void* start = mapFile(descriptor, size);
        if (!start) {
            range.taken = false;
            return;
        }
        range.lost = false;
        range.size = size;
        range.start = static_cast<char*>(start);
        range_ = &range;
        return;
    }
}

Mapping::~Mapping() {
    if (!range_)
        return;
    unmap(range_->start.exchange(nullptr), range_->size);
    range_->taken = false;
}

std::string_view Mapping::view() const {
    return range_ ? std::string_view(range_->start, range_->size) : std::string_view();
}

bool Mapping::lostPages() const {
    return range_ && range_->lost;
}

} // namespace numascape::platform
