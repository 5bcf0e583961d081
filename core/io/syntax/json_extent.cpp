#include "core/io/syntax/json_extent.h"

#include <QtEndian>

#include <array>
#include <bit>

#if defined(__SSE2__) || defined(_M_X64)
#define NUMASCAPE_SSE2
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

#ifdef NUMASCAPE_SSE2
constexpr std::size_t laneBytes = 16;

/// A bit for each byte of the lane that is `wanted` once the bits of `ignored` are set in it.
std::uint64_t bytesLike(const char* lane, char wanted, char ignored = 0) {
    const __m128i bytes = _mm_or_si128(_mm_loadu_si128(reinterpret_cast<const __m128i*>(lane)), _mm_set1_epi8(ignored));
    return static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted))));
}
#else
constexpr std::size_t laneBytes = 8;

std::uint64_t bytesLike(const char* lane, char wanted, char ignored = 0) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    const std::uint64_t differences = (qFromLittleEndian<quint64>(lane) | ones * ignored) ^ ones * wanted;
    const std::uint64_t same = ~(((differences & ones * 0x7f) + ones * 0x7f) | differences) >> 7 & ones;
    // The product gathers the lowest bits of eight bytes in its top byte.
    return same * 0x0102040810204080 >> 56;
}
#endif

BlockMarks markBlock(const char* block) {
    BlockMarks marks;
#ifdef __GNUC__
#pragma GCC unroll 8
#endif
    for (std::size_t at = 0; at < blockBytes; at += laneBytes) {
        marks.quotes |= bytesLike(block + at, '"') << at;
        marks.backslashes |= bytesLike(block + at, '\\') << at;
        // One bit is all that tells braces from square brackets.
        marks.opens |= bytesLike(block + at, '{', 0x20) << at;
        marks.closes |= bytesLike(block + at, '}', 0x20) << at;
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
#ifdef __GNUC__
#pragma GCC unroll 6
#endif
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
