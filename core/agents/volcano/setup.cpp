#include "core/agents/volcano/setup.h"

#include "core/agents/kubelet/cpu_take.h"
#include "core/agents/kubelet/kubelet.h"
#include "core/model/input_error.h"

namespace numascape::volcano {

namespace {

std::vector<int> readCoreIds(const Value& field, const Topology& topology) {
    std::vector<int> ids;
    for (const Value& item : field.items())
        if (item.integer() >= 0 && item.integer() <= INT32_MAX)
            ids.push_back(static_cast<int>(item.integer()));
    if (!field.isNull() && (ids.size() != topology.cores.size() || ids.size() != field.items().size()))
        throw InputError(phrase("volcano", "coreIds needs a number from 0 up for each of the machine's %1 {core|cores}",
                                nullptr, std::ssize(topology.cores))
                             .with(topology.cores.size()),
                         field.line());
    return ids;
}

std::optional<CpuSet> readFreeCpus(const Value& field, const Topology& topology) {
    if (field.isNull())
        return std::nullopt;
    if (const CpuSet missing = field.cpus() - topology.cpus; !missing.empty())
        throw InputError(phrase("volcano", "freeCpus names CPUs %1, which the machine lacks").with(missing),
                         field.line());
    return field.cpus();
}

/// Starts the kubelet that Volcano is compared with. CPUs that unknown pods hold are given to it as reserved. Throws
/// InputError.
AgentPtr startKubelet(const Setup& setup, Machine machine, KubernetesVersion version) {
    const Topology& topology = setup.topology();
    Value& block = machine.settings.at("kubelet");
    if (setup.freeCpus && *setup.freeCpus != topology.cpus) {
        const CpuSet reserved = kubelet::reservedCpus(setup.config, kubelet::CpuLayout(topology));
        block.set("reservedSystemCPUs", (reserved | (topology.cpus - *setup.freeCpus)).str());
    }
    if (std::ssize(topology.numaNodes) > kubelet::defaultNumaNodeLimit)
        block.at("topologyManagerPolicyOptions").set(kubelet::numaLimitOption, std::to_string(Topology::numaNodeLimit));
    return kubelet::kind().start(machine, version).agent;
}

} // namespace

Setup::Setup(const Machine& machine, KubernetesVersion kubeletVersion)
    : config(kubelet::readConfig(exportedSettings(machine.settings)["kubelet"], *machine.topology)),
      cores(machine.topology, readCoreIds(machine.settings["volcano"]["coreIds"], *machine.topology)),
      numa(machine.topology), reserved(takeAsCoded(cores, topology().cpus, config.cpuReservation.units())),
      freeCpus(readFreeCpus(machine.settings["volcano"]["freeCpus"], topology())) {
    if (!books())
        return;
    try {
        idleKubelet = startKubelet(
            *this, {.topology = machine.topology, .settings = exportedSettings(machine.settings)}, kubeletVersion);
    } catch (const InputError& error) {
        kubeletError = error.cause;
    }
}

Value exportedSettings(const Value& settings) {
    const Value& block = settings["kubelet"];
    Value kept = Value::map();
    for (const char* name : {"cpuManagerPolicy", "topologyManagerPolicy"})
        if (!block[name].isNull())
            kept.at("kubelet").set(name, block[name]);
    for (const char* name : {"kubeReserved", "systemReserved"})
        for (const char* amount : {"cpu", "memory"})
            if (!block[name][amount].isNull())
                kept.at("kubelet").at(name).set(amount, block[name][amount]);
    if (const Value& own = settings["volcano"]; !own.isNull()) {
        own.allowOnly({"freeCpus", "coreIds"});
        kept.set("volcano", own);
    }
    return kept;
}

} // namespace numascape::volcano
