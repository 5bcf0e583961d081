#include "core/model/cluster.h"

#include "core/model/ranges.h"

#include <algorithm>

namespace numascape {

Labels Catalog::labelsOfNamespace(Symbol name) const {
    const auto found = namespaces.find(name);
    Labels labels = found == namespaces.end() ? Labels() : found->second;
    labels[label::namespaceName] = name;
    return labels;
}

const InputGap* Catalog::findGap(InputGap::Kind kind) const {
    return findBy(gaps, kind, &InputGap::kind);
}

const std::string& Catalog::schedulerKindOf(const PodSpec& spec) const {
    const SchedulerProfile* profile = findBy(schedulers, spec.schedulerName, &SchedulerProfile::name);
    return profile && forcedSchedulerKind.empty() ? profile->kind : forcedSchedulerKind;
}

void Catalog::widenGap(InputGap::Kind kind, std::span<const Symbol> names) {
    auto gap = std::ranges::lower_bound(gaps, kind, {}, &InputGap::kind);
    if (gap == gaps.end() || gap->kind != kind)
        gap = gaps.insert(gap, InputGap{.kind = kind});
    std::set<Symbol> all(gap->names.begin(), gap->names.end());
    all.insert(names.begin(), names.end());
    gap->names.assign(all.begin(), all.end());
}

void Catalog::narrowGap(InputGap::Kind kind, Symbol name) {
    const auto gap = std::ranges::find(gaps, kind, &InputGap::kind);
    if (gap != gaps.end() && std::erase(gap->names, name) > 0 && gap->names.empty())
        gaps.erase(gap);
}

bool Catalog::gapHas(InputGap::Kind kind, Symbol name) const {
    const InputGap* gap = findGap(kind);
    return gap && std::ranges::binary_search(gap->names, name);
}

void Catalog::setGap(InputGap::Kind kind, std::span<const Symbol> names) {
    std::erase_if(gaps, [&](const InputGap& gap) { return gap.kind == kind; });
    if (!names.empty())
        widenGap(kind, names);
}

bool Catalog::lacksKind(std::string_view kind) const {
    const InputGap* gap = findGap(InputGap::Kind::Kinds);
    return gap && std::ranges::any_of(gap->names, [&](Symbol name) { return name.str() == kind; });
}

std::optional<NodeIndex> Cluster::indexOf(Symbol nodeName) const {
    return indexAmong(nodes, nodeName);
}

std::optional<NodeIndex> indexAmong(std::span<const NodePtr> nodes, Symbol nodeName) {
    const auto found = std::ranges::lower_bound(nodes, nodeName, {}, &Node::name);
    if (found == nodes.end() || (*found)->name() != nodeName)
        return std::nullopt;
    return static_cast<NodeIndex>(found - nodes.begin());
}

NodePtr Cluster::findNode(Symbol nodeName) const {
    const std::optional<NodeIndex> index = indexOf(nodeName);
    return index ? nodes[*index] : nullptr;
}

std::optional<Cluster::Located> Cluster::findPod(Symbol key) const {
    if (const auto waiting = std::ranges::find(*pending, key, &Pod::key); waiting != pending->end())
        return Located{*waiting, std::nullopt};
    return findResident(nodes, key);
}

std::optional<Cluster::Located> findResident(std::span<const NodePtr> nodes, Symbol podKey) {
    // One input asks for the same pod several times, so a search starts where the last one ended.
    thread_local std::size_t last = 0;
    std::size_t index = last;
    for (std::size_t left = nodes.size(); left > 0; --left, ++index) {
        index = index < nodes.size() ? index : 0;
        if (const Resident* resident = nodes[index]->find(podKey))
            return Cluster::Located{resident->pod, static_cast<NodeIndex>(last = index)};
    }
    return std::nullopt;
}

} // namespace numascape
