#include "core/scheduling/cloudpods/host_scores.h"

#include "core/agents/cloudpods/explanation.h"
#include "core/agents/cloudpods/host.h"

namespace numascape::scheduling::cloudpods {

namespace {

using numascape::cloudpods::fromMebibytes;
using numascape::cloudpods::Host;
using numascape::cloudpods::Vm;
using HostFormula = std::int64_t (*)(const Host&, const Vm&, Section*);

std::int64_t capacityScore(const Host& host, const Vm& vm, Section* sums) {
    const numascape::cloudpods::Fit fit = host.fit(vm);
    const std::int64_t score = fit.capacity().value_or(0);
    if (!sums)
        return score;
    if (fit.cpu)
        addSum(*sums, phrase("cloudpods", "vCPUs"),
               phrase("scheduler", "%1 ÷ %2").with(fit.cpu->free(), fit.cpu->request), *fit.cpuCapacity());
    if (fit.memory)
        addSum(
            *sums, phrase("cloudpods", "Memory"),
            phrase("scheduler", "%1 ÷ %2").with(fromMebibytes(fit.memory->free()), fromMebibytes(fit.memory->request)),
            *fit.memoryCapacity());
    addSum(*sums, phrase("cloudpods", "VMs that fit"),
           fit.capacity() ? phrase("cloudpods", "the least") : phrase("cloudpods", "not checked"), score);
    return score;
}

std::int64_t lowLoadScore(const Host& host, const Vm& /*vm*/, Section* sums) {
    const numascape::cloudpods::Amounts& running = host.load().running;
    const numascape::cloudpods::HostSpec& spec = host.spec();
    if (spec.totalCpu == 0 || spec.totalMemory == 0)
        return Ranking::noScore;
    const double cpu = static_cast<double>(running.cpus) / static_cast<double>(spec.totalCpu);
    const double memory = static_cast<double>(running.memory) / static_cast<double>(spec.totalMemory);
    const bool low = cpu < 0.5 && memory < 0.5;
    const std::int64_t score = low ? static_cast<std::int64_t>(10 * ((1 - cpu) - memory)) : Ranking::noScore;
    if (!sums)
        return score;
    addSum(*sums, phrase("cloudpods", "vCPUs"), phrase("scheduler", "%1 ÷ %2").with(running.cpus, spec.totalCpu),
           Percent{cpu});
    addSum(*sums, phrase("cloudpods", "Memory"),
           phrase("scheduler", "%1 ÷ %2").with(fromMebibytes(running.memory), fromMebibytes(spec.totalMemory)),
           Percent{memory});
    if (low)
        addScore(*sums, phrase("scheduler", "10 × (1 − %1 − %2)").with(Percent{cpu}, Percent{memory}), score);
    else
        addNote(*sums, phrase("cloudpods", "Only a host that is less than half full of both gets this score."));
    return score;
}

std::int64_t noneToCount(Section* sums) {
    if (sums)
        addNote(*sums, phrase("cloudpods", "The host has no such VM, so nothing is taken off."));
    return Ranking::noScore;
}

std::int64_t creatingScore(const Host& host, const Vm& /*vm*/, Section* sums) {
    const std::int64_t creating = host.load().creating;
    if (creating == 0)
        return noneToCount(sums);
    if (sums)
        addSum(*sums, phrase("cloudpods", "Being created"), phrase("scheduler", "− %1").with(creating), -creating);
    return -creating;
}

std::int64_t sameProjectScore(const Host& host, const Vm& vm, Section* sums) {
    const std::int64_t neighbours = host.vmsOf(vm.project);
    if (neighbours == 0)
        return noneToCount(sums);
    const std::int64_t score = -(neighbours / 10);
    if (sums)
        addSum(*sums, phrase("cloudpods", "VMs of %1").with(vm.project),
               phrase("scheduler", "− %1 ÷ 10").with(neighbours), score);
    return score;
}

class HostScorer final : public Scorer {
public:
    HostScorer(HostFormula formula, const Pod& pod, const Snapshot& snapshot)
        : formula_(formula), vm_(*pod.spec), snapshot_(snapshot) {}

    std::int64_t score(NodeIndex node, Section* sums) override {
        return formula_(*Host::of(snapshot_.node(node)), vm_, sums);
    }

private:
    HostFormula formula_;
    Vm vm_;
    const Snapshot& snapshot_;
};

Profile::ScoreStage stageOf(const char* plugin, Phrase title, HostFormula formula) {
    return {{plugin, std::move(title)}, [formula](const Pod& pod, Snapshot& snapshot) {
                return std::make_unique<HostScorer>(formula, pod, snapshot);
            }};
}

} // namespace

std::vector<Profile::ScoreStage> hostScores() {
    return {stageOf("host_capacity", phrase("cloudpods", "VMs that fit"), capacityScore),
            stageOf("host_lowload", phrase("cloudpods", "Low load"), lowLoadScore),
            stageOf("creating", phrase("cloudpods", "Being created"), creatingScore),
            stageOf("guest_avoid_same_host", phrase("cloudpods", "Same project"), sameProjectScore)};
}

} // namespace numascape::scheduling::cloudpods
