#include "core/io/syntax/yaml_events.h"

namespace numascape::io {

namespace {

constexpr std::string_view noBreakSpace = "\xc2\xa0";

InputError noBreakSpaceAt(int line) {
    return InputError(
        phrase("io", "this line holds a no-break space, as text copied from a web page may; use plain spaces"), line);
}

/// The usual causes of broken syntax, for which libyaml's own words are no help.
std::optional<InputError> diagnoseLine(std::string_view text, int line) {
    const std::string_view content = text.substr(std::min(text.find_first_not_of(" \t"), text.size()));
    if (content.starts_with("```"))
        return InputError(phrase("io", "this line is a Markdown fence; remove it"), line);
    if (content.starts_with("...") && content != text)
        return InputError(phrase("io", "this line stands for lines that were left out; put them back, or remove it"),
                          line);
    if (content.starts_with("//"))
        return InputError(phrase("io", "neither YAML nor JSON has comments that start with //"), line);
    if (text.find(noBreakSpace) != std::string_view::npos)
        return noBreakSpaceAt(line);
    if (content.starts_with("{{"))
        return helmTemplateAt(line);
    return std::nullopt;
}

} // namespace

InputError helmTemplateAt(int line) {
    return InputError(
        phrase("io", "a key must be plain text; if this is a Helm template, open what `helm template` prints"), line);
}

YamlEvents::YamlEvents(const Piece& piece) : piece_(piece) {
    if (yaml_parser_initialize(&parser_) == 0)
        throw std::bad_alloc();
    const char* text = piece.text.empty() ? "" : piece.text.data();
    yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text), piece.text.size());
}

YamlEvents::~YamlEvents() {
    yaml_event_delete(&event_);
    yaml_parser_delete(&parser_);
}

yaml_event_type_t YamlEvents::next() {
    const bool startsDocument = type() == YAML_DOCUMENT_START_EVENT;
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) == 0)
        throw problem();
    // Used as indentation, it would become part of a key, and the field would be silently ignored. After each
    // colon, it makes the whole document one text.
    if (type() == YAML_SCALAR_EVENT && isPlain() &&
        (scalar().starts_with(noBreakSpace) ||
         (startsDocument && scalar().find(noBreakSpace) != std::string_view::npos)))
        throw noBreakSpaceAt(line());
    return event_.type;
}

const char* YamlEvents::anchor() const {
    const yaml_char_t* name = type() == YAML_SCALAR_EVENT           ? event_.data.scalar.anchor
                              : type() == YAML_MAPPING_START_EVENT  ? event_.data.mapping_start.anchor
                              : type() == YAML_SEQUENCE_START_EVENT ? event_.data.sequence_start.anchor
                              : type() == YAML_ALIAS_EVENT          ? event_.data.alias.anchor
                                                                    : nullptr;
    return reinterpret_cast<const char*>(name);
}

std::string_view YamlEvents::scalar() const {
    return {reinterpret_cast<const char*>(event_.data.scalar.value), event_.data.scalar.length};
}

bool YamlEvents::isPlain() const {
    const char* tag = reinterpret_cast<const char*>(event_.data.scalar.tag);
    return event_.data.scalar.style == YAML_PLAIN_SCALAR_STYLE && (!tag || std::string_view(tag) != YAML_STR_TAG);
}

InputError YamlEvents::problem() const {
    if (parser_.error == YAML_READER_ERROR)
        return notText(piece_.line + countLines(piece_.text.substr(0, parser_.problem_offset)));

    const int problemLine = piece_.line + static_cast<int>(parser_.problem_mark.line);
    const int lastLine = piece_.line + countLines(piece_.text.substr(0, piece_.text.find_last_not_of(" \r\n")));
    const std::string cause = parser_.problem ? parser_.problem : "";
    if (cause == "found unexpected end of stream" || problemLine > lastLine)
        return InputError(
            phrase(
                "io",
                "a quote, a bracket or a field that starts on line %1 is never finished; the file may have been cut off")
                .with(piece_.line + parser_.context_mark.line),
            lastLine);

    // libyaml may notice a mistake only on the line after it.
    std::string_view atLine = piece_.text;
    for (int line = piece_.line; line <= problemLine; ++line) {
        const std::size_t end = atLine.find('\n');
        if (auto known = line + 1 >= problemLine ? diagnoseLine(atLine.substr(0, end), line) : std::nullopt)
            return *known;
        if (line < problemLine)
            atLine.remove_prefix(end + 1);
    }
    if (atLine.substr(0, atLine.find_first_not_of(" \t")).find('\t') != std::string_view::npos && !piece_.json)
        return InputError(phrase("io", "this line is indented with a tab, and YAML allows only spaces"), problemLine);
    return InputError(
        phrase("io", "this is not valid YAML or JSON (%1), so the rest of this document was not read").with(cause),
        problemLine);
}

} // namespace numascape::io
