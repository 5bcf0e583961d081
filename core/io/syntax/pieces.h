#pragma once

#include "core/model/input_error.h"

namespace numascape::io {

/// What a typed list, such as a PodList, says of items that do not say it themselves.
struct ItemType {
    std::string_view apiVersion;
    std::string_view kind;

    static ItemType ofList(std::string_view listVersion, std::string_view listKind);
};

/// A part of a text that can be read without the rest, on any thread: a YAML document, or one JSON object.
struct Piece {
    std::string_view text;
    int line = 1;
    bool json = false;
    std::size_t following = 0; ///< Bytes after it that may be read, which spares simdjson a padded copy.
    ItemType type;
};

struct Pieces {
    std::vector<Piece> pieces;
    std::optional<InputError> cutOff; ///< The text ends inside a JSON list or object.
};

/// The whole JSON values that a text starts with.
struct LeadingJson {
    std::vector<Piece> pieces;
    std::size_t length = 0;
    int lastLine = 1;
    bool endsBroken = false; ///< What follows them starts as JSON, but is not whole.
};

/// A JSON list comes apart into its items. From the first place that is not JSON, the text is taken for YAML.
/// All three throw InputError past the limit on objects.
Pieces splitPieces(std::string_view text, int firstLine);
LeadingJson splitLeadingJson(std::string_view text, int firstLine);
std::vector<Piece> splitDocuments(std::string_view text, int firstLine);

int countLines(std::string_view text);
InputError cutOffAt(int line);
InputError notText(int line);
InputError tooManyObjects();

} // namespace numascape::io
