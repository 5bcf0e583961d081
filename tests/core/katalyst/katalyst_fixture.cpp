#include "tests/core/katalyst/katalyst_fixture.h"

#include "core/agents/katalyst/enhancement.h"
#include "core/io/values.h"
#include "core/text/words.h"

namespace numascape::katalyst::fixture {
namespace {

Symbol resourceNamed(const std::string& name) {
    const bool abbreviated = name.starts_with("reclaimed_") || name == "net_bandwidth";
    return Symbol(abbreviated ? "resource.katalyst.kubewharf.io/" + name : name);
}

Symbol homeOf(const std::string& key) {
    if (key.starts_with("cpu") || key == keys::tolerance)
        return cpuEnhancement;
    return key == keys::namespaceType || key == keys::restricted ? networkEnhancement : memoryEnhancement;
}

} // namespace

Value flow(const std::string& fields) {
    return io::parseValue(("--- {" + fields + "}").c_str());
}

Topology server(int sockets, int numaNodes, int coresPerNumaNode) {
    const int cores = numaNodes * coresPerNumaNode;
    Topology topology;
    topology.sockets.resize(sockets);
    for (int id = 0; id < numaNodes; ++id)
        topology.numaNodes.push_back({.id = id, .memory = 32 * gibibyte});
    for (int core = 0; core < cores; ++core) {
        const CpuSet threads{core, core + cores};
        topology.cores.push_back(threads);
        topology.sockets[core * sockets / cores] |= threads;
        topology.numaNodes[core / coresPerNumaNode].cpus |= threads;
    }
    return topology;
}

NodePtr startNode(Topology topology, const std::string& settings, const std::string& name, const std::string& agent) {
    const auto machine = std::make_shared<Machine>(
        Machine{.topology = makeTopology(std::move(topology)), .agent = agent, .settings = flow(settings)});
    return std::make_shared<Node>(
        NodeStarter().start(std::make_shared<NodeSpec>(NodeSpec{.name = Symbol(name), .machine = machine})));
}

NodePtr smallNode(const std::string& katalyst, const std::string& name) {
    return startNode(server(2, 2, 4), "kubelet: {topologyManagerPolicy: numeric}, katalyst: {" + katalyst + "}", name);
}

Pod PodDraft::make() const {
    PodSpec spec;
    if (!level.empty())
        spec.annotations[annotation::katalystLevel] = level + "_cores";
    const Value stated = flow(enhancements);
    for (const Value& field : stated.fields()) {
        Enhancement enhancement = Enhancement::of(spec, homeOf(field.key()));
        enhancement.values[field.key()] = field.text();
        spec.annotations[homeOf(field.key())] = enhancement.json();
    }
    const Value amounts = flow(containers);
    for (const Value& field : amounts.fields()) {
        Container container{.name = field.key()};
        for (const Value& amount : field.fields())
            container.limits[resourceNamed(amount.key())] = amount.quantity();
        (field.key().starts_with("init") ? spec.initContainers : spec.containers).push_back(std::move(container));
    }
    return makePod(name, makePodSpec(std::move(spec)));
}

Pod boundPod(const std::string& name, const std::string& requests, const std::string& enhancements) {
    return PodDraft{name, "dedicated", "app: {" + requests + "}", "numa_binding: true, " + enhancements}.make();
}

Pod annotated(const Pod& pod, Symbol annotationName, const std::string& text) {
    PodSpec spec = *pod.spec;
    spec.annotations[annotationName] = text;
    return {pod.key, makePodSpec(std::move(spec))};
}

Admission place(NodePtr& node, const Pod& pod, Trace* trace) {
    NodeChange change = admitPod(*node, pod, trace);
    node = change.node;
    return change.admission;
}

Value reportOf(const NodePtr& node) {
    return node->agent->report(*node);
}

Cluster clusterOf(std::vector<NodePtr> nodes, Value profile) {
    auto catalog = std::make_shared<Catalog>();
    catalog->schedulers.front().config = std::move(profile);
    return {.nodes = std::move(nodes), .catalog = catalog};
}

const Setting& settingNamed(const std::vector<Setting>& settings, std::string_view id) {
    return settings.at(std::ranges::find(settings, id, &Setting::id) - settings.begin());
}

QString wordsOf(const Section& section) {
    QString words = text::say(section.title) + '\n';
    for (const Table::Row& row : section.table.rows) {
        QStringList cells;
        for (const Phrase& cell : row.cells)
            cells += text::say(cell);
        words += cells.join(" | ") + '\n';
    }
    for (const Gauge& gauge : section.gauges)
        words += text::say(gauge.label) + ": " + text::say(gauge.caption) + '\n';
    for (const Line& line : section.lines)
        words += text::say(line.text) + '\n';
    return words.replace(QChar::Nbsp, ' ');
}

QString wordsOf(const Trace& trace) {
    QString words;
    for (const Section& section : trace.sections)
        words += wordsOf(section);
    for (const auto& [id, verdict] : trace.numaVerdicts)
        words += QString::number(id) + ": " + text::say(verdict.text) + '\n';
    return words.replace(QChar::Nbsp, ' ');
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return text::say(error);
    }
    return {};
}

} // namespace numascape::katalyst::fixture
