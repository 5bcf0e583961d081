#pragma once

#include "core/cel/value.h"

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace re2 {
class RE2;
}
namespace numascape {
struct SliceDevice;
}

namespace numascape::cel {

/// One use of a function. No argument is a Failure, and a method's first is its receiver.
struct Call {
    std::string_view name;
    std::span<const Value> arguments;
    const SliceDevice& device;
    const re2::RE2* pattern = nullptr; ///< For `matches`, if its argument is a literal.

    template <typename Type>
    const Type* at(std::size_t index) const {
        return arguments[index].as<Type>();
    }
};

/// A function or an operator that needs all its arguments. Each gives cel-go's own text for a wrong type.
struct Function {
    enum class Form { Global, Method, Operator };

    std::string_view name;
    Form form = Form::Global;
    std::size_t arity = 0; ///< With the receiver.
    Value (*apply)(const Call&) = nullptr;
};

/// Both give null for what is beyond the subset.
const Function* findFunction(std::string_view name, Function::Form form, std::size_t arity);
const Function* findOperator(std::string_view sign, std::size_t arity);

/// Never null; ask it whether it is `ok`.
std::shared_ptr<const re2::RE2> compilePattern(const std::string& text);

} // namespace numascape::cel
