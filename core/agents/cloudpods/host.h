#pragma once

#include "core/agents/cloudpods/fit.h"
#include "core/model/node.h"

namespace numascape::cloudpods {

/// One Cloudpods host and its VMs. It counts them, and pins nothing.
class Host final : public Agent {
public:
    explicit Host(std::shared_ptr<const HostSpec> spec) : spec_(std::move(spec)) {}

    /// Null on a node of another agent.
    static const Host* of(const Node& node) { return dynamic_cast<const Host*>(node.agent.get()); }
    const HostSpec& spec() const { return *spec_; }
    const Load& load() const { return load_; }
    Fit fit(const Vm& vm) const { return fitOf(vm, *spec_, load_); }
    /// In any state.
    std::int64_t vmsOf(Symbol project) const { return std::ranges::count(guests_, project, &Guest::project); }

    std::unique_ptr<Agent> clone() const override { return std::make_unique<Host>(*this); }
    Admission admit(const Pod& pod, const Node& node, Trace* trace) override;
    Admission probe(const Pod& pod, const Node& node) const override;
    Admission adopt(const Pod& pod, const Node& node) override;
    void release(const Pod& pod) override;
    Admission update(const Pod& pod, const Node& node, Trace* trace) override;

    std::vector<Grant> grantsOf(const Pod& pod) const override;
    Occupancy occupancy(const Node& node) const override;
    std::vector<Phrase> policies() const override;
    void describe(const Node& node, Trace& trace) const override;
    Value report(const Node& node) const override;
    Value save() const override;
    void restore(const Value& state, const Node& node) override;

private:
    struct Guest {
        Symbol key;
        Symbol project;
        Amounts size;
        bool hasDevice = false;
        VmState state = VmState::Running;
    };

    Admission judge(const Pod& pod, const Vm& vm, const Node& node, Trace* trace) const;
    void add(const Pod& pod, const Vm& vm, VmState state);
    /// Adds a guest to the load, or with a `sign` of -1 takes it away.
    void count(const Guest& guest, int sign);

    std::shared_ptr<const HostSpec> spec_;
    std::vector<Guest> guests_;
    Load load_;
};

} // namespace numascape::cloudpods
