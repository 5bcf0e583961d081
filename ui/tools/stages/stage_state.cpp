#include "ui/tools/stages/stage_state.h"

#include "core/planning/latency/cost_model.h"

#include <cmath>

namespace numascape::ui {

StageState::Range StageState::rangeOf(Knob knob) const {
    if (knob == Knob::Partner)
        return {1, kind == Kind::Core ? 3 : 15};
    if (knob == Knob::Waiting)
        return {5, 95};
    return {0, knob == Knob::Load ? 100 : 1};
}

double StageState::farRead() const {
    return cost::farRead + cost::queueing(load());
}

Nearness StageState::partnerNearness() const {
    return nearnessOnStage((*this)[Knob::Partner]);
}

double StageState::slowdown() const {
    double times = 1;
    if (kind == Kind::Handover)
        times = cost::handover(partnerNearness()) / cost::handover(Nearness::SameCore);
    else if (kind == Kind::Memory && readsAreFar())
        times = cost::timeWithReadsOf(farRead(), waiting());
    else if (kind == Kind::Core && partnerNearness() == Nearness::SameCore)
        times = cost::timeOnOneCore(waiting());
    return std::round(times * 100) / 100;
}

Nearness nearnessOnStage(int cpu) {
    if (cpu < 4)
        return cpu < 2 ? Nearness::SameCore : Nearness::SameL3;
    return cpu < 8 ? Nearness::SameSocket : Nearness::OtherSocket;
}

} // namespace numascape::ui
