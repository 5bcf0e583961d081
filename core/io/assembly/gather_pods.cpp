#include "core/io/assembly/admission_defaults.h"
#include "core/io/inference/changes.h"
#include "core/io/limits.h"
#include "core/io/objects/fields.h"
#include "core/model/claims.h"
#include "core/model/ranges.h"
#include "core/planning/daemons.h"
#include "core/planning/unknowns.h"

#include <numeric>

namespace numascape::io {
namespace {

class PodGatherer {
public:
    PodGatherer(const Assembly& assembly, const Catalog& catalog, const NodePlans& plans, Ownership& ownership)
        : assembly_(assembly), plans_(plans), defaults_(assembly, catalog), ownership_(ownership),
          hasWindows_(std::ranges::any_of(
              plans, [](const auto& plan) { return plan.second.spec.labels.get(label::os) == "windows"; })) {}

    std::vector<ArrivingPod> gather() {
        const auto& stated = assembly_.inventory.all<PodObject>();
        const auto& workloads = assembly_.inventory.all<WorkloadObject>();
        if (!workloads.empty())
            countHeldPods();
        if (!assembly_.isSaved())
            applyManifests(assembly_, defaults_, ownership_);
        const bool fits = workloadsFit();
        pods_.reserve(stated.size());
        std::size_t next = 0;
        const std::vector<WorkloadPlace>& places = assembly_.inventory.workloadPlaces();
        std::vector<std::size_t> order(fits ? workloads.size() : 0);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](std::size_t i) { return places[i].workloadsBefore; });
        for (const std::size_t i : order) {
            for (; next < places[i].podsBefore; ++next)
                addStated(stated[next]);
            expand(workloads[i]);
        }
        for (; next < stated.size(); ++next)
            addStated(stated[next]);
        report();
        return std::move(pods_);
    }

private:
    /// A saved pod has had its defaults, unlike one that was appended to the saved file.
    PodSpecPtr admitted(const Origin& origin, const PodObject& pod) {
        const auto& ends = assembly_.inventory.all<ScenarioEnd>();
        const bool wasSaved = assembly_.isSaved() && (ends.empty() || origin.line < ends.front().origin.line);
        return wasSaved || pod.phase != PodObject::Phase::Active ? pod.content.spec : defaults_.apply(pod.content);
    }

    void countHeldPods() {
        for (const auto& [origin, pod] : assembly_.inventory.all<PodObject>())
            ownership_.count({pod.key, admitted(origin, pod)}, pod.content.node, pod.phase);
        const auto countBase = [&](const Pod& pod, Symbol node) {
            if (otherKeys_.insert(pod.key); !assembly_.inventory.find<PodObject>(pod.key))
                ownership_.count(pod, node, PodObject::Phase::Active);
        };
        for (const NodePtr& node : assembly_.base.nodes)
            for (const Resident& resident : node->residents)
                countBase(resident.pod, node->name());
        for (const Pod& pod : *assembly_.base.pending)
            countBase(pod, {});
    }

    void addStated(const Entry<PodObject>& entry) {
        const PodObject& pod = entry.content;
        // A retired pod that runs is still replayed, since it shaped what the pods after it got.
        if (pod.phase != PodObject::Phase::Active ||
            (pod.content.node.empty() && ownership_.retired().contains(pod.key)))
            return;
        Pod stated{pod.key, admitted(entry.origin, pod)};
        // No scheduler moves the replacement of a pod whose template names its node.
        if (const WorkloadObject* workload = entry.origin.stored ? ownership_.workloadOf(*stated.spec) : nullptr;
            workload && workload->groups.size() == 1 && !pod.content.node.empty() &&
            workload->groups.front().content.node == pod.content.node)
            stated = tiedToNode(stated, pod.content.node);
        // A real pod that runs on Windows has images for that alone.
        if (const NodePlan* home = entry.origin.stored && hasWindows_ ? findIn(plans_, pod.content.node) : nullptr;
            home && mayNotRunOn(*stated.spec, home->spec)) {
            PodSpec spec = *stated.spec;
            spec.nodeSelector[label::os] = home->spec.labels.get(label::os);
            stated.spec = assembly_.specs.make(std::move(spec));
        }
        pods_.push_back({std::move(stated), pod.content.node, &entry.origin});
    }

    bool isTaken(Symbol key) const {
        if (ownership_.retired().contains(key))
            return reusedKeys_.contains(key);
        const auto* stated = assembly_.inventory.find<PodObject>(key);
        return (stated && stated->content.phase == PodObject::Phase::Active) || otherKeys_.contains(key);
    }

    /// Counts before anything is made, so that a refusal is quick.
    bool workloadsFit() const {
        std::int64_t total = std::ssize(otherKeys_) + std::ssize(assembly_.inventory.all<PodObject>());
        for (const Entry<WorkloadObject>& entry : assembly_.inventory.all<WorkloadObject>()) {
            const WorkloadObject& workload = entry.content;
            total += workload.kind == WorkloadObject::Kind::DaemonSet ? std::ssize(nodesLacking(workload))
                                                                      : ownership_.missing(workload);
            if (total > limit::pods) {
                assembly_.fault(
                    entry.origin,
                    InputError(
                        phrase("io", "with it, the cluster passes the limit of %1 pods, so no workload makes any")
                            .with(limit::pods)));
                return false;
            }
        }
        return true;
    }

