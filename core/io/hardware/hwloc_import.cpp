#include "core/io/hardware/hwloc_import.h"

#include "core/io/hardware/cpu_layout.h"
#include "core/io/hardware/hwloc_xml.h"
#include "core/model/input_error.h"
#include "core/model/ranges.h"

#include <QRegularExpression>

#include <hwloc.h>

namespace numascape::io {

namespace {

// hwloc has no other switches for its messages on standard error, and for plugins that take long to load. They are
// set while the program has but one thread.
[[maybe_unused]] const bool hwlocTamed =
    qputenv("HWLOC_HIDE_ERRORS", "2") && qputenv("HWLOC_PLUGINS_BLACKLIST", "hwloc_gl,hwloc_opencl,hwloc_xml_libxml");

/// The name under which its vendor's device plugin offers a PCI device; empty for anything but a GPU.
Symbol gpuResource(const hwloc_obj_attr_u::hwloc_pcidev_attr_s& pci) {
    constexpr int vga = 0x0300;
    constexpr int threeD = 0x0302;
    constexpr int otherDisplay = 0x0380;
    constexpr int accelerator = 0x1200;
    const bool headless = pci.class_id == threeD || pci.class_id == otherDisplay;
    // A VGA device of any other vendor is a server's console or a laptop's screen.
    switch (pci.vendor_id) {
    case 0x10de:
        return headless || pci.class_id == vga ? Symbol("nvidia.com/gpu") : Symbol();
    case 0x1002:
        return headless || pci.class_id == accelerator ? Symbol("amd.com/gpu") : Symbol();
    case 0x8086:
        return headless ? Symbol("gpu.intel.com/i915") : Symbol();
    default:
        return headless ? Symbol("example.com/gpu") : Symbol();
    }
}

CpuSet cpusOfObject(hwloc_obj_t object) {
    CpuSet cpus;
    for (int cpu = hwloc_bitmap_first(object->cpuset); cpu >= 0; cpu = hwloc_bitmap_next(object->cpuset, cpu))
        cpus.insert(checkedCpu(cpu));
    return cpus;
}

class Hwloc {
public:
    Hwloc() {
        if (hwloc_topology_init(&handle_) != 0)
            throw std::bad_alloc();
        // The kubelet sees the whole machine, whatever cgroup the reader runs in.
        hwloc_topology_set_flags(handle_, HWLOC_TOPOLOGY_FLAG_INCLUDE_DISALLOWED);
        hwloc_topology_set_io_types_filter(handle_, HWLOC_TYPE_FILTER_KEEP_ALL);
    }
    Hwloc(const Hwloc&) = delete;
    Hwloc& operator=(const Hwloc&) = delete;
    ~Hwloc() { hwloc_topology_destroy(handle_); }

    hwloc_topology_t handle() const { return handle_; }
    bool load() { return hwloc_topology_load(handle_) == 0; }

    Hardware hardware(bool memoryIsReal) const {
        Hardware result{.model = model()};
        Topology topology = cpuLevels();
        topology.numaNodes = numaNodes();
        topology.l3Bytes = l3Bytes();
        addDevices(topology);
        if (!memoryIsReal || std::ranges::all_of(topology.numaNodes, [](const auto& n) { return n.memory == 0; }))
            assumeMemory(topology, result);
        result.topology = makeTopology(std::move(topology));
        return result;
    }

private:
    std::vector<hwloc_obj_t> all(hwloc_obj_type_t type) const {
        std::vector<hwloc_obj_t> objects;
        for (hwloc_obj_t at = nullptr; (at = hwloc_get_next_obj_by_type(handle_, type, at)) != nullptr;)
            objects.push_back(at);
        return objects;
    }

    std::string model() const {
        for (const hwloc_obj_type_t type : {HWLOC_OBJ_PACKAGE, HWLOC_OBJ_MACHINE})
            for (hwloc_obj_t object : all(type))
                if (const char* name = hwloc_obj_get_info_by_name(object, "CPUModel"))
                    return QString::fromUtf8(name).simplified().toStdString();
        return {};
    }

    /// In the order of the system's numbers where it gives them, else in that of the CPUs.
    static std::int64_t rankOf(hwloc_obj_t object) {
        return std::int64_t{object->os_index} * CpuSet::idLimit + hwloc_bitmap_first(object->cpuset);
    }

