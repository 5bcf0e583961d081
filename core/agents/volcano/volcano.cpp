#include "core/agents/volcano/volcano.h"

#include "core/agents/kubelet/kubelet.h"
#include "core/agents/volcano/ledger.h"

namespace numascape::volcano {

namespace {

StartedAgent startLedger(const Machine& machine, KubernetesVersion version) {
    auto setup = std::make_shared<const Setup>(machine, version);
    Resources allocatable = kubelet::allocatableOf(setup->config, setup->topology());
    return {std::make_shared<Ledger>(std::move(setup)), std::move(allocatable)};
}

Value suggestedLedgerSettings(const Topology& topology) {
    const Value reserve =
        Value::map({{"cpu", std::to_string(topology.cores.size() > 1 ? topology.cores[0].size() : 1)}});
    return Value::map({{"kubelet", Value::map({{"cpuManagerPolicy", "static"},
                                               {"topologyManagerPolicy", "best-effort"},
                                               {"kubeReserved", reserve}})}});
}

std::vector<Setting> ledgerSettings(const Topology& topology) {
    static const std::map<std::string, std::vector<std::string>> exported{
        {"cpuManagerPolicy", {"kubelet", "cpuManagerPolicy"}},
        {"topologyManagerPolicy", {"kubelet", "topologyManagerPolicy"}},
        {"kubeReserved.cpu", {"kubelet", "kubeReserved", "cpu"}},
        {"systemReserved.cpu", {"kubelet", "systemReserved", "cpu"}},
    };
    // These keep the kubelet's labels and help, but not its way of writing, which also adjusts fields that Volcano does
    // not read.
    std::vector<Setting> settings;
    for (Setting& setting : kubelet::kind().settings(topology))
        if (const auto path = exported.find(setting.id); path != exported.end()) {
            const std::string fallback = setting.read({});
            setting.applies = nullptr;
            settings.push_back(storedAt(path->second, fallback, std::move(setting)));
        }
    settings.push_back(storedAt(
        {"volcano", "freeCpus"}, "",
        {.id = "freeCpus",
         .group = std::string("Volcano"),
         .label = phrase("volcano", "Free CPUs at the start"),
         .help = phrase("volcano", "What the node last reported as free, reserved CPUs included. Leave it empty to "
                                   "let the running pods book their CPUs in turn."),
         .type = Setting::Type::CpuList}));
    return settings;
}

Setting policySetting() {
    return storedAt({policyAnnotation.str()}, "",
                    {.id = "numa-topology-policy",
                     .group = std::string("Volcano"),
                     .label = phrase("volcano", "NUMA policy"),
                     .help = phrase("volcano", "A Guaranteed pod with a policy goes only to nodes that run the same "
                                               "one, and scores best where it spans the fewest NUMA nodes."),
                     .type = Setting::Type::Choice,
                     .choices = {{"", phrase("volcano", "Any node's policy")},
                                 {"best-effort", phrase("volcano", "best-effort: align if possible")},
                                 {"restricted", phrase("volcano", "restricted: the fewest NUMA nodes")},
                                 {"single-numa-node", phrase("volcano", "single-numa-node: one NUMA node")}},
                     .remedy = true});
}

} // namespace

AgentKind kind() {
    return {.name = "volcano",
            .title = std::string("Volcano"),
            .version = modelledVersion,
            .schedulers = {"volcano"},
            .start = startLedger,
            .suggestedSettings = suggestedLedgerSettings,
            .relevantSettings = exportedSettings,
            .settings = ledgerSettings,
            .podSettings = {policySetting()},
            .annotations = {policyAnnotation.str()}};
}

} // namespace numascape::volcano