    std::vector<const NodeSpec*> nodesLacking(const WorkloadObject& daemonSet) const {
        std::vector<const NodeSpec*> nodes;
        if (daemonSet.deleting || daemonSet.groups.empty() || daemonSet.groups.front().count == 0)
            return nodes;
        const PodTemplate& content = daemonSet.groups.front().content;
        for (const auto& [name, plan] : plans_)
            if (!ownership_.covers(daemonSet, name) && (content.node.empty() || content.node == name) &&
                content.spec->selects(name, plan.spec.labels))
                nodes.push_back(&plan.spec);
        return nodes;
    }

    void addMade(const Entry<WorkloadObject>& entry, const std::string& name, PodSpecPtr spec, Symbol node) {
        const Symbol namespaceName = entry.content.namespaceName;
        const Symbol key = keyOf(namespaceName, unusedName(name, [&](const std::string& candidate) {
                                     return isTaken(keyOf(namespaceName, candidate));
                                 }));
        if (++made_ % 1024 == 0)
            assembly_.progress.check();
        (ownership_.retired().contains(key) ? reusedKeys_ : otherKeys_).insert(key);
        if (ownership_.isRolledOut(entry.content))
            ownership_.note(InputGap::Kind::Replacements, key);
        const Pod made{key, std::move(spec)};
        pods_.push_back({{key, withClaimsNamedAfter(made.name(), made.spec)}, node, &entry.origin});
    }

    void expand(const Entry<WorkloadObject>& entry) {
        const WorkloadObject& workload = entry.content;
        if (workload.kind == WorkloadObject::Kind::DaemonSet)
            return expandDaemonSet(entry);
        std::int64_t missing = ownership_.missing(workload);

        std::int64_t held = -missing;
        for (const PodGroup& group : ownership_.groupsOf(workload))
            held += group.size();

        for (const PodGroup& group : ownership_.groupsOf(workload)) {
            std::int64_t lacking = missing > 0 ? group.size() - countInRole(workload, group) : 0;
            for (std::int64_t slot = 0; slot < group.size() && missing > 0 && lacking > 0; ++slot) {
                const std::int64_t members = group.members.value_or(1);
                std::string name = group.prefix + '-' + std::to_string(group.firstOrdinal + slot / members);
                if (group.members)
                    name += '-' + std::to_string(slot % members + 1);
                // A name that is in use most likely belongs to one of the pods that are held already.
                if (held > 0 && isTaken(keyOf(workload.namespaceName, name))) {
                    --held;
                    continue;
                }
                addMade(entry, name, withClaims(defaults_.apply(group.content), workload), group.content.node);
                --missing;
                --lacking;
            }
        }
    }

    std::int64_t countInRole(const WorkloadObject& workload, const PodGroup& group) const {
        const Selector role = Selector::of(group.role);
        return role.empty() ? 0
                            : std::ranges::count_if(ownership_.podsOf(workload), [&](const Ownership::HeldPod& held) {
                                  return role.matches(held.pod.spec->labels);
                              });
    }

    static PodSpecPtr withClaims(PodSpecPtr common, const WorkloadObject& workload) {
        if (workload.claimTemplates.empty())
            return common;
        auto spec = std::make_shared<PodSpec>(*common);
        spec->volumeClaims.insert(spec->volumeClaims.end(), workload.claimTemplates.begin(),
                                  workload.claimTemplates.end());
        return spec;
    }

    void expandDaemonSet(const Entry<WorkloadObject>& entry) {
        const WorkloadObject& workload = entry.content;
        if (plans_.empty() && !assembly_.isSaved())
            idleDaemonSets_.add(entry.origin.name);
        for (const NodeSpec* node : nodesLacking(workload)) {
            // The controller picks nodes by its template, and only then does each pod get what its classes add.
            PodTemplate content = workload.groups.front().content;
            const Pod model = makePod(workload.name.str(), content.spec);
            for (const Pod& pod : daemonPodsFor({&model, 1}, *node)) {
                content.spec = pod.spec;
                addMade(entry, std::string(pod.name()), defaults_.apply(content), {});
            }
        }
    }

    void report() const {
        defaults_.noteMissing();
        if (made_ > 0)
            assembly_.infer(phrase("io", "%n pod(s) made from the templates of workloads", nullptr, made_));
        assembly_.noteAny(idleDaemonSets_, phrase("io", "DaemonSets make no pods until there are nodes: %1"));
    }

    const Assembly& assembly_;
    const NodePlans& plans_;
    AdmissionDefaults defaults_;
    Ownership& ownership_;
    bool hasWindows_;
    std::unordered_set<Symbol> otherKeys_;  ///< Of the base's pods and of those made so far.
    std::unordered_set<Symbol> reusedKeys_; ///< Of retired pods, and given to new ones.
    std::vector<ArrivingPod> pods_;
    std::int64_t made_ = 0;
    Tally idleDaemonSets_;
};

} // namespace

std::vector<ArrivingPod> gatherPods(const Assembly& assembly, const Catalog& catalog, const NodePlans& plans,
                                    Ownership& ownership) {
    return PodGatherer(assembly, catalog, plans, ownership).gather();
}

} // namespace numascape::io
