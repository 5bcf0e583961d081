#include "core/agents/cloudpods/cloudpods.h"

#include "core/agents/cloudpods/explanation.h"
#include "core/agents/cloudpods/host.h"

namespace numascape::cloudpods {

namespace {

using Type = Setting::Type;

StartedAgent startHost(const Machine& machine, KubernetesVersion /*a host runs no kubelet*/) {
    // Cloudpods does not limit the number of VMs, but a node without this figure would pass for overfull.
    constexpr std::int64_t manyVms = 100'000;
    auto spec = std::make_shared<const HostSpec>(machine);
    Resources allocatable{{resource::cpu, std::max<std::int64_t>(0, spec->totalCpu - spec->reservedCpus) * 1000},
                          {resource::memory, fromMebibytes(std::max<std::int64_t>(0, spec->totalMemory)).count},
                          {resource::pods, manyVms}};
    return {std::make_shared<Host>(std::move(spec)), std::move(allocatable)};
}

std::vector<Setting::Choice> architectures(const char* x86) {
    return {{x86, std::string("x86")}, {"aarch64", std::string("Arm")}, {"riscv64", std::string("RISC-V")}};
}

std::vector<Setting> hostSettings(const Topology& topology) {
    std::vector<Setting> settings;
    const auto add = [&](const char* id, const char* fallback, Setting setting) {
        setting.id = id;
        setting.group = std::string("Cloudpods");
        settings.push_back(storedAt({"cloudpods", id}, fallback, std::move(setting)));
    };
    const auto addAmount = [&](const char* id, Phrase label, Phrase help, std::int64_t most) {
        add(id, "0", {.label = std::move(label), .help = std::move(help), .type = Type::Integer, .maximum = most});
    };
    add("arch", "x86_64",
        {.label = phrase("cloudpods", "Architecture"),
         .help = phrase("cloudpods", "A VM runs only on a host of its own architecture."),
         .type = Type::Choice,
         .choices = architectures("x86_64")});
    add("cpuOvercommit", "8",
        {.label = phrase("cloudpods", "CPU overcommit"),
         .help = phrase("cloudpods", "How many vCPUs are promised for each real CPU."),
         .type = Type::Decimal,
         .maximum = overcommitLimit});
    add("memoryOvercommit", "1",
        {.label = phrase("cloudpods", "Memory overcommit"),
         .help = phrase("cloudpods", "How many times over the memory is promised."),
         .type = Type::Decimal,
         .maximum = overcommitLimit,
         .applies = [](const Value& all) { return !all["cloudpods"]["hugepages"].boolean(); }});
    add("hugepages", "false",
        {.label = phrase("cloudpods", "Memory in hugepages"),
         .help = phrase("cloudpods", "Hugepages cannot be overcommitted."),
         .type = Type::Switch,
         .remedy = true});
    addAmount("kvmMaxVcpus", phrase("cloudpods", "Most vCPUs in one VM"),
              phrase("cloudpods", "KVM's limit on this host; 0 for none."), CpuSet::idLimit);
    const Phrase hostOwn = phrase("cloudpods", "Kept for the host itself; no VM gets it.");
    const Phrase forDevices = phrase("cloudpods", "Meant for VMs with a device, summed over the host's GPUs.");
    const std::int64_t memory = std::min(topology.memory() / mebibyte, reserveLimit);
    addAmount("reservedCpus", phrase("cloudpods", "Host's CPU reserve"), hostOwn, CpuSet::idLimit);
    addAmount("reservedMemoryMiB", phrase("cloudpods", "Host's memory reserve (MiB)"), hostOwn, memory);
    addAmount("gpuReservedCpus", phrase("cloudpods", "CPU reserve for GPUs"), forDevices, CpuSet::idLimit);
    addAmount("gpuReservedMemoryMiB", phrase("cloudpods", "Memory reserve for GPUs (MiB)"), forDevices, memory);
    return settings;
}

/// A setting that is stored in an annotation, and so as text whatever its type.
Setting vmSetting(Symbol name, const char* fallback, Setting setting) {
    const Type shown = std::exchange(setting.type, Type::Text);
    setting.id = name.str().substr(name.str().find('/') + 1);
    setting.group = std::string("Cloudpods");
    Setting stored = storedAt({name.str()}, fallback, std::move(setting));
    stored.type = shown;
    return stored;
}

std::vector<Setting> vmSettings() {
    return {
        vmSetting(key::arch, "",
                  {.label = phrase("cloudpods", "Architecture"),
                   .help = phrase("cloudpods", "A VM runs only on a host of its own architecture."),
                   .type = Type::Choice,
                   .choices = architectures("")}),
        vmSetting(key::hypervisor, "kvm",
                  {.label = phrase("cloudpods", "Hypervisor"),
                   .help = phrase("cloudpods", "A container may run on a host of any architecture."),
                   .type = Type::Choice,
                   .choices = {{"kvm", std::string("KVM")},
                               {"esxi", std::string("VMware ESXi")},
                               {"pod", phrase("cloudpods", "Container")},
                               {"baremetal", phrase("cloudpods", "Bare metal")}}}),
        vmSetting(key::extraCpus, "0",
                  {.label = phrase("cloudpods", "Extra CPUs"),
                   .help = phrase("cloudpods", "They must be free beside the vCPUs when the VM is placed."),
                   .type = Type::Integer,
                   .maximum = CpuSet::idLimit}),
        vmSetting(key::devices, "0",
                  {.label = phrase("cloudpods", "Passthrough devices"),
                   .help = phrase("cloudpods", "A VM with a device may use the host's reserve for GPUs."),
                   .type = Type::Integer,
                   .maximum = 64}),
        vmSetting(key::state, "running",
                  {.label = phrase("cloudpods", "State"),
                   .help = phrase("cloudpods", "Of a VM that is already on a host. A stopped one takes no room."),
                   .type = Type::Choice,
                   .choices = {{"running", phrase("cloudpods", "Running")},
                               {"creating", phrase("cloudpods", "Being created")},
                               {"stopped", phrase("cloudpods", "Stopped")}}}),
    };
}

} // namespace

AgentKind kind() {
    return {.name = "cloudpods",
            .title = std::string("Cloudpods"),
            .version = modelledVersion,
            .schedulers = {"cloudpods"},
            .runsVms = true,
            .start = startHost,
            .suggestedSettings = [](const Topology&) { return Value::map(); },
            .relevantSettings = hostSettingsIn,
            .settings = hostSettings,
            .podSettings = vmSettings(),
            .annotations = {key::arch.str(), key::hypervisor.str(), key::provider.str(), key::extraCpus.str(),
                            key::devices.str(), key::state.str()}};
}

} // namespace numascape::cloudpods
