#include "core/agents/katalyst/admission.h"

#include "core/agents/katalyst/devices.h"
#include "core/agents/katalyst/explanation_hints.h"
#include "core/agents/katalyst/grants.h"
#include "core/agents/kubelet/undecided.h"
#include "core/model/ranges.h"

#include <utility>

namespace numascape::katalyst {
namespace {

class ContainerAdmission {
public:
    ContainerAdmission(Ledger& ledger, PodAllocation& allocation, std::size_t container, Trace* trace)
        : ledger_(ledger), allocation_(allocation), container_(container), demand_(*allocation.demand),
          request_(demand_.requests[container]), holding_(allocation.holdings[container]), trace_(trace) {}

    /// Returns the refusal, or nothing if the container is admitted.
    std::optional<Admission> run() {
        if (!align())
            return explainNoFit(ledger_, demand_, request_, lists_, trace_);
        if (trace_)
            trace_->open(phrase("kubelet", "What %1 gets").with(request_.container->name)).stepwise = true;
        GrantResult failure = grant();
        if (trace_ && failure)
            trace_->say(failure->cause, Tone::Bad);
        if (trace_ && trace_->sections.back().lines.empty())
            trace_->sections.pop_back();
        if (!failure)
            return std::nullopt;
        return Admission{.outcome = Admission::Outcome::Refused,
                         .reason = "UnexpectedAdmissionError",
                         .message = std::string("Allocate failed due to ") + failure->error + ", which is unexpected",
                         .brief = std::move(failure->brief),
                         .cause = std::move(failure->cause)};
    }

private:
    bool align() {
        const Setup& setup = *ledger_.setup;
        if (setup.config.topologyPolicy == TopologyPolicy::None)
            return true;
        lists_ = hintsFor(ledger_, allocation_, container_);
        std::optional<Merged> merged = mergeHints(lists_, setup.config.topologyPolicy, setup.nodes);
        if (trace_)
            explainHints(ledger_, demand_, request_, lists_, merged, *trace_);
        if (!merged)
            return false;
        merged_ = std::move(*merged);
        if (!holding_.cpu)
            holding_.affinity.cpu = nodesFor(resource::cpu);
        if (!holding_.memory)
            holding_.affinity.memory = nodesFor(resource::memory);
        if (!holding_.nic)
            holding_.affinity.bandwidth = nodesFor(resource::netBandwidth);
        return true;
    }

    Mask nodesFor(Symbol name) const {
        if (const auto list = std::ranges::find(lists_, name, &HintList::resource); list != lists_.end())
            return merged_[list - lists_.begin()];
        const bool oneForAll = ledger_.setup->config.topologyPolicy != TopologyPolicy::Numeric;
        return oneForAll && !merged_.empty() ? merged_.front() : 0;
    }

    GrantResult grant() {
        if (holding_.devices.empty())
            if (auto failure = grantDevices())
                return failure;
        if (demand_.bypassesAgent)
            return std::nullopt;
        if (request_.plainAndReclaimed)
            return GrantError{"a resource is requested under two names", phrase("katalyst", "asks twice"),
                              phrase("katalyst", "The container %1 requests CPU or memory under both its plain and its "
                                                 "reclaimed name; Katalyst takes only one.")
                                  .with(request_.container->name)};

        Granter granter(ledger_, allocation_, container_, trace_);
        if (request_.cpuMilli && !keepsCpus())
            if (auto failure = unlessForgiven(granter.cpu(Granter::Moment::Arrival)))
                return failure;
        if (request_.memory && !keepsMemory())
            if (auto failure = unlessForgiven(granter.memory()))
                return failure;
        if (request_.bandwidth && !keepsNic())
            return unlessForgiven(granter.bandwidth());
        return std::nullopt;
    }

    GrantResult grantDevices() {
        for (const DeviceRequest& wanted : deviceRequests(ledger_, allocation_, container_)) {
            const std::vector<std::size_t> picked = wanted.pick(nodesFor(wanted.resource));
            if (std::ssize(picked) < wanted.count)
                return GrantError{"requested number of devices unavailable",
                                  phrase("agents", "out of %1").with(resource::title(wanted.resource)),
                                  phrase("katalyst", "It needs %1 of %2, with %3 free.")
                                      .with(wanted.count, wanted.resource, picked.size())};
            for (const std::size_t device : picked) {
                ledger_.usage.devices[device] = true;
                holding_.devices.push_back(device);
            }
            const auto idOf = [&](std::size_t device) { return ledger_.setup->topology().devices[device].id; };
            if (trace_)
                trace_->say(phrase("katalyst", "The kubelet gives it %1.").with(listOf(mapped<Phrase>(picked, idOf))),
                            Tone::Good);
        }
        return std::nullopt;
    }

