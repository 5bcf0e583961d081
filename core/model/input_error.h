#pragma once

#include "core/model/phrase.h"

#include <exception>

namespace numascape {

/// Input that cannot be used. Whoever knows the file or the object fills it in on the way up.
struct InputError : std::exception {
    explicit InputError(Phrase why, int atLine = 0) : cause(std::move(why)), line(atLine) {}
    const char* what() const noexcept override {
        const auto* sentence = std::get_if<Phrase::Template>(&cause.content);
        return sentence ? sentence->english : "input cannot be used";
    }

    Phrase cause;
    int line = 0; ///< From 1; 0 if unknown.
    std::string file;
    std::string object; ///< Such as "Pod default/web".
};

} // namespace numascape
