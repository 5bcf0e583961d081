#include "core/cel/device_maps.h"
#include "core/cel/lexer.h"
#include "core/cel/program.h"
#include "core/model/input_error.h"
#include "core/model/number.h"

#include <re2/re2.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <utility>

namespace numascape::cel {
namespace {

/// Both are the API server's limits.
constexpr std::size_t longestSource = 10 * 1024;
constexpr int deepestNesting = 250;

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// How tightly an operator binds, from 1; 0 for any other token.
int strengthOf(std::string_view sign) {
    if (sign == "||" || sign == "&&")
        return sign == "||" ? 1 : 2;
    if (isAmong(sign, {"==", "!=", "<", "<=", ">", ">=", "in"}))
        return 3;
    return isAmong(sign, {"+", "-"}) ? 4 : isAmong(sign, {"*", "/", "%"}) ? 5 : 0;
}

template <typename... Rest>
std::vector<Expression> operandsOf(Expression first, Rest... rest) {
    std::vector<Expression> operands;
    operands.push_back(std::move(first));
    (operands.push_back(std::move(rest)), ...);
    return operands;
}

/// Reads all of CEL's grammar, so that a mistake is told apart from what is merely beyond the subset.
class Parser {
public:
    explicit Parser(std::string_view source) : source_(source), tokens_(tokensOf(source)) {}

    Program program() {
        Expression root = expression();
        if (next().kind != Token::Kind::End)
            unexpected();
        // A macro beyond the subset may declare variables of its own.
        if (stranger_ && beyondSubset_.empty())
            refuse(source_, stranger_->offset,
                   phrase("selector", "there is no variable “%1”, only “device”").with(std::string(stranger_->source)));
        quoteConditions(root);
        return {std::string(source_), beyondSubset_, std::move(root)};
    }

private:
    using Kind = Expression::Kind;

    const Token& next(std::size_t distance = 0) const { return tokens_[std::min(at_ + distance, tokens_.size() - 1)]; }
    bool take(std::string_view sign) {
        const bool found = next().source == sign;
        at_ += found ? 1 : 0;
        return found;
    }
    [[noreturn]] void fail(Phrase cause) const { refuse(source_, next().offset, std::move(cause)); }
    [[noreturn]] void unexpected() const {
        fail(next().kind == Token::Kind::End
                 ? phrase("selector", "it ends too early")
                 : phrase("selector", "“%1” is not expected here").with(std::string(next().source)));
    }
    void expect(std::string_view sign) {
        if (!take(sign))
            fail(phrase("selector", "“%1” is missing").with(std::string(sign)));
    }
    std::string_view word() {
        if (next().kind != Token::Kind::Word || isAmong(next().source, {"in", "true", "false", "null"}))
            unexpected();
        return tokens_[at_++].source;
    }
    void checkNesting(int depth) const {
        if (depth > deepestNesting)
            fail(phrase("selector", "it is nested more than %1 deep").with(deepestNesting));
    }

    /// A node for the tokens from `first` up to here.
    Expression make(Kind kind, std::size_t first, std::vector<Expression> operands = {}) const {
        Expression made{.kind = kind, .operands = std::move(operands), .firstToken = first, .endToken = at_};
        for (const Expression& operand : made.operands)
            made.height = std::max(made.height, operand.height + 1);
        checkNesting(made.height);
        return made;
    }
    Expression literal(std::size_t first, Value value) const {
        Expression made = make(Kind::Literal, first);
        made.literal = std::move(value);
        return made;
    }
    Expression applied(const Function* function, std::size_t first, std::vector<Expression> operands) const {
        Expression made = make(Kind::Apply, first, std::move(operands));
        made.function = function;
        return made;
    }
    Expression beyond(std::size_t first, std::string_view construct) {
        if (beyondSubset_.empty())
            beyondSubset_ = construct;
        return make(Kind::Literal, first);
    }

    Expression expression() {
        checkNesting(++depth_);
        const std::size_t first = at_;
        Expression result = binary(1);
        if (take("?")) {
            Expression then = binary(1);
            expect(":");
            Expression otherwise = expression();
            result =
                make(Kind::Conditional, first, operandsOf(std::move(result), std::move(then), std::move(otherwise)));
        }
        --depth_;
        return result;
    }

    Expression binary(int weakest) {
        const std::size_t first = at_;
        Expression left = unary();
        while (strengthOf(next().source) >= weakest) {
            const std::string_view sign = tokens_[at_++].source;
            std::vector<Expression> operands = operandsOf(std::move(left), binary(strengthOf(sign) + 1));
            const Function* const function = findOperator(sign, 2);
            while (!function && take(sign))
                operands.push_back(binary(strengthOf(sign) + 1));
            left = function ? applied(function, first, std::move(operands))
                            : make(sign == "&&" ? Kind::And : Kind::Or, first, std::move(operands));
        }
        return left;
    }

