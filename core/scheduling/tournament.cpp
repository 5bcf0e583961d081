#include "core/scheduling/tournament.h"

#include <bit>

namespace numascape::scheduling {

Tournament::Seat Tournament::add(NodeIndex node, Lead own) {
    const auto seat = static_cast<Seat>(members_.size());
    members_.push_back(node);
    leaves_.push_back(own);
    if (leaves_.size() > matches_.size())
        matches_.clear();
    else
        replay(seat);
    return seat;
}

void Tournament::change(Seat seat, Lead own) {
    leaves_[seat] = own;
    replay(seat);
}

void Tournament::remove(Seat seat) {
    members_[seat] = members_.back();
    leaves_[seat] = leaves_.back();
    members_.pop_back();
    leaves_.pop_back();
    replay(seat);
    replay(static_cast<Seat>(members_.size()));
}

Tournament::Lead Tournament::at(std::size_t position) const {
    if (position < matches_.size())
        return matches_[position];
    const std::size_t seat = position - matches_.size();
    return seat < leaves_.size() ? leaves_[seat] : Lead{};
}

void Tournament::replay(Seat seat) {
    if (matches_.empty())
        return;
    for (std::size_t match = (matches_.size() + seat) / 2; match > 0; match /= 2) {
        const Lead winner = Lead::of(at(2 * match), at(2 * match + 1));
        if (matches_[match] == winner)
            return;
        matches_[match] = winner;
    }
}

Tournament::Lead Tournament::lead() {
    if (matches_.empty()) {
        matches_.resize(std::bit_ceil(leaves_.size()));
        for (std::size_t match = matches_.size() - 1; match > 0; --match)
            matches_[match] = Lead::of(at(2 * match), at(2 * match + 1));
    }
    return at(1);
}

NodeIndex Tournament::tied(std::uint32_t number) const {
    const std::int64_t top = at(1).total;
    std::size_t position = 1;
    while (position < matches_.size()) {
        position *= 2;
        const Lead left = at(position);
        const std::uint32_t onLeft = left.total == top ? left.ties : 0;
        if (number >= onLeft) {
            number -= onLeft;
            ++position;
        }
    }
    return at(position).first;
}

} // namespace numascape::scheduling
