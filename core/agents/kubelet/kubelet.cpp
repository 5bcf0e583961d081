#include "core/agents/kubelet/kubelet.h"

#include "core/agents/kubelet/kubelet_agent.h"
#include "core/agents/kubelet/option_gates.h"
#include "core/agents/kubelet/settings.h"

namespace numascape::kubelet {

AgentKind kind() {
    return {
        .name = "kubelet",
        .title = std::string("kubelet"),
        .version = "kubelet 1.30 to 1.37",
        .schedulers = {"kube", "classic", "volcano"},
        .start =
            [](const Machine& machine, KubernetesVersion version) {
                const auto setup =
                    std::make_shared<const Setup>(machine.topology, machine.settings["kubelet"], version);
                return StartedAgent{std::make_shared<KubeletAgent>(setup),
                                    allocatableOf(setup->config, *machine.topology)};
            },
        .suggestedSettings = suggestedSettings,
        .relevantSettings =
            [](const Value& settings) {
                return settings["kubelet"].isNull() ? Value::map()
                                                    : Value::map({{"kubelet", relevantFields(settings["kubelet"])}});
            },
        .settings = settingsFor,
        .openGates = openOptionGates,
    };
}

} // namespace numascape::kubelet
