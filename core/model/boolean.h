#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace numascape {

/// The words of YAML 1.1, which is what kubectl and the kubelet read. Nothing for any other text.
inline std::optional<bool> booleanSpelledBy(std::string_view word) {
    using Words = std::array<std::string_view, 11>;
    static constexpr Words yes{"true", "True", "TRUE", "y", "Y", "yes", "Yes", "YES", "on", "On", "ON"};
    static constexpr Words no{"false", "False", "FALSE", "n", "N", "no", "No", "NO", "off", "Off", "OFF"};
    if (word.size() > no.front().size())
        return std::nullopt;
    if (std::ranges::find(yes, word) != yes.end())
        return true;
    if (std::ranges::find(no, word) != no.end())
        return false;
    return std::nullopt;
}

} // namespace numascape
