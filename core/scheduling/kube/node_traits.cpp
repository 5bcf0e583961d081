#include "core/scheduling/kube/node_traits.h"

#include <map>
#include <numeric>

namespace numascape::scheduling::kube {
namespace {

struct NodeIdentities {
    explicit NodeIdentities(const Snapshot& snapshot) : ofNode(snapshot.size()) {
        std::iota(ofNode.begin(), ofNode.end(), 0);
    }

    Trait ofNode;
};

} // namespace

TaintLists::TaintLists(const Snapshot& snapshot) {
    std::map<std::vector<std::uint32_t>, std::int32_t> ids;
    for (NodeIndex node = 0; node < snapshot.size(); ++node) {
        std::vector<std::uint32_t> key;
        for (const Taint& taint : snapshot.spec(node).taints)
            key.insert(key.end(), {taint.key.id(), taint.value.id(), static_cast<std::uint32_t>(taint.effect)});
        const auto [entry, isNew] = ids.try_emplace(std::move(key), static_cast<std::int32_t>(ids.size()));
        if (isNew)
            lists.push_back(snapshot.spec(node).taints);
        ofNode.push_back(entry->second);
    }
}

void appendTraitsOf(const NodeTerm& term, Snapshot& snapshot, Traits& traits) {
    for (const Requirement& requirement : term.labels.requirements)
        traits.push_back(&snapshot.domains(requirement.key).ofNode);
    if (!term.fields.empty())
        traits.push_back(&snapshot.derived<NodeIdentities>().ofNode);
}

void appendTraitsOf(const NodeAffinity& affinity, Snapshot& snapshot, Traits& traits) {
    if (affinity.required)
        for (const NodeTerm& term : *affinity.required)
            appendTraitsOf(term, snapshot, traits);
}

void appendTraitsOf(const PodSpec& spec, Snapshot& snapshot, Traits& traits) {
    for (const auto& [key, value] : spec.nodeSelector)
        traits.push_back(&snapshot.domains(key).ofNode);
    appendTraitsOf(spec.nodeAffinity, snapshot, traits);
}

} // namespace numascape::scheduling::kube
