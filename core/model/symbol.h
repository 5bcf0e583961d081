#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace numascape {

/// Interned text: copied, hashed and tested for equality as a pointer, ordered bytewise.
/// Making one takes a lock, so hot code makes its symbols once. Any thread may read one.
class Symbol {
public:
    Symbol() = default;
    explicit Symbol(std::string_view text);

    const std::string& str() const { return entry_ ? entry_->text : emptyText(); }
    /// Small and dense, for indexing arrays; 0 for the empty text. It differs from run to run.
    std::uint32_t id() const { return entry_ ? entry_->id : 0; }
    bool empty() const { return entry_ == nullptr; }

    bool operator==(const Symbol&) const = default;
    bool operator==(std::string_view text) const { return str() == text; }
    std::strong_ordering operator<=>(const Symbol& other) const { return str() <=> other.str(); }

private:
    struct Entry {
        std::string text;
        std::uint32_t id;
    };
    static const std::string& emptyText();

    const Entry* entry_ = nullptr;

    friend struct std::hash<Symbol>;
};

} // namespace numascape

template <>
struct std::hash<numascape::Symbol> {
    std::size_t operator()(numascape::Symbol symbol) const noexcept {
        return reinterpret_cast<std::uintptr_t>(symbol.entry_) / alignof(numascape::Symbol::Entry);
    }
};
