#pragma once

#include "ui/base/document/document.h"

namespace numascape {
struct Question;
}

namespace numascape::ui {

/// A built-in cluster.
struct Example {
    const char* id; ///< Its file in resources/examples.
    Phrase title;
    Question (*question)() = nullptr; ///< The planner's question that shows its point, if one does.
    Phrase hint;                      ///< What to try next; may be empty.
};

/// The first is the one that the window starts with.
std::span<const Example> examples();
void openExample(Document& document, const Example& example);

} // namespace numascape::ui
