#pragma once

#include "core/model/int128.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace numascape::cel {

struct Value;

/// Errors are values, since `&&` and `||` can overrule them.
struct Failure {
    std::string text;
    bool isBeyondSubset = false; ///< Then the real value is unknown, and `text` names what would be needed.
};

/// A Kubernetes quantity. It is finer than the model's, since a selector compares without rounding.
struct Amount {
    Int128 billionths;
    /// Whether Kubernetes keeps it as an integer, which `asInteger` needs. It does not for "1000m" or "1.5Gi".
    bool isKeptWhole = false;
    bool isSum = false; ///< The result of `add` or `sub`, which Kubernetes fails to take on the right of `==`.
};

/// A version by semver.org, without its build metadata.
struct SemanticVersion {
    std::array<std::uint64_t, 3> numbers{};
    std::vector<std::string> prerelease;
};

/// The variable `device`.
struct TheDevice {};

/// `device.attributes` or `device.capacity`, or one domain of it.
struct DeviceMap {
    bool isCapacity = false;
    std::optional<std::string> domain;
};

struct List {
    std::shared_ptr<const std::vector<Value>> items;
};

struct Optional {
    std::shared_ptr<const Value> value; ///< Null if there is none.
};

struct Value : std::variant<Failure, bool, std::int64_t, double, std::string, Amount, SemanticVersion, TheDevice,
                            DeviceMap, List, Optional> {
    using variant::variant;

    template <typename Type>
    const Type* as() const {
        return std::get_if<Type>(this);
    }
};

List listFrom(std::vector<Value> items);

/// As cel-go's errors name the type.
std::string typeNameOf(const Value& value);

/// What Go prints for a bool, a number or a string; nothing for other types.
std::optional<std::string> textOf(const Value& value);

inline Failure noSuchOverload() {
    return {"no such overload"};
}

inline Failure beyondSubset(std::string construct) {
    return {std::move(construct), true};
}

} // namespace numascape::cel
