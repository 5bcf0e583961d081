#include "ui/base/paint/verdict_look.h"

namespace numascape::ui {

const VerdictLook& lookOf(Verdict::Kind kind) {
    static const std::array<VerdictLook, 8> looks{{
        {Mark::Tick, Tone::Good, phrase("verdicts", "admitted")},
        {Mark::Split, Tone::Warning, phrase("verdicts", "admitted but split")},
        {Mark::Tick, Tone::Plain, phrase("verdicts", "NUMA unchecked")},
        {Mark::Alert, Tone::Bad, phrase("verdicts", "refused by the node")},
        {Mark::Question, Tone::Warning, phrase("verdicts", "undecided")},
        {Mark::Cross, Tone::Muted, phrase("verdicts", "filtered out")},
        {Mark::Evict, Tone::Warning, phrase("verdicts", "fits by evicting pods")},
        {Mark::Alert, Tone::Bad, phrase("verdicts", "evicts, and is still refused")},
    }};
    return looks[static_cast<std::size_t>(kind)];
}

} // namespace numascape::ui
