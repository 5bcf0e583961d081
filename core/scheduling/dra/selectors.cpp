#include "core/scheduling/dra/selectors.h"

#include <mutex>
#include <unordered_map>

namespace numascape::scheduling::dra {

const cel::Selector& compiled(Symbol expression) {
    static std::mutex mutex;
    static std::unordered_map<Symbol, cel::Selector> known;
    const std::scoped_lock lock(mutex);
    return known.try_emplace(expression, expression.str()).first->second;
}

} // namespace numascape::scheduling::dra
