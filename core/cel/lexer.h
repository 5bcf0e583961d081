#pragma once

#include "core/model/phrase.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace numascape::cel {

struct Token {
    enum class Kind { End, Word, Sign, Int, Unsigned, Double, String, Bytes };

    Kind kind = Kind::End;
    std::string_view source; ///< A part of the expression, which must outlive the token.
    std::size_t offset = 0;
    std::string text; ///< A string's characters, without quotes and escapes.
};

/// The tokens of an expression, without spaces and comments, and then an End. Throws InputError.
std::vector<Token> tokensOf(std::string_view expression);

/// Throws an InputError that says where in the expression the fault is.
[[noreturn]] void refuse(std::string_view expression, std::size_t offset, Phrase cause);

} // namespace numascape::cel
