#include "core/platform/processes.h"

#if defined(_WIN32)
#include <windows.h>
// It needs the header above.
#include <tlhelp32.h>
#elif defined(__APPLE__)
#include <libproc.h>
#else
#include <sys/prctl.h>
#endif

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <memory>
#include <string>

namespace numascape::platform {

#if defined(_WIN32)

namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

Handle openProcess(std::int64_t id, DWORD rights) {
    return {OpenProcess(rights | PROCESS_QUERY_LIMITED_INFORMATION, FALSE, static_cast<DWORD>(id)), CloseHandle};
}

bool startedBefore(const Handle& one, const Handle& other) {
    FILETIME first;
    FILETIME second;
    FILETIME unused;
    return GetProcessTimes(one.get(), &first, &unused, &unused, &unused) &&
           GetProcessTimes(other.get(), &second, &unused, &unused, &unused) && CompareFileTime(&first, &second) <= 0;
}

} // namespace

void endChildrenOf(std::int64_t parent) {
    const Handle elder = openProcess(parent, 0);
    const Handle all(CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0), CloseHandle);
    PROCESSENTRY32W entry{.dwSize = sizeof entry};
    for (BOOL more = Process32FirstW(all.get(), &entry); more; more = Process32NextW(all.get(), &entry)) {
        if (entry.th32ParentProcessID != parent)
            continue;
        // An older one is the orphan of an earlier process that had the same id.
        if (const Handle child = openProcess(entry.th32ProcessID, PROCESS_TERMINATE); startedBefore(elder, child))
            TerminateProcess(child.get(), 1);
    }
}

void endWithThisProgram(std::int64_t child) {
    // Windows closes the job as this program ends. Its members' own children stay outside.
    static const HANDLE job = [] {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
        const HANDLE made = CreateJobObjectW(nullptr, nullptr);
        SetInformationJobObject(made, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        return made;
    }();
    AssignProcessToJobObject(job, openProcess(child, PROCESS_SET_QUOTA | PROCESS_TERMINATE).get());
}

#else

void endChildrenOf(std::int64_t parent) {
#ifdef __APPLE__
    std::array<pid_t, 64> children{};
    proc_listchildpids(static_cast<pid_t>(parent), children.data(), sizeof children);
    for (const pid_t child : children)
        if (child > 0)
            ::kill(child, SIGTERM);
#else
    const std::string wanted = "PPid:\t" + std::to_string(parent);
    std::error_code unlisted;
    for (const std::filesystem::path& folder : std::filesystem::directory_iterator("/proc", unlisted)) {
        const int id = std::atoi(folder.filename().c_str());
        std::ifstream status(folder / "status");
        for (std::string line; id > 0 && std::getline(status, line);)
            if (line == wanted)
                ::kill(id, SIGTERM);
    }
#endif
}

void endWithThisProgram(std::int64_t /*child*/) {}

#endif

void endWithParent() {
#ifdef __linux__
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

} // namespace numascape::platform
