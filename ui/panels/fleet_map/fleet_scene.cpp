#include "ui/panels/fleet_map/fleet_scene.h"

#include "core/model/pool.h"
#include "core/text/words.h"
#include "ui/base/document/fleet.h"

#include <algorithm>
#include <utility>

namespace numascape::ui {
namespace {

bool isAsItWas(const Node& was, const Node& is) {
    const NodeSpec& before = *was.spec;
    const NodeSpec& now = *is.spec;
    return &was == &is ||
           (before.labels == now.labels && before.taints == now.taints && before.unschedulable == now.unschedulable &&
            before.machine == now.machine && was.allocatable == is.allocatable &&
            std::ranges::equal(was.residents, is.residents, {}, &Resident::pod, &Resident::pod));
}

std::vector<bool> changedNodes(const Cluster& before, const Cluster& now) {
    std::vector<bool> changed(now.nodes.size());
    for (NodeIndex index = 0; index < changed.size(); ++index) {
        const NodePtr& node = now.nodes[index];
        const bool shared = index < before.nodes.size() && before.nodes[index] == node;
        const NodePtr was = shared ? node : before.findNode(node->name());
        changed[index] = !was || !isAsItWas(*was, *node);
    }
    return changed;
}

std::map<std::string, std::string> titlesIn(const Knowledge& knowledge) {
    std::map<std::string, std::string> titles;
    for (const auto& [pool, known] : knowledge)
        titles[pool] = known.title;
    return titles;
}

} // namespace

void FleetScene::refresh() {
    heat_.refresh();
    const Document& source = document();
    if (baseline_ != source.scenario().start || now_ != source.cluster() || cardsBy_ != source.mapOptions().cardsBy ||
        titles_ != titlesIn(source.scenario().knowledge)) {
        titles_ = titlesIn(source.scenario().knowledge);
        baseline_ = source.scenario().start;
        now_ = source.cluster();
        cardsBy_ = source.mapOptions().cardsBy;
        changed_ = changedNodes(*baseline_, *now_);
        cards_ = poolCardsOf(source);
        names_.assign(cards_.size(), {});
        landing_ = nullptr;
    }
    figures_.clear();
    const auto takesPod = [this](NodeIndex node) { return heat_.verdict(node)->runs(); };
    const auto evictsForPod = [this](NodeIndex node) { return heat_.verdict(node)->kind == Verdict::Kind::Evicts; };
    for (const PoolCard& card : cards_)
        if (card.nodes.empty() || !heat_.verdict(0))
            figures_ << text::say(heat_.together(card.nodes).figure);
        else if (const auto evicting = std::ranges::count_if(card.nodes, evictsForPod))
            figures_ << text::say(phrase("fleet map", "%1 by evicting").with(evicting));
        else
            figures_ << text::say(
                phrase("map", "%n {takes|take} it", nullptr, std::ranges::count_if(card.nodes, takesPod)));
}

bool FleetScene::isSelected(const PoolCard& card) const {
    const PoolId* selected = document().fleet().selected<PoolId>();
    return selected && card.pool == selected->name;
}

TileMarks FleetScene::marksOf(NodeIndex node) const {
    if (showsLanding())
        return {.dimmed = landing_->replicasOn[node] == 0, .replicas = landing_->replicasOn[node]};
    if (const Verdict* verdict = heat_.verdict(node))
        return {.picked = verdict->evicts() && document().judgement()->firstChoice() == node,
                .dimmed = !heat_.passesFilter(node),
                .verdict = heat_.runsOn(node) ? std::nullopt : std::optional(verdict->kind),
                .runsHere = heat_.runsOn(node)};
    const Fleet& fleet = document().fleet();
    const std::vector<bool>& lit = fleet.litNodes();
    const bool isLit = node < lit.size() && lit[node];
    return {.changed = changed_[node],
            .cordoned = takesNoPods(*heat_.node(node).spec),
            .finding = fleet.nodesWithFindings().contains(heat_.node(node).name()),
            .lit = isLit && !(fleet.selected<PoolId>() && cardsBy_.empty()), // a pool's card is ringed instead
            .picked = isLit && fleet.selected<NodeNames>(),
            .dimmed = !heat_.passesFilter(node) || (!lit.empty() && !isLit && !fleet.selected<NodeNames>()),
            .alert = heat_.isAlarming(node)};
}

const QStringList& FleetScene::namesIn(std::size_t card) const {
    QStringList& names = names_[card];
    if (!names.isEmpty() || cards_[card].nodes.empty())
        return names;
    for (const NodeIndex node : cards_[card].nodes)
        names << heat_.name(node, true);
    QString shared = names.front();
    for (const QString& name : std::as_const(names))
        shared.truncate(std::ranges::mismatch(std::as_const(shared), name).in1 - shared.cbegin());
    const qsizetype cut = names.size() > 1 ? shared.lastIndexOf(u'-') + 1 : 0;
    for (QString& name : names)
        name.remove(0, cut);
    return names;
}

QStringList FleetScene::description(NodeIndex node) const {
    QStringList lines;
    const auto add = [&lines](const Phrase& line) { lines << text::say(line); };
    const Node& described = heat_.node(node);
    const TileMarks marks = marksOf(node);
    if (marks.replicas > 0)
        add(phrase("fleet map", "%n replica(s) would land here", nullptr, marks.replicas));
    std::vector<Phrase> state{phrase("map", "%n pod(s)", nullptr, std::ssize(described.residents))};
    if (marks.picked && !heat_.verdict(node))
        state.push_back(phrase("fleet map", "selected"));
    if (isDeparting(*described.spec))
        state.push_back(phrase("map", "down or leaving"));
    else if (described.spec->unschedulable)
        state.push_back(phrase("map", "cordoned"));
    if (changed_[node])
        state.push_back(phrase("fleet map", "changed"));
    if (!heat_.passesFilter(node))
        state.push_back(phrase("fleet map", "outside the filter"));
    add(listOf(std::move(state)));
    lines << heat_.description(node);
    if (marks.finding)
        add(std::ranges::find(document().fleet().findings()->findings, described.name(), &Finding::node)->text);
    lines.removeAll(QString());
    return lines;
}

QStringList FleetScene::description(const PoolCard& card) const {
    QStringList lines{card.facts.join(" · "), heat_.summary(card.nodes), heat_.requestsOn(card.nodes)};
    if (lines.front().contains(u'≈'))
        lines << text::say(phrase("fleet map", "≈ marks what is assumed, since no file states it."));
    lines.removeAll(QString());
    return lines;
}

} // namespace numascape::ui
