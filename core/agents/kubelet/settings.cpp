#include "core/agents/kubelet/settings.h"

#include "core/agents/kubelet/settings_repair.h"
#include "core/model/ranges.h"
#include "core/model/version_rules.h"

namespace numascape::kubelet {
namespace {

using Type = Setting::Type;
/// Makes the rest of a `kubelet` block agree with one field that was just written.
using Repair = std::function<void(Value& block)>;

Setting field(std::vector<std::string> path, std::string fallback, Setting setting, Repair repair = {}) {
    path.insert(path.begin(), "kubelet");
    setting = storedAt(std::move(path), std::move(fallback), std::move(setting));
    if (repair)
        setting.write = [store = setting.write, after = std::move(repair)](Value& root, const std::string& text) {
            store(root, text);
            after(root.at("kubelet"));
        };
    return setting;
}

/// A switch among the policy options, whose values are strings. `enable` prepares the block for it.
Setting option(std::string_view optionsField, Setting setting, Repair enable = {}) {
    setting.type = Type::Switch;
    setting.label = setting.id;
    setting.read = [optionsField, name = setting.id](const Value& root) {
        return parseSwitch(root["kubelet"][optionsField][name].text()).value_or(false) ? "true" : "false";
    };
    setting.write = [optionsField, name = setting.id, prepare = std::move(enable)](Value& root,
                                                                                   const std::string& text) {
        Value& block = root.at("kubelet");
        const Value holder = Value::map({{name, text.empty() ? "false" : text}});
        if (!holder[name].boolean()) {
            dropOption(block, optionsField, name);
            return;
        }
        block.at(optionsField).set(name, "true");
        if (prepare)
            prepare(block);
    };
    return setting;
}

Phrase helpFor(bool CpuOptions::* flag) {
    if (flag == &CpuOptions::fullCoresOnly)
        return phrase("kubelet", "Refuses a container whose CPUs do not add up to whole cores, so that no core is "
                                 "shared between pods.");
    if (flag == &CpuOptions::acrossNuma)
        return phrase("kubelet", "A container that needs several NUMA nodes gets an even share of each, instead of "
                                 "filling one first.");
    if (flag == &CpuOptions::strictReservation)
        return phrase("kubelet", "Takes the reserved CPUs out of the shared pool, so that no pod runs on them.");
    if (flag == &CpuOptions::alignByL3)
        return phrase("kubelet", "Keeps a container's CPUs under as few L3 caches as it can.");
    if (flag == &CpuOptions::alignBySocket)
        return phrase("kubelet", "Treats the NUMA nodes of one socket as close enough to be used together.");
    return phrase("kubelet", "Hands out one thread of many cores instead of whole cores.");
}

std::vector<Setting> cpuSettings(const Topology& topology) {
    std::vector<Setting> settings{
        field({"cpuManagerPolicy"}, "none",
              {.id = "cpuManagerPolicy",
               .label = phrase("kubelet", "CPU policy"),
               .help = phrase("kubelet", "With static, Guaranteed containers that ask for whole CPUs get CPUs of their "
                                         "own. With none, all containers share."),
               .type = Type::Choice,
               .choices = choicesNamed(std::array<std::string_view, 2>{"none", "static"}),
               .remedy = true}),
        field({"reservedSystemCPUs"}, "",
              {.id = "reservedSystemCPUs",
               .label = phrase("kubelet", "Reserved CPUs"),
               .help = phrase("kubelet", "CPUs that no pod gets for its own, such as 0,32. Name both threads of a "
                                         "core. This replaces the two amounts of reserved CPU."),
               .type = Type::CpuList},
              [oneCore = std::to_string(firstCoreOf(topology).size())](Value& block) {
                  // The static policy needs a reservation, so clearing the list switches to reserving by amount.
                  if (block["cpuManagerPolicy"].text() == "static" && !reservesCpus(block))
                      block.at("kubeReserved").set("cpu", oneCore);
              })};
    const bool fewSockets = std::ssize(topology.sockets) <= topology.numaNodesOf(topology.cpus).size();
    for (const CpuOptionName& name : cpuOptionNames) {
        const bool possible = fewSockets || name.flag != &CpuOptions::alignBySocket;
        settings.push_back(
            option(cpuOptionsField,
                   {.id = std::string(name.name),
                    .help = helpFor(name.flag),
                    .remedy = name.flag == &CpuOptions::fullCoresOnly || name.flag == &CpuOptions::acrossNuma ||
                              (name.flag == &CpuOptions::alignBySocket && possible),
                    .applies = [possible](const Value& root) { return possible && pinsCpus(root); }},
                   [name](Value& block) { enableCpuOption(block, name); }));
    }
    return settings;
}

std::vector<Setting> topologySettings(const Topology& topology) {
    const bool hasDistances = !topology.numaNodes.front().distances.empty();
    return {
        field({"topologyManagerPolicy"}, "none",
              {.id = "topologyManagerPolicy",
               .label = phrase("kubelet", "Topology policy"),
               .help = phrase("kubelet", "How firmly CPUs, memory and devices are kept on the same NUMA nodes. "
                                         "best-effort tries; restricted refuses a pod unless it gets the fewest "
                                         "possible; single-numa-node refuses it unless it gets just one."),
               .type = Type::Choice,
               .choices = choicesNamed(topologyPolicyNames),
               .remedy = true},
              [](Value& block) {
                  if (block["topologyManagerPolicy"].text() == nameOf(TopologyPolicy::SingleNumaNode))
                      dropOption(block, cpuOptionsField, nameOf(&CpuOptions::alignBySocket));
              }),
        field(
            {"topologyManagerScope"}, "container",
            {.id = "topologyManagerScope",
             .label = phrase("kubelet", "Topology scope"),
             .help = phrase("kubelet", "Whether NUMA nodes are chosen for each container, or once for the whole pod."),
             .type = Type::Choice,
             .choices = choicesNamed(std::array<std::string_view, 2>{"container", "pod"}),
             .remedy = true,
             .applies = alignsTopology}),
        option(
            topologyOptionsField,
            {.id = std::string(closestOption),
             .help = phrase("kubelet", "Among sets of equally many NUMA nodes, picks the one whose nodes are closest "
                                       "together. The machine must state its distances."),
             .applies = [hasDistances](const Value& root) { return hasDistances && alignsTopology(root); }}),
        field({std::string(topologyOptionsField), std::string(numaLimitOption)}, std::to_string(defaultNumaNodeLimit),
              {.id = std::string(numaLimitOption),
               .label = std::string(numaLimitOption),
               .help = phrase("kubelet", "The kubelet does not start on a machine with more NUMA nodes than this."),
               .type = Type::Integer,
               .minimum = std::max<std::int64_t>(defaultNumaNodeLimit, std::ssize(topology.numaNodes)),
               .maximum = Topology::numaNodeLimit,
               .applies = alignsTopology},
              [](Value& block) {
                  if (const Value& limit = block[topologyOptionsField][numaLimitOption]; !limit.isNull())
                      block.at(topologyOptionsField).set(numaLimitOption, limit.text());
              })};
}

Setting reservedMemoryOn(int id, const TopologyPtr& topology) {
    return {.id = "reservedMemory." + std::to_string(id),
            .label = phrase("kubelet", "Reserved on NUMA node %1").with(id),
            .help = phrase("kubelet", "This NUMA node's part of the reserved memory. The parts must add up to the "
                                      "reservations and the eviction threshold, so the others change to match."),
            .type = Type::Quantity,
            .read =
                [id](const Value& root) {
                    for (const Value& entry : root["kubelet"]["reservedMemory"].items())
                        if (entry["numaNode"].integer() == id)
                            return entry["limits"]["memory"].text();
                    return std::string();
                },
            .write =
                [id, topology](Value& root, const std::string& text) {
                    // Of two entries for one node, the later counts.
                    Value& block = root.at("kubelet");
                    const Value limits = Value::map({{"memory", text.empty() ? "0" : text}});
                    block.at("reservedMemory").append(Value::map({{"numaNode", id}, {"limits", limits}}));
                    matchReservedMemory(block, *topology, id);
                },
            .applies = pinsMemory};
}

std::vector<Setting> memorySettings(const TopologyPtr& topology) {
    std::vector<Setting> settings{
        field({"memoryManagerPolicy"}, "None",
              {.id = "memoryManagerPolicy",
               .label = phrase("kubelet", "Memory policy"),
               .help = phrase("kubelet", "With Static, the memory and hugepages of Guaranteed pods are pinned to NUMA "
                                         "nodes."),
               .type = Type::Choice,
               .choices = choicesNamed(std::array<std::string_view, 2>{"None", "Static"}),
               .remedy = true})};
    for (const NumaNode& node : topology->numaNodes)
        if (node.memory > 0)
            settings.push_back(reservedMemoryOn(node.id, topology));
    return settings;
}

std::vector<Setting> reservationSettings() {
    const auto reservation = [](const std::string& owner, const std::string& name, Phrase label) {
        Setting setting{.id = owner + "." + name,
                        .label = std::move(label),
                        .help = phrase("kubelet", "Kept back from pods, and so taken off the node's allocatable."),
                        .type = Type::Quantity};
        if (name == "cpu")
            setting.applies = [](const Value& root) { return root["kubelet"]["reservedSystemCPUs"].text().empty(); };
        return field({owner, name}, "", std::move(setting));
    };
    Setting eviction = field(
        {"evictionHard", "memory.available"}, "100Mi",
        {.id = "evictionHard.memory.available",
         .label = phrase("kubelet", "Eviction threshold"),
         .help = phrase("kubelet", "Memory that the kubelet keeps free by evicting pods: an amount such as 100Mi, "
                                   "or a percentage.")});
    eviction.read = [stated = eviction.read](const Value& root) {
        const Value& block = root["kubelet"];
        return block["evictionHard"]["memory.available"].isNull() && !hasDefaultEviction(block) ? "0" : stated(root);
    };
    return {reservation("kubeReserved", "cpu", phrase("kubelet", "CPU for Kubernetes")),
            reservation("systemReserved", "cpu", phrase("kubelet", "CPU for the system")),
            reservation("kubeReserved", "memory", phrase("kubelet", "Memory for Kubernetes")),
            reservation("systemReserved", "memory", phrase("kubelet", "Memory for the system")),
            std::move(eviction),
            field({"maxPods"}, std::to_string(Config().maxPods),
                  {.id = "maxPods",
                   .label = phrase("kubelet", "Pod limit"),
                   .help = phrase("kubelet", "The most pods that the node runs."),
                   .type = Type::Integer,
                   .minimum = 1})};
}

} // namespace

std::vector<Setting::Choice> choicesNamed(std::span<const std::string_view> names) {
    return mapped(names, [](std::string_view name) { return Setting::Choice{std::string(name), std::string(name)}; });
}

std::vector<Setting> settingsFor(const Topology& topology) {
    const auto machine = std::make_shared<const Topology>(topology);
    std::vector<Setting> settings;
    const auto add = [&](const Phrase& group, std::vector<Setting> members) {
        for (Setting& setting : members) {
            setting.group = group;
            setting.since = firstVersionWith(setting.id);
            setting.write = [store = setting.write, machine](Value& root, const std::string& text) {
                Value changed = root; // a write that throws leaves the settings as they were
                store(changed, text);
                keepStartable(changed, *machine);
                root = std::move(changed);
            };
            settings.push_back(std::move(setting));
        }
    };
    add(phrase("kubelet", "CPU Manager"), cpuSettings(topology));
    add(phrase("kubelet", "Topology Manager"), topologySettings(topology));
    add(phrase("kubelet", "Memory Manager"), memorySettings(machine));
    add(phrase("kubelet", "Reservations"), reservationSettings());
    return settings;
}

Value suggestedSettings(const Topology& topology) {
    Value root = Value::map(
        {{"kubelet", Value::map({{"cpuManagerPolicy", "static"}, {"topologyManagerPolicy", "best-effort"}})}});
    keepStartable(root, topology);
    return root;
}

} // namespace numascape::kubelet
