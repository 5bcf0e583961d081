#include "core/io/saving/saved_text.h"

#include "core/io/file_text.h"
#include "core/model/number.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace numascape::io {
namespace {

/// Takes the first line off the text, and gives it without white space at its end.
std::string_view takeSavedLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

/// The writer puts every # inside double quotes.
bool hasComment(std::string_view line) {
    bool quoted = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (line[i] == '\\')
            ++i;
        else if (line[i] == '"')
            quoted = !quoted;
        else if (line[i] == '#' && !quoted)
            return true;
    }
    return false;
}

/// For a file whose EndOfScenario does not count its objects.
bool isKindOfFirstRelease(std::string_view kind) {
    static constexpr auto kinds =
        std::to_array<std::string_view>({"Scenario", "Schedulers", "Namespace", "Service", "ReplicationController",
                                         "ReplicaSet", "StatefulSet", "Controller", "DaemonSet", "PersistentVolume",
                                         "Machine", "Node", "NodeState", "Pod", "Moment", "Change", "EndOfScenario"});
    return std::ranges::count(kinds, kind) > 0;
}

bool textHoldsAdditions(std::string_view text) {
    constexpr std::string_view kindField = "kind: ";
    constexpr std::string_view countField = "objects: ";
    bool started = false;
    bool ended = false;
    bool added = false;
    bool strangeKind = false;
    bool inDocument = false;
    std::size_t documents = 0;
    std::optional<std::size_t> written;
    while (!text.empty()) {
        const std::string_view line = takeSavedLine(text);
        if (line.empty())
            continue;
        const bool wasInDocument = std::exchange(inDocument, line != "---");
        if (!inDocument)
            continue;
        documents += wasInDocument ? 0 : 1;
        if (ended && wasInDocument && line.starts_with(countField)) {
            written = parseNumber<std::size_t>(line.substr(countField.size()));
            continue;
        }
        added |= ended || hasComment(line) || (!started && documents > 1);
        if (line.starts_with(kindField)) {
            const std::string_view kind = line.substr(kindField.size());
            started |= kind == "Scenario";
            ended |= kind == "EndOfScenario";
            added |= kind == "Lesson" || kind == "Timeline";
            strangeKind |= !isKindOfFirstRelease(kind);
        }
    }
    return started && (added || (written ? documents > *written : strangeKind));
}

} // namespace

bool startsAsSavedScenario(std::string_view text) {
    for (std::string_view start = text.substr(0, 4096); !start.empty();)
        if (takeSavedLine(start) == "kind: Scenario")
            return true;
    return false;
}

std::size_t countDocuments(std::string_view text) {
    std::size_t count = 0;
    while (!text.empty())
        count += takeSavedLine(text) == "---" ? 1 : 0;
    return count;
}

bool holdsAdditions(const QString& path) {
    // Reading a pipe would wait, and take what is meant for another.
    if (stampOf(path).empty())
        return false;
    try {
        return textHoldsAdditions(FileText({path}).view());
    } catch (const InputError&) {
        return false;
    }
}

} // namespace numascape::io
