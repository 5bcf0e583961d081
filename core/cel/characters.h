#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// CEL counts a string's length and positions in code points, and strings here are UTF-8.
namespace numascape::cel {

inline constexpr std::string_view decimalDigits = "0123456789";

inline bool isCodePoint(std::uint32_t code) {
    return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}

inline std::string utf8Of(std::uint32_t code) {
    if (code < 0x80)
        return {static_cast<char>(code)};
    const int following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    std::string bytes{static_cast<char>((0xFF80 >> following) | (code >> (6 * following)))};
    for (int left = following - 1; left >= 0; --left)
        bytes += static_cast<char>(0x80 | ((code >> (6 * left)) & 0x3F));
    return bytes;
}

/// The bytes of each code point.
inline std::vector<std::string_view> charactersOf(std::string_view text) {
    std::vector<std::string_view> characters;
    while (!text.empty()) {
        std::size_t length = 1;
        while (length < text.size() && (text[length] & 0xC0) == 0x80)
            ++length;
        characters.push_back(text.substr(0, length));
        text.remove_prefix(length);
    }
    return characters;
}

/// The pieces between the separators, empty ones too. The separator must not be empty.
inline std::vector<std::string_view> piecesOf(std::string_view text, std::string_view separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
        pieces.push_back(text.substr(0, at));
        text.remove_prefix(at + separator.size());
    }
    pieces.push_back(text);
    return pieces;
}

} // namespace numascape::cel
