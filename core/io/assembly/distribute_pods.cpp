#include "core/io/assembly/admission_defaults.h"
#include "core/io/limits.h"

#include <unordered_set>

namespace numascape::io {
namespace {

class PodDistributor {
public:
    PodDistributor(const Assembly& assembly, const Catalog& catalog, const std::unordered_set<Symbol>& retired,
                   NodePlans& plans)
        : assembly_(assembly), catalog_(catalog), retired_(retired), displacedPending_(retired) {
        for (auto& [name, plan] : plans) {
            plans_[name] = &plan;
            if (plan.before)
                for (const Resident& resident : plan.before->residents)
                    basePods_[resident.pod.key] = {resident.pod.spec, &plan};
        }
        for (const Pod& pod : *assembly.base.pending)
            basePods_[pod.key] = {pod.spec, nullptr};
    }

    std::vector<Pod> distribute(std::span<const ArrivingPod> pods) {
        if (!basePods_.empty())
            for (const auto& [origin, pod] : assembly_.inventory.all<PodObject>())
                if (pod.phase != PodObject::Phase::Active)
                    displace(pod.key);
        const Origin* refused = nullptr;
        for (const ArrivingPod& arriving : pods) {
            try {
                if (arriving.origin != refused)
                    add(arriving);
            } catch (const InputError& error) {
                assembly_.fault(*(refused = arriving.origin), error);
            }
            if (assembly_.loaded.faults.size() > limit::faults && refused == arriving.origin)
                break;
        }
        if (homeless_ > 0)
            assembly_.note(
                phrase("io", "%n pod(s) left out, running on nodes that are not in the input: %1", nullptr, homeless_)
                    .with(absentNodes_.names()));

        std::vector<Pod> pending = *assembly_.base.pending;
        std::erase_if(pending, [&](const Pod& pod) { return displacedPending_.contains(pod.key); });
        if (!pending.empty()) {
            AdmissionDefaults defaults(assembly_, catalog_);
            for (Pod& pod : pending)
                if (!catalog_.storedPods.contains(pod.key))
                    pod.spec = defaults.complete(pod.spec);
        }
        pending.insert(pending.end(), pending_.begin(), pending_.end());
        return pending;
    }

private:
    struct BasePod {
        PodSpecPtr spec;
        NodePlan* plan = nullptr;
    };

    /// Whether the base already has this pod unchanged. A pod that is pending in the input may be running in the base.
    bool isInBase(const ArrivingPod& arriving) const {
        const auto found = basePods_.find(arriving.pod.key);
        // A new pod that takes a retired pod's name is another pod, even if it is just the same.
        if (found == basePods_.end() || retired_.contains(arriving.pod.key) ||
            *found->second.spec != *arriving.pod.spec)
            return false;
        const NodePlan* plan = found->second.plan;
        return arriving.node.empty() || (plan && plan->spec.name == arriving.node && plan->facts.checkpoints.empty() &&
                                         !assembly_.inventory.find<NodeState>(arriving.node));
    }

    void displace(Symbol key) {
        const auto found = basePods_.find(key);
        if (found == basePods_.end())
            return;
        if (found->second.plan)
            found->second.plan->leavers.insert(key);
        else
            displacedPending_.insert(key);
    }

    void add(const ArrivingPod& arriving) {
        if (isInBase(arriving))
            return;
        const auto plan = plans_.find(arriving.node);
        if (!arriving.node.empty() && plan == plans_.end()) {
            ++homeless_;
            return absentNodes_.add(arriving.node);
        }
        if (++added_ > limit::pods)
            throw InputError(phrase("io", "with it, the cluster passes the limit of %1 pods").with(limit::pods));
        amounts_.add(arriving.pod.spec->request);
        displace(arriving.pod.key);
        (arriving.node.empty() ? pending_ : plan->second->arrivals).push_back(arriving.pod);
    }

    const Assembly& assembly_;
    const Catalog& catalog_;
    const std::unordered_set<Symbol>& retired_;
    std::unordered_map<Symbol, NodePlan*> plans_;
    std::unordered_map<Symbol, BasePod> basePods_;
    std::unordered_set<Symbol> displacedPending_;
    std::vector<Pod> pending_;
    AmountGuard amounts_;
    std::int64_t added_ = 0;
    std::int64_t homeless_ = 0;
    Tally absentNodes_;
};

} // namespace

std::vector<Pod> distributePods(const Assembly& assembly, const Catalog& catalog, std::span<const ArrivingPod> pods,
                                const std::unordered_set<Symbol>& retired, NodePlans& plans) {
    return PodDistributor(assembly, catalog, retired, plans).distribute(pods);
}

} // namespace numascape::io
