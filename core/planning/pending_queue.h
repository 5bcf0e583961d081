#pragma once

#include "core/model/pod.h"

#include <optional>
#include <unordered_map>

namespace numascape {

/// The pending pods in order of arrival. It copies the list that it was given only when that first changes.
class PendingQueue {
public:
    using List = std::shared_ptr<const std::vector<Pod>>;

    explicit PendingQueue(List pods) : published_(std::move(pods)) {}

    /// Null if no such pod is pending. The pointer lasts until the next change.
    const Pod* find(Symbol key);
    void push(Pod pod);
    /// These two are for a pod that is pending. `replace` keeps its place in the queue.
    void replace(Symbol key, Pod pod);
    void erase(Symbol key) { replace(key, {}); }
    const List& publish();
    /// The pods that are nominated to a node. The reference lasts until the next change.
    const std::vector<Pod>& nominees();
    /// Starts again from that list. It costs nothing if the queue has not changed since it published the list.
    void reset(const List& list);

private:
    const std::vector<Pod>& pods() const { return edited_ ? *edited_ : *published_; }
    std::vector<Pod>& edit();
    std::optional<std::size_t> positionOf(Symbol key);

    List published_;
    std::optional<std::vector<Pod>> edited_; ///< An erased pod leaves an empty entry, so that positions last.
    std::optional<std::unordered_map<Symbol, std::size_t>> positions_;
    std::optional<std::vector<Pod>> nominees_;
    int searches_ = 0;
};

/// Building an index of pods costs about as much as this many searches without one.
inline constexpr int searchesBeforeIndex = 24;

} // namespace numascape
