#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace numascape {

/// A set of the operating system's ids (physical, never hwloc's logical indexes). Ids below 256 need no allocation.
template <typename Tag>
class IdSet {
public:
    static constexpr int idLimit = 8192;

    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = int;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = int;

        Iterator() = default;
        Iterator(const IdSet* set, int id) : set_(set), id_(id) {}
        int operator*() const { return id_; }
        Iterator& operator++() {
            id_ = set_->firstFrom(id_ + 1);
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator& other) const { return id_ == other.id_; }

    private:
        const IdSet* set_ = nullptr;
        int id_ = -1;
    };

    IdSet() = default;
    IdSet(std::initializer_list<int> ids) {
        for (const int id : ids)
            insert(id);
    }

    /// The ids from `first` to `last`, both included.
    static IdSet range(int first, int last);
    /// Reads Linux's list form, such as "0-3,8". Nothing if it is malformed or reaches `idLimit`.
    static std::optional<IdSet> parse(std::string_view list);
    /// The canonical list form; "" for the empty set.
    std::string str() const;

    bool empty() const { return (low_[0] | low_[1] | low_[2] | low_[3]) == 0 && high_.empty(); }
    int size() const { return countIn(*this); }
    bool contains(int id) const { return id >= 0 && ((word(id / 64) >> (id % 64)) & 1U) != 0; }
    bool contains(const IdSet& other) const { return countIn(other) == other.size(); }
    bool intersects(const IdSet& other) const { return countIn(other) > 0; }
    /// The size of the intersection, without making it.
    int countIn(const IdSet& other) const {
        int count = 0;
        for (std::size_t i = 0; i < lowWords; ++i)
            count += std::popcount(low_[i] & other.low_[i]);
        for (std::size_t i = 0; i < std::min(high_.size(), other.high_.size()); ++i)
            count += std::popcount(high_[i] & other.high_[i]);
        return count;
    }
    /// The lowest and the highest id; -1 for the empty set.
    int first() const { return firstFrom(0); }
    int last() const;

    Iterator begin() const { return {this, first()}; }
    Iterator end() const { return {this, -1}; }

    void insert(int id) { writableWord(id / 64) |= std::uint64_t{1} << (id % 64); }
    void erase(int id) {
        if (contains(id)) {
            writableWord(id / 64) &= ~(std::uint64_t{1} << (id % 64));
            trim();
        }
    }

    IdSet& operator|=(const IdSet& other) {
        if (high_.size() < other.high_.size())
            high_.resize(other.high_.size());
        return combine(other, [](std::uint64_t a, std::uint64_t b) { return a | b; });
    }
    IdSet& operator&=(const IdSet& other) {
        return combine(other, [](std::uint64_t a, std::uint64_t b) { return a & b; });
    }
    IdSet& operator-=(const IdSet& other) {
        return combine(other, [](std::uint64_t a, std::uint64_t b) { return a & ~b; });
    }
    friend IdSet operator|(IdSet left, const IdSet& right) { return std::move(left |= right); }
    friend IdSet operator&(IdSet left, const IdSet& right) { return std::move(left &= right); }
    friend IdSet operator-(IdSet left, const IdSet& right) { return std::move(left -= right); }

    bool operator==(const IdSet&) const = default;
    /// Orders sets as the numbers that their bit masks spell, so {1,2} comes before {0,3}.
    std::strong_ordering operator<=>(const IdSet& other) const;
    std::size_t hash() const;

private:
    static constexpr std::size_t lowWords = 4;

    std::size_t wordCount() const { return lowWords + high_.size(); }
    std::uint64_t word(std::size_t index) const {
        if (index < lowWords)
            return low_[index];
        return index < wordCount() ? high_[index - lowWords] : 0;
    }
    std::uint64_t& writableWord(std::size_t index) {
        if (index < lowWords)
            return low_[index];
        if (index >= wordCount())
            high_.resize(index - lowWords + 1);
        return high_[index - lowWords];
    }
    int firstFrom(int id) const {
        std::uint64_t wanted = ~std::uint64_t{0} << (id % 64);
        for (std::size_t index = id / 64; index < wordCount(); ++index, wanted = ~std::uint64_t{0})
            if (const std::uint64_t bits = word(index) & wanted; bits != 0)
                return static_cast<int>(index) * 64 + std::countr_zero(bits);
        return -1;
    }
    template <typename Operation>
    IdSet& combine(const IdSet& other, Operation operation) {
        for (std::size_t i = 0; i < lowWords; ++i)
            low_[i] = operation(low_[i], other.low_[i]);
        for (std::size_t i = 0; i < high_.size(); ++i)
            high_[i] = operation(high_[i], other.word(lowWords + i));
        trim();
        return *this;
    }
    void trim() {
        while (!high_.empty() && high_.back() == 0)
            high_.pop_back();
    }

    std::array<std::uint64_t, lowWords> low_{};
    std::vector<std::uint64_t> high_; // never ends in a zero word, so equal sets compare equal
};

using CpuSet = IdSet<struct CpuTag>;
using NumaSet = IdSet<struct NumaTag>;

} // namespace numascape
