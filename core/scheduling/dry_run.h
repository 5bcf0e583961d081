#pragma once

#include "core/scheduling/plugin.h"

namespace numascape::scheduling {

/// One pod's filters, to be asked about a node as it would be with other pods on it.
class DryRun {
public:
    /// Edits one node of the snapshot, and puts it back as it was when it ends. Only one may exist at a time.
    class Trial {
    public:
        Trial(DryRun& run, NodeIndex node);
        Trial(const Trial&) = delete;
        ~Trial();

        void takeOffBelow(std::int32_t priority);
        void add(const Resident& resident);
        /// Undoes the last `add`.
        void takeBack();
        /// Filters the node with the pods that are nominated to it, and then without them. `why` is filled in if it
        /// fails.
        bool passes(Rejection* why = nullptr, Section* notes = nullptr);

    private:
        void suppose(const PodSpec& spec, std::int32_t count);
        bool passesAsItIs(Rejection* why, Section* notes);

        DryRun& run_;
        NodeIndex index_;
        NodePtr real_;
        std::shared_ptr<Node> edited_;
        std::vector<PodMove> supposed_;
        std::vector<Resources> requestedBefore_; ///< For each `add`.
    };

    /// All three must outlive it.
    DryRun(const Profile& profile, const Pod& pod, Snapshot& snapshot);

    /// Whether the answer for a node depends on pods elsewhere.
    bool readsOtherNodes() const;
    /// As `Rule::update`, for real moves.
    bool update(const PodMove& move);
    /// The other pods that are nominated to the node, and that hold their room against this one.
    std::span<const Pod> nomineesOn(NodeIndex node) const;

private:
    Snapshot& snapshot_;
    std::vector<std::pair<std::unique_ptr<Filter>, const Profile::FilterStage*>> filters_;
    std::unordered_map<NodeIndex, std::vector<Pod>> nominees_;
    std::vector<PodMove> ignoredMoves_; ///< Scratch space, kept to save allocations.
};

/// The stage that keeps room for nominated pods. Its `make` is null, since its filter needs the whole profile.
const Profile::FilterStage& nomineeStage();
/// Null unless some nominated pod holds room against this one.
std::unique_ptr<Filter> makeNomineeFilter(const Profile& profile, const Pod& pod, Snapshot& snapshot);

} // namespace numascape::scheduling
