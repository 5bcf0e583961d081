#include "core/io/describe/describe.h"

#include "core/io/describe/described_objects.h"
#include "core/io/limits.h"
#include "core/io/objects/fields.h"

#include <QRegularExpression>

#include <algorithm>

namespace numascape::io {
namespace {

/// Whether the part starts with a heading as kubectl spells them, and has this one at its left edge.
bool hasHeading(const Part& part, const std::string& heading) {
    constexpr std::size_t telling = 1 << 16;
    std::string_view text = part.text.substr(0, telling);
    while (!text.empty() &&
           (text.front() == '#' || text.front() == '\n' || text.front() == '\r' || text.front() == ' '))
        text.remove_prefix(text.front() == '#' ? std::min(text.find('\n'), text.size()) : 1);
    return !text.empty() && text.front() >= 'A' && text.front() <= 'Z' &&
           (text.starts_with(heading) || text.find('\n' + heading) != std::string_view::npos);
}

/// Throws what is wrong with the value. The origin is the object's.
template <typename Content>
Content decodeAs(const Decoder& decoder, const Value& value, Origin& origin) {
    std::vector<Object> objects;
    decoder.decode(value, objects);
    const auto content = std::ranges::find_if(objects, [](const Object& object) {
        return std::holds_alternative<Content>(object.content) || std::holds_alternative<InputError>(object.content);
    });
    if (const auto* error = std::get_if<InputError>(&content->content))
        throw InputError(*error);
    origin = content->origin;
    return std::get<Content>(std::move(content->content));
}

template <typename Read>
void readEach(const FormatReading& in, const char* command, Read read) {
    for (const Part& part : in.parts) {
        Origin origin{.file = in.file, .line = part.line};
        try {
            const std::vector<DescriptionLine> lines = descriptionLines(part);
            const Section whole(lines);
            if (whole["Name"].text().isEmpty())
                throw InputError(
                    phrase("io", "this description lacks its first line, the name; give all that `%1` prints")
                        .with(std::string(command)));
            auto content = read(whole, origin);
            in.objects.push_back({origin, std::move(content)});
        } catch (const InputError& error) {
            in.objects.push_back({origin, origin.locate(error)});
        }
    }
}

} // namespace

bool isNodeDescription(const Part& part) {
    return hasHeading(part, "Allocatable:") || hasHeading(part, "Roles:") || hasHeading(part, "Allocated resources:");
}

bool isPodDescription(const Part& part) {
    return hasHeading(part, "Containers:");
}

std::vector<int> linesBesideDescription(const Part& part) {
    static const QRegularExpression heading(R"(^[A-Z][\w-]*(?: [\w-]+){0,3}:)");
    std::vector<int> numbers;
    if (std::ssize(part.text) <= limit::descriptionBytes)
        for (const DescriptionLine& line : descriptionLines(part))
            if (line.indent == 1 && !line.text.contains(heading))
                numbers.push_back(line.number);
    return numbers;
}

void readNodeDescriptions(const FormatReading& in) {
    readEach(in, "kubectl describe node", [&](const Section& whole, Origin& origin) {
        DescribedNode described{.podCount = describedPodCount(whole)};
        for (const Value& row : describedRows(whole))
            described.rows.push_back(decodeAs<PodObject>(in.decoder, row, origin));
        described.node = decodeAs<NodeObject>(in.decoder, describedNode(whole), origin);
        described.requested = readQuantities(describedRequests(whole));
        return described;
    });
}

void readPodDescriptions(const FormatReading& in) {
    readEach(in, "kubectl describe pod", [&](const Section& whole, Origin& origin) {
        DescribedPod described{decodeAs<PodObject>(in.decoder, describedPod(whole), origin)};
        // The overhead is not shown, so the pod has yet to take it from its class.
        described.pod.content.stored = described.pod.content.runtimeClass.empty();
        return described;
    });
}

} // namespace numascape::io
