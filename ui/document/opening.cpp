#include "ui/document/opening.h"

#include "ui/document/pod_templates.h"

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

void present(Document& document, Scenario scenario, const QString& title, const QString& savePath) {
    document.open(std::move(scenario), title, savePath);
    const Cluster& cluster = *document.cluster();
    if ((document.pod() && !document.nodeOfPod()) || cluster.nodes.empty())
        return;
    // Of the pending pods, one that cannot be placed has the most to explain.
    constexpr std::size_t mostTried = 8;
    const auto tried = std::span(*cluster.pending).first(std::min(cluster.pending->size(), mostTried));
    for (const Pod& pod : tried) {
        document.selectPod(pod);
        if (!Verdict{document.preview()->kind}.runs())
            return;
    }
    if (!tried.empty())
        document.selectPod(tried.front());
    else
        selectFirstTemplate(document);
}

void selectFirstTemplate(Document& document) {
    if (const std::vector<Pod> templates = templatesFor(*document.cluster()).fitting; !templates.empty())
        document.selectPod(document.draftOf(templates.front()));
}

} // namespace numascape::ui
