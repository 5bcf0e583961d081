#include "core/scheduling/cycle.h"

#include "core/scheduling/dry_run.h"

#include <set>

namespace numascape::scheduling {
namespace {

bool isRelative(const Scorer& scorer) {
    return scorer.scope() == Scope::Feasible || scorer.scope() == Scope::Cluster;
}

/// Joins the lines that say why a filter failed.
Phrase causeIn(std::span<const Line> lines) {
    Phrase cause;
    for (const Line& line : lines)
        if (line.tone == Tone::Bad)
            cause = cause.empty() ? line.text : phrase("scheduler", "%1 %2").with(std::move(cause), line.text);
    return cause;
}

} // namespace

std::string countedReasons(const Ranking& ranking) {
    std::vector<std::size_t> nodesByRejection(ranking.rejections.size());
    for (const Ranking::Entry& entry : ranking.nodes)
        if (!entry.feasible())
            ++nodesByRejection[entry.rejection];
    std::map<std::string, std::size_t> nodesByReason;
    for (std::size_t i = 0; i < ranking.rejections.size(); ++i)
        for (const std::string& reason : ranking.rejections[i].reasons)
            nodesByReason[reason] += nodesByRejection[i];

    std::set<std::string> items;
    for (const auto& [reason, count] : nodesByReason)
        items.insert(std::to_string(count) + ' ' + reason);
    std::string text;
    for (const std::string& item : items)
        text.append(text.empty() ? "" : ", ").append(item);
    return text;
}

std::string unavailableMessage(const Ranking& ranking, const std::string& why) {
    if (ranking.nodes.empty())
        return "no nodes available to schedule pods";
    return "0/" + std::to_string(ranking.nodes.size()) + " nodes are available: " + why + '.';
}

ScoreRange scoreFeasible(Scorer& scorer, std::span<const EquivalentNodes> feasible, std::vector<std::int64_t>& scores) {
    scorer.preScore(feasible);
    scores.resize(feasible.size());
    ScoreRange range;
    for (std::size_t i = 0; i < feasible.size(); ++i) {
        scores[i] = scorer.score(feasible[i].node, nullptr);
        if (scores[i] != Ranking::noScore)
            range = {std::min(range.lowest, scores[i]), std::max(range.highest, scores[i])};
    }
    for (std::int64_t& score : scores)
        score = scorer.normalise(score, range, nullptr);
    return range;
}

bool passesAll(std::span<Filter* const> filters, NodeIndex node) {
    return std::ranges::all_of(filters, [&](Filter* filter) { return filter->check(node, nullptr) == noFailure; });
}

std::int64_t totalOf(std::span<const Cycle::ActiveScorer* const> scorers, NodeIndex node) {
    std::int64_t total = 0;
    for (const Cycle::ActiveScorer* scorer : scorers)
        total += contribution(scorer->rule->score(node, nullptr), *scorer->column);
    return total;
}

Cycle::Cycle(const Profile& profile, Pod pod, Snapshot& snapshot)
    : profile_(profile), pod_(std::move(pod)), snapshot_(snapshot) {
    filters_.reserve(profile.filters.size() + 1);
    scorers_.reserve(profile.scorers.size());
    if (auto rule = makeNomineeFilter(profile, pod_, snapshot))
        filters_.push_back({std::move(rule), &nomineeStage()});
    for (const Profile::FilterStage& stage : profile.filters)
        if (auto rule = stage.make(pod_, snapshot))
            filters_.push_back({std::move(rule), &stage});
    for (const Profile::ScoreStage& stage : profile.scorers)
        if (auto rule = stage.make(pod_, snapshot))
            scorers_.push_back({std::move(rule), &stage.column});
}

bool Cycle::update(std::span<const PodMove> moves) {
    return std::ranges::all_of(moves, [&](const PodMove& move) {
        const auto updated = [&](const auto& active) { return active.rule->update(move); };
        return std::ranges::all_of(filters_, updated) && std::ranges::all_of(scorers_, updated);
    });
}

Ranking Cycle::rank() {
    Ranking ranking;
    const std::vector<EquivalentNodes> feasible = filterAll(ranking);
    scoreAll(feasible, ranking);

    std::int64_t top = INT64_MIN;
    for (const EquivalentNodes& each : feasible)
        top = std::max(top, ranking.nodes[each.node].total);
    for (const EquivalentNodes& each : feasible)
        if (ranking.nodes[each.node].total == top)
            ranking.best.push_back(each.node);
    if (const std::optional<NodeIndex> nominated = feasibleNominatedNode()) {
        ranking.best = {*nominated};
        ranking.goesToNominated = true;
    }
    if (feasible.empty()) {
        ranking.message = unavailableMessage(ranking, countedReasons(ranking));
        for (const PostFilter& postFilter : profile_.postFilters)
            postFilter(pod_, snapshot_, ranking);
    }
    if (profile_.finish)
        profile_.finish(pod_, snapshot_, ranking);
    return ranking;
}

std::optional<NodeIndex> Cycle::feasibleNominatedNode() {
    if (!profile_.honoursNominations || pod_.nominatedNode().empty())
        return std::nullopt;
    const std::optional<NodeIndex> node = snapshot_.indexOf(pod_.nominatedNode());
    const auto passes = [&](const ActiveFilter& filter) { return filter.rule->check(*node, nullptr) == noFailure; };
    return node && std::ranges::all_of(filters_, passes) ? node : std::nullopt;
}

std::vector<EquivalentNodes> Cycle::filterAll(Ranking& ranking) {
    ranking.nodes.resize(snapshot_.size());
    std::vector<EquivalentNodes> feasible(snapshot_.size());
    for (NodeIndex node = 0; node < snapshot_.size(); ++node)
        feasible[node].node = node;

    for (const ActiveFilter& filter : filters_) {
        if (filter.rule->scope() == Scope::None)
            continue;
        std::unordered_map<FailureCode, std::int32_t> known;
        std::erase_if(feasible, [&](EquivalentNodes each) {
            const FailureCode failure = filter.rule->check(each.node, nullptr);
            if (failure == noFailure)
                return false;
            const auto [entry, isNew] =
                known.try_emplace(failure, static_cast<std::int32_t>(ranking.rejections.size()));
            if (isNew) {
                Rejection& rejection = ranking.rejections.emplace_back(filter.rule->rejection(failure, each.node));
                if (rejection.plugin.empty())
                    rejection.plugin = filter.stage->plugin;
            }
            ranking.nodes[each.node].rejection = entry->second;
            return true;
        });
    }
    return feasible;
}

void Cycle::scoreAll(std::span<const EquivalentNodes> feasible, Ranking& ranking) {
    const auto width = std::ranges::count_if(scorers_, [](const ActiveScorer& each) { return !each.rule->skips(); });
    ranking.scores.assign(snapshot_.size() * width, Ranking::noScore);
    std::vector<std::int64_t> scores;
    for (const auto& [scorer, column] : scorers_) {
        if (scorer->skips())
            continue;
        scoreFeasible(*scorer, feasible, scores);
        const std::size_t position = ranking.columns.size();
        for (std::size_t i = 0; i < feasible.size(); ++i) {
            if (scores[i] == Ranking::noScore)
                continue;
            const std::int64_t weighted = contribution(scores[i], *column);
            ranking.scores[feasible[i].node * width + position] = weighted;
            ranking.nodes[feasible[i].node].total += weighted;
        }
        ranking.columns.push_back(*column);
    }
}

bool Cycle::explainFilters(NodeIndex node, NodeReasoning& reasoning) {
    Section& notes = reasoning.filters;
    notes.title = phrase("scheduler", "The scheduler's filters");
    for (const auto& [filter, stage] : filters_) {
        const FailureCode failure = filter->check(node, &notes);
        if (failure == noFailure) {
            notes.table.rows.push_back({.cells = {stage->title, phrase("scheduler", "passes")}});
            continue;
        }
        const Phrase brief = filter->rejection(failure, node).brief;
        notes.table.rows.push_back({.cells = {stage->title, brief}, .tone = Tone::Bad});
        const Phrase cause = causeIn(notes.lines);
        reasoning.cause = cause.empty() ? brief : cause;
        return false;
    }
    return true;
}

NodeReasoning Cycle::explain(NodeIndex node) {
    NodeReasoning reasoning;
    if (!explainFilters(node, reasoning))
        return reasoning;

    std::vector<EquivalentNodes> feasible;
    std::vector<std::int64_t> scores;
    for (const auto& [scorer, column] : scorers_) {
        if (scorer->skips())
            continue;
        if (isRelative(*scorer) && feasible.empty()) {
            Ranking unused;
            feasible = filterAll(unused);
        }
        const EquivalentNodes alone{node};
        const ScoreRange range = scoreFeasible(*scorer, isRelative(*scorer) ? feasible : std::span(&alone, 1), scores);
        Section& sums = reasoning.scores.emplace_back(Section{.title = column->title});
        const std::int64_t score = scorer->normalise(scorer->score(node, &sums), range, &sums);
        if (score != Ranking::noScore)
            addSum(sums, phrase("scheduler", "Weight"), productOf(score, column->weight), contribution(score, *column));
    }
    return reasoning;
}

} // namespace numascape::scheduling
