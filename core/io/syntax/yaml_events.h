#pragma once

#include "core/io/syntax/pieces.h"

#include <yaml.h>

namespace numascape::io {

InputError helmTemplateAt(int line);

/// libyaml's events for one piece, with the lines of the whole file.
class YamlEvents {
public:
    explicit YamlEvents(const Piece& piece);
    YamlEvents(const YamlEvents&) = delete;
    YamlEvents& operator=(const YamlEvents&) = delete;
    ~YamlEvents();

    /// Moves to the next event. Throws InputError where the syntax is broken.
    yaml_event_type_t next();

    yaml_event_type_t type() const { return event_.type; }
    int line() const { return piece_.line + static_cast<int>(event_.start_mark.line); }
    std::size_t offset() const { return event_.start_mark.index; }
    /// The name that the event defines or, for an alias, uses; null if there is none.
    const char* anchor() const;
    std::string_view scalar() const;
    /// Whether the scalar is bare, so that its spelling decides its type.
    bool isPlain() const;

private:
    InputError problem() const;

    Piece piece_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
};

} // namespace numascape::io
