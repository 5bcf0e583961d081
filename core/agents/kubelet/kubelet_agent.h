#pragma once

#include "core/agents/kubelet/state.h"

namespace numascape::kubelet {

class KubeletAgent final : public Agent {
public:
    explicit KubeletAgent(std::shared_ptr<const Setup> setup) : setup_(std::move(setup)), state_(*setup_) {}

    std::unique_ptr<Agent> clone() const override { return std::make_unique<KubeletAgent>(*this); }
    Admission admit(const Pod& pod, const Node& node, Trace* trace) override;
    Admission probe(const Pod& pod, const Node& node) const override;
    Admission adopt(const Pod& pod, const Node& node) override;
    void release(const Pod& pod) override;

    std::vector<Grant> grantsOf(const Pod& pod) const override;
    Occupancy occupancy(const Node& node) const override;
    std::vector<Zone> zones() const override;
    std::vector<Phrase> policies() const override;
    Value report(const Node& node) const override;
    Value save() const override;
    void restore(const Value& saved, const Node& node) override;

    const Setup& setup() const { return *setup_; }
    State& state() { return state_; }

private:
    std::shared_ptr<const Setup> setup_;
    State state_;
};

} // namespace numascape::kubelet
