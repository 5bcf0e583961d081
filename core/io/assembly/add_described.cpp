#include "core/io/assembly/add_described.h"

#include "core/io/objects/fields.h"
#include "core/model/described.h"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace numascape::io {
namespace {

const Symbol podKind{"Pod"};

class DescriptionAdder {
public:
    DescriptionAdder(Inventory& inventory, const Cluster& base, SpecPool& specs, Loaded& loaded)
        : inventory_(inventory), base_(base), specs_(specs), loaded_(loaded) {}

    void add() {
        for (const auto& [origin, description] : inventory_.all<DescribedPod>()) {
            // A manifest does not say that its pod runs, so the two are compared as a manifest and a stored pod are.
            const Entry<PodObject>* known = inventory_.find<PodObject>(origin.name);
            if (known && (known->origin.stored || description.pod.content.node.empty()))
                continue;
            inventory_.add({origin, description.pod}, loaded_);
            if (inventory_.find<PodObject>(origin.name)->origin.stored)
                pods_.add(origin.name);
        }
        if (!inventory_.all<DescribedNode>().empty())
            findKnownPods();
        for (const auto& [origin, description] : inventory_.all<DescribedNode>())
            addNode(origin, description);
        report();
    }

private:
    /// The rows of an earlier table do not count, since this one replaces them.
    void findKnownPods() {
        for (const NodePtr& node : base_.nodes)
            for (const Resident& resident : node->residents)
                if (!described::isRow(*resident.pod.spec))
                    known_[node->name()][resident.pod.key] = resident.pod.spec;
        for (const auto& [origin, pod] : inventory_.all<PodObject>())
            if (pod.phase == PodObject::Phase::Active)
                known_[pod.content.node][pod.key] = pod.content.spec;
    }

    void addNode(Origin origin, const DescribedNode& description) {
        const Symbol node = origin.name;
        // Without its pods, it is as a Node that was fetched alone.
        origin.stored = !description.podCount && description.requested.empty();
        if (!inventory_.find<NodeObject>(node))
            inventory_.add({origin, description.node}, loaded_);

        std::map<Symbol, PodSpecPtr> counted = known_[node];
        std::vector<PodObject> added;
        for (const PodObject& row : description.rows)
            if (counted.try_emplace(row.key, row.content.spec).second && !inventory_.find<PodObject>(row.key))
                added.push_back(row);
        for (const PodObject& row : added)
            rows_.add(row.key);

        const Quantities rest = restOf(description.requested, counted);
        const bool listsAll = description.podCount && *description.podCount <= std::ssize(counted);
        if (!rest.empty() && !listsAll) {
            added.push_back(withMore(standInOn(node), rest));
            shortened_.add(node);
        } else if (!rest.empty() && !added.empty()) {
            PodObject& largest = *std::ranges::max_element(
                added, {}, [](const PodObject& row) { return row.content.spec->request.get(resource::cpu); });
            largest = withMore(largest, rest);
            holders_.add(largest.key);
        }
        for (PodObject& pod : added)
            inventory_.add(
                {{.file = origin.file, .line = origin.line, .kind = podKind, .name = pod.key}, std::move(pod)},
                loaded_);
    }

    /// What the node's totals have beyond those pods.
    static Quantities restOf(const Quantities& totals, const std::map<Symbol, PodSpecPtr>& pods) {
        Resources sum;
        for (const auto& [key, spec] : pods)
            sum += spec->request;
        Resources rest;
        for (const auto& [name, amount] : toResources(totals))
            if (amount > sum.get(name))
                rest[name] = amount - sum.get(name);
        return toQuantities(rest);
    }

    PodObject standInOn(Symbol node) const {
        PodSpec spec{.namespaceName = Symbol("unlisted"), .containers = {{.name = "containers"}}};
        spec.annotations[described::annotation] = described::byNode;
        const Symbol key = keyOf(spec.namespaceName, node.str());
        return {
            .key = key,
            .content = {.spec = specs_.make(std::move(spec)), .node = node, .statesPriority = true, .stored = true}};
    }

    PodObject withMore(PodObject pod, const Quantities& more) const {
        PodSpec spec = *pod.content.spec;
        Container& container = spec.containers.front();
        container.requests += more;
        for (const auto& [name, amount] : more)
            if (container.limits.find(name) || resource::isExtended(name) || resource::isHugepages(name))
                container.limits[name] = std::max(container.limits[name], container.requests[name]);
        pod.content.spec = specs_.make(std::move(spec));
        return pod;
    }

    void report() const {
        pods_.tell(loaded_.summary.notes,
                   phrase("io",
                          "kubectl describe pod does not show affinity, scheduling gates, resource claims or overhead, "
                          "nor sidecars before they run, so these are unknown: %1"));
        rows_.tell(loaded_.summary.notes,
                   phrase("io",
                          "kubectl describe node shows only each pod's total CPU and memory, so containers, labels, "
                          "owners and priorities are unknown: %1"));
        holders_.tell(
            loaded_.summary.inferred,
            phrase("io", "kubectl describe node does not say which pods hold GPUs and other such resources, so each "
                         "node's largest pod is given them all: %1"));
        shortened_.tell(
            loaded_.summary.inferred,
            phrase("io", "Where a node's table lacks pods, one pod in the namespace \"unlisted\" stands for them: %1"));
    }

    Inventory& inventory_;
    const Cluster& base_;
    SpecPool& specs_;
    Loaded& loaded_;
    std::unordered_map<Symbol, std::map<Symbol, PodSpecPtr>> known_; ///< By node, then by key.
    Tally pods_;
    Tally rows_;
    Tally holders_;
    Tally shortened_;
};

} // namespace

void addDescribed(Inventory& inventory, const Cluster& base, SpecPool& specs, Loaded& loaded) {
    DescriptionAdder(inventory, base, specs, loaded).add();
}

} // namespace numascape::io
