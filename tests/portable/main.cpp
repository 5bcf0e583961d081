#include "core/platform/console.h"
#include "tests/portable/checks.h"

#include <cstdio>

namespace numascape::portable {
namespace {

int checksMade = 0;
int checksFailed = 0;

} // namespace

void check(bool holds, const char* statement, int line) {
    ++checksMade;
    if (!holds && ++checksFailed < 20)
        std::fprintf(stderr, "failed in line %d: %s\n", line, statement);
}

} // namespace numascape::portable

int main() {
    using namespace numascape::portable;
    const numascape::platform::ByteStreams streams;
    checkNumbers();
    checkFiles();
    checkSelectors();
    std::fputs(checkPlacements().c_str(), stdout);
    std::printf("%d checks, %d failed\n", checksMade, checksFailed);
    return checksFailed == 0 ? 0 : 1;
}
