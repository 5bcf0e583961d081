#include "core/model/symbol.h"

#include <deque>
#include <mutex>
#include <unordered_map>

namespace numascape {

Symbol::Symbol(std::string_view text) {
    if (text.empty())
        return;
    struct Store {
        std::mutex mutex;
        std::deque<Entry> entries;
        std::unordered_map<std::string_view, const Entry*> index;
    };
    // Never destroyed: static symbols may be read while the program ends.
    static Store& store = *new Store;

    const std::scoped_lock lock(store.mutex);
    if (const auto found = store.index.find(text); found != store.index.end()) {
        entry_ = found->second;
        return;
    }
    store.entries.push_back({std::string(text), static_cast<std::uint32_t>(store.entries.size() + 1)});
    entry_ = &store.entries.back();
    store.index.emplace(entry_->text, entry_);
}

const std::string& Symbol::emptyText() {
    static const std::string nothing;
    return nothing;
}

} // namespace numascape
