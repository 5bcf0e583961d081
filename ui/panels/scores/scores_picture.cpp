#include "ui/panels/scores/scores_picture.h"

#include "core/planning/score_gap.h"
#include "core/scheduling/skipped_scores.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/charts/bar_chart.h"
#include "ui/base/paint/verdict_look.h"
#include "ui/base/sheet/writing.h"

#include <map>
#include <numeric>
#include <span>

namespace numascape::ui {
namespace {

constexpr std::int64_t fullMarks = 100;

BarChart::Category barCategoryOf(const Judgement& judgement, NodeIndex node) {
    const Verdict& verdict = judgement.verdicts[node];
    const VerdictLook& look = lookOf(verdict.kind);
    BarChart::Category category{
        .name = text::say(text::shortNodeName(*judgement.cluster, judgement.cluster->nodes[node]->name()))};
    if (look.mark != Mark::Tick) {
        category.mark = look.mark;
        category.tone = look.tone;
    }
    if (!judgement.ranking.nodes[node].feasible()) {
        category.remark = text::say(judgement.briefOn(node));
        return category;
    }
    category.figure = text::say(judgement.ranking.nodes[node].total);
    if (verdict.kind == Verdict::Kind::Refused)
        category.remark = text::say(phrase("scores", "refuses"));
    else if (verdict.kind == Verdict::Kind::Split)
        category.remark = text::say(phrase("scores", "split"));
    else if (verdict.tied)
        category.remark = text::say(phrase("scores", "tied"));
    return category;
}

QString spokenBar(const Judgement& judgement, NodeIndex node) {
    const Verdict& verdict = judgement.verdicts[node];
    std::vector<Phrase> facts{judgement.cluster->nodes[node]->name()};
    if (verdict.rank > 0)
        facts.push_back((verdict.tied ? phrase("scores", "joint rank %1 with %2") : phrase("scores", "rank %1 with %2"))
                            .with(verdict.rank, pointsInWords(judgement.ranking.nodes[node].total)));
    facts.push_back(lookOf(verdict.kind).name);
    if (!judgement.briefOn(node).empty())
        facts.push_back(judgement.briefOn(node));
    return text::say(listOf(std::move(facts)));
}

} // namespace

ScoresPicture::ScoresPicture(const Document& document, Controls controls)
    : judgement_(document.judgement()), controls_(std::move(controls)), running_(document.nodeOfPod() != nullptr) {
    if (!document.preview())
        return;
    selected_ = judgement_->cluster->indexOf(document.node()->name());
    pointed_ = judgement_->cluster->indexOf(document.pointedNode());
    reasoning_ = document.currentReasoning();
    if (judgement_->order.empty())
        return;
    sortPlugins();
    skipped_ = skippedScores(*judgement_->cluster->catalog, *judgement_->pod.spec, judgement_->ranking);
}

void ScoresPicture::sortPlugins() {
    const Ranking& ranking = judgement_->ranking;
    const NodeIndex best = judgement_->order.front();
    plugins_.resize(ranking.columns.size());
    std::iota(plugins_.begin(), plugins_.end(), 0);
    const auto putFirst = [&](const auto& wanted) {
        const auto rest = std::ranges::partition(plugins_, wanted);
        // Lowest weight first: those plugins score nearly every pod, so they keep their colours from pod to pod.
        const auto place = [&](std::size_t column) { return std::pair(ranking.columns[column].weight, column); };
        std::ranges::sort(plugins_.begin(), rest.begin(), {}, place);
        std::ranges::sort(rest, {}, place);
        return plugins_.size() - rest.size();
    };
    std::vector<std::int64_t> spreads(plugins_.size());
    for (std::size_t column = 0; column < spreads.size(); ++column) {
        const std::int64_t ofBest = pointsOf(ranking, best, column);
        for (NodeIndex node = 0; node < ranking.nodes.size(); ++node)
            if (ranking.nodes[node].feasible())
                spreads[column] = std::max(spreads[column], std::abs(pointsOf(ranking, node, column) - ofBest));
    }
    charted_ = putFirst([&](std::size_t column) { return spreads[column] > 0; });
    // Where no plugin tells the nodes apart, folding them all would leave no bars. Full marks stay folded if they can:
    // most say only that nothing counts against the node, and they would dwarf the rest.
    const auto scores = [&](std::size_t column) { return pointsOf(ranking, best, column) != 0; };
    if (charted_ == 0)
        charted_ = putFirst([&](std::size_t column) {
            return scores(column) && pointsOf(ranking, best, column) != fullMarks * ranking.columns[column].weight;
        });
    if (charted_ == 0)
        charted_ = putFirst(scores);

    const auto named = std::ranges::find(plugins_, controls_.plugin,
                                         [&](std::size_t column) { return ranking.columns[column].plugin; });
    const auto widest = std::ranges::max_element(plugins_, {}, [&](std::size_t column) { return spreads[column]; });
    chosen_ = (named == plugins_.end() ? widest : named) - plugins_.begin();
}

QString ScoresPicture::title() const {
    return text::say(judgement_ ? phrase("scores", "Scores for %1").with(text::shortPodName(judgement_->pod))
                                : phrase("scores", "Scores"));
}

QString ScoresPicture::subtitle() const {
    return running_ ? text::say(phrase("scores", "if scheduled again")) : QString();
}

std::string ScoresPicture::pluginBeside(int stride) const {
    if (plugins_.empty())
        return {};
    return judgement_->ranking.columns[plugins_[(chosen_ + plugins_.size() + stride) % plugins_.size()]].plugin;
}

void ScoresPicture::compose(double height) {
    if (judgement_ && !selected_)
        return writeLine(*this, {phrase("node", "There are no nodes yet."), Tone::Muted});
    if (!selected_) {
        writeLine(
            *this,
            {phrase("scores", "Select a pod, or start to drag one, to see how the scheduler ranks the nodes for it.")},
            TextRole::Body);
        writeLine(
            *this,
            {phrase(
                 "scores",
                 "First its filters turn down the nodes where the pod cannot go. Then each plugin gives the rest points, and the highest total wins. The sums appear here."),
             Tone::Muted});
        return;
    }
    if (judgement_->order.empty())
        return writeRejections();

    // Room for the legend, a sentence and one plugin's arithmetic. From two plugins on, the legend has two lines.
    const double underBars = charted_ < 2 ? 152 : 172;
    writeBars(nodesToShow(
        static_cast<std::size_t>(std::clamp((height - underBars) / BarChart::stackedRowHeight, 3.0, 10.0))));
    writeLine(*this, {text::withShortNames(standing(), *judgement_->cluster)});
    if (controls_.choosePlugin && !plugins_.empty())
        writeArithmetic(plugins_[chosen_]);
    else
        for (const std::size_t column : std::span(plugins_).first(charted_))
            writeArithmetic(column);
    if (!skipped_.empty())
        writeLine(*this, {skippedSentence(skipped_), Tone::Muted});
}

/// The count stays the same whichever node is selected, so that nothing jumps during a drag.
std::vector<NodeIndex> ScoresPicture::nodesToShow(std::size_t count) const {
    std::vector<NodeIndex> nodes{*selected_};
    if (pointed_ && pointed_ != selected_)
        nodes.push_back(*pointed_);
    for (const NodeIndex node : judgement_->order) {
        if (nodes.size() >= count)
            break;
        if (node != selected_ && node != pointed_)
            nodes.push_back(node);
    }
    std::ranges::sort(nodes, {}, [&](NodeIndex node) {
        const int rank = judgement_->verdicts[node].rank;
        return std::tuple(rank == 0, rank, node);
    });
    return nodes;
}

Phrase ScoresPicture::standing() const {
    const Judgement& judgement = *judgement_;
    const Symbol name = judgement.cluster->nodes[*selected_]->name();
    if (judgement.ranking.goesToNominated)
        return phrase("explanation", "It is nominated to %1, so it goes there whatever the scores.")
            .with(judgement.pod.nominatedNode());
    if (judgement.verdicts[*selected_].rank != 1)
        return compareScores(judgement, *selected_, judgement.order.front());
    if (judgement.order.size() == 1)
        return phrase("scores", "Only %1 passes the filters, so it wins whatever its score.").with(name);
    if (judgement.verdicts[*selected_].tied)
        return phrase("scores", "%1 {node ties|nodes tie} for first place; a real scheduler may pick any of them.",
                      nullptr, std::ssize(judgement.ranking.best))
            .with(judgement.ranking.best.size());
    return compareScores(judgement, *selected_, judgement.order[1]);
}

std::function<void()> ScoresPicture::pressOn(std::optional<NodeIndex> node, std::optional<std::size_t> column) const {
    if (!controls_.choosePlugin)
        return nullptr;
    return [controls = controls_, name = node ? judgement_->cluster->nodes[*node]->name() : Symbol(),
            plugin = column ? judgement_->ranking.columns[*column].plugin : std::string()] {
        if (!plugin.empty())
            controls.choosePlugin(plugin);
        if (!name.empty())
            controls.selectNode(name);
    };
}

void ScoresPicture::writeBars(const std::vector<NodeIndex>& nodes) {
    const Ranking& ranking = judgement_->ranking;
    const bool choosing = controls_.choosePlugin != nullptr;
    BarChart::Data data;
    for (const NodeIndex node : nodes) {
        BarChart::Category& category = data.categories.emplace_back(barCategoryOf(*judgement_, node));
        category.selected = node == selected_;
        category.pointedAt = node == pointed_;
    }
    for (std::size_t position = 0; position < charted_; ++position) {
        const std::size_t column = plugins_[position];
        BarChart::Series series{{text::say(ranking.columns[column].title), position, choosing && position == chosen_}};
        for (const NodeIndex node : nodes)
            series.values.push_back(
                ranking.nodes[node].feasible() ? static_cast<double>(pointsOf(ranking, node, column)) : 0);
        data.series.push_back(std::move(series));
    }
    std::int64_t forAll = 0;
    std::vector<Phrase> alike;
    std::vector<Phrase> givers;
    for (const std::size_t column : std::span(plugins_).subspan(charted_)) {
        const std::int64_t points = pointsOf(ranking, judgement_->order.front(), column);
        forAll += points;
        if (points != 0)
            givers.push_back(ranking.columns[column].title);
        alike.push_back(phrase("scores", "%1: %2").with(ranking.columns[column].title, points));
    }
    const QString forAllText =
        text::say(phrase("scores", "%1: %2 for every node")
                      .with(givers.size() == 1 ? givers.front() : phrase("scores", "Other plugins"), forAll));
    if (forAll != 0)
        data.remarks.push_back({.name = forAllText, .chosen = choosing && chosen_ >= charted_});
    // Plugins of higher weight, such as the affinities, skip nearly every pod, so their absence needs no remark.
    for (const ScoreColumn& column : skipped_)
        if (column.weight == 1)
            data.remarks.push_back({.name = text::say(phrase("scores", "%1: skipped").with(column.title))});

    const auto chart = std::make_shared<BarChart>(std::move(data));
    const QPointF corner = embed(chart, 0).topLeft();
    for (std::size_t row = 0; row < nodes.size(); ++row) {
        const NodeIndex node = nodes[row];
        const QString spoken = spokenBar(*judgement_, node);
        add({.box = chart->rowOf(row).translated(corner),
             .name = spoken,
             .key = QStringLiteral("node/%1").arg(node),
             .tip = spoken,
             .press = pressOn(node, std::nullopt)});
        for (std::size_t position = 0; position < charted_ && ranking.nodes[node].feasible(); ++position) {
            const std::size_t column = plugins_[position];
            const QString points = text::say(
                phrase("scores", "%1: %2").with(ranking.columns[column].title, pointsOf(ranking, node, column)));
            add({.box = chart->barOf(row, position).translated(corner),
                 .name = points,
                 .tip = spoken + u'\n' + points,
                 .press = pressOn(node, column),
                 .keyboard = false});
        }
    }
    for (std::size_t position = 0; position < charted_; ++position) {
        const ScoreColumn& column = ranking.columns[plugins_[position]];
        add({.box = chart->legend().boxOf(position).translated(corner),
             .name = text::say(column.title),
             .tip = text::say(column.plugin),
             .press = pressOn(std::nullopt, plugins_[position])});
    }
    if (forAll != 0) // each press shows the next of them
        add({.box = chart->legend().boxOf(charted_).translated(corner),
             .name = forAllText,
             .tip = text::say(
                 phrase("scores", "These plugins give every node the same. %1").with(listOf(std::move(alike)))),
             .press =
                 pressOn(std::nullopt,
                         plugins_[chosen_ >= charted_ && chosen_ + 1 < plugins_.size() ? chosen_ + 1 : charted_])});
}

void ScoresPicture::writeArithmetic(std::size_t column) {
    if (column >= reasoning_.scores.size())
        return;
    const Section& sums = reasoning_.scores[column];
    writeRule(*this);
    writeHeading(*this,
                 {.title = text::say(sums.title.empty() ? judgement_->ranking.columns[column].title : sums.title),
                  .remark = text::say(
                      text::shortNodeName(*judgement_->cluster, judgement_->cluster->nodes[*selected_]->name()))});
    writeTable(*this, sums.table, true);
    for (const Line& line : sums.lines)
        writeLine(*this, line);
}

void ScoresPicture::writeRejections() {
    const Ranking& ranking = judgement_->ranking;
    if (!ranking.obstacle.empty())
        return writeBanner(*this, {ranking.obstacle, Tone::Warning}, Mark::Alert);
    if (const std::optional<NodeIndex> first = judgement_->firstChoice())
        writeLine(*this,
                  {phrase("scores",
                          "The scheduler would evict pods from %1. It chooses that node by the victims, not by scores.")
                       .with(text::shortNodeName(*judgement_->cluster, judgement_->cluster->nodes[*first]->name())),
                   Tone::Warning});
    writeLine(
        *this,
        {phrase("scores", "No node passes the filters, so there is nothing to score. Nodes turned down, by cause:")});

    std::vector<std::vector<NodeIndex>> nodesByRejection(ranking.rejections.size());
    for (NodeIndex node = 0; node < ranking.nodes.size(); ++node)
        nodesByRejection[ranking.nodes[node].rejection].push_back(node);
    std::map<QString, std::vector<NodeIndex>> nodesByCause;
    for (std::size_t rejection = 0; rejection < nodesByRejection.size(); ++rejection)
        for (const QString cause = text::say(ranking.rejections[rejection].brief);
             const NodeIndex node : nodesByRejection[rejection])
            nodesByCause[cause].push_back(node);
    std::vector<std::pair<QString, std::vector<NodeIndex>>> causes(nodesByCause.begin(), nodesByCause.end());
    std::ranges::sort(causes, {}, [](const auto& cause) { return std::pair(-std::ssize(cause.second), cause.first); });
    causes.resize(std::min<std::size_t>(causes.size(), 12));

    BarChart::Data data{.series = {{.legend = {.colour = Tone::Muted}}}, .valuesInside = false, .namesShare = 0.6};
    for (const auto& [cause, nodes] : causes) {
        data.categories.push_back({.name = cause,
                                   .figure = text::say(nodes.size()),
                                   .selected = std::ranges::find(nodes, *selected_) != nodes.end()});
        data.series.front().values.push_back(static_cast<double>(nodes.size()));
    }
    const auto chart = std::make_shared<BarChart>(std::move(data));
    const QPointF corner = embed(chart, 0).topLeft();
    for (std::size_t row = 0; row < causes.size(); ++row) {
        const auto& [cause, nodes] = causes[row];
        const QString spoken = text::say(phrase("scores", "%1: %2").with(cause.toStdString(), nodes.size()));
        add({.box = chart->rowOf(row).translated(corner),
             .name = spoken,
             .tip = spoken,
             .press = pressOn(nodes.front(), std::nullopt)});
    }

    constexpr qsizetype longestMessage = 600; // some schedulers' messages name every node
    QString message = text::say(ranking.message);
    if (message.size() > longestMessage)
        message = message.first(longestMessage) + u'…';
    writeRule(*this);
    writeLine(*this, {phrase("scores", "In the scheduler's words: %1").with(message.toStdString()), Tone::Muted});
}

} // namespace numascape::ui
