#include "core/io/syntax/json_extent.h"

#include <QtEndian>

#include <array>
#include <bit>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace numascape::io {
namespace {

constexpr std::size_t blockBytes = 64;

/// One bit for each byte of a block.
struct BlockMarks {
    std::uint64_t quotes = 0;
    std::uint64_t opens = 0;
    std::uint64_t closes = 0;
    std::uint64_t backslashes = 0;
};

using Lane = signed char __attribute__((vector_size(16)));

/// A bit for each byte of a comparison's result.
std::uint64_t bitsOf(Lane matches) {
#ifdef __SSE2__
    return static_cast<unsigned>(_mm_movemask_epi8(std::bit_cast<__m128i>(matches)));
#else
    // The product gathers the lowest bits of eight bytes in its top byte.
    const auto gather = [](quint64 half) {
        return (qFromLittleEndian(half) & 0x0101010101010101) * 0x0102040810204080 >> 56;
    };
    const auto halves = std::bit_cast<std::array<quint64, 2>>(matches);
    return gather(halves[0]) | gather(halves[1]) << 8;
#endif
}

BlockMarks markBlock(const char* block) {
    BlockMarks marks;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < blockBytes; i += sizeof(Lane)) {
        Lane bytes;
        std::memcpy(&bytes, block + i, sizeof(Lane));
        marks.quotes |= bitsOf(bytes == '"') << i;
        marks.backslashes |= bitsOf(bytes == '\\') << i;
        // One bit is all that tells braces from square brackets.
        marks.opens |= bitsOf((bytes | 0x20) == '{') << i;
        marks.closes |= bitsOf((bytes | 0x20) == '}') << i;
    }
    return marks;
}

/// The bytes that a backslash escapes; `carry` says so of a block's first byte.
std::uint64_t escapedBytes(std::uint64_t backslashes, bool& carry) {
    std::uint64_t escaped = carry ? 1 : 0;
    carry = false;
    for (backslashes &= ~escaped; backslashes != 0;) {
        const std::uint64_t lowest = backslashes & (~backslashes + 1);
        escaped |= lowest << 1;
        carry = lowest << 1 == 0;
        backslashes &= ~(lowest | lowest << 1);
    }
    return escaped;
}

/// Sets each bit that has an odd number of set bits at or below it.
std::uint64_t oddUpTo(std::uint64_t bits) {
#pragma GCC unroll 6
    for (int shift = 1; shift < 64; shift *= 2)
        bits ^= bits << shift;
    return bits;
}

} // namespace

std::size_t jsonExtent(std::string_view text) {
    std::array<char, blockBytes> last{};
    std::int64_t depth = 0;
    bool inString = false;
    bool escapeCarry = false;
    for (std::size_t at = 0; at < text.size(); at += blockBytes) {
        const bool isShort = text.size() - at < blockBytes;
        if (isShort)
            text.copy(last.data(), blockBytes, at);
        const BlockMarks marks = markBlock(isShort ? last.data() : text.data() + at);
        const std::uint64_t quoted =
            oddUpTo(marks.quotes & ~escapedBytes(marks.backslashes, escapeCarry)) ^ (inString ? ~std::uint64_t{0} : 0);
        inString = quoted >> 63 != 0;

        const std::uint64_t opens = marks.opens & ~quoted;
        const std::uint64_t closes = marks.closes & ~quoted;
        if (depth > std::popcount(closes)) {
            depth += std::popcount(opens) - std::popcount(closes);
            continue;
        }
        for (std::uint64_t brackets = opens | closes; brackets != 0; brackets &= brackets - 1) {
            const int position = std::countr_zero(brackets);
            depth += (opens >> position & 1) != 0 ? 1 : -1;
            if (depth == 0)
                return at + position + 1;
        }
    }
    return std::string_view::npos;
}

} // namespace numascape::io
