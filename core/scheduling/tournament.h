#pragma once

#include "core/model/cluster.h"

namespace numascape::scheduling {

/// A tournament tree over some nodes and their totals: it finds the best of them after a change in logarithmic time.
class Tournament {
public:
    /// The highest total of some nodes. The default stands for no node, or one that may not win.
    struct Lead {
        std::int64_t total = INT64_MIN;
        std::uint32_t ties = 0;
        NodeIndex first = UINT32_MAX;

        bool operator==(const Lead&) const = default;
        static Lead of(const Lead& left, const Lead& right) {
            if (left.total != right.total)
                return left.total > right.total ? left : right;
            return {left.total, left.ties + right.ties, std::min(left.first, right.first)};
        }
    };
    using Seat = std::uint32_t;

    /// By seat.
    const std::vector<NodeIndex>& members() const { return members_; }
    Seat add(NodeIndex node, Lead own);
    void change(Seat seat, Lead own);
    /// The last member moves into the seat.
    void remove(Seat seat);

    Lead lead();
    /// One of the nodes that tie in `lead()`, counted from 0.
    NodeIndex tied(std::uint32_t number) const;

private:
    Lead at(std::size_t position) const;
    void replay(Seat seat);

    std::vector<NodeIndex> members_;
    std::vector<Lead> leaves_;
    /// A binary tree with its root at 1, which goes on into the leaves. It is rebuilt once they outnumber it.
    std::vector<Lead> matches_;
};

} // namespace numascape::scheduling
