#include "core/io/assembly/assembly.h"
#include "core/io/hardware/node_types.h"
#include "core/planning/changes/pool_nodes.h"
#include "core/planning/changes/replicas.h"
#include "core/planning/changes/workload_steps.h"
#include "core/planning/lookup.h"

namespace numascape::io {
namespace {

/// Finds a step's wrong names while its file and line are known. It holds back where an earlier step makes new ones.
class TimelineChecker {
public:
    TimelineChecker(const Assembly& assembly, const Cluster& cluster)
        : assembly_(assembly), cluster_(cluster), pods_(specsByKey(cluster)) {}

    void operator()(step::Place& step) const {
        checkPod(step.pod);
        if (!step.node.empty())
            checkNodes({step.node});
    }
    void operator()(step::Preempt& step) const {
        if (step.workload)
            const Replicas replicas(cluster_, *step.workload);
    }
    void operator()(step::Remove& step) const { checkPod(step.pod); }
    void operator()(step::Update& step) const { checkPod(step.pod); }
    void operator()(step::Scale& step) {
        Replicas(cluster_, step.workload).requireScalable();
        morePods_ = true;
    }
    void operator()(step::Resize& step) const {
        resizedContainer(*Replicas(cluster_, step.workload).model().spec, step);
    }
    void operator()(step::MoveWorkload& step) const {
        const Replicas replicas(cluster_, step.workload);
        checkPool(step.pool);
    }
    void operator()(step::ChangePool& step) {
        checkPool(step.pool);
        if (step.type) {
            const auto* stated = assembly_.inventory.find<MachineObject>(step.type->name);
            step.type =
                stated ? step::NodeType{step.type->name, stated->content.machine} : nodeTypeNamed(step.type->name);
            const Retyper known(cluster_, step.type);
        }
        morePools_ |= step.type.has_value();
        morePods_ = moreNodes_ = true;
    }
    void operator()(step::Upgrade& step) const {
        if (!step.pool.empty())
            checkPool(step.pool);
    }
    void operator()(step::Cordon& step) const { checkNodes(step.nodes); }
    void operator()(step::Drain& step) const { checkNodes(step.nodes); }
    void operator()(auto& /*other*/) const {}

private:
    void checkPod(Symbol key) const {
        if (!morePods_ && !pods_.contains(key))
            throw InputError(phrase("io", "this step names the pod %1, which is not in the input").with(key));
    }
    void checkNodes(const std::vector<Symbol>& names) const {
        for (const Symbol name : names)
            if (!moreNodes_ && !cluster_.indexOf(name))
                throw InputError(phrase("io", "this step names the node %1, which is not in the input").with(name));
    }
    void checkPool(Symbol name) const {
        if (!morePools_)
            requirePool(cluster_, name);
    }

    const Assembly& assembly_;
    const Cluster& cluster_;
    SpecsByKey pods_;
    bool morePods_ = false;
    bool moreNodes_ = false;
    bool morePools_ = false;
};

} // namespace

std::optional<std::vector<Step>> gatherSteps(const Assembly& assembly, const Cluster& cluster) {
    const auto& timelines = assembly.inventory.all<TimelineObject>();
    if (timelines.empty())
        return std::nullopt;
    TimelineChecker checker(assembly, cluster);
    std::vector<Step> steps;
    for (const auto& [origin, timeline] : timelines) {
        for (std::size_t i = 0; i < timeline.steps.size(); ++i) {
            try {
                Step checked = timeline.steps[i];
                std::visit(checker, checked);
                steps.push_back(std::move(checked));
            } catch (const InputError& error) {
                assembly.fault(origin, InputError(error.cause, timeline.source.items()[i].line()));
            }
        }
    }
    return steps;
}

} // namespace numascape::io
