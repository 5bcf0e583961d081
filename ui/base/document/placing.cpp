#include "ui/base/document/placing.h"

#include "core/planning/admission.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/document/evicting.h"

namespace numascape::ui {
namespace {

std::vector<Step> stepsToPlace(const Document& document, const step::Place& place) {
    std::vector<Step> steps;
    if (document.podIsDraft())
        steps.emplace_back(step::AddPods{{*document.pod()}});
    if (document.nodeOfPod())
        steps.emplace_back(step::Remove{place.pod});
    steps.emplace_back(place);
    return steps;
}

void askToEvict(Document& document, const Preview& preview) {
    const Cluster& cluster = *document.cluster();
    const Symbol nodeName = preview.before->name();
    Progress progress;
    const Evicting evicting =
        tryEvicting(cluster, stepsToPlace(document, {preview.pod.key, nodeName, true}), progress).value();
    const bool runs = preview.kind == Verdict::Kind::Evicts;
    const std::int64_t count = std::ssize(preview.victims);
    const auto words = [&](Phrase sentence) {
        return text::say(text::withShortNames(
            std::move(sentence).with(text::shortPodName(preview.pod), nodeName, preview.admission.brief), cluster));
    };
    QStringList body{describeVictims(evicting)};
    if (!runs)
        body.prepend(words(phrase(
            "placing",
            "The scheduler evicts by totals, and never asks the node. Even without the victims, %2 refuses %1: %3.")));
    if (const Symbol first = cluster.nodes[document.judgement()->firstChoice().value()]->name(); first != nodeName)
        body << text::say(phrase("placing", "The scheduler itself would evict on %1.").with(first));
    const QString outcome =
        words(runs ? phrase("placing", "%1 runs on %2; %n pod(s) {was|were} evicted for it.", nullptr, count)
                   : phrase("placing", "%n pod(s) {was|were} evicted for nothing: %2 refuses %1.", nullptr, count));
    const auto evict = [&document, moment = evicting.moment, outcome, runs] {
        document.commit(moment);
        document.announce(outcome, runs ? Tone::Warning : Tone::Bad);
    };
    document.ask(
        {.headline =
             words(runs ? phrase("placing", "Evict %n pod(s) from %2, so that %1 can run?", nullptr, count)
                        : phrase("placing", "Evict %n pod(s), although %1 would still be refused?", nullptr, count)),
         .body = body.join(QStringLiteral("\n\n")),
         .choices = {{text::say(runs ? phrase("placing", "&Evict and place") : phrase("placing", "&Evict anyway")),
                      whileUnchanged(document, evict)}}});
}

bool bindSelectedPod(Document& document, const Preview& preview) {
    const Pod pod = preview.pod;
    const Symbol nodeName = preview.before->name();
    const std::vector<Step> steps = stepsToPlace(document, {pod.key, nodeName});

    CpuSet cpus;
    for (const Grant& grant : preview.admission.grants)
        if (!grant.transient)
            cpus |= grant.cpus;
    const Tone tone = preview.splits.empty() ? Tone::Good : Tone::Warning;
    const Phrase outcome =
        !preview.splits.empty() ? phrase("placing", "%1 runs on %2, but split. %3")
                                      .with(text::shortPodName(pod), nodeName, preview.splits[0].text)
        : cpus.empty() ? phrase("placing", "%1 runs on %2.").with(text::shortPodName(pod), nodeName)
                       : phrase("placing", "%1 runs on %2, on CPUs %3.").with(text::shortPodName(pod), nodeName, cpus);
    if (!document.perform(steps))
        return false;
    document.announce(text::say(text::withShortNames(outcome, *document.cluster())), tone);
    return true;
}

bool refuseDrop(Document& document, const Phrase& why) {
    document.announce(
        text::say(phrase("placing", "Nothing changed. %1").with(text::withShortNames(why, *document.cluster()))),
        Tone::Bad);
    return false;
}

/// In a few words, since the Why panel has the whole cause by then.
Phrase shortRefusal(const Judgement& judgement, const Preview& preview) {
    const Symbol nodeName = preview.before->name();
    const Phrase& brief = judgement.briefOn(judgement.cluster->indexOf(nodeName).value());
    if (brief.empty())
        return preview.headline.text;
    return phrase("placing", "%1 was not placed on %2: %3.").with(text::shortPodName(preview.pod), nodeName, brief);
}

/// Selects the node, and gives the preview there unless the pod has nowhere to go.
std::shared_ptr<const Preview> previewOfMove(Document& document, Symbol nodeName) {
    document.selectNode(nodeName);
    if (!document.preview())
        return nullptr;
    if (document.nodeOfPod() != document.node())
        return document.preview();
    document.announce(
        text::say(phrase("placing", "%1 stays on %2.").with(text::shortPodName(*document.pod()), nodeName)));
    return nullptr;
}

} // namespace

bool placeOn(Document& document, Symbol nodeName) {
    const std::shared_ptr<const Preview> preview = previewOfMove(document, nodeName);
    if (!preview)
        return false;
    if (!preview->victims.empty()) {
        askToEvict(document, *preview);
        return false;
    }
    if (!Verdict{preview->kind}.runs())
        return refuseDrop(document, shortRefusal(*document.judgement(), *preview));
    return bindSelectedPod(document, *preview);
}

bool placeBySchedule(Document& document) {
    const std::shared_ptr<const Judgement> judgement = document.judgement();
    if (!judgement)
        return false;
    const Ranking& ranking = judgement->ranking;
    const std::optional<NodeIndex> first = judgement->firstChoice();
    if (!first)
        return refuseDrop(document, ranking.obstacle.empty()
                                        ? phrase("placing", "No node passes the scheduler's filters.")
                                        : ranking.obstacle);
    return placeOn(document, document.cluster()->nodes[*first]->name());
}

bool bindAnyway(Document& document, Symbol nodeName) {
    const std::shared_ptr<const Preview> preview = previewOfMove(document, nodeName);
    if (!preview)
        return false;
    // Past the scheduler nobody is evicted, so the node is asked as it is.
    Preview direct = *preview;
    if (!direct.victims.empty()) {
        Trace trace;
        direct.admission = admitScheduled(*direct.before, direct.pod, *document.cluster()->catalog, &trace).admission;
        direct.splits.clear();
    }
    if (!direct.admission.admitted())
        return refuseDrop(document, direct.admission.cause);
    return bindSelectedPod(document, direct);
}

bool takeOff(Document& document) {
    if (!document.nodeOfPod())
        return false;
    const Pod pod = *document.pod();
    if (!document.perform(std::array<Step, 1>{step::Remove{pod.key}}))
        return false;
    document.announce(text::say(phrase("placing", "%1 is pending again.").with(text::shortPodName(pod))));
    return true;
}

} // namespace numascape::ui
