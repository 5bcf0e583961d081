#include "ui/base/document/opening.h"

#include "ui/base/document/fleet.h"
#include "ui/base/document/pod_templates.h"

namespace numascape::ui {

Scenario readyToShow(const io::Loaded& loaded) {
    Scenario scenario = loaded.scenario;
    if (!loaded.timeline)
        return scenario;
    play(scenario, *loaded.timeline);
    for (std::size_t position = 1; position <= scenario.moments.size(); ++position)
        if (scenario.moments[position - 1].event.kind == Event::Kind::Refused)
            scenario.cursor = position;
    return scenario;
}

Scenario builtInScenario(const QString& path) {
    Progress progress;
    const io::Loaded loaded = io::load(std::array{io::Source{path}}, progress);
    if (!loaded.faults.empty())
        throw InputError(loaded.faults.front());
    return readyToShow(loaded);
}

Prepared::Prepared(Scenario whole) : scenario(std::move(whole)) {
    const ClusterPtr& cluster = scenario.current();
    // Of the pending pods, one that cannot be placed has the most to explain.
    constexpr std::size_t mostTried = 8;
    const auto tried = std::span(*cluster->pending).first(std::min(cluster->pending->size(), mostTried));
    const auto stuck = std::ranges::find_if(tried, [&](const Pod& pending) {
        const Judgement judgement = judge.judge(cluster, pending);
        return judgement.order.empty() || !judgement.verdicts[judgement.order.front()].runs();
    });
    if (!tried.empty())
        pod = stuck == tried.end() ? tried.front() : *stuck;
    else if (const std::vector<Pod> templates = templatesFor(*cluster).fitting; !templates.empty())
        judge.judge(cluster, templates.front());
}

void present(Document& document, Prepared prepared, const QString& title, const QString& savePath) {
    document.open(std::move(prepared.scenario), title, savePath, std::move(prepared.judge));
    document.fleet().setShown(isFleet(*document.cluster()));
    if (document.fleet().shown())
        return document.clearPod();
    if ((document.pod() && !document.nodeOfPod()) || document.cluster()->nodes.empty())
        return;
    if (prepared.pod)
        document.selectPod(*prepared.pod);
    else
        selectFirstTemplate(document);
}

void selectFirstTemplate(Document& document) {
    if (const std::vector<Pod> templates = templatesFor(*document.cluster()).fitting; !templates.empty())
        document.selectPod(document.draftOf(templates.front()));
}

} // namespace numascape::ui
