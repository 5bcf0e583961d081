#include "core/cel/functions.h"

#include "core/cel/amount.h"
#include "core/cel/characters.h"
#include "core/cel/device_maps.h"
#include "core/cel/semantic_version.h"
#include "core/model/number.h"
#include "core/model/ranges.h"

#include <re2/re2.h>

#include <array>
#include <cmath>
#include <compare>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace numascape::cel {
namespace {

/// The error of a function for which cel-go checks the types itself.
Failure wrongSignature(const Call& call) {
    std::string types;
    for (const Value& argument : call.arguments)
        types += (types.empty() ? "" : ", ") + typeNameOf(argument);
    return {"no such overload: " + std::string(call.name) + "(" + types + ")"};
}

Value sizeOf(const Call& call) {
    if (const auto* text = call.at<std::string>(0))
        return static_cast<std::int64_t>(charactersOf(*text).size());
    if (const auto* list = call.at<List>(0))
        return static_cast<std::int64_t>(list->items->size());
    if (const auto* map = call.at<DeviceMap>(0))
        return static_cast<std::int64_t>(keysOf(call.device, *map).size());
    return Failure{"no such overload: size"};
}

Value toInt(const Call& call) {
    if (const auto* text = call.at<std::string>(0)) {
        const std::optional<std::int64_t> number = parseNumber<std::int64_t>(*text);
        return number ? Value(*number) : Failure{"type conversion error from 'string' to 'int'"};
    }
    if (const auto* number = call.at<double>(0))
        return std::abs(*number) < 0x1p63 ? Value(static_cast<std::int64_t>(*number)) : Failure{"integer overflow"};
    return call.at<std::int64_t>(0) ? call.arguments[0] : wrongSignature(call);
}

Value toString(const Call& call) {
    std::optional<std::string> text = textOf(call.arguments[0]);
    return text ? Value(std::move(*text)) : wrongSignature(call);
}

Value findPart(const Call& call) {
    const auto* text = call.at<std::string>(0);
    const auto* part = call.at<std::string>(1);
    if (!text || !part)
        return noSuchOverload();
    if (call.name == "contains")
        return text->find(*part) != std::string::npos;
    return call.name == "startsWith" ? text->starts_with(*part) : text->ends_with(*part);
}

Value matches(const Call& call) {
    const auto* text = call.at<std::string>(0);
    const auto* source = call.at<std::string>(1);
    if (!text || !source)
        return text || call.pattern ? noSuchOverload() : Failure{"no such overload: matches"};
    if (call.pattern)
        return RE2::PartialMatch(*text, *call.pattern);
    const std::shared_ptr<const RE2> pattern = compilePattern(*source);
    // Go words its complaints about a pattern differently from RE2.
    return pattern->ok() ? Value(RE2::PartialMatch(*text, *pattern)) : beyondSubset("matches(\"" + *source + "\")");
}

template <char from, char to>
Value changeCase(const Call& call) {
    if (!call.at<std::string>(0))
        return wrongSignature(call);
    std::string text = *call.at<std::string>(0);
    for (char& letter : text)
        if (letter >= from && letter < from + 26)
            letter = static_cast<char>(letter - from + to);
    return text;
}

Value substring(const Call& call) {
    const bool hasEnd = call.arguments.size() == 3;
    if (!call.at<std::string>(0) || !call.at<std::int64_t>(1) || (hasEnd && !call.at<std::int64_t>(2)))
        return wrongSignature(call);
    const std::vector<std::string_view> characters = charactersOf(*call.at<std::string>(0));
    const std::int64_t start = *call.at<std::int64_t>(1);
    const std::int64_t end = hasEnd ? *call.at<std::int64_t>(2) : std::ssize(characters);
    if (hasEnd && start > end)
        return Failure{"invalid substring range. start: " + std::to_string(start) + ", end: " + std::to_string(end)};
    for (const std::int64_t index : {start, end})
        if (index < 0 || index > std::ssize(characters))
            return Failure{"index out of range: " + std::to_string(index)};
    std::string part;
    for (std::int64_t index = start; index < end; ++index)
        part += characters[index];
    return part;
}

Value split(const Call& call) {
    const auto* text = call.at<std::string>(0);
    const auto* separator = call.at<std::string>(1);
    if (!text || !separator)
        return wrongSignature(call);
    const std::vector<std::string_view> pieces = separator->empty() ? charactersOf(*text) : piecesOf(*text, *separator);
    return listFrom(mapped<Value>(pieces, [](std::string_view piece) { return std::string(piece); }));
}

template <Value (*parse)(std::string_view)>
Value fromText(const Call& call) {
    return call.at<std::string>(0) ? parse(*call.at<std::string>(0)) : wrongSignature(call);
}

Value compare(const Call& call) {
    std::strong_ordering order = std::strong_ordering::equal;
    if (call.at<Amount>(0) && call.at<Amount>(1))
        order = call.at<Amount>(0)->billionths <=> call.at<Amount>(1)->billionths;
    else if (call.at<SemanticVersion>(0) && call.at<SemanticVersion>(1))
        order = precedenceOf(*call.at<SemanticVersion>(0), *call.at<SemanticVersion>(1));
    else
        return wrongSignature(call);
    if (call.name == "compareTo")
        return std::int64_t{std::is_lt(order) ? -1 : std::is_gt(order) ? 1 : 0};
    return call.name == "isLessThan" ? std::is_lt(order) : std::is_gt(order);
}

template <int sign>
Value addAmounts(const Call& call) {
    const auto* left = call.at<Amount>(0);
    if (!left || (!call.at<Amount>(1) && !call.at<std::int64_t>(1)))
        return wrongSignature(call);
    const Amount right =
        call.at<Amount>(1) ? *call.at<Amount>(1) : amountOf(Quantity::fromUnits(*call.at<std::int64_t>(1)));
    const Int128 sum = left->billionths + sign * right.billionths;
    if (constexpr auto most = Int128(std::int64_t{1} << 60) * (std::int64_t{1} << 60); sum > most || sum < -most)
        return beyondSubset(std::string(call.name) + "() > 10^27");
    return Amount{sum, left->isKeptWhole && right.isKeptWhole, true};
}

Value asInteger(const Call& call) {
    return call.at<Amount>(0) ? integerOf(*call.at<Amount>(0)) : wrongSignature(call);
}

template <std::size_t index>
Value numberOfVersion(const Call& call) {
    const auto* version = call.at<SemanticVersion>(0);
    return version ? Value(static_cast<std::int64_t>(version->numbers[index])) : wrongSignature(call);
}

Value hasValue(const Call& call) {
    return call.at<Optional>(0) ? Value(call.at<Optional>(0)->value != nullptr) : wrongSignature(call);
}

} // namespace

