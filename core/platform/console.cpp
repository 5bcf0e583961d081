#include "core/platform/console.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif

#include <cstdio>
#include <initializer_list>

namespace numascape::platform {
namespace {

#ifdef _WIN32
constexpr unsigned utf8CodePage = CP_UTF8;

/// Returns the one before.
unsigned setCodePage(unsigned wanted) {
    const unsigned former = GetConsoleOutputCP();
    SetConsoleOutputCP(wanted);
    return former;
}
#else
constexpr unsigned utf8CodePage = 0;

unsigned setCodePage(unsigned wanted) {
    return wanted;
}
#endif

} // namespace

ByteStreams::ByteStreams() : formerCodePage_(setCodePage(utf8CodePage)) {
#ifdef _WIN32
    for (std::FILE* stream : {stdin, stdout})
        _setmode(_fileno(stream), _O_BINARY);
#endif
}

ByteStreams::~ByteStreams() {
    setCodePage(formerCodePage_);
}

bool errorsGoToTerminal() {
#ifdef _WIN32
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
#else
    return ::isatty(STDERR_FILENO) != 0;
#endif
}

void closeOwnConsole() {
#ifdef _WIN32
    if (DWORD user = 0; GetConsoleProcessList(&user, 1) == 1)
        FreeConsole();
#endif
}

} // namespace numascape::platform
