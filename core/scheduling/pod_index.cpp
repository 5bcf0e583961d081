#include "core/scheduling/pod_index.h"

#include "core/model/ranges.h"

namespace numascape::scheduling {
namespace {

bool demandsValue(const Requirement& requirement) {
    return requirement.op == Requirement::Operator::In;
}

/// A list may name a value twice.
std::vector<Symbol> distinctValues(const Requirement& requirement) {
    std::vector<Symbol> values = requirement.values;
    std::ranges::sort(values, {}, &Symbol::id);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

template <typename Map>
std::span<const typename Map::mapped_type::value_type> listedUnder(const Map& lists, Symbol value) {
    const auto found = lists.find(value);
    if (found == lists.end())
        return {};
    return found->second;
}

} // namespace

std::vector<HeldTerm> termsOf(const PodSpec& spec) {
    std::vector<HeldTerm> terms;
    for (const bool anti : {false, true}) {
        const PodAffinity& affinity = anti ? spec.antiAffinity : spec.affinity;
        for (const PodTerm& term : affinity.required)
            terms.push_back({.term = &term, .anti = anti, .required = true});
        for (const auto& [weight, term] : affinity.preferred)
            terms.push_back({.term = &term, .anti = anti, .weight = weight});
    }
    return terms;
}

PodIndex::PodIndex(std::span<const NodePtr> nodes) : onNode_(nodes.size()) {
    const std::size_t pods = sumOf(nodes, [](const NodePtr& node) { return node->residents.size(); });
    groups_.reserve(pods);
    ids_.reserve(pods);
    for (NodeIndex index = 0; index < nodes.size(); ++index) {
        onNode_[index].reserve(nodes[index]->residents.size());
        for (const Resident& resident : nodes[index]->residents)
            count(onNode_[index].emplace_back(groupOf(resident.pod.spec)), index, 1);
    }
}

bool PodIndex::mostlyGone() const {
    constexpr std::size_t negligible = 4096;
    return groups_.size() > 2 * running_ + negligible;
}

PodIndex::GroupId PodIndex::groupOf(const PodSpecPtr& spec) {
    const auto [entry, isNew] = ids_.try_emplace(spec.get(), static_cast<GroupId>(groups_.size()));
    if (isNew)
        groups_.push_back({spec, std::pmr::vector<Group::Place>(&arena_)});
    return entry->second;
}

void PodIndex::count(GroupId id, NodeIndex node, std::int32_t change) {
    running_ += change;
    auto& places = groups_[id].places;
    const auto place = places.empty() || places.back().node < node
                           ? places.end()
                           : std::ranges::lower_bound(places, node, {}, &Group::Place::node);
    if (place == places.end() || place->node != node) {
        places.insert(place, {node, change});
        return;
    }
    place->count += change;
    if (place->count == 0)
        places.erase(place);
}

void PodIndex::replace(NodeIndex index, const Node& node, std::vector<PodMove>& moves) {
    const auto note = [&](GroupId id, std::int32_t change) {
        count(id, index, change);
        moves.push_back({index, change, groups_[id].spec.get()});
    };
    // Pods keep their order and new ones come last, so one walk finds the difference.
    std::vector<GroupId>& held = onNode_[index];
    std::size_t kept = 0;
    for (const GroupId id : held) {
        if (kept < node.residents.size() && node.residents[kept].pod.spec == groups_[id].spec)
            held[kept++] = id;
        else
            note(id, -1);
    }
    held.resize(kept);
    for (const Resident& resident : std::span(node.residents).subspan(kept))
        note(held.emplace_back(groupOf(resident.pod.spec)), 1);
}

const PodIndex::ByValue<PodIndex::GroupId>& PodIndex::groupsByValueOf(Symbol key) {
    LabelIndex& index = labels_[key];
    for (; index.indexed < groups_.size(); ++index.indexed)
        if (const Symbol* value = groups_[index.indexed].spec->labels.find(key))
            index.groups[*value].push_back(index.indexed);
    return index.groups;
}

void PodIndex::visitCandidates(const Selector& selector, const std::function<void(const Group&)>& visit) {
    std::optional<std::vector<GroupId>> fewest;
    for (const Requirement& requirement : selector.requirements) {
        if (!demandsValue(requirement))
            continue;
        const ByValue<GroupId>& byValue = groupsByValueOf(requirement.key);
        std::vector<GroupId> ids;
        for (const Symbol value : distinctValues(requirement))
            std::ranges::copy(listedUnder(byValue, value), std::back_inserter(ids));
        if (!fewest || ids.size() < fewest->size())
            fewest = std::move(ids);
    }
    if (fewest)
        for (const GroupId id : *fewest)
            visit(groups_[id]);
    else
        std::ranges::for_each(groups_, visit);
}

void PodIndex::indexTerms() {
    for (; termsIndexed_ < groups_.size(); ++termsIndexed_) {
        for (const HeldTerm& held : termsOf(*groups_[termsIndexed_].spec)) {
            if (!held.term->selector)
                continue;
            const std::vector<Requirement>& requirements = held.term->selector->requirements;
            for (const Requirement& requirement : requirements)
                termKeys_.insert(requirement.key);
            const auto demand = std::ranges::find_if(requirements, demandsValue);
            if (demand == requirements.end())
                otherTerms_.emplace_back(termsIndexed_, held);
            else
                for (const Symbol value : distinctValues(*demand))
                    termsByLabel_[demand->key][value].emplace_back(termsIndexed_, held);
        }
    }
}

void PodIndex::visitTerms(const Labels& labels, const std::function<void(const Group&, const HeldTerm&)>& visit) {
    indexTerms();
    for (const auto& [key, value] : labels)
        if (const auto byValue = termsByLabel_.find(key); byValue != termsByLabel_.end())
            for (const auto& [id, held] : listedUnder(byValue->second, value))
                visit(groups_[id], held);
    for (const auto& [id, held] : otherTerms_)
        visit(groups_[id], held);
}

bool PodIndex::termsRead(Symbol labelKey) {
    indexTerms();
    return termKeys_.contains(labelKey);
}

} // namespace numascape::scheduling
