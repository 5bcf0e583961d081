#include "core/scheduling/sweep.h"

#include <algorithm>

namespace numascape::scheduling {
namespace {

/// It makes a total negative without striking it out, since an excluded node still counts among the feasible.
constexpr std::int64_t passedOver = std::int64_t{1} << 54;

} // namespace

bool Sweep::start(std::unique_ptr<Cycle>& cycle, Snapshot& snapshot) {
    stop();
    if (!sortRules(*cycle))
        return false;
    classes_ = snapshot.classes(likeness_.traits);
    if (classes_->size() > snapshot.size() / 4 + 64)
        return false;
    totals_.resize(snapshot.size());
    if (!fillTotals())
        return false;
    cycle_ = std::move(cycle);
    standings_.assign(classes_->blocks(), std::nullopt);
    marked_.clear();
    isMarked_.assign(snapshot.size(), false);
    excluded_.clear();
    changed_.clear();
    moves_.clear();
    takeOutMarked();
    return true;
}

bool Sweep::sortRules(const Cycle& cycle) {
    nodeFilters_.clear();
    classFilters_.clear();
    nodeScorers_.clear();
    classScorers_.clear();
    likeness_.clear();
    key_.clear();
    const auto sort = [&](const Rule& rule, const void* stage, auto item, auto& byClass, auto& byNode) {
        const Scope scope = rule.scope();
        if (scope == Scope::None)
            return true;
        if (rule.appendLikeness(likeness_)) {
            byClass.push_back(item);
            return true;
        }
        byNode.push_back(item);
        if (scope != Scope::Node || !rule.appendInputs(key_))
            return false;
        key_.insert(key_.end(), {std::ssize(key_), reinterpret_cast<std::intptr_t>(stage)});
        return true;
    };
    for (const Cycle::ActiveFilter& each : cycle.filters())
        if (!sort(*each.rule, each.stage, each.rule.get(), classFilters_, nodeFilters_))
            return false;
    for (const Cycle::ActiveScorer& each : cycle.scorers())
        if (!sort(*each.rule, each.column, &each, classScorers_, nodeScorers_))
            return false;
    return true;
}

bool Sweep::fillTotals() {
    KeptTotals::Entry* kept = kept_.find(key_);
    if (!kept || kept->totals.empty()) {
        if (!passOverAll())
            return false;
        if (kept) {
            kept->totals = totals_;
            kept->changed.clear();
        }
        return true;
    }
    for (const NodeIndex node : kept->changed)
        kept->totals[node] = totalOn(node);
    kept->changed.clear();
    totals_ = kept->totals;
    return true;
}

std::int64_t Sweep::totalOn(NodeIndex node) const {
    return passesAll(nodeFilters_, node) ? totalOf(nodeScorers_, node) : struckOut;
}

bool Sweep::passOverAll() {
    for (std::size_t first = 0; first < totals_.size(); first += Stripe::longest) {
        const Stripe stripe{static_cast<NodeIndex>(first),
                            std::span(totals_).subspan(first, std::min(Stripe::longest, totals_.size() - first))};
        std::ranges::fill(stripe.totals, 0);
        const auto strikes = [&](const Filter* filter) { return filter->strike(stripe); };
        const auto adds = [&](const Cycle::ActiveScorer* scorer) {
            return scorer->rule->addScores(stripe, static_cast<std::uint32_t>(scorer->column->weight));
        };
        if (!std::ranges::all_of(nodeFilters_, strikes) || !std::ranges::all_of(nodeScorers_, adds))
            return false;
    }
    return true;
}

void Sweep::takeOutMarked() {
    for (const NodeIndex node : likeness_.marked) {
        if (isMarked_[node])
            continue;
        isMarked_[node] = true;
        marked_.push_back(node);
        add(node, struckOut);
    }
}

void Sweep::add(NodeIndex node, std::int64_t amount) {
    totals_[node] += amount;
    standings_[classes_->blockOf(node)].reset();
}

void Sweep::note(NodeIndex node, std::span<const PodMove> moves) {
    kept_.note(node);
    if (!cycle_)
        return;
    changed_.push_back(node);
    moves_.insert(moves_.end(), moves.begin(), moves.end());
    if (changed_.size() > totals_.size() / 16 + 16)
        stop();
}

bool Sweep::catchUp() {
    if (!moves_.empty()) {
        likeness_.clear();
        const auto tells = [&](const Rule& rule) { return rule.appendLikeness(likeness_); };
        if (!cycle_->update(moves_) ||
            !std::ranges::all_of(classFilters_, [&](const Filter* filter) { return tells(*filter); }) ||
            !std::ranges::all_of(classScorers_, [&](const Cycle::ActiveScorer* each) { return tells(*each->rule); }))
            return false;
        takeOutMarked();
    }
    for (const NodeIndex node : changed_)
        judge(node);
    moves_.clear();
    changed_.clear();
    return true;
}

void Sweep::judge(NodeIndex node) {
    totals_[node] = totalOn(node);
    add(node, (isMarked_[node] ? struckOut : 0) - (excluded_.contains(node) ? passedOver : 0));
}

Standing Sweep::standingOfClass(NodeClasses::Id id) {
    Standing all;
    for (NodeClasses::Id block = classes_->firstBlockOf(id); block < classes_->firstBlockOf(id + 1); ++block) {
        std::optional<Standing>& standing = standings_[block];
        if (!standing)
            standing = nodeLoops().standingOf(totals_.data(), classes_->inBlock(block));
        all = {std::max(all.best, standing->best), all.feasible + standing->feasible};
    }
    return all;
}

void Sweep::gatherContenders() {
    contenders_.clear();
    groups_.clear();
    for (NodeClasses::Id id = 0; id < classes_->size(); ++id) {
        const std::span<const NodeIndex> members = classes_->membersOf(id);
        const auto sample = std::ranges::find_if(members, [&](NodeIndex node) { return !isMarked_[node]; });
        if (sample == members.end() || !passesAll(classFilters_, *sample))
            continue;
        if (const Standing standing = standingOfClass(id); standing.feasible > 0) {
            contenders_.push_back({id, standing.best, standing.best});
            groups_.push_back({*sample, standing.feasible});
        }
    }
    for (const NodeIndex node : marked_) {
        if (const std::int64_t own = totals_[node] - struckOut; !isStruckOut(own) && passesAll(classFilters_, node)) {
            contenders_.push_back({std::nullopt, own, own});
            groups_.push_back({node, 1});
        }
    }
}

void Sweep::collectTies(std::size_t contender, bool onlyFirst) {
    const auto& [id, best, total] = contenders_[contender];
    if (!id) {
        ties_.push_back(groups_[contender].node);
        return;
    }
    for (NodeClasses::Id block = classes_->firstBlockOf(*id); block < classes_->firstBlockOf(*id + 1); ++block) {
        if (standings_[block].value().best != best)
            continue;
        for (const NodeIndex node : classes_->inBlock(block)) {
            if (totals_[node] != best)
                continue;
            ties_.push_back(node);
            if (onlyFirst)
                return;
        }
    }
}

std::optional<NodeIndex> Sweep::choose(const Scheduler::Choice& choice) {
    for (const NodeIndex node : excluded_.follow(choice.excluded, static_cast<NodeIndex>(totals_.size())))
        add(node, excluded_.contains(node) ? -passedOver : passedOver);
    gatherContenders();
    for (const Cycle::ActiveScorer* scorer : classScorers_) {
        if (scorer->rule->skips())
            continue;
        scoreFeasible(*scorer->rule, groups_, scores_);
        for (std::size_t i = 0; i < contenders_.size(); ++i)
            contenders_[i].total += contribution(scores_[i], *scorer->column);
    }

    std::int64_t top = INT64_MIN;
    for (const Contender& each : contenders_)
        top = each.best >= 0 ? std::max(top, each.total) : top;
    ties_.clear();
    for (std::size_t i = 0; i < contenders_.size(); ++i)
        if (contenders_[i].best >= 0 && contenders_[i].total == top)
            collectTies(i, !choice.dice);
    if (ties_.empty())
        return std::nullopt;
    return choice.dice ? ties_[(*choice.dice)() % ties_.size()] : std::ranges::min(ties_);
}

} // namespace numascape::scheduling
