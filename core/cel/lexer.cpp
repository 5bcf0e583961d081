#include "core/cel/lexer.h"

#include "core/cel/characters.h"
#include "core/model/input_error.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <utility>

namespace numascape::cel {
namespace {

constexpr std::string_view hexDigits = "0123456789abcdefABCDEF";
constexpr std::string_view wordCharacters = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_";

class Lexer {
public:
    explicit Lexer(std::string_view expression) : expression_(expression) {}

    Token next() {
        skipSpaces();
        Token token{.offset = at_};
        if (!rest().empty())
            token.kind = read(token.text);
        token.source = expression_.substr(token.offset, at_ - token.offset);
        return token;
    }

private:
    std::string_view rest() const { return expression_.substr(at_); }
    bool isAhead(std::string_view characters, std::size_t distance = 0) const {
        return distance < rest().size() && characters.find(rest()[distance]) != std::string_view::npos;
    }
    bool takeOneOf(std::string_view characters) {
        const bool found = isAhead(characters);
        at_ += found ? 1 : 0;
        return found;
    }
    void skip(std::string_view characters) { at_ += std::min(rest().find_first_not_of(characters), rest().size()); }

    void skipSpaces() {
        for (skip(" \t\r\n\f"); rest().starts_with("//"); skip(" \t\r\n\f"))
            at_ += std::min(rest().find('\n'), rest().size());
    }

    Token::Kind read(std::string& text) {
        if (isAhead(decimalDigits) || (isAhead(".") && isAhead(decimalDigits, 1)))
            return readNumber();
        const std::size_t start = at_;
        const bool isBytes = takeOneOf("bB");
        const bool isRaw = takeOneOf("rR");
        if (isAhead("\"'")) {
            text = readString(isRaw);
            return isBytes ? Token::Kind::Bytes : Token::Kind::String;
        }
        skip(wordCharacters);
        if (at_ > start)
            return Token::Kind::Word;
        readSign();
        return Token::Kind::Sign;
    }

    Token::Kind readNumber() {
        if (rest().starts_with("0x") && isAhead(hexDigits, 2)) {
            at_ += 2;
            skip(hexDigits);
            return takeOneOf("uU") ? Token::Kind::Unsigned : Token::Kind::Int;
        }
        skip(decimalDigits);
        const std::size_t afterWholePart = at_;
        if (isAhead(".") && isAhead(decimalDigits, 1)) {
            ++at_;
            skip(decimalDigits);
        }
        if (const std::size_t toDigits = isAhead("+-", 1) ? 2 : 1; isAhead("eE") && isAhead(decimalDigits, toDigits)) {
            at_ += toDigits;
            skip(decimalDigits);
        }
        if (at_ > afterWholePart)
            return Token::Kind::Double;
        return takeOneOf("uU") ? Token::Kind::Unsigned : Token::Kind::Int;
    }

    std::string readString(bool isRaw) {
        const std::size_t start = at_;
        const bool isTriple = rest().starts_with("\"\"\"") || rest().starts_with("'''");
        const std::string_view quote = rest().substr(0, isTriple ? 3 : 1);
        std::string text;
        for (at_ += quote.size(); !rest().starts_with(quote);) {
            if (rest().empty() || (!isTriple && isAhead("\r\n")))
                refuse(expression_, start, phrase("selector", "this string has no closing quote"));
            if (!isRaw && isAhead("\\")) {
                readEscape(text);
            } else if (takeOneOf("\r")) {
                takeOneOf("\n");
                text += '\n';
            } else {
                text += expression_[at_++];
            }
        }
        at_ += quote.size();
        return text;
    }

    void readEscape(std::string& text) {
        constexpr std::string_view letters = "abfnrtv\\'\"`?";
        constexpr std::string_view meanings = "\a\b\f\n\r\t\v\\'\"`?";
        const std::size_t start = at_++;
        if (isAhead(letters)) {
            text += meanings[letters.find(expression_[at_++])];
            return;
        }
        const bool isOctal = isAhead("0123");
        const std::size_t length = isOctal ? 3 : takeOneOf("xX") ? 2 : takeOneOf("u") ? 4 : takeOneOf("U") ? 8 : 0;
        const char* const digits = expression_.data() + at_;
        std::uint32_t code = 0;
        if (length == 0 || length > rest().size() ||
            std::from_chars(digits, digits + length, code, isOctal ? 8 : 16).ptr != digits + length ||
            !isCodePoint(code))
            refuse(expression_, start,
                   phrase("selector", "CEL has no such escape; double the backslash, or put r before the string"));
        at_ += length;
        text += utf8Of(code);
    }

    void readSign() {
        constexpr std::array<std::string_view, 6> pairs{"&&", "||", "==", "!=", "<=", ">="};
        if (std::ranges::find(pairs, rest().substr(0, 2)) != pairs.end())
            at_ += 2;
        else if (isAhead("=&|"))
            refuse(expression_, at_, phrase("selector", "“%1” must be “%1%1”").with(std::string(rest().substr(0, 1))));
        else if (!takeOneOf("()[]{}.,?:!<>+-*/%"))
            refuse(expression_, at_,
                   phrase("selector", "“%1” has no meaning in CEL").with(std::string(charactersOf(rest()).front())));
    }

    std::string_view expression_;
    std::size_t at_ = 0;
};

} // namespace

std::vector<Token> tokensOf(std::string_view expression) {
    Lexer lexer(expression);
    std::vector<Token> tokens{lexer.next()};
    while (tokens.back().kind != Token::Kind::End)
        tokens.push_back(lexer.next());
    return tokens;
}

void refuse(std::string_view expression, std::size_t offset, Phrase cause) {
    const std::string_view before = expression.substr(0, offset);
    const std::size_t column = charactersOf(before.substr(before.rfind('\n') + 1)).size() + 1;
    throw InputError(phrase("selector", "the CEL expression is wrong at its line %1, column %2: %3")
                         .with(std::ranges::count(before, '\n') + 1, column, std::move(cause)));
}

} // namespace numascape::cel
