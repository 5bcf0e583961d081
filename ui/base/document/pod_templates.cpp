#include "ui/base/document/pod_templates.h"

#include "core/io/load.h"

#include <set>

namespace numascape::ui {
namespace {

struct Template {
    std::string agent;
    Pod pod;
};

std::vector<Template> readTemplates() {
    Progress progress;
    const io::Loaded loaded = io::load(std::array{io::Source{":/templates.yaml"}}, progress);
    std::vector<Template> templates;
    for (const Pod& pod : *loaded.scenario.start->pending) {
        PodSpec spec = *pod.spec;
        const std::string agent = std::exchange(spec.namespaceName, {}).str();
        templates.push_back({agent, makePod(pod.name(), makePodSpec(std::move(spec)))});
    }
    return templates;
}

} // namespace

PodTemplates templatesFor(const Cluster& cluster) {
    static const std::vector<Template> templates = readTemplates();
    static const Machine ordinary;
    std::set<std::string_view> agents;
    for (const NodePtr& node : cluster.nodes)
        agents.insert(node->spec->machine ? node->spec->machine->agent : ordinary.agent);
    if (agents.empty())
        agents.insert(ordinary.agent);

    PodTemplates parted;
    for (const auto& [agent, pod] : templates)
        (agents.contains(agent) ? parted.fitting : parted.others).push_back(pod);
    return parted;
}

} // namespace numascape::ui
