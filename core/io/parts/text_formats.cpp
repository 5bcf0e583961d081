#include "core/io/parts/text_formats.h"

#include "core/io/describe/describe.h"

#include <algorithm>
#include <array>

namespace numascape::io {
namespace {

bool isHardware(const Part& part) {
    return looksLikeHardware(part.text);
}

void readHardwareParts(const FormatReading& in) {
    in.objects.push_back({{.file = in.file}, HardwareFile{in.machineName, readHardware(in.joinedText())}});
}

constexpr std::array textFormats = std::to_array<TextFormat>({
    {isNodeDescription, readNodeDescriptions},
    {isPodDescription, readPodDescriptions},
    {isHardware, readHardwareParts},
});

} // namespace

std::string FormatReading::joinedText() const {
    std::string joined;
    int line = 1;
    for (const Part& part : parts) {
        joined.append(std::max(part.line - line, 0), '\n').append(part.text);
        line = part.line + countLines(part.text);
    }
    return joined;
}

const TextFormat* findTextFormat(const Part& part) {
    const auto found =
        std::ranges::find_if(textFormats, [&](const TextFormat& format) { return format.recognises(part); });
    return found == textFormats.end() ? nullptr : &*found;
}

} // namespace numascape::io
