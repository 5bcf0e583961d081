#include "core/io/hardware/presets.h"

#include "core/agents/agent_kind.h"
#include "core/io/hardware/cpu_layout.h"
#include "core/io/hardware/instance_types.h"
#include "core/model/ranges.h"

#include <mutex>

namespace numascape::io {

namespace {

enum class Family { Teaching, Server, Cloud };

/// The figures of one machine; docs/hardware.md names their sources.
struct Blueprint {
    Family family;
    const char* id; ///< Of a cloud machine: its instance type.
    const char* title;
    RegularLayout layout;          ///< Sockets, cores, threads a core, NUMA nodes, L3 groups, numbering.
    int gibibytes;                 ///< On each NUMA node; 0 if unknown.
    std::pair<int, int> distances; ///< Within a socket and between sockets; 0 if unknown.
    std::vector<int> gpus;         ///< The NUMA node of each.
    std::vector<int> nics;
    /// Adds what the fields above cannot express.
    void (*finish)(Topology&, Hardware&) = nullptr;
};

void setDistanceTable(Topology& topology, const std::vector<std::vector<int>>& rows) {
    for (std::size_t row = 0; row < rows.size(); ++row)
        topology.numaNodes[row].distances = rows[row];
}

void teachingL3(Topology& topology, Hardware&) {
    topology.l3Bytes = 32 * mebibyte;
}

void gpusUnknown(Topology&, Hardware& hardware) {
    hardware.assumed.push_back(phrase("hardware", "The GPUs are not stated: none."));
}

void siblingsUnknown(Topology& topology, Hardware& hardware) {
    gpusUnknown(topology, hardware);
    hardware.assumed.push_back(
        phrase("hardware", "Which CPUs share a core is not stated: CPU 0 with CPU %1, and so on.")
            .with(topology.cores.front().last()));
}

void amdGpus(Topology& topology, Hardware&) {
    for (Device& gpu : topology.devices)
        gpu.resource = Symbol("amd.com/gpu");
}

void kunpeng(Topology& topology, Hardware& hardware) {
    setDistanceTable(topology, {{10, 16, 32, 33}, {16, 10, 25, 32}, {32, 25, 10, 16}, {33, 32, 16, 10}});
    gpusUnknown(topology, hardware);
}

void graniteRapids(Topology& topology, Hardware&) {
    setDistanceTable(topology, {{10, 15, 17, 21, 28, 26},
                                {15, 10, 15, 23, 26, 23},
                                {17, 15, 10, 26, 23, 21},
                                {21, 28, 26, 10, 15, 17},
                                {23, 26, 23, 15, 10, 15},
                                {26, 23, 21, 17, 15, 10}});
}

void power9(Topology& topology, Hardware&) {
    topology.numaNodes[1].id = 8;
    for (int id = 252; id <= 255; ++id)
        topology.numaNodes.push_back({.id = id, .memory = 16 * gibibyte});
    setDistances(topology, 80, 80);
    topology.numaNodes[0].distances[1] = topology.numaNodes[1].distances[0] = 40;
}

void grace(Topology& topology, Hardware& hardware) {
    constexpr int nodeCount = 34;
    for (int id = 2; id < nodeCount; ++id)
        topology.numaNodes.push_back({.id = id, .memory = id % 8 == 2 ? 184 * gibibyte : 0});
    setDistances(topology, 120, 120);
    const auto set = [&](int a, int b, int distance) {
        topology.numaNodes[a].distances[b] = topology.numaNodes[b].distances[a] = distance;
    };
    set(0, 1, 40);
    for (int id = 2; id < nodeCount; ++id)
        set(id < 18 ? 0 : 1, id, 80);
    hardware.assumed.push_back(phrase("hardware", "The L3 caches are not stated: one for each socket."));
    hardware.assumed.push_back(phrase("hardware", "Only the distances from NUMA node 0 are stated."));
}

std::vector<Blueprint> blueprints() {
    using enum Family;
    using enum Numbering;
    const std::vector<int> fourOnEach{0, 0, 0, 0, 1, 1, 1, 1};
    // clang-format off
    return {
        {Teaching, "tiny-4", "Tiny", {1, 2, 2, 1, 1}, 16, {10, 10}},
        {Teaching, "small-2s", "Small", {2, 8, 2, 2, 2}, 32, {10, 21}},
        {Teaching, "classroom-2s", "Classroom", {2, 16, 2, 2, 2}, 32, {10, 21}, {}, {0, 1}},
        {Teaching, "lab-2s", "Lab", {2, 32, 2, 2, 4}, 128, {10, 21}, {}, {0, 1}, teachingL3},
        {Teaching, "lab-gpu", "Lab GPU", {2, 32, 2, 2, 4}, 128, {10, 21}, {0, 0, 1, 1}, {0, 1}, teachingL3},
        {Teaching, "lab-4numa", "Lab 4 NUMA", {2, 32, 2, 4, 4}, 64, {12, 21}, {}, {0, 2}, teachingL3},

        {Server, "dell-r750", "Dell R750, Xeon Gold 6330", {2, 56, 2, 2, 2, Interleaved}, 126, {10, 20}},
        {Server, "dell-r740xd", "Dell R740xd, Xeon Gold 6230", {2, 40, 2, 2, 2, Interleaved}, 94, {10, 21}},
        {Server, "dell-r740-snc2", "Dell R740, Xeon Gold 6230, SNC2", {2, 40, 2, 4, 2, Interleaved}, 372, {11, 21}, {}, {}, gpusUnknown},
        {Server, "xeon-8462y", "Supermicro, Xeon Platinum 8462Y+", {2, 64, 2, 2, 2}, 0, {}, {}, {}, siblingsUnknown},
        {Server, "epyc-7402", "Supermicro, EPYC 7402, NPS1", {2, 48, 2, 2, 16}, 126, {10, 32}, fourOnEach, {}, amdGpus},
        {Server, "epyc-9555-nps4", "Lenovo SD665-N V3, EPYC 9555, NPS4", {2, 128, 2, 8, 16}, 189, {12, 32}, {1, 2, 6, 7}},
        {Server, "kunpeng-920", "Huawei XA320 V2, Kunpeng 920", {2, 128, 1, 4, 4}, 126, {16, 32}, {}, {}, kunpeng},
        {Server, "power9", "IBM POWER9, SMT4", {2, 40, 4, 2, 20, Adjacent}, 128, {10, 40}, {0, 0, 8, 8}, {}, power9},
        {Server, "gb200", "NVIDIA GB200", {2, 144, 1, 2, 2}, 478, {10, 40}, {0, 0, 1, 1}, {}, grace},

        {Cloud, "g4dn.metal", "AWS g4dn.metal, Xeon 8259CL", {2, 48, 2, 2, 2}, 189, {10, 21}, fourOnEach, {1, 1}},
        {Cloud, "x2idn.metal", "AWS x2idn.metal, Xeon 8375C", {2, 64, 2, 2, 2}, 1008, {10, 20}},
        {Cloud, "m7i.metal-48xl", "AWS m7i.metal-48xl, Xeon 8488C", {2, 96, 2, 2, 2}, 0, {}, {}, {}, siblingsUnknown},
        {Cloud, "c8i.96xlarge", "AWS c8i.96xlarge, Xeon 6975P-C", {2, 192, 2, 6, 2}, 124, {15, 21}, {}, {3}, graniteRapids},
        {Cloud, "m6a.metal", "AWS m6a.metal, EPYC 7R13", {2, 96, 2, 4, 12}, 0, {}, {}, {}, siblingsUnknown},
        {Cloud, "r8a.48xlarge", "AWS r8a.48xlarge, EPYC 9R45", {2, 192, 1, 2, 24}, 742, {10, 32}},
        {Cloud, "r8g.48xlarge", "AWS r8g.48xlarge, Graviton4", {2, 192, 1, 2, 2}, 744, {10, 20}},
        {Cloud, "g6e.48xlarge", "AWS g6e.48xlarge, EPYC 7R13", {2, 96, 2, 2, 12}, 746, {10, 32}, fourOnEach},
        {Cloud, "c3-standard-192-metal", "GCP c3-standard-192-metal, Xeon 8481C", {2, 96, 2, 4, 2}, 189, {12, 21}},
        {Cloud, "a3-highgpu-8g", "GCP a3-highgpu-8g, Xeon 8481C", {2, 104, 2, 2, 2}, 921, {10, 20}, fourOnEach},
    };
    // clang-format on
}

Phrase headingOf(Family family) {
    if (family == Family::Teaching)
        return phrase("hardware", "Teaching machines");
    return family == Family::Server ? phrase("hardware", "Servers") : phrase("hardware", "Cloud");
}

std::string architectureOf(const Blueprint& blueprint) {
    const std::string_view id = blueprint.id;
    if (blueprint.family == Family::Teaching)
        return {};
    if (id == "kunpeng-920" || id == "gb200" || id == "r8g.48xlarge")
        return "arm64";
    return id == "power9" ? "ppc64le" : "amd64";
}

Preset buildPreset(const Blueprint& blueprint) {
    Hardware hardware{.model = blueprint.title};
    Topology topology = layOut(blueprint.layout);
    for (NumaNode& node : topology.numaNodes)
        node.memory = blueprint.gibibytes * gibibyte;
    if (blueprint.gibibytes == 0)
        assumeMemory(topology, hardware);
    if (const auto [nearDistance, farDistance] = blueprint.distances; farDistance > 0)
        setDistances(topology, nearDistance, farDistance);
    else
        hardware.assumed.push_back(phrase("hardware", "The NUMA distances are not stated, and are left out."));
    for (const int numa : blueprint.gpus)
        topology.devices.push_back({Symbol("nvidia.com/gpu"), "gpu" + std::to_string(topology.devices.size()), numa});
    for (const int numa : blueprint.nics)
        topology.nics.push_back({.name = "eth" + std::to_string(topology.nics.size()), .numaNode = numa});
    if (blueprint.finish)
        blueprint.finish(topology, hardware);
    hardware.topology = makeTopology(std::move(topology));
    return {blueprint.id,
            blueprint.title,
            headingOf(blueprint.family),
            blueprint.family == Family::Cloud ? blueprint.id : "",
            std::move(hardware),
            architectureOf(blueprint)};
}

/// A share of the CPUs that falls with their number, and memory for 110 pods, or a quarter of a small machine's.
Value cloudSettings(const Topology& topology) {
    const int cpus = topology.cpus.size();
    const std::int64_t milli =
        60 + 10 * std::min(cpus - 1, 1) + 5 * std::clamp(cpus - 2, 0, 2) + 5 * std::max(cpus - 4, 0) / 2;
    const std::int64_t memory = std::min((255 + 11 * 110) * mebibyte, topology.memory() / 4);
    const Value reserved =
        Value::map({{"cpu", Quantity::fromMilli(milli).str()}, {"memory", Quantity::fromUnits(memory).str()}});
    return Value::map({{"kubelet", Value::map({{"kubeReserved", reserved}})}});
}

} // namespace

std::span<const Preset> presets() {
    static const std::vector<Preset> built = mapped(blueprints(), buildPreset);
    return built;
}

MachinePtr machineOf(const Preset& preset) {
    Machine machine{.name = preset.id,
                    .model = preset.title,
                    .topology = preset.hardware.topology,
                    .hardwareSource = FactSource::User,
                    .settingsSource = FactSource::Default};
    machine.settings = preset.instanceType.empty() ? agentKind(machine.agent).suggestedSettings(*machine.topology)
                                                   : cloudSettings(*machine.topology);
    return std::make_shared<Machine>(std::move(machine));
}

const Preset* findPreset(std::string_view name) {
    if (const Preset* described = findBy(presets(), name, &Preset::id))
        return described;
    const InstanceType* type = findInstanceType(name);
    if (!type || type->name != name)
        return type ? findPreset(type->name) : nullptr;
    static std::mutex guard;
    static std::map<const InstanceType*, Preset> built;
    const std::scoped_lock lock(guard);
    if (!built.contains(type)) {
        const Hardware hardware = hardwareOf(*type);
        built[type] = {type->name, hardware.model, headingOf(Family::Cloud),
                       type->name, hardware,       type->arm ? "arm64" : "amd64"};
    }
    return &built.at(type);
}

const Preset* findInstancePreset(std::string_view type) {
    const Preset* preset = type.empty() ? nullptr : findPreset(type);
    return preset && !preset->instanceType.empty() ? preset : nullptr;
}

} // namespace numascape::io