const Function* findFunction(std::string_view name, Function::Form form, std::size_t arity) {
    using enum Function::Form;
    static constexpr auto functions = std::to_array<Function>({
        {"size", Global, 1, sizeOf},
        {"size", Method, 1, sizeOf},
        {"int", Global, 1, toInt},
        {"string", Global, 1, toString},
        {"contains", Method, 2, findPart},
        {"startsWith", Method, 2, findPart},
        {"endsWith", Method, 2, findPart},
        {"matches", Global, 2, matches},
        {"matches", Method, 2, matches},
        {"lowerAscii", Method, 1, changeCase<'A', 'a'>},
        {"upperAscii", Method, 1, changeCase<'a', 'A'>},
        {"substring", Method, 2, substring},
        {"substring", Method, 3, substring},
        {"split", Method, 2, split},
        {"quantity", Global, 1, fromText<parseAmount>},
        {"semver", Global, 1, fromText<parseSemanticVersion>},
        {"compareTo", Method, 2, compare},
        {"isLessThan", Method, 2, compare},
        {"isGreaterThan", Method, 2, compare},
        {"add", Method, 2, addAmounts<1>},
        {"sub", Method, 2, addAmounts<-1>},
        {"asInteger", Method, 1, asInteger},
        {"major", Method, 1, numberOfVersion<0>},
        {"minor", Method, 1, numberOfVersion<1>},
        {"patch", Method, 1, numberOfVersion<2>},
        {"hasValue", Method, 1, hasValue},
    });
    return findIf(functions, [&](const Function& function) {
        return function.name == name && function.form == form && function.arity == arity;
    });
}

std::shared_ptr<const RE2> compilePattern(const std::string& text) {
    RE2::Options options(RE2::Quiet);
    options.set_max_mem(std::int64_t{1} << 18);
    return std::make_shared<const RE2>(text, options);
}

} // namespace numascape::cel
