#include "core/io/parts/text_formats.h"

#include "core/io/describe/describe.h"
#include "core/io/hardware/listing.h"
#include "core/io/latency/core_table.h"
#include "core/io/latency/mlc_output.h"
#include "core/io/objects/kubelet_flags.h"
#include "core/io/prices/price_table.h"
#include "core/io/use/prometheus_answer.h"
#include "core/io/use/top_table.h"
#include "core/model/ranges.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace numascape::io {
namespace {

/// The parts as one text, with blank lines for all else, so that its line numbers are the file's.
std::string joinedText(std::span<const Part> parts) {
    std::string joined;
    int line = 1;
    for (const Part& part : parts) {
        joined.append(std::max(part.line - line, 0), '\n').append(part.text);
        line = part.line + countLines(part.text);
    }
    return joined;
}

bool isHardware(const Part& part) {
    return looksLikeHardware(part.text);
}

void readHardwareParts(const FormatReading& in) {
    in.objects.push_back({{.file = in.file}, readHardwarePart(in.machineName, joinedText(in.parts))});
}

std::vector<int> linesBesideHardware(const Part& part) {
    return part.json ? std::vector<int>() : linesBesideListing(part.text, part.line);
}

/// The flags may be on a typed command line that has no output.
std::string_view flagTextOf(const Part& part) {
    return part.text.empty() ? part.command : part.text;
}

bool isKubeletFlags(const Part& part) {
    return looksLikeKubeletFlags(flagTextOf(part));
}

/// What was printed on several hosts is each one's own.
void readFlagParts(const FormatReading& in) {
    std::map<std::string_view, std::vector<Part>> byHost;
    for (const Part& part : in.parts)
        byHost[part.host].push_back({flagTextOf(part), part.line});
    const bool severalHosts = byHost.size() - byHost.count({}) > 1;
    for (const auto& [host, texts] : byHost) {
        readKubeletFlags(joinedText(texts), in.file, in.objects);
        if (severalHosts)
            std::get<KubeletSettings>(in.objects.back().content).node = Symbol(host);
    }
}

bool isPriceTable(const Part& part) {
    return !part.json && looksLikePriceTable(part.text);
}

void readPriceParts(const FormatReading& in) {
    for (const Part& part : in.parts)
        in.objects.push_back({{.file = in.file, .line = part.line}, readPriceTable(joinedText({&part, 1}))});
}

bool isMlcOutput(const Part& part) {
    return !part.json && looksLikeMlcOutput(part.text);
}

/// One run of mlc may print only bandwidths, so a host's runs are read together.
void readMlcParts(const FormatReading& in) {
    std::map<std::string_view, std::vector<Part>> byHost;
    for (const Part& part : in.parts)
        byHost[part.host].push_back({part.text, part.line});
    for (const auto& [host, runs] : byHost)
        in.objects.push_back({{.file = in.file, .line = runs.front().line},
                              LatencyFile{host.empty() ? in.machineName : std::string(host),
                                          {.memory = readMlcOutput(joinedText(runs))}}});
}

bool isCoreTable(const Part& part) {
    return !part.json && looksLikeCoreTable(part.text);
}

void readCoreTables(const FormatReading& in) {
    for (const Part& part : in.parts)
        in.objects.push_back({{.file = in.file, .line = part.line},
                              LatencyFile{part.host.empty() ? in.machineName : std::string(part.host),
                                          {.handovers = readCoreTable(joinedText({&part, 1}))}}});
}

constexpr std::array textFormats = std::to_array<TextFormat>({
    {isNodeDescription, readNodeDescriptions, linesBesideDescription},
    {isPodDescription, readPodDescriptions, linesBesideDescription},
    {isTopTable, readTopTables},
    {isPrometheusAnswer, readPrometheusAnswers},
    {isMlcOutput, readMlcParts},
    {isCoreTable, readCoreTables},
    {isHardware, readHardwareParts, linesBesideHardware},
    {isPriceTable, readPriceParts},
    // Last, since other texts may quote a flag.
    {isKubeletFlags, readFlagParts},
});

} // namespace

const TextFormat* findTextFormat(const Part& part) {
    return findIf(textFormats, [&](const TextFormat& format) { return format.recognises(part); });
}

std::vector<Part> strayParts(const Part& part, const TextFormat& format) {
    const std::vector<int> numbers = format.strayLines ? format.strayLines(part) : std::vector<int>();
    std::vector<Part> strays;
    std::string_view rest = part.text;
    bool inRun = false;
    for (int number = part.line; !numbers.empty() && number <= numbers.back() && !rest.empty(); ++number) {
        const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
        rest.remove_prefix(line.size());
        if (!std::ranges::binary_search(numbers, number))
            inRun = inRun && line.find_first_not_of(" \t\r\n") == std::string_view::npos;
        else if (std::exchange(inRun, true))
            strays.back().text = {std::to_address(strays.back().text.begin()), std::to_address(line.end())};
        else
            strays.push_back({line, number});
    }
    return strays;
}

} // namespace numascape::io
