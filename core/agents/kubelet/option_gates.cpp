#include "core/agents/kubelet/option_gates.h"

#include "core/agents/kubelet/settings_repair.h"
#include "core/model/input_error.h"
#include "core/model/version_rules.h"

#include <vector>

namespace numascape::kubelet {
namespace {

/// Under the topology policy `none`, the kubelet never looks at that manager's options.
bool readsTopologyOptions(const Value& block) {
    const std::string& policy = block["topologyManagerPolicy"].text();
    return !policy.empty() && policy != nameOf(TopologyPolicy::None);
}

struct NamedOption {
    std::string name;
    int line = 0;
    std::string_view closedGate; ///< Empty if none keeps the kubelet from starting.
};

std::vector<NamedOption> optionsNamedIn(const Value& block, KubernetesVersion version) {
    const Value& gates = block["featureGates"];
    std::vector<NamedOption> options;
    const auto add = [&](std::string_view field, std::string_view gateOfBeta) {
        for (const Value& option : block[field].fields()) {
            NamedOption& named = options.emplace_back(NamedOption{option.key(), option.line()});
            const OptionStage stage = stageOf(named.name, version);
            if (stage == OptionStage::Alpha && !gates[alphaGate].boolean(gates["AllAlpha"].boolean()))
                named.closedGate = alphaGate;
            else if (stage == OptionStage::Beta && !gates[gateOfBeta].boolean(gates["AllBeta"].boolean(true)))
                named.closedGate = gateOfBeta;
        }
    };
    add(cpuOptionsField, betaGate);
    if (readsTopologyOptions(block))
        add(topologyOptionsField, topologyBetaGate);
    return options;
}

} // namespace

void checkOptionGates(const Value& block, const Topology& topology, KubernetesVersion version) {
    if (readsTopologyOptions(block) && std::ssize(topology.numaNodes) > defaultNumaNodeLimit &&
        stageOf(numaLimitOption, version) == OptionStage::Absent)
        throw InputError(phrase("kubelet", "the kubelet would not start: version %1 cannot run a topology policy on "
                                           "more than %2 NUMA nodes")
                             .with(version.str(), defaultNumaNodeLimit));
    for (const auto& [name, line, closedGate] : optionsNamedIn(block, version)) {
        if (stageOf(name, version) == OptionStage::Absent)
            throw InputError(
                phrase("kubelet", "the kubelet would not start: version %1 has no option %2, which came with %3")
                    .with(version.str(), name, firstVersionWith(name).str()),
                line);
        if (!closedGate.empty())
            throw InputError(
                phrase("kubelet", "the kubelet would not start: in version %1, the option %2 needs the feature gate %3")
                    .with(version.str(), name, std::string(closedGate)),
                line);
    }
}

void openOptionGates(Value& root, KubernetesVersion version) {
    for (const NamedOption& option : optionsNamedIn(root["kubelet"], version))
        if (!option.closedGate.empty())
            root.at("kubelet").at("featureGates").set(option.closedGate, true);
}

} // namespace numascape::kubelet
