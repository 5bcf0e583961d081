#include "core/scheduling/shortages.h"

#include "core/scheduling/selector_words.h"

namespace numascape::scheduling {

Phrase shortageBrief(Symbol name) {
    const Phrase title = resource::title(name);
    if (name == resource::cpu || name == resource::memory || name == resource::ephemeralStorage ||
        resource::isGpu(name))
        return phrase("scheduler", "not enough %1").with(title);
    const bool isBareName = std::holds_alternative<std::string>(title.content);
    return phrase("scheduler", "low %1").with(isBareName ? Phrase(shortKey(name)) : title);
}

void noteDemand(Section& notes, Symbol name, std::int64_t request, std::int64_t used, std::int64_t allocatable,
                bool unmet) {
    Phrase sentence = phrase("scheduler", "Enough %1: the pod needs %2, with %3 of %4 free.");
    if (unmet)
        sentence = allocatable > 0 ? phrase("scheduler", "Not enough %1: the pod needs %2, with %3 of %4 free.")
                                   : phrase("scheduler", "The node has no %1, and the pod needs %2.");
    addNote(notes,
            std::move(sentence).with(resource::title(name), resource::amount(name, request),
                                     resource::amount(name, std::max<std::int64_t>(allocatable - used, 0)),
                                     resource::amount(name, allocatable)),
            unmet ? Tone::Bad : Tone::Muted);
}

} // namespace numascape::scheduling