    Topology cpuLevels() const {
        Seats seats;
        for (hwloc_obj_t thread : all(HWLOC_OBJ_PU)) {
            Seat seat{.core = thread->os_index};
            for (hwloc_obj_t above = thread->parent; above; above = above->parent) {
                if (above->type == HWLOC_OBJ_PACKAGE)
                    seat.socket = rankOf(above);
                else if (above->type == HWLOC_OBJ_L3CACHE)
                    seat.l3 = rankOf(above);
                else if (above->type == HWLOC_OBJ_CORE)
                    seat.core = hwloc_bitmap_first(above->cpuset);
            }
            seats[checkedCpu(thread->os_index)] = seat;
        }
        return groupCpus(seats);
    }

    std::int64_t l3Bytes() const {
        const std::vector<hwloc_obj_t> caches = all(HWLOC_OBJ_L3CACHE);
        const auto size = [](hwloc_obj_t cache) { return cache->attr->cache.size; };
        if (caches.empty() || std::ranges::adjacent_find(caches, std::not_equal_to{}, size) != caches.end())
            return 0;
        return checkedBytes(static_cast<double>(size(caches.front())));
    }

    std::vector<NumaNode> numaNodes() const {
        std::vector<hwloc_obj_t> objects = all(HWLOC_OBJ_NUMANODE);
        std::ranges::sort(objects, {}, &hwloc_obj::os_index);
        std::vector<NumaNode> nodes;
        for (hwloc_obj_t object : objects) {
            const auto& memory = object->attr->numanode;
            NumaNode& node =
                nodes.emplace_back(NumaNode{.id = checkedNumaId(object->os_index),
                                            .cpus = cpusOfObject(object),
                                            .memory = checkedBytes(static_cast<double>(memory.local_memory))});
            // The first size is that of ordinary pages.
            for (unsigned type = 1; type < memory.page_types_len; ++type)
                if (const auto& pages = memory.page_types[type]; pages.count > 0)
                    node.hugepages[static_cast<std::int64_t>(pages.size)] = static_cast<std::int64_t>(pages.count);
        }
        dropRepeatedCpus(nodes);
        addDistances(objects, nodes);
        return nodes;
    }

    void addDistances(const std::vector<hwloc_obj_t>& objects, std::vector<NumaNode>& nodes) const {
        unsigned count = 1;
        hwloc_distances_s* table = nullptr;
        if (hwloc_distances_get_by_type(handle_, HWLOC_OBJ_NUMANODE, &count, &table, HWLOC_DISTANCES_KIND_MEANS_LATENCY,
                                        0) != 0 ||
            count == 0)
            return;
        const auto rows = mapped(objects, [&](hwloc_obj_t object) { return hwloc_distances_obj_index(table, object); });
        if (std::ranges::count(rows, -1) == 0)
            for (std::size_t from = 0; from < rows.size(); ++from)
                for (const int to : rows)
                    nodes[from].distances.push_back(static_cast<int>(table->values[rows[from] * table->nbobjs + to]));
        hwloc_distances_release(handle_, table);
    }

    /// Nothing for a device that hangs above several NUMA nodes.
    std::optional<int> homeOf(hwloc_obj_t device, const Topology& topology) const {
        const NumaSet nearest = topology.numaNodesOf(cpusOfObject(hwloc_get_non_io_ancestor_obj(handle_, device)));
        return nearest.size() == 1 ? std::optional(nearest.first()) : std::nullopt;
    }

    static std::string nicName(hwloc_obj_t card) {
        for (hwloc_obj_t child = card->io_first_child; child; child = child->next_sibling)
            if (child->type == HWLOC_OBJ_OS_DEVICE && child->attr->osdev.type == HWLOC_OBJ_OSDEV_NETWORK && child->name)
                return child->name;
        const auto& pci = card->attr->pcidev;
        return QString::asprintf("%04x:%02x:%02x.%x", pci.domain, pci.bus, pci.dev, pci.func).toStdString();
    }

    /// The topmost host bridge, under the name that Linux gives it. Empty if there is none.
    static Symbol pcieRootOf(hwloc_obj_t card) {
        hwloc_obj_t top = card;
        while (hwloc_obj_type_is_io(top->parent->type) != 0)
            top = top->parent;
        if (top->type != HWLOC_OBJ_BRIDGE || top->attr->bridge.upstream_type != HWLOC_OBJ_BRIDGE_HOST)
            return {};
        const auto& buses = top->attr->bridge.downstream.pci;
        return Symbol(QString::asprintf("pci%04x:%02x", buses.domain, buses.secondary_bus).toStdString());
    }

