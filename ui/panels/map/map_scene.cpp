#include "ui/panels/map/map_scene.h"

#include "core/agents/agent_kind.h"
#include "core/model/pool.h"
#include "core/model/ranges.h"
#include "core/planning/score_gap.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/paint/verdict_look.h"

namespace numascape::ui {
namespace {

Phrase rankOf(const Verdict& verdict) {
    if (verdict.rank == 1)
        return verdict.tied ? phrase("map", "joint best") : phrase("map", "best");
    return (verdict.tied ? phrase("map", "joint rank %1") : phrase("map", "rank %1")).with(verdict.rank);
}

QStringList evictionCaptions(const Judgement& judgement, NodeIndex index) {
    const Verdict& verdict = judgement.verdicts[index];
    const std::size_t count = judgement.preemption.on(index)->victims.size();
    QStringList forms{text::say(verdict.brief), text::say(phrase("map", "evicts %1").with(count))};
    if (verdict.kind == Verdict::Kind::EvictsInVain)
        forms = {text::say(phrase("map", "evicts %1, still refused").with(count)),
                 text::say(phrase("map", "evicts in vain"))};
    if (judgement.firstChoice() == index) {
        const QString picked = text::say(phrase("map", "picked")) + " · ";
        forms = QStringList{picked + forms.front(), picked + forms.back()} + forms;
    }
    return forms;
}

} // namespace

void MapScene::refresh() {
    const Cluster& cluster = *document_.cluster();
    const MapOptions& options = document_.mapOptions();
    if (namespaceName_ != options.namespaceName || colouring_ != Colouring::of(options) || use_ != cluster.catalog->use)
        entries_.clear();
    use_ = cluster.catalog->use;
    namespaceName_ = options.namespaceName;
    colouring_ = Colouring::of(options);
    entries_.resize(cluster.nodes.size());
    const bool renamed = specs_.changedIn(document_.cluster());
    longestNamed_ = renamed ? 0 : longestNamed_;
    for (NodeIndex index = 0; index < entries_.size(); ++index) {
        if (entries_[index].node != cluster.nodes[index])
            entries_[index] = {cluster.nodes[index]};
        entries_[index].passesFilter = options.nodeFilter.matches(node(index).spec->labels);
        if (renamed && node(index).name().str().size() > node(longestNamed_).name().str().size())
            longestNamed_ = index;
    }
    judgement_ = options.overlay ? nullptr : document_.judgement();
    const NodePtr home = document_.nodeOfPod();
    home_ = home && judgement_ ? cluster.indexOf(home->name()) : std::nullopt;
}

QString MapScene::name(NodeIndex index, bool shortened) const {
    const Symbol full = node(index).name();
    return QString::fromStdString(shortened ? text::shortNodeName(*document_.cluster(), full) : full.str());
}

const MapOverlay::Entry* MapScene::overlayOf(NodeIndex index) const {
    const auto& overlay = document_.mapOptions().overlay;
    return overlay ? findIn(overlay->nodes, node(index).name()) : nullptr;
}

bool MapScene::showsLoad() const {
    return !document_.mapOptions().overlay && colouring_.by != ColourBy::Score;
}

Patch MapScene::whole(NodeIndex index) const {
    if (showsLoad() && colouring_.isOfUse())
        return together({&index, 1});
    if (showsLoad()) {
        std::optional<Patch>& kept = entries_[index].whole;
        return kept ? *kept : kept.emplace(patchOfNode(node(index), document_.mapOptions()));
    }
    if (document_.mapOptions().overlay) {
        const MapOverlay::Entry* entry = overlayOf(index);
        return entry ? Patch{entry->heat, entry->figure} : Patch();
    }
    if (!judgement_ || !judgement_->ranking.nodes[index].feasible())
        return {};
    const auto totalOf = [&](NodeIndex other) { return judgement_->ranking.nodes[other].total; };
    const std::int64_t lowest = totalOf(judgement_->order.back());
    const auto range = static_cast<double>(totalOf(judgement_->order.front()) - lowest);
    return {range == 0 ? 1 : static_cast<double>(totalOf(index) - lowest) / range, totalOf(index)};
}

std::span<const Patch> MapScene::cells(NodeIndex index) const {
    if (!showsLoad() || colouring_.isOfUse())
        return {};
    std::optional<std::vector<Patch>>& kept = entries_[index].cells;
    return kept ? *kept : kept.emplace(patchesOfNumaNodes(node(index), document_.mapOptions()));
}

Patch MapScene::together(std::span<const NodeIndex> nodes) const {
    if (showsLoad()) {
        Load total;
        for (const NodeIndex index : nodes) {
            std::optional<Load>& kept = entries_[index].measure;
            if (!kept)
                kept = colouring_.isOfUse()
                           ? usedLoadOf(node(index), *document_.cluster()->catalog, document_.mapOptions())
                           : measureOf(node(index), document_.mapOptions());
            total += *kept;
        }
        return patchOf(total);
    }
    double sum = 0;
    int count = 0;
    for (const NodeIndex index : nodes)
        if (const std::optional<double> one = whole(index).heat) {
            sum += *one;
            ++count;
        }
    return count == 0 ? Patch() : Patch{sum / count};
}

QString MapScene::requestsOn(std::span<const NodeIndex> nodes) const {
    const Patch patch = showsLoad() && colouring_.by != ColourBy::ExclusiveCpus ? together(nodes) : Patch();
    if (!patch.heat)
        return {};
    if (colouring_.isOfUse())
        return text::say(
            (colouring_.by == ColourBy::CpuUsed ? phrase("use", "%1 of CPU used") : phrase("use", "%1 of memory used"))
                .with(patch.figure));
    if (colouring_.by == ColourBy::Gpus || colouring_.by == ColourBy::Resource)
        return text::say(phrase("map", "%1: %2").with(colouring_.title(), patch.figure));
    return text::say(colouring_.by == ColourBy::Memory ? phrase("map", "%1 of memory requested").with(patch.figure)
                                                       : phrase("map", "%1 of CPU requested").with(patch.figure));
}

const Verdict* MapScene::verdict(NodeIndex index) const {
    return judgement_ ? &judgement_->verdicts[index] : nullptr;
}

bool MapScene::isAlarming(NodeIndex index) const {
    if (const MapOverlay::Entry* entry = overlayOf(index))
        return entry->alert;
    return judgement_ && lookOf(verdict(index)->kind).tone == Tone::Bad && !runsOn(index);
}

QStringList MapScene::captions(NodeIndex index) const {
    if (document_.mapOptions().overlay) {
        const MapOverlay::Entry* entry = overlayOf(index);
        return {entry ? text::say(entry->caption) : QString()};
    }
    const Verdict* word = verdict(index);
    if (!word) {
        const QString pods = text::say(phrase("map", "%n pod(s)", nullptr, std::ssize(node(index).residents)));
        const MachinePtr& machine = node(index).spec->machine;
        if (isDeparting(*node(index).spec))
            return {text::say(phrase("map", "down or leaving"))};
        if (node(index).spec->unschedulable)
            return {text::say(phrase("map", "cordoned"))};
        return {machine ? pods + " · " + text::say(agentKind(machine->agent).title) : pods, pods};
    }
    if (runsOn(index))
        return {text::say(phrase("map", "runs here"))};
    if (word->evicts())
        return evictionCaptions(*judgement_, index);
    if (!word->runs())
        return {text::say(judgement_->briefOn(index))};

    const Ranking& ranking = judgement_->ranking;
    const QString rank = text::say(rankOf(*word));
    const QString total = text::say(pointsInWords(ranking.nodes[index].total));
    if (word->kind == Verdict::Kind::Split) {
        const QString split = text::say(phrase("map", "split"));
        const QString how = text::say(word->brief);
        return {rank + " · " + total + " · " + how, rank + " · " + how, rank + " · " + split, split};
    }
    if (ranking.captions.empty())
        return {rank + " · " + total, rank, '#' + text::say(word->rank)};
    const QString caption = text::say(ranking.captions[index]);
    return {rank + " · " + caption, caption, rank};
}

QStringList MapScene::description(NodeIndex index) const {
    QStringList lines;
    const auto add = [&](const Phrase& line) { lines << text::say(line); };
    if (const Verdict* word = verdict(index); word && !runsOn(index)) {
        const Phrase& brief = judgement_->briefOn(index);
        add(brief.empty() ? lookOf(word->kind).name : phrase("map", "%1: %2").with(lookOf(word->kind).name, brief));
        if (word->evicts() && judgement_->firstChoice() == index)
            add(phrase("map", "The scheduler would evict here."));
        if (word->rank > 0)
            add(phrase("map", "By the scheduler's scores: %1, with %2")
                    .with(rankOf(*word), pointsInWords(judgement_->ranking.nodes[index].total)));
    }
    if (const MapOverlay::Entry* entry = overlayOf(index))
        add(listOf({entry->figure, entry->caption}));

    if (showsLoad() && colouring_.by == ColourBy::Resource)
        if (const Load load = measureOf(node(index), document_.mapOptions()); load.allocatable > 0)
            add(phrase("map", "%1: %2")
                    .with(colouring_.title(),
                          phrase("map", "%1 (%2 of %3)")
                              .with(load.share(), resource::amount(colouring_.resource, load.requested),
                                    resource::amount(colouring_.resource, load.allocatable))));
    lines << text::sayEach(describeRequests(node(index), namespaceName_))
          << text::sayEach(describeUse(node(index), *document_.cluster()->catalog, namespaceName_));
    add(listOf(node(index).agent->policies()));
    if (const MachinePtr& machine = node(index).spec->machine; machine && machine->hardwareAssumed())
        add(phrase("map", "The hardware is assumed."));
    return lines;
}

QString MapScene::summary(std::span<const NodeIndex> nodes) const {
    QStringList parts{text::say(phrase("map", "%n node(s)", nullptr, std::ssize(nodes)))};
    if (!document_.mapOptions().nodeFilter.empty())
        parts << text::say(
            phrase("map", "%1 within the filter").with(std::ranges::count_if(nodes, [this](NodeIndex index) {
                return passesFilter(index);
            })));
    if (!judgement_)
        return parts.join(" · ");
    const auto count = [&](auto test) {
        return std::ranges::count_if(nodes, [&](NodeIndex index) { return test(*verdict(index)); });
    };
    parts << text::say(phrase("map", "%n {takes|take} it", nullptr, count(std::mem_fn(&Verdict::runs))));
    if (const auto refused = count([](const Verdict& word) { return word.kind == Verdict::Kind::Refused; }))
        parts << text::say(phrase("map", "%n {passes|pass} the scheduler, refused by the node", nullptr, refused));
    if (const auto evicting = count([](const Verdict& word) { return word.kind == Verdict::Kind::Evicts; }))
        parts.back() = text::say(phrase("map", "%n {takes|take} it by evicting", nullptr, evicting));
    if (const auto inVain = count([](const Verdict& word) { return word.kind == Verdict::Kind::EvictsInVain; }))
        parts << text::say(phrase("map", "%n {refuses|refuse} it even after evicting", nullptr, inVain));
    return parts.join(" · ");
}

} // namespace numascape::ui
