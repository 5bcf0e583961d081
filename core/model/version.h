#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace numascape {

/// A Kubernetes minor release. The default is the release that is modelled.
struct KubernetesVersion {
    int major = 1;
    int minor = 34;

    /// Reads "1.31" or "v1.31.4-eks-2d5f260", ignoring what follows the minor number. Returns nothing for other text.
    static std::optional<KubernetesVersion> parse(std::string_view text);
    /// As "1.31".
    std::string str() const;
    auto operator<=>(const KubernetesVersion&) const = default;
};

} // namespace numascape
