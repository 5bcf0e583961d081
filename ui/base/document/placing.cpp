#include "ui/base/document/placing.h"

#include "core/text/short_names.h"
#include "core/text/words.h"

namespace numascape::ui {
namespace {

bool bindSelectedPod(Document& document, const Preview& preview) {
    const Pod pod = preview.pod;
    const Symbol nodeName = preview.before->name();
    std::vector<Step> steps;
    if (document.podIsDraft())
        steps.emplace_back(step::AddPods{{pod}});
    if (document.nodeOfPod())
        steps.emplace_back(step::Remove{pod.key});
    steps.emplace_back(step::Place{pod.key, nodeName});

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
    if (!Verdict{preview->kind}.runs())
        return refuseDrop(document, shortRefusal(*document.judgement(), *preview));
    return bindSelectedPod(document, *preview);
}

bool placeBySchedule(Document& document) {
    const std::shared_ptr<const Judgement> judgement = document.judgement();
    if (!judgement)
        return false;
    const Ranking& ranking = judgement->ranking;
    if (ranking.best.empty())
        return refuseDrop(document, ranking.obstacle.empty()
                                        ? phrase("placing", "No node passes the scheduler's filters.")
                                        : ranking.obstacle);
    return placeOn(document, document.cluster()->nodes[ranking.best.front()]->name());
}

bool bindAnyway(Document& document, Symbol nodeName) {
    const std::shared_ptr<const Preview> preview = previewOfMove(document, nodeName);
    if (!preview)
        return false;
    if (!preview->admission.admitted())
        return refuseDrop(document, preview->admission.cause);
    return bindSelectedPod(document, *preview);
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
