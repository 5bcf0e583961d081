#include "core/io/syntax/yaml_events.h"

namespace numascape::io {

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
    yaml_event_delete(&event_);
    if (yaml_parser_parse(&parser_, &event_) == 0)
        throw problem();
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

    std::string_view atLine = piece_.text;
    for (std::size_t skipped = 0; skipped < parser_.problem_mark.line; ++skipped)
        atLine.remove_prefix(atLine.find('\n') + 1);
    if (atLine.substr(0, atLine.find_first_not_of(" \t")).find('\t') != std::string_view::npos && !piece_.json)
        return InputError(phrase("io", "this line is indented with a tab, and YAML allows only spaces"), problemLine);
    return InputError(
        phrase("io", "this is not valid YAML or JSON (%1), so the rest of this document was not read").with(cause),
        problemLine);
}

} // namespace numascape::io
