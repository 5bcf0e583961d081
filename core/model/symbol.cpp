#include "core/model/symbol.h"

#include <deque>
#include <mutex>
#include <utility>
#include <vector>

namespace numascape {
namespace {

/// Finds entries by their text. It is flat and holds the hashes, so that a look-up seldom reads more than one line of
/// it; std::unordered_map took a fifth of the time of reading a large cluster.
template <typename Entry>
class SymbolStore {
public:
    const Entry* intern(std::string_view text) {
        const std::size_t hash = std::hash<std::string_view>()(text);
        const std::scoped_lock lock(mutex_);
        if (2 * entries_.size() >= slots_.size())
            for (const Slot& old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size())))
                if (old.entry)
                    slotOf(old.hash, old.entry->text) = old;
        Slot& slot = slotOf(hash, text);
        if (!slot.entry) {
            entries_.push_back({std::string(text), static_cast<std::uint32_t>(entries_.size() + 1)});
            slot = {hash, &entries_.back()};
        }
        return slot.entry;
    }

private:
    struct Slot {
        std::size_t hash = 0;
        const Entry* entry = nullptr;
    };

    /// The one that has the text, or else the one that would take it. A std::string is not read unless a hash matches.
    template <typename Text>
    Slot& slotOf(std::size_t hash, const Text& text) {
        for (std::size_t at = hash;; ++at) {
            Slot& slot = slots_[at & (slots_.size() - 1)];
            if (!slot.entry || (slot.hash == hash && slot.entry->text == text))
                return slot;
        }
    }

    std::mutex mutex_;
    std::deque<Entry> entries_;
    std::vector<Slot> slots_ = std::vector<Slot>(1024); ///< A power of two of them, at most half in use.
};

} // namespace

Symbol::Symbol(std::string_view text) {
    // Never destroyed: static symbols may be read while the program ends.
    static auto& store = *new SymbolStore<Entry>;
    if (!text.empty())
        entry_ = store.intern(text);
}

const std::string& Symbol::emptyText() {
    static const std::string nothing;
    return nothing;
}

} // namespace numascape
