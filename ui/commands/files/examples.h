#pragma once

#include "ui/base/document/document.h"

namespace numascape::ui {

/// A built-in cluster.
struct Example {
    const char* id; ///< Its file in resources/examples.
    Phrase title;
};

/// The first is the one that the window starts with.
std::span<const Example> examples();
void openExample(Document& document, const Example& example);

} // namespace numascape::ui