    bool isAtNegativeNumber() const {
        return next().source == "-" && (next(1).kind == Token::Kind::Int || next(1).kind == Token::Kind::Double);
    }

    Expression unary() {
        const std::size_t first = at_;
        const std::string_view sign = next().source;
        if (!isAmong(sign, {"!", "-"}) || isAtNegativeNumber())
            return member();
        bool isOdd = false;
        while (take(sign))
            isOdd = !isOdd;
        Expression operand = member();
        if (isOdd)
            return applied(findOperator(sign, 1), first, operandsOf(std::move(operand)));
        return operand;
    }

    Expression member() {
        const std::size_t first = at_;
        Expression result = primary();
        while (isAmong(next().source, {".", "[", "{"})) {
            if (next().source == "{") {
                result = braces(first);
            } else if (take("[")) {
                const Kind kind = take("?") ? Kind::OptionalIndex : Kind::Index;
                Expression key = expression();
                expect("]");
                result = make(kind, first, operandsOf(std::move(result), std::move(key)));
            } else {
                ++at_;
                result = next(1).source == "(" ? method(first, std::move(result)) : field(first, std::move(result));
            }
        }
        return result;
    }

    Expression field(std::size_t first, Expression owner) {
        const Kind kind = take("?") ? Kind::OptionalIndex : Kind::Index;
        if (owner.kind == Kind::Variable && owner.variable == 0 && next().kind == Token::Kind::Word &&
            !isFieldOfDevice(next().source))
            fail(phrase("selector", "a device has no “%1”, only driver, attributes, capacity and "
                                    "allowMultipleAllocations")
                     .with(std::string(next().source)));
        const std::string name(word());
        return make(kind, first, operandsOf(std::move(owner), literal(at_ - 1, name)));
    }

    Expression method(std::size_t first, Expression receiver) {
        const std::string_view name = word();
        const bool hasOneVariable = next(2).source == "," && next(4).source != ",";
        if ((name != "all" && name != "exists") || !hasOneVariable)
            return call(first, name, Function::Form::Method, arguments(operandsOf(std::move(receiver))));
        expect("(");
        const std::string_view variable = word();
        expect(",");
        return withBody(name == "all" ? Kind::All : Kind::Exists, first, variable, std::move(receiver));
    }

    Expression withBody(Kind kind, std::size_t first, std::string_view variable, Expression subject) {
        variables_.push_back(variable);
        Expression body = expression();
        variables_.pop_back();
        expect(")");
        return make(kind, first, operandsOf(std::move(subject), std::move(body)));
    }

    std::vector<Expression> arguments(std::vector<Expression> operands = {}) {
        expect("(");
        if (take(")"))
            return operands;
        do
            operands.push_back(expression());
        while (take(","));
        expect(")");
        return operands;
    }

    Expression call(std::size_t first, std::string_view name, Function::Form form, std::vector<Expression> operands) {
        const bool isMethod = form == Function::Form::Method;
        if (isMethod && name == "orValue" && operands.size() == 2)
            return make(Kind::OrValue, first, std::move(operands));
        const Function* const function = findFunction(name, form, operands.size());
        if (!function) {
            std::string blanks;
            for (std::size_t i = isMethod ? 1 : 0; i < operands.size(); ++i)
                blanks += blanks.empty() ? "_" : ", _";
            return beyond(first, std::string(name) + "(" + blanks + ")");
        }
        Expression made = applied(function, first, std::move(operands));
        if (name == "matches" && made.operands[1].literal.as<std::string>())
            made.pattern = pattern(made.operands[1]);
        return made;
    }

    std::shared_ptr<const RE2> pattern(const Expression& argument) {
        const std::string& text = *argument.literal.as<std::string>();
        std::shared_ptr<const RE2> compiled = compilePattern(text);
        if (compiled->ok())
            return compiled;
        // Go takes larger patterns, and names of groups in a form that older releases of RE2 lack.
        if (compiled->error_code() != RE2::ErrorPatternTooLarge && text.find("(?<") == std::string::npos)
            refuse(source_, tokens_[argument.firstToken].offset,
                   phrase("selector", "this is not a regular expression: %1").with(compiled->error()));
        beyond(argument.firstToken, "matches(\"" + text + "\")");
        return nullptr;
    }

