#include "core/scheduling/classic/classic.h"

#include "core/scheduling/kube/profile_config.h"
#include "core/scheduling/kube/profile_settings.h"
#include "core/scheduling/resource_scores.h"

#include <array>
#include <cmath>

namespace numascape::scheduling::classic {
namespace {

constexpr std::int64_t topScore = 10;

/// Only ordinary containers count, each in whole scheduler units.
std::int64_t containerSum(const PodSpec& spec, Symbol name, std::int64_t standIn) {
    std::int64_t sum = 0;
    for (const Container& container : spec.containers) {
        if (const Quantity* request = container.requests.find(name))
            sum = saturatingAdd(sum, name == resource::cpu ? request->milli() : request->units());
        else
            sum = saturatingAdd(sum, standIn);
    }
    return sum;
}

std::int64_t statedSum(const PodSpec& spec, Symbol name) {
    return containerSum(spec, name, 0);
}

std::int64_t paddedSum(const PodSpec& spec, Symbol name) {
    return containerSum(spec, name, name == resource::cpu ? standInMillicores : standInBytes);
}

/// What both priorities read: CPU, then memory.
class Priority : public Scorer {
public:
    Priority(const Pod& pod, Snapshot& snapshot)
        : operands_{operandFor(resource::cpu, *pod.spec, snapshot), operandFor(resource::memory, *pod.spec, snapshot)} {
    }

protected:
    struct Usage {
        Symbol name;
        std::int64_t used;
        std::int64_t have;
    };

    std::array<Usage, 2> usageOn(NodeIndex node, Section* sums) const {
        if (sums) {
            for (const ResourceOperand& operand : operands_)
                noteStandIns(operand, node, *sums);
            noteCountsThePod(*sums);
        }
        const auto usage = [&](const ResourceOperand& operand) {
            return Usage{operand.resource.name, saturatingAdd((*operand.used)[node], operand.request),
                         (*operand.allocatable)[node]};
        };
        return {usage(operands_[0]), usage(operands_[1])};
    }

private:
    static ResourceOperand operandFor(Symbol name, const PodSpec& spec, Snapshot& snapshot) {
        return {{name},
                &snapshot.allocatable(name),
                &snapshot.sum(paddedSum, name),
                paddedSum(spec, name),
                &snapshot.sum(statedSum, name),
                statedSum(spec, name)};
    }

    std::array<ResourceOperand, 2> operands_;
};

class LeastRequested final : public Priority {
public:
    using Priority::Priority;

    std::int64_t score(NodeIndex node, Section* sums) override {
        const auto [cpu, memory] = usageOn(node, sums);
        const std::int64_t unusedCpu = unused(cpu, sums);
        const std::int64_t unusedMemory = unused(memory, sums);
        const std::int64_t mean = (unusedCpu + unusedMemory) / 2;
        if (sums)
            addSum(*sums, phrase("scheduler", "Mean"),
                   phrase("scheduler", "(%1 + %2) ÷ 2").with(unusedCpu, unusedMemory), mean);
        return mean;
    }

private:
    static std::int64_t unused(const Usage& usage, Section* sums) {
        const std::int64_t left = std::max<std::int64_t>(usage.have - usage.used, 0);
        const std::int64_t points = usage.have > 0 ? scaledShare(left, usage.have, topScore) : 0;
        if (sums)
            addSum(*sums, resource::title(usage.name),
                   phrase("scheduler", "%1 free ÷ %2 × 10")
                       .with(resource::amount(usage.name, left), resource::amount(usage.name, usage.have)),
                   points);
        return points;
    }
};

class BalancedResources final : public Priority {
public:
    using Priority::Priority;

    std::int64_t score(NodeIndex node, Section* sums) override {
        const auto [cpu, memory] = usageOn(node, sums);
        const double ofCpu = fractionOf(cpu, sums);
        const double ofMemory = fractionOf(memory, sums);
        const bool full = ofCpu >= 1 || ofMemory >= 1;
        const auto points = full ? 0 : static_cast<std::int64_t>(topScore - std::abs(ofCpu - ofMemory) * topScore);
        if (sums)
            addScore(*sums,
                     full ? phrase("scheduler", "a resource is full")
                          : phrase("scheduler", "10 − |%1 − %2| × 10").with(ofCpu, ofMemory),
                     points);
        return points;
    }

private:
    static double fractionOf(const Usage& usage, Section* sums) {
        const double fraction = usage.have > 0 ? static_cast<double>(usage.used) / static_cast<double>(usage.have) : 1;
        if (sums)
            addFraction(*sums, usage.name, usage.used, usage.have, fraction);
        return fraction;
    }
};

Profile configure(const Value& config) {
    Profile profile = kube::configureProfile(config);
    profile.scorers = {{{"LeastRequestedPriority", phrase("scheduler", "Least requested")}, makeRule<LeastRequested>},
                       {{"BalancedResourceAllocation", phrase("scheduler", "Balance")}, makeRule<BalancedResources>}};
    return profile;
}

} // namespace

SchedulerKind schedulerKind() {
    const Phrase title = phrase("scheduler", "Classic scoring (2016)");
    return {.name = "classic",
            .title = title,
            .version = "Kubernetes 1.4 scores",
            .settings = kube::profileSettings(false),
            .configure = configure,
            .presets = {{.id = "classic", .title = title, .kind = "classic"}}};
}

} // namespace numascape::scheduling::classic
