#pragma once

#include "core/model/input_error.h"
#include "core/planning/questions/orders.h"
#include "core/questions/option.h"

#include <map>

namespace numascape {

/// A wrong option or value, as opposed to a wrong input file.
struct UsageError : InputError {
    using InputError::InputError;
};

/// The values that were given for some options, as the text of a command line. A form writes the same text.
/// Readers apply each option's bounds and default, and throw UsageError. A name that no option has is a logic error.
class Arguments {
public:
    explicit Arguments(std::vector<Option> options);

    /// A switch is given as one empty text.
    std::vector<std::string>& texts(const char* name) { return texts_.at(name); }
    const std::vector<std::string>& texts(const char* name) const { return texts_.at(name); }
    /// Lets `pod` find one that is not in the cluster, such as a template.
    void supplyPod(Pod pod) { pods_.push_back(std::move(pod)); }

    bool has(const char* name) const { return !texts(name).empty(); }
    /// The value of an option that must be given, and only once.
    std::string text(const char* name) const;
    /// Empty if the option is not given.
    Symbol symbol(const char* name) const { return has(name) ? Symbol(text(name)) : Symbol(); }
    int integer(const char* name) const;
    double decimal(const char* name) const;
    /// The value of an option that takes one of `known`; the first of them if it is not given.
    std::string choice(const char* name, const std::vector<std::string>& known) const {
        return known[choiceIndex(name, known)];
    }
    /// The position of that value in `known`.
    std::size_t choiceIndex(const char* name, const std::vector<std::string>& known) const;
    /// The pod that a value names. Throws InputError if there is none.
    Pod pod(const std::string& given, const Cluster& cluster) const;
    const Option& option(std::string_view name) const;
    const std::vector<Option>& options() const { return options_; }

private:
    std::vector<Option> options_;
    std::map<std::string, std::vector<std::string>> texts_;
    std::vector<Pod> pods_;
};

/// The key for NAMESPACE/NAME, or for a bare NAME in the default namespace.
Symbol podKey(const std::string& given);
/// Splits "NAME=SUFFIX" at its last "="; the suffix is empty without one.
std::pair<std::string, std::string> splitSuffix(const std::string& given);
/// These read a number as C writes it, whatever the language. They throw UsageError outside the option's bounds.
double decimalFrom(const std::string& given, const Option& option);
int integerFrom(const std::string& given, const Option& option);
/// From `ordersOption` and `seedOption`.
Orders ordersFrom(const Arguments& arguments);
/// Nothing if the option is not given.
std::optional<KubernetesVersion> versionFrom(const Arguments& arguments, const char* name);
UsageError missingOption(const char* name);

} // namespace numascape