    Expression primary() {
        const std::size_t first = at_;
        const Token& token = next();
        if (token.kind == Token::Kind::Int || token.kind == Token::Kind::Double || isAtNegativeNumber())
            return number();
        if (token.kind == Token::Kind::String)
            return literal(at_++, token.text);
        if (take("true") || take("false"))
            return literal(first, token.source == "true");
        if (token.kind == Token::Kind::Unsigned || token.kind == Token::Kind::Bytes || token.source == "null")
            return beyond(at_++, token.source);
        if (token.source == "[")
            return list();
        if (token.source == "{")
            return braces(first);
        if (take("."))
            return beyond(first, "." + std::string(word()));
        if (!take("("))
            return named();
        Expression inner = expression();
        expect(")");
        return inner;
    }

    Expression number() {
        const std::size_t first = at_;
        const std::string sign = take("-") ? "-" : "";
        const std::string_view digits = next().source;
        std::optional<Value> value;
        if (next().kind == Token::Kind::Double) {
            value = parseNumber<double>(sign + std::string(digits));
        } else {
            const bool isHex = digits.starts_with("0x");
            const std::string text = sign + std::string(digits.substr(isHex ? 2 : 0));
            std::int64_t whole = 0;
            if (std::from_chars(text.data(), text.data() + text.size(), whole, isHex ? 16 : 10).ec == std::errc())
                value = whole;
        }
        if (!value)
            fail(phrase("selector", "the number %1 is out of range").with(std::string(digits)));
        ++at_;
        return literal(first, std::move(*value));
    }

    Expression list() {
        const std::size_t first = at_++;
        std::vector<Expression> items;
        while (next().source != "]") {
            if (take("?"))
                beyond(first, "[?_]");
            items.push_back(expression());
            if (!take(","))
                break;
        }
        expect("]");
        return make(Kind::List, first, std::move(items));
    }

    /// A map or a message.
    Expression braces(std::size_t first) {
        expect("{");
        while (next().source != "}") {
            take("?");
            expression();
            expect(":");
            expression();
            if (!take(","))
                break;
        }
        expect("}");
        return beyond(first, "{_: _}");
    }

    /// A variable, or a call without a receiver.
    Expression named() {
        const std::size_t first = at_;
        const std::string_view name = word();
        if (next().source == "(")
            return name == "has" ? presenceTest(first) : call(first, name, Function::Form::Global, arguments());
        if (const auto found = std::find(variables_.rbegin(), variables_.rend(), name); found != variables_.rend()) {
            Expression made = make(Kind::Variable, first);
            made.variable = variables_.rend() - found - 1;
            return made;
        }
        if (next(2).source == "(" && isAmong(name, {"cel", "format", "ip", "lists", "optional", "sets", "strings"}) &&
            take(".")) {
            const std::string qualified = std::string(name) + "." + std::string(word());
            return qualified == "cel.bind" ? binding(first)
                                           : call(first, qualified, Function::Form::Global, arguments());
        }
        if (!stranger_)
            stranger_ = &tokens_[first];
        return make(Kind::Literal, first);
    }

    Expression presenceTest(std::size_t first) {
        std::vector<Expression> operands = arguments();
        if (operands.size() != 1 || operands[0].kind != Kind::Index || tokens_[operands[0].endToken - 1].source == "]")
            refuse(source_, tokens_[first].offset,
                   phrase("selector", "has() takes a field after a dot; for a key in brackets, use “in”"));
        return make(Kind::Has, first, std::move(operands[0].operands));
    }

    Expression binding(std::size_t first) {
        expect("(");
        const std::string_view variable = word();
        expect(",");
        Expression value = expression();
        expect(",");
        return withBody(Kind::Bind, first, variable, std::move(value));
    }

    void quoteConditions(Expression& condition) const {
        if (condition.kind == Kind::Bind) {
            quoteConditions(condition.operands[1]);
        } else if (condition.kind == Kind::And) {
            for (Expression& operand : condition.operands)
                quoteConditions(operand);
        } else {
            for (std::size_t i = condition.firstToken; i < condition.endToken; ++i) {
                if (i > condition.firstToken &&
                    tokens_[i].offset > tokens_[i - 1].offset + tokens_[i - 1].source.size())
                    condition.quote += ' ';
                condition.quote += tokens_[i].source;
            }
            std::ranges::replace_if(condition.quote, [](char c) { return c == '\n' || c == '\r'; }, ' ');
        }
    }

    std::string_view source_;
    std::vector<Token> tokens_;
    std::size_t at_ = 0;
    int depth_ = 0;
    std::vector<std::string_view> variables_{"device"};
    const Token* stranger_ = nullptr; ///< The first name that is no variable.
    std::string beyondSubset_;
};

} // namespace

Program parse(std::string_view source) {
    if (source.size() > longestSource)
        throw InputError(phrase("selector", "the CEL expression is longer than the %1 that Kubernetes allows")
                             .with(Bytes{longestSource}));
    return Parser(source).program();
}

} // namespace numascape::cel
