#include "core/scheduling/dry_run.h"

#include "core/model/ranges.h"

#include <algorithm>

namespace numascape::scheduling {
namespace {

bool holdsRoomAgainst(const Pod& nominee, const Pod& pod) {
    return nominee.key != pod.key && nominee.spec->priority >= pod.spec->priority;
}

class NomineeFilter final : public Filter {
public:
    NomineeFilter(const Profile& profile, const Pod& pod, Snapshot& snapshot) : run_(profile, pod, snapshot) {}

    Scope scope() const override { return run_.readsOtherNodes() ? Scope::Cluster : Scope::Node; }
    void appendEquivalenceKey(NodeIndex node, std::vector<std::int64_t>& key) const override {
        key.push_back(run_.nomineesOn(node).empty() ? -1 : std::int64_t{node});
    }
    bool appendBasis(Basis& /*basis*/) const override { return false; }
    bool update(const PodMove& move) override { return run_.update(move); }

    FailureCode check(NodeIndex node, Section* notes) override {
        const std::span<const Pod> nominees = run_.nomineesOn(node);
        if (nominees.empty())
            return noFailure;
        Section found;
        const bool passes = DryRun::Trial(run_, node).passes(nullptr, notes ? &found : nullptr);
        if (notes) {
            std::vector<Phrase> names = mapped<Phrase>(nominees, &Pod::shortName);
            if (!passes)
                std::ranges::move(found.lines, std::back_inserter(notes->lines));
            addNote(
                *notes,
                phrase(
                    "scheduler",
                    "%1 {is|are} nominated to this node and {waits|wait} for room, so {it counts|they count} as running here.",
                    nullptr, std::ssize(names))
                    .with(listOf(names)),
                passes ? Tone::Muted : Tone::Bad);
        }
        return passes ? noFailure : FailureCode{1} + node;
    }
    Rejection rejection(FailureCode /*failure*/, NodeIndex node) override {
        Rejection why;
        DryRun::Trial(run_, node).passes(&why);
        return why;
    }

private:
    DryRun run_;
};

} // namespace

DryRun::DryRun(const Profile& profile, const Pod& pod, Snapshot& snapshot) : snapshot_(snapshot) {
    for (const Profile::FilterStage& stage : profile.filters)
        if (auto rule = stage.make(pod, snapshot))
            filters_.emplace_back(std::move(rule), &stage);
    for (const Pod& nominee : snapshot.nominees())
        if (const auto node = snapshot.indexOf(nominee.nominatedNode()); node && holdsRoomAgainst(nominee, pod))
            nominees_[*node].push_back(nominee);
}

bool DryRun::readsOtherNodes() const {
    return std::ranges::any_of(filters_, [](const auto& filter) { return filter.first->scope() == Scope::Cluster; });
}

bool DryRun::update(const PodMove& move) {
    return std::ranges::all_of(filters_, [&](const auto& filter) { return filter.first->update(move); });
}

std::span<const Pod> DryRun::nomineesOn(NodeIndex node) const {
    const auto found = nominees_.find(node);
    return found == nominees_.end() ? std::span<const Pod>() : found->second;
}

DryRun::Trial::Trial(DryRun& run, NodeIndex node)
    : run_(run), index_(node), real_(run.snapshot_.nodes()[node]), edited_(std::make_shared<Node>(*real_)) {}

DryRun::Trial::~Trial() {
    for (PodMove move : supposed_) {
        move.count = -move.count;
        for (const auto& [filter, stage] : run_.filters_)
            filter->suppose(move);
    }
    run_.snapshot_.replace(index_, real_, run_.ignoredMoves_);
    run_.ignoredMoves_.clear();
}

void DryRun::Trial::suppose(const PodSpec& spec, std::int32_t count) {
    const PodMove& move = supposed_.emplace_back(PodMove{index_, count, &spec});
    for (const auto& [filter, stage] : run_.filters_)
        filter->suppose(move);
}

void DryRun::Trial::takeOffBelow(std::int32_t priority) {
    edited_->takeResidentsOf({});
    for (const Resident& resident : real_->residents)
        if (resident.pod.spec->priority < priority)
            suppose(*resident.pod.spec, -1);
        else
            edited_->add(resident);
    // The scheduler does not foresee that its victims give up their devices.
    edited_->claims = real_->claims;
}

void DryRun::Trial::add(const Resident& resident) {
    requestedBefore_.push_back(edited_->requested);
    edited_->add(resident);
    suppose(*resident.pod.spec, 1);
}

void DryRun::Trial::takeBack() {
    const PodSpec& spec = *edited_->residents.back().pod.spec;
    suppose(spec, -1);
    edited_->withPodRequests -= spec.podRequests.empty() ? 0 : 1;
    edited_->residents.pop_back();
    edited_->requested = std::move(requestedBefore_.back());
    requestedBefore_.pop_back();
}

bool DryRun::Trial::passes(Rejection* why, Section* notes) {
    const std::span<const Pod> nominees = run_.nomineesOn(index_);
    for (const Pod& nominee : nominees)
        add({nominee});
    const bool besideThem = nominees.empty() || passesAsItIs(why, notes);
    for (std::size_t left = nominees.size(); left > 0; --left)
        takeBack();
    // They may never come, so no affinity can rest on them.
    return besideThem && passesAsItIs(why, notes);
}

bool DryRun::Trial::passesAsItIs(Rejection* why, Section* notes) {
    run_.snapshot_.replace(index_, edited_, run_.ignoredMoves_);
    if (notes)
        notes->lines.clear();
    for (const auto& [filter, stage] : run_.filters_) {
        const FailureCode failure = filter->check(index_, notes);
        if (failure == noFailure)
            continue;
        if (why) {
            *why = filter->rejection(failure, index_);
            why->plugin = stage->plugin;
        }
        return false;
    }
    return true;
}

const Profile::FilterStage& nomineeStage() {
    static const Profile::FilterStage stage{.title = phrase("scheduler", "With nominated pods")};
    return stage;
}

std::unique_ptr<Filter> makeNomineeFilter(const Profile& profile, const Pod& pod, Snapshot& snapshot) {
    const auto holdsRoom = [&](const Pod& nominee) { return holdsRoomAgainst(nominee, pod); };
    if (!profile.honoursNominations || std::ranges::none_of(snapshot.nominees(), holdsRoom))
        return nullptr;
    return std::make_unique<NomineeFilter>(profile, pod, snapshot);
}

} // namespace numascape::scheduling
