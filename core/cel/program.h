#pragma once

#include "core/cel/functions.h"
#include "core/cel/value.h"

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace numascape::cel {

/// A node of the syntax tree.
struct Expression {
    enum class Kind {
        Literal,
        Variable,
        List,
        Apply,
        Index,         ///< `a.b` and `a[b]`
        OptionalIndex, ///< `a.?b` and `a[?b]`
        Has,           ///< `has(a.b)`
        OrValue,
        And, ///< With any number of operands, as has Or.
        Or,
        Conditional,
        Bind, ///< This, All and Exists have a value or a range, and then a body that sees one more variable.
        All,
        Exists,
    };

    Kind kind = Kind::Literal;
    std::vector<Expression> operands;
    Value literal;
    std::size_t variable = 0; ///< Counted from the outermost, which is `device`.
    const Function* function = nullptr;
    std::shared_ptr<const re2::RE2> pattern;

    std::size_t firstToken = 0;
    std::size_t endToken = 0;
    int height = 1;
    /// The source on one line. Only the conditions that make up the whole, through `&&` and `cel.bind`, have it.
    std::string quote;
};

struct Program {
    std::string source;
    std::string beyondSubset; ///< If not empty, `root` must not be evaluated.
    Expression root;
};

/// Throws InputError.
Program parse(std::string_view source);

/// A value, and where it is false, the condition that made it so.
struct Evaluation {
    Value value;
    const Expression* falseCondition = nullptr;
};

Evaluation evaluate(const Expression& root, const SliceDevice& device);

} // namespace numascape::cel
