#include "core/io/hardware/hardware.h"

#include "core/io/hardware/hwloc_import.h"
#include "core/io/hardware/listing_formats.h"
#include "core/model/input_error.h"
#include "core/model/quantity.h"

#include <QRegularExpression>

namespace numascape::io {

namespace {

constexpr std::size_t sniffedBytes = 4096;
constexpr std::int64_t listingLimit = mebibyte;
constexpr std::int64_t xmlLimit = 32 * mebibyte;

/// Where XML begins, which may be after a prompt; npos for other text.
std::size_t startOfXml(std::string_view text) {
    const std::string_view start = text.substr(0, sniffedBytes);
    return std::min({start.find("<?xml"), start.find("<!DOCTYPE topology"), start.find("<topology")});
}

void checkSize(std::string_view text, std::int64_t limit) {
    if (std::ssize(text) > limit)
        throw InputError(phrase("hardware", "a hardware file of this kind may have at most %1").with(Bytes{limit}));
}

} // namespace

bool looksLikeHardware(std::string_view text) {
    // A manifest may quote such output, in a ConfigMap or a comment.
    static const QRegularExpression manifest(R"re(^[\s{\[-]*"?(apiVersion|kind)"?\s*:)re",
                                             QRegularExpression::MultilineOption);
    const QString start = QString::fromUtf8(text.substr(0, sniffedBytes));
    // The kubelet's line may be anywhere in a log.
    const bool isLog = std::ssize(text) <= listingLimit && text.find(topologyLogMark) != std::string_view::npos;
    return !start.contains(manifest) &&
           (isLog || startOfXml(text) != std::string_view::npos || looksLikeListing(start));
}

std::optional<Listing> readListing(std::string_view text) {
    if (startOfXml(text) != std::string_view::npos)
        return std::nullopt;
    checkSize(text, listingLimit);
    return parseListing(QString::fromUtf8(text));
}

std::vector<int> linesBesideListing(std::string_view text, int firstLine) {
    if (std::ssize(text) > listingLimit || startOfXml(text) != std::string_view::npos ||
        text.find(topologyLogMark) != std::string_view::npos || startOfListingJson(QString::fromUtf8(text)) >= 0)
        return {};
    std::vector<int> numbers = strayListingLines(QString::fromUtf8(text));
    for (int& number : numbers)
        number += firstLine;
    return numbers;
}

Hardware readHardware(std::string_view text) {
    if (std::optional<Listing> listing = readListing(text))
        return hardwareOf(std::move(*listing));
    checkSize(text, xmlLimit);
    const std::size_t xml = startOfXml(text);
    try {
        return readHwlocXml(text.substr(xml));
    } catch (InputError& error) {
        if (error.line > 0)
            error.line += static_cast<int>(std::ranges::count(text.substr(0, xml), '\n'));
        throw;
    }
}

} // namespace numascape::io
