#include "core/agents/katalyst/admission.h"

#include "core/agents/katalyst/devices.h"
#include "core/agents/katalyst/grants.h"
#include "core/agents/katalyst/hint_story.h"
#include "core/agents/kubelet/undecided.h"

#include <utility>

namespace numascape::katalyst {
namespace {

class ContainerAdmission {
public:
    ContainerAdmission(Ledger& ledger, Tenant& tenant, std::size_t container, Trace* trace)
        : ledger_(ledger), tenant_(tenant), container_(container), demand_(*tenant.demand),
          ask_(demand_.asks[container]), holding_(tenant.holdings[container]), trace_(trace) {}

    /// Nothing if the pod may go on.
    std::optional<Admission> run() {
        if (!align())
            return explainNoFit(ledger_, demand_, ask_, lists_, trace_);
        if (trace_) {
            trace_->open(phrase("kubelet", "What %1 gets").with(ask_.container->name)).stepwise = true;
        }
        GrantResult setback = grant();
        if (trace_ && setback)
            trace_->say(setback->cause, Tone::Bad);
        if (trace_ && trace_->sections.back().lines.empty())
            trace_->sections.pop_back();
        if (!setback)
            return std::nullopt;
        return Admission{.outcome = Admission::Outcome::Refused,
                         .reason = "UnexpectedAdmissionError",
                         .message = std::string("Allocate failed due to ") + setback->error + ", which is unexpected",
                         .brief = std::move(setback->brief),
                         .cause = std::move(setback->cause)};
    }

private:
    bool align() {
        const Site& site = *ledger_.site;
        if (site.config.topologyPolicy == TopologyPolicy::None)
            return true;
        lists_ = hintsFor(ledger_, tenant_, container_);
        std::optional<Merged> merged = mergeHints(lists_, site.config.topologyPolicy, site.nodes);
        if (trace_)
            tellHints(ledger_, demand_, ask_, lists_, merged, *trace_);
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
        const bool oneForAll = ledger_.site->config.topologyPolicy != TopologyPolicy::Numeric;
        return oneForAll && !merged_.empty() ? merged_.front() : 0;
    }

    GrantResult grant() {
        if (holding_.devices.empty())
            if (auto setback = grantDevices())
                return setback;
        if (demand_.skipped)
            return std::nullopt;
        if (ask_.twoNames)
            return Setback{"a resource is requested under two names", phrase("katalyst", "asks twice"),
                           phrase("katalyst", "The container %1 requests CPU or memory under both its plain and its "
                                              "reclaimed name; Katalyst takes only one.")
                               .with(ask_.container->name)};

        Granter granter(ledger_, tenant_, container_, trace_);
        if (ask_.cpuMilli && !keepsCpus())
            if (auto setback = unlessForgiven(granter.cpu(Granter::Moment::Arrival)))
                return setback;
        if (ask_.memory && !keepsMemory())
            if (auto setback = unlessForgiven(granter.memory()))
                return setback;
        if (ask_.bandwidth && !keepsNic())
            return unlessForgiven(granter.bandwidth());
        return std::nullopt;
    }

    GrantResult grantDevices() {
        for (const DeviceAsk& wanted : deviceAsks(ledger_, tenant_, container_)) {
            const std::vector<std::size_t> picked = wanted.pick(nodesFor(wanted.resource));
            if (std::ssize(picked) < wanted.count)
                return Setback{"requested number of devices unavailable",
                               phrase("agents", "out of %1").with(resource::title(wanted.resource)),
                               phrase("katalyst", "It needs %1 of %2, with %3 free.")
                                   .with(wanted.count, wanted.resource, picked.size())};
            std::vector<Phrase> ids;
            for (const std::size_t device : picked) {
                ledger_.usage.devices[device] = true;
                holding_.devices.push_back(device);
                if (trace_)
                    ids.emplace_back(ledger_.site->topology().devices[device].id);
            }
            if (trace_)
                trace_->say(phrase("katalyst", "The kubelet gives it %1.").with(listOf(std::move(ids))), Tone::Good);
        }
        return std::nullopt;
    }

