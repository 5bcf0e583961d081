#include "ui/panels/why/why_picture.h"

#include "core/planning/claims/claim_trouble.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/paint/verdict_look.h"
#include "ui/base/sheet/writing.h"
#include "ui/panels/why/pool_history.h"

#include <ranges>

namespace numascape::ui {
namespace {

WhyPicture::Controls controlsForExport(const Document& document) {
    Progress progress;
    return {.remedies = WhyPicture::needsRemedies(document)
                            ? findRemedies(document.cluster(), *document.pod(), document.node()->name(), progress)
                            : std::vector<Remedy>()};
}

/// The same in every language, and whichever names fill the title.
QString foldKeyOf(const Phrase& title) {
    const auto* sentence = std::get_if<Phrase::Template>(&title.content);
    return sentence ? QString::fromUtf8(sentence->english) : text::say(title);
}

} // namespace

WhyPicture::WhyPicture(const Document& document) : WhyPicture(document, controlsForExport(document)) {}

WhyPicture::WhyPicture(const Document& document, Controls controls)
    : controls_(std::move(controls)), judgement_(document.judgement()), preview_(document.preview()),
      cluster_(document.cluster()), node_(document.node()), runsHere_(node_ && document.nodeOfPod() == node_),
      needsRemedies_(controls_.offersRemedies && needsRemedies(document)) {
    if (controls_.lookUp)
        termMarks_.emplace(controls_.lookUp);
    if (!node_)
        return;
    previewed_ = preview_ && !runsHere_ && Verdict{preview_->kind}.runs();
    const Node& described = previewed_ ? *preview_->after : *node_;
    described.agent->describe(described, facts_);
    described.agent->describeUse(described, *document.cluster()->catalog, facts_);
    pools_ = chartOfPools(document.scenario(), node_->name(), previewed_ ? preview_->after : nullptr);
}

bool WhyPicture::needsRemedies(const Document& document) {
    const Preview* preview = document.preview().get();
    if (!preview || !preview->needsRemedies())
        return false;
    const Ranking& ranking = document.judgement()->ranking;
    return ranking.obstacle.empty() || hasClaimObstacle(ranking);
}

QString WhyPicture::title() const {
    if (!preview_)
        return text::say(node_ ? phrase("why", "About this node") : phrase("why", "Why"));
    if (!preview_->victims.empty())
        return text::say(preview_->kind == Verdict::Kind::Evicts ? phrase("why", "Why it would evict")
                                                                 : phrase("why", "Why evicting would not help"));
    if (!Verdict{preview_->kind}.runs())
        return text::say(phrase("why", "Why not here"));
    if (preview_->kind == Verdict::Kind::Split)
        return text::say(runsHere_ ? phrase("why", "Why it is split") : phrase("why", "Why it would be split"));
    return text::say(runsHere_ ? phrase("why", "Why it runs here") : phrase("why", "Why it would run here"));
}

QString WhyPicture::subtitle() const {
    return node_ ? text::say(text::shortNodeName(*cluster_, node_->name())) : QString();
}

void WhyPicture::annotate(const QRectF& box, const QString& words, TextRole role) {
    if (termMarks_)
        termMarks_->mark(*this, box, words, role);
}

void WhyPicture::compose(double /*height*/) {
    if (termMarks_)
        termMarks_->forget();
    if (preview_) {
        writeVerdict();
        writeReasoning();
    } else {
        writeLine(
            *this,
            {phrase(
                 "why",
                 "Select a pod, or drag one over a node, to follow step by step which CPUs it gets there, or why it is refused."),
             Tone::Muted});
    }
    if (node_)
        writeNodeFacts();
}

void WhyPicture::writeVerdict() {
    const Mark mark = preview_->headline.tone == Tone::Warning && preview_->kind == Verdict::Kind::Unchecked
                          ? Mark::Question
                          : lookOf(preview_->kind).mark;
    writeBanner(*this, text::withShortNames(preview_->headline, *cluster_), mark);
    for (const Line& split : preview_->splits | std::views::drop(1)) // the first is in the headline
        writeLine(*this, split);
    const NodeIndex index = judgement_->cluster->indexOf(node_->name()).value();
    for (const Caveats::Entry& entry : judgement_->caveatsOn({&index, 1}).entries())
        writeLine(*this, {phrase("why", "Could not be checked: %1").with(entry.detail), Tone::Muted});
    if (judgement_->ranking.profileMissing && controls_.offersRemedies)
        writeMissingProfile();
    for (const Section& section : preview_->preemption)
        writeSection(section);
    if (needsRemedies_)
        writeRemedies();
    for (const Section& section : preview_->devices)
        writeSection(section);
}

std::function<void()> WhyPicture::performing(std::vector<Step> steps) const {
    if (!controls_.perform)
        return nullptr;
    return [perform = controls_.perform, all = std::move(steps)] { perform(all); };
}

void WhyPicture::writeMissingProfile() {
    const Catalog& catalog = *judgement_->cluster->catalog;
    const Symbol name = judgement_->pod.spec->schedulerName;
    step::SetSchedulers added{catalog.schedulers, catalog.forcedSchedulerKind};
    added.schedulers.push_back({.name = name});
    writeOffer(*this, {.action = text::say(phrase("why", "Add a scheduler profile named %1").with(name)),
                       .effect = text::say(phrase("why", "It starts with kube-scheduler's defaults.")),
                       .button = text::say(phrase("why", "Apply")),
                       .press = performing({std::move(added)})});
}

void WhyPicture::writeRemedies() {
    if (!openSection(preview_->kind == Verdict::Kind::Evicts ? phrase("why", "Instead of evicting")
                                                             : phrase("why", "What would help")))
        return;
    if (!controls_.remedies)
        return writeLine(*this, {phrase("why", "Trying small changes…"), Tone::Muted});
    for (const Remedy& remedy : *controls_.remedies)
        writeOffer(*this, {text::say(text::withShortNames(remedy.action, *cluster_)),
                           text::say(text::withShortNames(remedy.effect, *cluster_)), text::say(phrase("why", "Apply")),
                           performing(remedy.steps)});
    if (controls_.remedies->empty())
        writeLine(*this, {phrase("why", "No small change to the pod or to this node helps."), Tone::Muted});
    writeBetterNode();
}

void WhyPicture::writeBetterNode() {
    const auto better = std::ranges::find_if(judgement_->order, [&](NodeIndex index) {
        return judgement_->verdicts[index].kind == Verdict::Kind::Admitted &&
               judgement_->cluster->nodes[index]->name() != node_->name();
    });
    if (better == judgement_->order.end())
        return;
    const Symbol name = judgement_->cluster->nodes[*better]->name();
    Offer offer{.action = text::say(
                    phrase("why", "Use %1, which admits it as it is").with(text::shortNodeName(*cluster_, name))),
                .button = text::say(phrase("why", "Show"))};
    if (controls_.selectNode)
        offer.press = [select = controls_.selectNode, name] { select(name); };
    writeOffer(*this, offer);
}

void WhyPicture::writeReasoning() {
    const Section& filters = preview_->scheduler.filters;
    if (preview_->scheduler.cause.empty()) {
        if (hasContent(filters) && openSection(filters.title, phrase("why", "all pass"), true))
            writeContent(*this, filters, nullptr, {});
    } else if (openSection(filters.title)) {
        // The headline has told the cause, unless it is about victims. What else is known comes before the filters.
        if (!preview_->victims.empty())
            writeLine(*this, {preview_->scheduler.cause});
        for (const Line& line : filters.lines)
            if (line.tone != Tone::Muted && text::say(line.text) != text::say(preview_->scheduler.cause))
                writeLine(*this, line);
        writeTable(*this, filters.table);
        for (const Line& line : filters.lines)
            if (line.tone == Tone::Muted)
                writeLine(*this, line);
    }
    if (preview_->kind == Verdict::Kind::Infeasible && !judgement_->ranking.forbidden) {
        writeRule(*this);
        writeLine(
            *this,
            {phrase("why", "If the pod were bound to this node past the scheduler, the node would reason as follows."),
             Tone::Muted});
    }
    if (!preview_->victims.empty()) {
        writeRule(*this);
        writeLine(*this,
                  {phrase("why", "Once the victims have ended, the node would reason as follows."), Tone::Muted});
    }
    for (const Section& section : preview_->trace.sections)
        writeSection(section);
}

void WhyPicture::writeNodeFacts() {
    if (previewed_ && (pools_ || !facts_.sections.empty())) {
        writeRule(*this);
        writeLine(*this, {phrase("why", "From here on, the node is shown as it would be with this pod."), Tone::Muted});
    }
    if (pools_ && openSection(phrase("why", "Pool sizes so far")))
        embed(pools_, 150);
    for (const Section& section : facts_.sections)
        writeSection(section);
}

bool WhyPicture::openSection(const Phrase& heading, const Phrase& remark, bool startsFolded) {
    const QString key = foldKeyOf(heading) + foldKeyOf(remark);
    Heading shown{.title = text::say(heading),
                  .remark = text::say(remark),
                  .folded = startsFolded != controls_.flipped.contains(key)};
    if (controls_.flip)
        shown.toggle = [flip = controls_.flip, key] { flip(key); };
    if (std::ranges::count(parts(), false, &Part::aside) > 1 || !preview_) // the banner needs no rule under it
        writeRule(*this);
    shown.key = QLatin1String("section/") + shown.title;
    writeHeading(*this, shown);
    return !shown.folded;
}

void WhyPicture::writeSection(const Section& section) {
    if (hasContent(section) && openSection(section.title))
        writeContent(*this, section, node_->topology(),
                     controls_.flip ? QStringLiteral("walk/%1").arg(parts().size()) : QString());
}

} // namespace numascape::ui
