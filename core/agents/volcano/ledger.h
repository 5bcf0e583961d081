#pragma once

#include "core/agents/volcano/plan.h"
#include "core/model/node.h"

namespace numascape::volcano {

/// Volcano's private account of one node's CPUs. It pins nothing; for comparison it shows each pod to a kubelet too,
/// whose answer changes no verdict.
class Ledger final : public Agent {
public:
    explicit Ledger(std::shared_ptr<const Setup> setup);

    /// Null on a node of another agent.
    static const Ledger* of(const Node& node) { return dynamic_cast<const Ledger*>(node.agent.get()); }
    const Setup& setup() const { return *setup_; }
    /// Reserved CPUs included.
    const CpuSet& freeCpus() const { return free_; }
    /// What the kubelet pins for a pod, whatever was booked.
    CpuSet cpusPinnedFor(const Pod& pod) const;

    std::unique_ptr<Agent> clone() const override { return std::make_unique<Ledger>(*this); }
    Admission admit(const Pod& pod, const Node& node, Trace* trace) override;
    Admission probe(const Pod& pod, const Node& node) const override;
    Admission adopt(const Pod& pod, const Node& node) override;
    void release(const Pod& pod) override;

    std::vector<Grant> grantsOf(const Pod& pod) const override;
    Occupancy occupancy(const Node& node) const override;
    std::vector<Phrase> policies() const override;
    void describe(const Node& node, Trace& trace) const override;
    Value report(const Node& node) const override;
    Value save() const override;
    void restore(const Value& state, const Node& node) override;

private:
    struct Entry {
        std::string container;
        CpuSet cpus;
        NumaSet hint;
        bool preferred = true;
        CpuSet intended;
    };
    using Entries = std::shared_ptr<const std::vector<Entry>>;

    Admission book(const Pod& pod, const Node& node, Trace* trace);
    /// Copies the kubelet, which other ledgers may share, so that it can be changed. There must be one.
    Agent& ownKubelet();
    CpuSet cpusBookedFor(Symbol podKey) const;

    std::shared_ptr<const Setup> setup_;
    CpuSet free_;
    SymbolMap<Entries> pods_; ///< By key.
    AgentPtr kubelet_;        ///< May be null.
};

} // namespace numascape::volcano
