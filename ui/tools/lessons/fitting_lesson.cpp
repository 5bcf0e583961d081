#include "ui/tools/lessons/fitting_lesson.h"

#include "core/planning/questions/usage.h"

namespace numascape::ui {
namespace {

const char* lessonOnSplit(Split::Kind kind) {
    switch (kind) {
    case Split::Kind::Memory:
    case Split::Kind::Spill:
        return "memory";
    case Split::Kind::Devices:
    case Split::Kind::Nic:
        return "devices";
    case Split::Kind::Claimed:
        return "claims";
    case Split::Kind::HalfCores:
        return "smt";
    case Split::Kind::Cpus:
    case Split::Kind::Containers:
        break;
    }
    return "policies";
}

} // namespace

const char* fittingLesson(const Preview& preview) {
    const PodSpec& spec = *preview.pod.spec;
    const Amounts wanted = Amounts::of(spec.request);
    const MachinePtr& machine = preview.before->spec->machine;
    if (machine && machine->agent == "cloudpods")
        return "cloudpods";
    if (machine && machine->agent == "volcano")
        return "volcano";
    if (preview.kind == Verdict::Kind::Infeasible && wanted.less(Amounts::freeOn(*preview.before)) != Amounts())
        return "fragmentation";
    if (preview.kind == Verdict::Kind::Evicts || preview.kind == Verdict::Kind::EvictsInVain)
        return "preemption";
    if (preview.kind == Verdict::Kind::Unchecked)
        return "spreading";
    if (preview.kind == Verdict::Kind::Infeasible && preview.admission.admitted())
        return nullptr;
    if (spec.podClass >= PodClass::Dedicated)
        return "katalyst";
    if (preview.admission.reason == "SMTAlignmentError")
        return "smt";
    if (!preview.admission.admitted())
        return wanted.gpus > 0 ? "devices" : "refusal";
    if (const std::vector<Split> splits = findSplits(preview.pod, preview.admission.grants, *preview.after);
        !splits.empty())
        return lessonOnSplit(splits.front().kind);
    return heldCpus(preview.admission.grants).empty() ? "qos" : "cpu-order";
}

} // namespace numascape::ui
