#include "core/agents/katalyst/katalyst.h"

#include "core/agents/general_check.h"
#include "core/agents/katalyst/admission.h"
#include "core/agents/katalyst/explanation.h"
#include "core/agents/katalyst/measured.h"
#include "core/agents/katalyst/occupancy.h"
#include "core/agents/katalyst/report.h"
#include "core/agents/katalyst/saved_state.h"
#include "core/agents/katalyst/settings.h"
#include "core/agents/kubelet/explanation_phrases.h"
#include "core/model/input_error.h"

namespace numascape::katalyst {
namespace {

/// Leaves the pod in the ledger, settled if it is admitted.
Admission arrive(Ledger& ledger, std::shared_ptr<const Demand> demand, const Node& node, Trace* trace) {
    PodAllocation& allocation = ledger.allocations.emplace_back(std::move(demand));
    Admission admission = admitContainers(ledger, allocation, trace);
    if (admission.admitted())
        admission = generalCheck(allocation.demand->pod, node, trace);
    if (admission.admitted())
        settle(ledger);
    return admission;
}

Admission unusable(Phrase error) {
    return {.outcome = Admission::Outcome::Undecided,
            .brief = phrase("katalyst", "bad annotation"),
            .cause = std::move(error)};
}

void requireUsable(const Demand& demand) {
    if (Phrase cause = demand.error(); !cause.empty()) {
        InputError error(std::move(cause));
        error.object = "Pod " + demand.pod.key.str();
        throw InputError(error);
    }
}

void checkUpdate(const Demand& before, const Demand& after) {
    const auto isBound = [](const Demand& demand) {
        return demand.level == KatalystLevel::Dedicated && demand.binding;
    };
    const bool pooled = after.level == KatalystLevel::Shared || after.level == KatalystLevel::Reclaimed;
    if (before.level == KatalystLevel::System || before.main != after.main ||
        !(pooled || (isBound(before) && isBound(after))))
        throw InputError(phrase("katalyst", "Katalyst cannot follow this change to %1. A running pod can only become "
                                            "shared or reclaimed, or stay dedicated and bound; it keeps its main "
                                            "container, and a system pod cannot change. Remove it and place it again.")
                             .with(after.pod.key));
}

class KatalystAgent final : public Agent {
public:
    explicit KatalystAgent(std::shared_ptr<const Setup> setup) : ledger_(std::move(setup)) {}
    std::unique_ptr<Agent> clone() const override { return std::make_unique<KatalystAgent>(*this); }
    const Ledger& ledger() const { return ledger_; }

    Admission admit(const Pod& pod, const Node& node, Trace* trace) override {
        const auto demand = read(pod);
        // An invalid pod is an input error when it is really placed. A preview, which has a trace, shows a refusal.
        if (Phrase error = demand->error(); trace && !error.empty()) {
            explainAnnotations(*ledger_.setup, *demand, *trace);
            trace->say(error, Tone::Bad);
            return unusable(std::move(error));
        }
        requireUsable(*demand);
        return explained(*demand, trace, [&] {
            Admission admission = arrive(ledger_, demand, node, trace);
            if (!admission.admitted())
                removePod(ledger_, pod.key);
            return admission;
        });
    }

    /// No pool decides whether a pod is admitted, so this lays out none, and its grants have no `details`.
    Admission probe(const Pod& pod, const Node& node) const override {
        auto demand = read(pod);
        if (Phrase error = demand->error(); !error.empty())
            return unusable(std::move(error));
        Ledger trial = Ledger::forTrial(ledger_);
        Admission admission = arrive(trial, std::move(demand), node, nullptr);
        if (admission.admitted())
            admission.grants = plainGrants(trial, trial.allocations.front());
        return admission;
    }

    Admission adopt(const Pod& pod, const Node& node) override {
        auto demand = read(pod);
        requireUsable(*demand);
        Admission admission = probe(pod, node);
        if (admission.admitted())
            arrive(ledger_, std::move(demand), node, nullptr);
        return admission;
    }