    GrantResult unlessForgiven(GrantResult failure) const {
        if (!failure || !demand_.ignoresGrantErrors)
            return failure;
        if (trace_) {
            trace_->say(std::move(failure->cause), Tone::Warning);
            trace_->say(phrase("katalyst", "The kubelet ignores this failure for a shared pod, which goes without."),
                        Tone::Warning);
        }
        return std::nullopt;
    }

    bool keepsCpus() const {
        if (!holding_.cpu)
            return false;
        const CpuSet cpus = ledger_.cpusOf(*holding_.cpu, demand_);
        const bool enough = cpus.size() >= request_.cores();
        if (trace_)
            trace_->say(
                (enough ? phrase("katalyst", "It has %1 {CPU|CPUs} for a request of %2, so it stays untouched in %3.",
                                 nullptr, cpus.size())
                        : phrase("katalyst",
                                 "It has only %1 {CPU|CPUs} in %3 for a request of %2, so the grant runs again.",
                                 nullptr, cpus.size()))
                    .with(cpus.size(), Millicores{*request_.cpuMilli}, holding_.cpu->pool),
                Tone::Plain, {.cpus = cpus});
        return enough;
    }

    bool keepsMemory() const {
        const bool enough = holding_.memory && holding_.memory->bytes() >= *request_.memory;
        if (trace_ && holding_.memory)
            trace_->say(enough ? phrase("katalyst", "Its memory entry holds its request, so it stays untouched.")
                               : phrase("katalyst", "Its memory entry holds nothing, so it is made anew."));
        return enough;
    }

    bool keepsNic() const {
        if (trace_ && holding_.nic)
            trace_->say(phrase("katalyst", "It keeps the NIC %1.").with(ledger_.setup->nics[*holding_.nic].nic->name));
        return holding_.nic.has_value();
    }

    Ledger& ledger_;
    PodAllocation& allocation_;
    std::size_t container_;
    const Demand& demand_;
    const Request& request_;
    Holding& holding_;
    Trace* trace_;
    std::vector<HintList> lists_;
    Merged merged_;
};

void retryMissingGrants(Ledger& ledger, PodAllocation& allocation) {
    for (std::size_t i = 0; i < allocation.holdings.size(); ++i) {
        const Request& request = allocation.demand->requests[i];
        const Holding& holding = allocation.holdings[i];
        const bool lacksCpu = request.cpuMilli && !holding.cpu;
        const bool lacksMemory = request.memory && !holding.memory;
        if (!lacksCpu && !lacksMemory)
            continue;
        Granter granter(ledger, allocation, i, nullptr);
        if (lacksCpu)
            granter.cpu(Granter::Moment::Later);
        if (lacksMemory)
            granter.memory();
        if (request.bandwidth && !holding.nic)
            granter.bandwidth();
    }
}

} // namespace

Admission admitContainers(Ledger& ledger, PodAllocation& allocation, Trace* trace) {
    try {
        for (std::size_t container = 0; container < allocation.holdings.size(); ++container)
            if (auto refusal = ContainerAdmission(ledger, allocation, container, trace).run())
                return std::move(*refusal);
    } catch (const kubelet::Undecided& undecided) {
        if (trace)
            trace->say(undecided.cause, Tone::Warning);
        return {.outcome = Admission::Outcome::Undecided, .brief = undecided.brief, .cause = undecided.cause};
    }
    return {};
}

void settle(Ledger& ledger) {
    for (PodAllocation& allocation : ledger.allocations)
        if (!allocation.demand->bypassesAgent)
            retryMissingGrants(ledger, allocation);

    std::vector<PoolOverride> overrides;
    for (PodAllocation& allocation : ledger.allocations)
        for (Holding& holding : allocation.holdings)
            if (holding.cpu && std::exchange(holding.cpu->rampingUp, false))
                overrides.push_back({&*holding.cpu, holding.cpu->pool});
    if (!overrides.empty())
        ledger.runLayout(overrides);
}

void removePod(Ledger& ledger, Symbol podKey) {
    const auto allocation = std::ranges::find(ledger.allocations, podKey, &PodAllocation::key);
    if (allocation == ledger.allocations.end())
        return;
    const bool wasGranted = std::ranges::any_of(allocation->holdings, &Holding::wasGranted);
    ledger.allocations.erase(allocation);
    ledger.recount();
    if (wasGranted)
        ledger.runLayout();
    settle(ledger);
}

} // namespace numascape::katalyst
