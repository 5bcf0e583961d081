#pragma once

#include "core/model/phrase.h"

namespace numascape {

inline Phrase changePhrase(Phrase before, Phrase after) {
    return phrase("diff", "%1 → %2").with(std::move(before), std::move(after));
}

/// Whether `changePhrase` made it.
inline bool isChangePhrase(const Phrase& words) {
    static const std::string_view own = std::get<Phrase::Template>(changePhrase({}, {}).content).english;
    const auto* sentence = std::get_if<Phrase::Template>(&words.content);
    return sentence && sentence->english == own;
}

} // namespace numascape
