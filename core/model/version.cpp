#include "core/model/version.h"

#include "core/model/input_error.h"
#include "core/model/number.h"

namespace numascape {

std::optional<KubernetesVersion> KubernetesVersion::parse(std::string_view text) {
    if (text.starts_with('v'))
        text.remove_prefix(1);
    const std::size_t dot = text.find_first_not_of("0123456789");
    if (dot == std::string_view::npos || text[dot] != '.')
        return std::nullopt;
    const std::string_view rest = text.substr(dot + 1);
    const std::optional<int> first = parseNumber<int>(text.substr(0, dot));
    const std::optional<int> second = parseNumber<int>(rest.substr(0, rest.find_first_not_of("0123456789")));
    return first && second ? std::optional(KubernetesVersion{*first, *second}) : std::nullopt;
}

KubernetesVersion KubernetesVersion::require(const std::string& text, int line) {
    if (const std::optional<KubernetesVersion> version = parse(text))
        return *version;
    throw InputError(phrase("io", "\"%1\" is not a Kubernetes version, such as 1.31").with(text), line);
}

std::string KubernetesVersion::str() const {
    return std::to_string(major) + '.' + std::to_string(minor);
}

} // namespace numascape
