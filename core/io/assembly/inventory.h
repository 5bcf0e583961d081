#pragma once

#include "core/io/assembly/tally.h"
#include "core/io/load.h"
#include "core/io/objects/object.h"

#include <typeindex>
#include <unordered_map>

namespace numascape::io {

template <typename Content>
struct Entry {
    Origin origin;
    Content content;
};

struct WorkloadPlace {
    std::size_t podsBefore = 0;
    std::size_t workloadsBefore = 0;
};

/// An ending pod that was made pending.
struct Restart {
    Symbol pod;
    Symbol node;
    bool isSure = false; ///< Its StatefulSet was read.
};

/// The objects of an input by kind, in their order, each once.
class Inventory {
public:
    /// Notes and mistakes go to `loaded`, as does an object that was there before with other content.
    void add(Object object, Loaded& loaded);
    /// Reads the workloads of other controllers. Call it last, since any file may describe their kinds.
    void readOtherWorkloads(SpecPool& specs, Loaded& loaded);
    /// A StatefulSet's ending pod comes back under the same name, so a dump cannot hold its replacement. This makes it
    /// that replacement, which is pending.
    void restartEndingPods(SpecPool& specs, Loaded& loaded);

    template <typename Content>
    const std::vector<Entry<Content>>& all() const {
        return std::get<std::vector<Entry<Content>>>(entries_);
    }
    /// How many objects there are of these kinds together.
    template <typename... Contents>
    std::int64_t count() const {
        return (std::ssize(all<Contents>()) + ...);
    }
    /// Null if there is none.
    template <typename Content>
    const Entry<Content>* find(Symbol name) const {
        const auto found = positions_.find({typeid(Content), {}, name});
        return found == positions_.end() ? nullptr : &all<Content>()[found->second];
    }

    std::size_t size() const { return positions_.size(); }
    /// The stored workload whose place this manifest has taken; null if there is none.
    const WorkloadObject* storedTwinOf(const Entry<WorkloadObject>& manifest) const;
    /// For each workload, where it came in the input.
    const std::vector<WorkloadPlace>& workloadPlaces() const { return workloadPlaces_; }
    /// How many objects of each kind were not read; those that hold a pod template are in `skippedWorkloads`.
    const std::map<Symbol, std::int64_t>& skipped() const { return skipped_; }
    const std::vector<Origin>& skippedWorkloads() const { return skippedWorkloads_; }
    /// Whether the StatefulSet of this pod has a replica of its ordinal; nothing if that set is not in the input.
    std::optional<bool> isWantedByItsSet(const Pod& pod) const;
    const std::vector<Restart>& restarted() const { return restarted_; }
    /// The objects that two files of one bundle state differently; the first counts.
    const Tally& repeated() const { return repeated_; }
    /// The objects of a saved scenario's history, by the number of their moment.
    const std::map<int, std::vector<Object>>& history() const { return history_; }

private:
    template <typename... Contents>
    using Lists = std::tuple<std::vector<Entry<Contents>>...>;

    struct Key {
        std::type_index type;
        Symbol kind;
        Symbol name;
        bool operator==(const Key&) const = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const { return key.name.id() + (std::size_t{key.kind.id()} << 20); }
    };

    template <typename Content>
    void keep(const Origin& origin, Content content, Loaded& loaded);
    /// Of a manifest and its stored twin, keeps what applying the manifest would leave.
    template <typename Content>
    void reconcile(Entry<Content>& kept, Entry<Content> other);

    OverKinds<Lists> entries_;
    std::unordered_map<Key, std::size_t, KeyHash> positions_;
    std::vector<WorkloadPlace> workloadPlaces_;
    std::size_t workloadsMet_ = 0;
    std::map<std::pair<Symbol, Symbol>, WorkloadObject> storedTwins_; ///< By kind and name.
    std::vector<std::pair<Entry<std::shared_ptr<const Value>>, WorkloadPlace>> otherWorkloads_;
    std::map<Symbol, std::int64_t> skipped_;
    std::vector<Origin> skippedWorkloads_;
    std::vector<Restart> restarted_;
    Tally repeated_;
    std::map<int, std::vector<Object>> history_;
};

template <typename Content>
void addByName(const Inventory& inventory, std::map<Symbol, Content>& entries) {
    for (const auto& [origin, content] : inventory.all<Content>())
        entries[origin.name] = content;
}

} // namespace numascape::io
