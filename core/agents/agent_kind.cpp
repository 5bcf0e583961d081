#include "core/agents/agent_kind.h"

#include "core/agents/cloudpods/cloudpods.h"
#include "core/agents/katalyst/katalyst.h"
#include "core/agents/kubelet/kubelet.h"
#include "core/agents/volcano/volcano.h"
#include "core/model/input_error.h"
#include "core/model/ranges.h"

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
    if (const AgentKind* kind = findBy(agentKinds(), name, &AgentKind::name))
        return *kind;
    throw InputError(phrase("agents", "there is no agent \"%1\"; use one of %2")
                         .with(std::string(name), listOf(mapped<Phrase>(agentKinds(), &AgentKind::name))));
}

} // namespace numascape
