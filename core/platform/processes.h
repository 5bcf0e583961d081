#pragma once

#include <cstdint>

namespace numascape::platform {

/// Not the whole process group or job, which may hold the browser that a login plugin opened.
void endChildrenOf(std::int64_t parent);

/// These two make a child end with this program, however that ends. Linux needs the first, called in the child before
/// it runs its program, and Windows the second. macOS has no such means.
void endWithParent();
void endWithThisProgram(std::int64_t child);

} // namespace numascape::platform
