#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace numascape {
struct SliceDevice;
}

/// The part of the Common Expression Language that device selectors use; docs/claims.md lists it.
namespace numascape::cel {

struct Program;

/// What a selector says of one device.
struct Outcome {
    enum class Kind { True, False, Error, BeyondSubset };

    Kind kind = Kind::False;
    /// For False, the first operand of the outermost `&&` that was false, or else the whole expression, on one line.
    /// For Error, what kube-scheduler prints after "CEL runtime error: ". For BeyondSubset, the source of the function
    /// or construct, such as "replace(_, _)".
    std::string text;

    bool operator==(const Outcome&) const = default;
};

/// A compiled expression over `device`. It never changes, so copies are cheap and any thread may evaluate it.
class Selector {
public:
    /// Throws InputError for a syntax error, an unknown variable, or a text past the API server's limit of 10 KiB.
    explicit Selector(std::string_view expression);

    const std::string& expression() const;
    /// The first function or construct that is beyond the subset; empty if there is none. With one, `evaluate` gives
    /// BeyondSubset for every device. Without, it still does where it meets a list attribute or runs out of steps.
    const std::string& beyondSubset() const;
    Outcome evaluate(const SliceDevice& device) const;

    bool operator==(const Selector& other) const { return expression() == other.expression(); }

private:
    std::shared_ptr<const Program> program_;
};

} // namespace numascape::cel
