#include "core/scheduling/shortlist.h"

#include "core/scheduling/replicas.h"

#include <numeric>

namespace numascape::scheduling {
namespace {

/// Beyond so many nodes, starting afresh is as quick.
std::size_t worthJudgingAgain(std::size_t nodes) {
    return nodes / 4 + 64;
}

} // namespace

std::optional<Basis> basisOf(const Cycle& cycle) {
    Basis basis;
    const auto append = [&](const Rule& rule, const void* stage) {
        if (rule.scope() == Scope::None)
            return true;
        basis.sources.push_back(stage);
        return rule.appendBasis(basis);
    };
    if (std::ranges::all_of(cycle.filters(), [&](const auto& each) { return append(*each.rule, each.stage); }) &&
        std::ranges::all_of(cycle.scorers(), [&](const auto& each) { return append(*each.rule, each.column); }))
        return basis;
    return std::nullopt;
}

Shortlist::Shortlist(std::unique_ptr<Cycle> cycle, NodeIndex nodes, bool forRetries)
    : cycle_(std::move(cycle)), places_(nodes), forRetries_(forRetries) {
    sortRules();
    for (NodeIndex node = 0; node < nodes; ++node)
        judge(node);
}

void Shortlist::sortRules() {
    nodeFilters_.clear();
    clusterFilters_.clear();
    nodeScorers_.clear();
    relativeScorers_.clear();
    for (const Cycle::ActiveFilter& filter : cycle_->filters())
        if (const Scope scope = filter.rule->scope(); scope != Scope::None)
            (scope == Scope::Cluster ? clusterFilters_ : nodeFilters_).push_back(filter.rule.get());
    for (const Cycle::ActiveScorer& scorer : cycle_->scorers())
        if (const Scope scope = scorer.rule->scope(); scope != Scope::None)
            (scope == Scope::Node ? nodeScorers_ : relativeScorers_).push_back(&scorer);
}

bool Shortlist::switchTo(std::unique_ptr<Cycle>& cycle, const Basis& basis) {
    if (forRetries_ || !askAlikeOfNodes(*spec(), *cycle->pod().spec))
        return false;
    const std::optional<Basis> own = basisOf(*cycle_);
    if (!own || own->sources != basis.sources ||
        own->marked.size() + basis.marked.size() > worthJudgingAgain(places_.size()))
        return false;
    cycle_ = std::move(cycle);
    sortRules();
    // The new rules have counted the moves that the old ones had yet to follow.
    moves_.clear();
    changed_.insert(changed_.end(), own->marked.begin(), own->marked.end());
    changed_.insert(changed_.end(), basis.marked.begin(), basis.marked.end());
    return catchUp();
}

bool Shortlist::needsTwin() {
    if (flips_ <= 2 * places_.size())
        return false;
    flips_ = 0;
    return true;
}

bool Shortlist::note(NodeIndex node, std::span<const PodMove> moves) {
    changed_.push_back(node);
    moves_.insert(moves_.end(), moves.begin(), moves.end());
    return changed_.size() < worthJudgingAgain(places_.size());
}

bool Shortlist::catchUp() {
    if (!cycle_->update(moves_))
        return false;
    std::ranges::sort(changed_);
    changed_.erase(std::ranges::unique(changed_).begin(), changed_.end());
    for (const NodeIndex node : changed_)
        judge(node);
    moves_.clear();
    changed_.clear();
    return true;
}

void Shortlist::judge(NodeIndex node) {
    if (!passesAll(nodeFilters_, node)) {
        unseat(node);
        return;
    }
    Tournament::Lead own;
    if (!excluded_.contains(node))
        own = {.total = totalOf(nodeScorers_, node), .ties = 1, .first = node};
    Tournament& tournament = tournamentOf(node);
    if (places_[node].tournament == &tournament) {
        tournament.change(places_[node].seat, own);
    } else {
        unseat(node);
        places_[node] = {&tournament, tournament.add(node, own)};
    }
}

void Shortlist::unseat(NodeIndex node) {
    const Place place = places_[node];
    if (!place.tournament)
        return;
    places_[place.tournament->members().back()].seat = place.seat;
    place.tournament->remove(place.seat);
    places_[node] = {};
}

Tournament& Shortlist::tournamentOf(NodeIndex node) {
    key_.clear();
    for (const Filter* filter : clusterFilters_)
        filter->appendEquivalenceKey(node, key_);
    for (const Cycle::ActiveScorer* scorer : relativeScorers_) {
        if (scorer->rule->scope() == Scope::Cluster)
            scorer->rule->appendEquivalenceKey(node, key_);
        else
            key_.push_back(scorer->rule->score(node, nullptr));
    }
    return tournaments_[key_];
}

void Shortlist::gatherContenders() {
    contenders_.clear();
    groups_.clear();
    leads_.clear();
    std::erase_if(tournaments_, [](const auto& entry) { return entry.second.members().empty(); });
    for (auto& [key, tournament] : tournaments_) {
        const std::vector<NodeIndex>& members = tournament.members();
        if (!passesAll(clusterFilters_, members.front()))
            continue;
        contenders_.push_back(&tournament);
        groups_.push_back({members.front(), static_cast<std::uint32_t>(members.size())});
        leads_.push_back(tournament.lead());
    }
}

std::optional<NodeIndex> Shortlist::choose(const Scheduler::Choice& choice) {
    for (const NodeIndex node : excluded_.follow(choice.excluded, static_cast<NodeIndex>(places_.size()))) {
        judge(node);
        ++flips_;
    }
    gatherContenders();
    for (const Cycle::ActiveScorer* scorer : relativeScorers_) {
        if (scorer->rule->skips())
            continue;
        scoreFeasible(*scorer->rule, groups_, scores_);
        for (std::size_t i = 0; i < leads_.size(); ++i)
            if (leads_[i].ties > 0)
                leads_[i].total += contribution(scores_[i], *scorer->column);
    }
    const auto best = std::accumulate(leads_.begin(), leads_.end(), Tournament::Lead{}, Tournament::Lead::of);
    if (best.ties == 0)
        return std::nullopt;
    return choice.dice ? draw(best, *choice.dice) : best.first;
}

NodeIndex Shortlist::draw(const Tournament::Lead& best, std::mt19937_64& dice) const {
    auto number = static_cast<std::uint32_t>(dice() % best.ties);
    for (std::size_t i = 0;; ++i) {
        if (leads_[i].total != best.total)
            continue;
        if (number < leads_[i].ties)
            return contenders_[i]->tied(number);
        number -= leads_[i].ties;
    }
}

} // namespace numascape::scheduling