    void release(const Pod& pod) override { removePod(ledger_, pod.key); }

    Admission update(const Pod& pod, const Node& /*node*/, Trace* trace) override {
        const auto demand = read(pod);
        requireUsable(*demand);
        PodAllocation* allocation = ledger_.find(pod.key);
        if (allocation)
            checkUpdate(*allocation->demand, *demand);
        return explained(*demand, trace, [&] {
            // A pod that the replay refused holds nothing that could change.
            if (!allocation)
                return Admission();
            allocation->demand = demand;
            Admission admission = admitContainers(ledger_, *allocation, trace);
            if (admission.admitted())
                settle(ledger_);
            else
                removePod(ledger_, pod.key);
            return admission;
        });
    }

    std::vector<Grant> grantsOf(const Pod& pod) const override { return detailedGrants(ledger_, pod); }
    Occupancy occupancy(const Node& /*node*/) const override { return occupancyOf(ledger_); }
    std::vector<Zone> zones() const override { return zonesOf(ledger_); }
    std::vector<Phrase> policies() const override {
        const Config& config = ledger_.setup->config;
        return {config.native ? phrase("kubelet", "pins CPUs") : phrase("katalyst", "CPUs by Katalyst level"),
                kubelet::policyInWords(nameOf(config.topologyPolicy))};
    }
    void describe(const Node& node, Trace& trace) const override {
        describePools(ledger_, trace);
        describeRisks(ledger_, node, trace);
    }
    Value report(const Node& node) const override { return nodeReport(ledger_, node); }
    void describeUse(const Node& node, const Catalog& catalog, Trace& trace) const override {
        describeMeasured(node, catalog, ledger_.setup->config, trace);
    }
    void reportUse(const Node& node, const Catalog& catalog, Value& entry) const override {
        reportMeasured(node, catalog, ledger_.setup->config, entry);
    }
    Value save() const override { return saveLedger(ledger_); }
    void restore(const Value& state, const Node& node) override { restoreLedger(ledger_, state, node); }

private:
    std::shared_ptr<const Demand> read(const Pod& pod) const {
        return std::make_shared<Demand>(pod, ledger_.setup->config.enhancementDefaults);
    }

    /// Runs a step for one pod, and completes its answer and its trace.
    template <typename Step>
    Admission explained(const Demand& demand, Trace* trace, Step step) {
        std::optional<Ledger> before;
        if (trace) {
            before = ledger_;
            explainAnnotations(*ledger_.setup, demand, *trace);
        }
        Admission admission = step();
        admission.details = podDetails(demand.pod);
        if (admission.admitted())
            admission.grants = grantsOf(demand.pod);
        if (trace) {
            explainPoolChanges(*before, ledger_, *trace);
            completeVerdicts(ledger_, demand.pod.key, admission, *trace);
        }
        return admission;
    }

    Ledger ledger_;
};

StartedAgent startAgent(const Machine& machine, KubernetesVersion /*version*/) {
    const auto setup = std::make_shared<const Setup>(machine);
    return {std::make_shared<KatalystAgent>(setup), setup->allocatable()};
}

} // namespace

AgentKind kind() {
    return {
        .name = "katalyst",
        .title = std::string("Katalyst"),
        .version = "katalyst-core 0.5.3",
        .schedulers = {"kube", "classic"},
        .start = startAgent,
        .suggestedSettings = suggestedSettings,
        .relevantSettings = relevantSettings,
        .settings = machineSettings,
        .podSettings = podSettings(),
        .annotations = {annotation::katalystLevel.str(), cpuEnhancement.str(), memoryEnhancement.str(),
                        networkEnhancement.str(), mainContainerAnnotation.str(), rssAnnotation.str()},
    };
}

const Ledger* ledgerOf(const Node& node) {
    const auto* agent = dynamic_cast<const KatalystAgent*>(node.agent.get());
    return agent ? &agent->ledger() : nullptr;
}

} // namespace numascape::katalyst