    GrantResult unlessForgiven(GrantResult setback) const {
        if (!setback || !demand_.forgiven)
            return setback;
        if (trace_) {
            trace_->say(std::move(setback->cause), Tone::Warning);
            trace_->say(phrase("katalyst", "The kubelet ignores this failure for a shared pod, which goes without."),
                        Tone::Warning);
        }
        return std::nullopt;
    }

    bool keepsCpus() const {
        if (!holding_.cpu)
            return false;
        const CpuSet cpus = ledger_.cpusOf(*holding_.cpu, demand_);
        const bool enough = cpus.size() >= ask_.cores();
        if (trace_)
            trace_->say((enough ? phrase("katalyst", "It has %1 CPUs for a request of %2, so it stays untouched in %3.")
                                : phrase("katalyst", "It has only %1 CPUs in %3 for a request of %2, so the grant runs "
                                                     "again."))
                            .with(cpus.size(), Millicores{*ask_.cpuMilli}, holding_.cpu->pool),
                        Tone::Plain, {.cpus = cpus});
        return enough;
    }

    bool keepsMemory() const {
        const bool enough = holding_.memory && holding_.memory->bytes() >= *ask_.memory;
        if (trace_ && holding_.memory)
            trace_->say(enough ? phrase("katalyst", "Its memory entry holds its request, so it stays untouched.")
                               : phrase("katalyst", "Its memory entry holds nothing, so it is made anew."));
        return enough;
    }

    bool keepsNic() const {
        if (trace_ && holding_.nic)
            trace_->say(phrase("katalyst", "It keeps the NIC %1.").with(ledger_.site->nics[*holding_.nic].nic->name));
        return holding_.nic.has_value();
    }

    Ledger& ledger_;
    Tenant& tenant_;
    std::size_t container_;
    const Demand& demand_;
    const Ask& ask_;
    Holding& holding_;
    Trace* trace_;
    std::vector<HintList> lists_;
    Merged merged_;
};

void retryMissingGrants(Ledger& ledger, Tenant& tenant) {
    for (std::size_t i = 0; i < tenant.holdings.size(); ++i) {
        const Ask& ask = tenant.demand->asks[i];
        const Holding& holding = tenant.holdings[i];
        const bool lacksCpu = ask.cpuMilli && !holding.cpu;
        const bool lacksMemory = ask.memory && !holding.memory;
        if (!lacksCpu && !lacksMemory)
            continue;
        Granter granter(ledger, tenant, i, nullptr);
        if (lacksCpu)
            granter.cpu(Granter::Moment::Later);
        if (lacksMemory)
            granter.memory();
        if (ask.bandwidth && !holding.nic)
            granter.bandwidth();
    }
}

} // namespace

Admission admitContainers(Ledger& ledger, Tenant& tenant, Trace* trace) {
    try {
        for (std::size_t container = 0; container < tenant.holdings.size(); ++container)
            if (auto refusal = ContainerAdmission(ledger, tenant, container, trace).run())
                return std::move(*refusal);
    } catch (const kubelet::Undecided& undecided) {
        if (trace)
            trace->say(undecided.cause, Tone::Warning);
        return {.outcome = Admission::Outcome::Undecided, .brief = undecided.brief, .cause = undecided.cause};
    }
    return {};
}

void settle(Ledger& ledger) {
    for (Tenant& tenant : ledger.tenants)
        if (!tenant.demand->skipped)
            retryMissingGrants(ledger, tenant);

    std::vector<Joining> joining;
    for (Tenant& tenant : ledger.tenants)
        for (Holding& holding : tenant.holdings)
            if (holding.cpu && std::exchange(holding.cpu->rampingUp, false))
                joining.push_back({&*holding.cpu, holding.cpu->pool});
    if (!joining.empty())
        ledger.runLayout(joining);
}

void removeTenant(Ledger& ledger, Symbol podKey) {
    const auto tenant = std::ranges::find(ledger.tenants, podKey, &Tenant::key);
    if (tenant == ledger.tenants.end())
        return;
    const bool wasGranted = std::ranges::any_of(tenant->holdings, &Holding::wasGranted);
    ledger.tenants.erase(tenant);
    ledger.recount();
    if (wasGranted)
        ledger.runLayout();
    settle(ledger);
}

} // namespace numascape::katalyst
