#include "core/planning/pending_queue.h"

#include <algorithm>

namespace numascape {

const Pod* PendingQueue::find(Symbol key) {
    const std::optional<std::size_t> position = positionOf(key);
    return position ? &pods()[*position] : nullptr;
}

void PendingQueue::push(Pod pod) {
    if (!pod.nominatedNode().empty())
        nominees_.reset();
    if (positions_)
        (*positions_)[pod.key] = pods().size();
    edit().push_back(std::move(pod));
}

void PendingQueue::replace(Symbol key, Pod pod) {
    const std::size_t position = positionOf(key).value();
    if (!pods()[position].nominatedNode().empty() || (pod.spec && !pod.nominatedNode().empty()))
        nominees_.reset();
    if (positions_) {
        positions_->erase(key);
        if (pod.spec)
            (*positions_)[pod.key] = position;
    }
    edit()[position] = std::move(pod);
}

const PendingQueue::List& PendingQueue::publish() {
    if (edited_) {
        std::erase_if(*edited_, [](const Pod& pod) { return !pod.spec; });
        std::optional<std::vector<Pod>> known = std::move(nominees_);
        *this = PendingQueue(std::make_shared<const std::vector<Pod>>(*std::move(edited_)));
        nominees_ = std::move(known);
    }
    return published_;
}

const std::vector<Pod>& PendingQueue::nominees() {
    if (!nominees_)
        nominees_ = nomineesAmong(pods());
    return *nominees_;
}

void PendingQueue::reset(const List& list) {
    if (edited_ || published_ != list)
        *this = PendingQueue(list);
}

std::vector<Pod>& PendingQueue::edit() {
    if (!edited_)
        edited_ = *published_;
    return *edited_;
}

std::optional<std::size_t> PendingQueue::positionOf(Symbol key) {
    const std::vector<Pod>& all = pods();
    if (!positions_ && ++searches_ > searchesBeforeIndex) {
        positions_.emplace(all.size());
        for (std::size_t position = 0; position < all.size(); ++position)
            if (all[position].spec)
                positions_->emplace(all[position].key, position);
    }
    if (positions_) {
        const auto found = positions_->find(key);
        return found == positions_->end() ? std::nullopt : std::optional(found->second);
    }
    const auto found = std::ranges::find_if(all, [key](const Pod& pod) { return pod.key == key && pod.spec; });
    return found == all.end() ? std::nullopt : std::optional<std::size_t>(found - all.begin());
}

} // namespace numascape