    void addDevices(Topology& topology) const {
        constexpr int networkClass = 0x02;
        std::map<Symbol, std::set<std::optional<int>>> homesOfRoots;
        for (hwloc_obj_t card : all(HWLOC_OBJ_PCI_DEVICE)) {
            const std::optional<int> home = homeOf(card, topology);
            const Symbol root = pcieRootOf(card);
            if (const Symbol resource = gpuResource(card->attr->pcidev); !resource.empty())
                topology.devices.push_back({resource, "gpu" + std::to_string(topology.devices.size()), home, root});
            else if (card->attr->pcidev.class_id >> 8 == networkClass)
                topology.nics.push_back({.name = nicName(card), .numaNode = home, .pcieRoot = root});
            if (!root.empty())
                homesOfRoots[root].insert(home);
        }
        // A virtual machine may hang the cards of several NUMA nodes on one root.
        for (NumaNode& numa : topology.numaNodes)
            for (const auto& [root, homes] : homesOfRoots)
                if (homes.size() == 1 && homes.contains(numa.id))
                    numa.pcieRoots.push_back(root);
    }

    hwloc_topology_t handle_ = nullptr;
};

InputError badSynthetic(const std::string& description) {
    return InputError(phrase("hardware", "\"%1\" is not a synthetic machine such as \"package:2 numa:1 core:4 pu:2\"")
                          .with(description.substr(0, 80)));
}

/// hwloc aborts on a level of any other kind.
bool isLevelName(const QString& name) {
    hwloc_obj_type_t type{};
    return name.isEmpty() || (hwloc_type_sscanf(qPrintable(name), &type, nullptr, 0) == 0 &&
                              (hwloc_obj_type_is_normal(type) != 0 || type == HWLOC_OBJ_NUMANODE));
}

/// Returns the number of threads. hwloc would build a machine of any size, so the limit is checked here first.
int vetSynthetic(const std::string& description) {
    constexpr int levelLimit = 16;
    static const QString attributes = R"((?:\((?:\s*(?:memory|size|memorysidecachesize)=\d{1,16}\w{0,3})"
                                      R"(|\s*indexes=(?:[\d,]+|(?:[1-9]\d*\*[1-9]\d*:?)+))*\))?)";
    static const QRegularExpression level(R"(\s*(?:\[\w+)" + attributes + R"(\]|(?:(?<name>\w+):)?(?<count>[1-9]\d*))" +
                                          attributes + R"((?=[\s\[]|$))\s*)");
    static const QRegularExpression indexList(R"(indexes=([\d,*:]+))");
    static const QRegularExpression separator("[,*:]");
    const QString text = QString::fromStdString(description);
    double threads = 1;
    int levels = 0;
    for (qsizetype at = 0; at < text.size();) {
        const auto match =
            level.match(text, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch() || !isLevelName(match.captured("name")) || ++levels > levelLimit)
            throw badSynthetic(description);
        if (match.hasCaptured("count"))
            threads *= match.captured("count").toDouble();
        at = match.capturedEnd();
    }
    for (const auto& list : indexList.globalMatch(text))
        for (const QString& index : list.captured(1).split(separator))
            checkedCpu(index.size() > 9 ? -1 : index.toInt());
    return checkedCpu(static_cast<std::int64_t>(std::min(threads, 1e9)) - 1) + 1;
}

} // namespace

Hardware readHwlocXml(std::string_view text) {
    const QByteArray xml = vettedHwlocXml(text);
    Hwloc hwloc;
    if (hwloc_topology_set_xmlbuffer(hwloc.handle(), xml.constData(), static_cast<int>(xml.size()) + 1) != 0 ||
        !hwloc.load())
        throw InputError(phrase("hardware", "hwloc cannot make a machine of this XML"));
    return hwloc.hardware(true);
}

Hardware synthesizeHardware(const std::string& description) {
    const int threads = vetSynthetic(description);
    Hwloc hwloc;
    if (hwloc_topology_set_synthetic(hwloc.handle(), description.c_str()) != 0 || !hwloc.load() ||
        hwloc_get_nbobjs_by_type(hwloc.handle(), HWLOC_OBJ_PU) != threads)
        throw badSynthetic(description);
    return hwloc.hardware(description.find("memory=") != std::string::npos);
}

ThisMachine openThisMachine() {
    const auto hwloc = std::make_shared<Hwloc>();
    // These would wake GPU drivers and call on X servers, where the PCI bus tells all that we need.
    for (const char* component : {"gl", "opencl", "cuda", "nvml", "rsmi", "levelzero"})
        hwloc_topology_set_components(hwloc->handle(), HWLOC_TOPOLOGY_COMPONENTS_FLAG_BLACKLIST, component);
    if (!hwloc->load())
        throw InputError(phrase("hardware", "hwloc cannot read this machine"));
    return {hwloc->hardware(true), {hwloc, hwloc->handle()}};
}

Hardware probeThisMachine() {
    return openThisMachine().hardware;
}

} // namespace numascape::io
