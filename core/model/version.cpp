#include "core/model/version.h"

#include <charconv>

namespace numascape {

std::optional<KubernetesVersion> KubernetesVersion::parse(std::string_view text) {
    if (text.starts_with('v'))
        text.remove_prefix(1);
    const char* end = text.data() + text.size();
    KubernetesVersion version;
    const auto [dot, error] = std::from_chars(text.data(), end, version.major);
    if (error != std::errc() || dot == end || *dot != '.' ||
        std::from_chars(dot + 1, end, version.minor).ec != std::errc() || version.major < 0 || version.minor < 0)
        return std::nullopt;
    return version;
}

std::string KubernetesVersion::str() const {
    return std::to_string(major) + '.' + std::to_string(minor);
}

} // namespace numascape
