#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace numascape {

/// A Kubernetes minor release. The default is the one that version_rules.h compares the others with.
struct KubernetesVersion {
    int major = 1;
    int minor = 34;
    /// A bit for each VersionRule that is turned round, to find out which rule is behind a difference.
    std::uint32_t inverted = 0;

    /// Reads "1.31" or "v1.31.4-eks-2d5f260", ignoring what follows the minor number. Returns nothing for other text.
    static std::optional<KubernetesVersion> parse(std::string_view text);
    /// The same, but throws InputError for other text.
    static KubernetesVersion require(const std::string& text, int line = 0);
    /// As "1.31".
    std::string str() const;
    auto operator<=>(const KubernetesVersion&) const = default;
};

/// A version outside these acts as the nearer one.
inline constexpr KubernetesVersion oldestModelled{1, 30};
inline constexpr KubernetesVersion newestModelled{1, 37};
/// The rules of later versions were read in their source, and have no recorded cases.
inline constexpr KubernetesVersion newestRecorded{1, 34};

} // namespace numascape
