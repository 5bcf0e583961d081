#include "core/agents/kubelet/kubelet_agent.h"

#include "core/agents/general_check.h"
#include "core/agents/kubelet/admitter.h"
#include "core/agents/kubelet/explanation_phrases.h"
#include "core/agents/kubelet/saved_state.h"
#include "core/agents/kubelet/usage.h"

namespace numascape::kubelet {
namespace {

/// The managers come first, and the general check only after them.
Admission runAdmitHandlers(Admitter& admitter, const Pod& pod, const Node& node, const Setup& setup, Trace* trace) {
    Admission admission = admitter.run();
    if (admission.admitted())
        admission = generalCheck(pod, node, trace);
    if (admission.admitted())
        admission.grants = grantsFor(*pod.spec, admitter.holdings(), setup);
    return admission;
}

} // namespace

Admission KubeletAgent::admit(const Pod& pod, const Node& node, Trace* trace) {
    if (!trace && !mayNeedManagers(*pod.spec, *setup_))
        return probe(pod, node);
    Pools pools = state_.pools;
    Explainer explainer(*setup_, pod, trace);
    Admitter admitter(*setup_, pools, pod, &explainer);
    Admission admission = runAdmitHandlers(admitter, pod, node, *setup_, trace);
    explainer.conclude(admitter.holdings(), pools.sharedCpus, admission.admitted());
    if (admission.admitted()) {
        state_.accept(pod, std::move(admitter.holdings()), std::move(pools));
    } else if (admission.outcome == Admission::Outcome::Refused) {
        // As in the kubelet, this does not always restore the pools to what they were.
        pools.takeBack(admitter.holdings());
        state_.pools = std::move(pools);
    }
    return admission;
}

Admission KubeletAgent::probe(const Pod& pod, const Node& node) const {
    if (!mayNeedManagers(*pod.spec, *setup_)) {
        Admission admission = generalCheck(pod, node, nullptr);
        if (admission.admitted())
            admission.grants = grantsFor(*pod.spec, {}, *setup_);
        return admission;
    }
    Pools pools = state_.pools;
    Admitter admitter(*setup_, pools, pod, nullptr);
    return runAdmitHandlers(admitter, pod, node, *setup_, nullptr);
}

/// The pod is running, so it has passed the general check, however full the node now looks.
Admission KubeletAgent::adopt(const Pod& pod, const Node& /*node*/) {
    if (!mayNeedManagers(*pod.spec, *setup_))
        return {};
    Pools pools = state_.pools;
    Admitter admitter(*setup_, pools, pod, nullptr);
    Admission admission = admitter.run();
    if (admission.admitted()) {
        admission.grants = grantsFor(*pod.spec, admitter.holdings(), *setup_);
        state_.accept(pod, std::move(admitter.holdings()), std::move(pools));
    }
    return admission;
}

void KubeletAgent::release(const Pod& pod) {
    if (const Holder* holder = state_.find(pod.key)) {
        state_.pools.takeBack(holder->holdings);
        std::erase_if(state_.holders, [&](const auto& other) { return other.get() == holder; });
    }
}

std::vector<Grant> KubeletAgent::grantsOf(const Pod& pod) const {
    static const Holdings none;
    const Holder* holder = state_.find(pod.key);
    return grantsFor(*pod.spec, holder ? holder->holdings : none, *setup_);
}

Occupancy KubeletAgent::occupancy(const Node& node) const {
    return occupancyOf(state_, *setup_, node);
}

std::vector<Zone> KubeletAgent::zones() const {
    return zonesOf(state_, *setup_);
}

std::vector<Phrase> KubeletAgent::policies() const {
    const Config& config = setup_->config;
    std::vector<Phrase> words{config.staticCpus ? phrase("kubelet", "pins CPUs") : phrase("kubelet", "no CPU pinning")};
    if (config.topologyPolicy != TopologyPolicy::None) {
        words.push_back(policyInWords(nameOf(config.topologyPolicy)));
        if (config.podScope)
            words.push_back(phrase("kubelet", "aligns whole pods"));
        if (config.preferClosest)
            words.emplace_back(std::string(closestOption));
    }
    if (config.staticMemory)
        words.push_back(phrase("kubelet", "pins memory"));
    for (const CpuOptionName& option : cpuOptionNames)
        if (config.cpuOptions.*option.flag)
            words.emplace_back(std::string(option.name));
    return words;
}

Value KubeletAgent::report(const Node& /*node*/) const {
    return Value::map({{"sharedCpus", state_.pools.sharedCpus.str()}});
}

Value KubeletAgent::save() const {
    return saveState(state_, *setup_);
}

void KubeletAgent::restore(const Value& saved, const Node& node) {
    state_ = restoreState(saved, *setup_, node);
}

} // namespace numascape::kubelet
