#pragma once

#include "core/scheduling/ranking.h"

#include <map>
#include <optional>
#include <span>
#include <utility>

/// The API server's checks of one pod's amounts.
namespace numascape::scheduling {

/// The entries whose key, "namespace/name", is in the namespace.
template <typename Content>
auto entriesIn(const std::map<Symbol, Content>& entries, Symbol namespaceName) {
    std::vector<std::pair<Symbol, const Content*>> found;
    if (entries.empty())
        return found;
    const std::string prefix = namespaceName.str() + '/';
    for (auto entry = entries.lower_bound(Symbol(prefix));
         entry != entries.end() && entry->first.str().starts_with(prefix); ++entry)
        found.emplace_back(Symbol(entry->first.str().substr(prefix.size())), &entry->second);
    return found;
}

/// A LimitRange of the pod's namespace, with its name.
using NamedRange = std::pair<Symbol, const LimitRange*>;

/// A pod that was made in the window, or after one that is older than the ranges, has not had their defaults yet.
PodSpecPtr withDefaultsOf(std::span<const NamedRange> ranges, const PodSpecPtr& spec);
std::optional<Forbidden> findRequestAboveLimit(const PodSpec& spec, std::span<const NamedRange> ranges);
std::optional<Forbidden> findOutOfBounds(const PodSpec& spec, std::span<const NamedRange> ranges);

/// For people: as CPUs, bytes or a count.
Phrase amountOf(Symbol resourceName, Quantity amount);

} // namespace numascape::scheduling
