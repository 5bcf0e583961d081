#pragma once

#include "core/planning/judge.h"
#include "ui/base/paint/drawing.h"

namespace numascape::ui {

/// How a verdict is shown wherever it appears.
struct VerdictLook {
    Mark mark;
    Tone tone;
    Phrase name; ///< In a word or two, for a legend or a table.
};

const VerdictLook& lookOf(Verdict::Kind kind);

} // namespace numascape::ui
