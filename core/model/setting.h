#pragma once

#include "core/model/phrase.h"
#include "core/model/value.h"
#include "core/model/version.h"

#include <functional>

namespace numascape {

/// One option of an agent, a scheduler profile or a pod, described so that forms, remedies and comparisons can read
/// and change it without knowing its owner. Values travel as text; a switch is "true" or "false".
struct Setting {
    enum class Type { Switch, Choice, Integer, Decimal, Text, Quantity, CpuList };
    struct Choice {
        std::string value;
        Phrase label;
    };

    std::string id; ///< Upstream's name, as `compare` takes it: "topologyManagerPolicy", "full-pcpus-only".
    Phrase group;   ///< The heading that it stands under in a form.
    Phrase label;
    Phrase help;
    Type type = Type::Text;
    std::vector<Choice> choices;
    std::int64_t minimum = 0; ///< For an Integer.
    std::int64_t maximum = 1'000'000;
    bool slider = false; ///< An Integer that is worth sweeping while the node is watched.
    bool remedy = false; ///< A Switch or Choice whose other values are worth trying for a refused pod.
    KubernetesVersion since = oldestModelled; ///< The first version that has it.

    std::function<std::string(const Value&)> read;
    /// Also sets what the value needs to work, such as a feature gate. Empty text restores the default.
    std::function<void(Value&, const std::string&)> write;
    /// Whether it has any effect, given the other values. Null: always.
    std::function<bool(const Value&)> applies;
};

/// Those that the version has.
std::vector<Setting> offeredBy(KubernetesVersion version, std::vector<Setting> settings);

/// Gives `setting` the `read` and `write` of the field at `path`, stored as a bool, number or text by its type.
Setting storedAt(std::vector<std::string> path, std::string fallback, Setting setting);

} // namespace numascape
