#include "core/agents/agent_kind.h"

#include "core/agents/cloudpods/cloudpods.h"
#include "core/agents/katalyst/katalyst.h"
#include "core/agents/kubelet/kubelet.h"
#include "core/agents/volcano/volcano.h"
#include "core/model/input_error.h"

namespace numascape {

std::vector<Setting> AgentKind::settingsIn(KubernetesVersion kubelet, const Topology& topology) const {
    std::vector<Setting> offered = offeredBy(kubelet, settings(topology));
    if (openGates)
        for (Setting& setting : offered)
            setting.write = [write = setting.write, open = openGates, kubelet](Value& root, const std::string& text) {
                write(root, text);
                open(root, kubelet);
            };
    return offered;
}

std::span<const AgentKind> agentKinds() {
    static const std::vector<AgentKind> kinds{
        kubelet::kind(),
        katalyst::kind(),
        volcano::kind(),
        cloudpods::kind(),
    };
    return kinds;
}

const AgentKind& agentKind(std::string_view name) {
    std::vector<Phrase> known;
    for (const AgentKind& kind : agentKinds()) {
        if (kind.name == name)
            return kind;
        known.emplace_back(kind.name);
    }
    throw InputError(
        phrase("agents", "there is no agent \"%1\"; use one of %2").with(std::string(name), listOf(known)));
}

} // namespace numascape
