#include "core/scheduling/scheduler_kind.h"

#include "core/model/ranges.h"
#include "core/scheduling/classic/classic.h"
#include "core/scheduling/cloudpods/cloudpods.h"
#include "core/scheduling/kube/kube.h"
#include "core/scheduling/volcano/volcano.h"

namespace numascape {

std::span<const SchedulerKind> schedulerKinds() {
    static const std::vector<SchedulerKind> kinds{
        scheduling::kube::schedulerKind(),      //
        scheduling::classic::schedulerKind(),   //
        scheduling::volcano::schedulerKind(),   //
        scheduling::cloudpods::schedulerKind(), //
    };
    return kinds;
}

const SchedulerKind* findSchedulerKind(std::string_view name) {
    const auto kinds = schedulerKinds();
    return findBy(kinds, name, &SchedulerKind::name);
}

std::span<const SchedulerPreset> schedulerPresets() {
    static const std::vector<SchedulerPreset> presets = [] {
        std::vector<SchedulerPreset> all;
        for (const SchedulerKind& kind : schedulerKinds())
            all.insert(all.end(), kind.presets.begin(), kind.presets.end());
        return all;
    }();
    return presets;
}

} // namespace numascape
