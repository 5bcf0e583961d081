#include "ui/panels/node/descriptions.h"

#include "core/agents/agent_kind.h"
#include "core/model/ranges.h"
#include "core/text/short_names.h"
#include "core/text/words.h"
#include "ui/base/paint/drawing.h"
#include "ui/panels/node/device_descriptions.h"

#include <ranges>

namespace numascape::ui::nodeview {
namespace {

using text::say;

constexpr int mostListed = 8;

QString dotted(const QStringList& parts) {
    return parts.join(QStringLiteral(" · "));
}

Phrase roleOf(const Holder& holder, const Scene& scene) {
    const bool isGhost = !holder.pod.empty() && holder.pod == scene.ghost;
    switch (holder.kind) {
    case CpuGroup::Kind::Reserved:
        return phrase("node", "CPUs %1 are kept for the system.").with(holder.cpus);
    case CpuGroup::Kind::Booked:
        return phrase("node", "CPUs %1 are booked by the scheduler, but nothing pins the pod to them.")
            .with(holder.cpus);
    case CpuGroup::Kind::Idle:
        return phrase("node", "CPUs %1 are closed to the pools, and no pod has them.").with(holder.cpus);
    case CpuGroup::Kind::Pool:
        if (holder.used.cpuMilli)
            return phrase("use", "{CPU %1 is|CPUs %1 are} shared. The pods there request %2 of %3, and use %4.",
                          nullptr, holder.cpus.size())
                .with(holder.cpus, Millicores{holder.demandMilli}, holder.cpus.size(),
                      Millicores{*holder.used.cpuMilli});
        return phrase("node", "{CPU %1 is|CPUs %1 are} shared. The pods there request %2 of %3.", nullptr,
                      holder.cpus.size())
            .with(holder.cpus, Millicores{holder.demandMilli}, holder.cpus.size());
    case CpuGroup::Kind::Exclusive:
        break;
    }
    if (holder.cpus.empty())
        return {};
    if (holder.pod.empty())
        return phrase("node", "CPUs %1 are reported as taken, but no pod of the input accounts for them.")
            .with(holder.cpus);
    if (!holder.pinned)
        return (isGhost ? phrase("node", "It would share CPUs %1.") : phrase("node", "It shares CPUs %1."))
            .with(holder.cpus);
    return (isGhost ? phrase("node", "It would have CPUs %1 to itself.") : phrase("node", "It has CPUs %1 to itself."))
        .with(holder.cpus);
}

Phrase originOf(Provenance provenance) {
    switch (provenance) {
    case Provenance::Read:
        return phrase("node", "Known: read from the kubelet's checkpoint.");
    case Provenance::Inferred:
        return phrase("node", "Inferred: the input does not say what it holds, so its admission was replayed.");
    case Provenance::Unknown:
        return phrase("node", "Unknown: it runs here, but a replay refuses it. It counts in the totals alone.");
    case Provenance::Placed:
        break;
    }
    return {};
}

void addLine(Description& description, const Phrase& line) {
    if (!line.empty())
        description.lines << say(line);
}

} // namespace

Phrase podNamed(Symbol key, const Scene& scene) {
    const Resident* resident = scene.node->find(key);
    return resident ? text::shortPodName(resident->pod) : key.str();
}

std::vector<Phrase> firstFewOf(std::vector<Phrase> items) {
    if (const std::int64_t more = std::ssize(items) - mostListed; more > 0) {
        items.resize(mostListed);
        items.push_back(phrase("node", "%n more", nullptr, more));
    }
    return items;
}

QString nameOf(const Unit& unit, const Topology& topology) {
    switch (unit.level) {
    case Unit::Level::Socket:
        return say(phrase("node", "Socket %1").with(unit.id));
    case Unit::Level::Numa:
        return say(phrase("node", "NUMA %1").with(unit.id));
    case Unit::Level::L3:
        return say(phrase("node", "L3 cache %1").with(unit.id));
    case Unit::Level::NoNuma:
        return say(phrase("node", "NUMA node unknown"));
    case Unit::Level::EmptyNuma:
        break;
    }
    return say(phrase("node", "%n empty NUMA node(s)", nullptr, emptyNumaNodes(topology).size()));
}

QString nameOf(const Holder& holder, const Scene& scene) {
    switch (holder.kind) {
    case CpuGroup::Kind::Reserved:
        return say(phrase("node", "reserved"));
    case CpuGroup::Kind::Idle:
        return say(phrase("node", "idle"));
    case CpuGroup::Kind::Booked:
        return say(phrase("node", "booked for %1").with(podNamed(holder.pod, scene)));
    case CpuGroup::Kind::Pool:
        return say(holder.pool.empty() ? phrase("node", "shared pool") : phrase("node", "%1 pool").with(holder.pool));
    case CpuGroup::Kind::Exclusive:
        break;
    }
    return holder.pod.empty() ? say(phrase("node", "unknown pods")) : say(podNamed(holder.pod, scene));
}

Phrase useInWords(const UseTotal& used) {
    std::vector<Phrase> amounts;
    if (used.cpuMilli)
        amounts.push_back(phrase("use", "%1 CPU").with(Millicores{*used.cpuMilli}));
    if (used.memory)
        amounts.emplace_back(Bytes{*used.memory});
    return (used.unknown > 0     ? phrase("use", "uses at least %1")
            : used.estimated > 0 ? phrase("use", "uses about %1")
                                 : phrase("use", "uses %1"))
        .with(listOf(std::move(amounts)));
}

QString nameOfResource(Symbol name) {
    if (name == resource::memory)
        return say(phrase("node", "Memory"));
    if (name == resource::pods)
        return say(phrase("node", "Pods"));
    if (resource::isHugepages(name))
        return say(phrase("node", "%1 pages").with(name.str().substr(name.str().find('-') + 1)));
    return say(resource::title(name));
}

QString figuresOf(const Bar& bar, Symbol ghost) {
    if (bar.capacity == 0 && bar.segments.empty())
        return say(phrase("node", "none"));
    const QString capacity = say(resource::amount(bar.resource, bar.capacity));
    const QString unit = QChar(QChar::Nbsp) + capacity.section(QChar::Nbsp, 1);
    const auto figure = [&](std::int64_t amount) {
        return say(resource::amount(bar.resource, amount)).remove(capacity.contains(QChar::Nbsp) ? unit : QString());
    };
    const std::int64_t more = ghost.empty() ? 0 : bar.amountOf(ghost);
    // Before "+ 64 MiB", a bare number would be read as MiB too.
    const QString added = more > 0 ? figure(more) : QString();
    const QString held = added.contains(QChar::Nbsp) ? say(resource::amount(bar.resource, bar.used() - more))
                                                     : figure(bar.used() - more);
    const QString used = more > 0 ? held + QStringLiteral(" + ") + added : held;
    return say(phrase("node", "%1 of %2").with(used.toStdString(), capacity.toStdString()));
}

QString figuresAndShareOf(const Bar& bar, Symbol ghost) {
    const QString figures = figuresOf(bar, ghost);
    return bar.capacity > 0 ? dotted({figures, say(requestedShare(bar.used(), bar.capacity))}) : figures;
}

QString distanceOf(const MachineLayout::Link& link) {
    const QString figures = link.nearest == link.farthest
                                ? QString::number(link.nearest)
                                : QStringLiteral("%1–%2").arg(link.nearest).arg(link.farthest);
    return link.measured ? say(phrase("latency", "%1 ns").with(figures.toStdString())) : figures;
}

QString wordFor(const MachineLayout::Link& link) {
    return say(link.measured ? phrase("node", "a read") : phrase("node", "distance"));
}

bool hasRoomForWord(const MachineLayout::Link& link) {
    return link.line.dx() == 0 || widthOf(wordFor(link), TextRole::Tiny) + 2 <= link.line.dx();
}

QString summaryOf(const Node& node, bool withModel) {
    const Topology* topology = node.topology();
    const QString kubelet = say("kubelet " + node.spec->kubeletVersion.str());
    if (!topology)
        return dotted({say(phrase("node", "hardware unknown")), kubelet});
    const Machine& machine = *node.spec->machine;
    QStringList parts;
    if (machine.hardwareAssumed())
        parts << say(phrase("node", "hardware assumed"));
    if (!agentKind(machine.agent).runsVms)
        parts << kubelet;
    if (withModel && !machine.model.empty())
        parts << say(machine.model);
    parts << say(phrase("node", "%n socket(s)", nullptr, std::ssize(topology->sockets)))
          << say(phrase("node", "%n NUMA node(s)", nullptr, std::ssize(topology->numaNodes)))
          << say(phrase("node", "%n core(s)", nullptr, std::ssize(topology->cores)))
          << say(phrase("node", "%n thread(s)", nullptr, topology->cpus.size()));
    QStringList policies = text::sayEach(node.agent->policies());
    if (machine.settingsAssumed() && !policies.isEmpty())
        policies = {say(phrase("node", "%1 (assumed)").with(dotted(policies).toStdString()))};
    return dotted(parts + policies);
}

const Line* verdictOn(std::optional<int> numaId, const Scene& scene) {
    if (!numaId || !scene.preview || (scene.preview->kind == Verdict::Kind::Infeasible && scene.selected.empty()))
        return nullptr;
    return findIn(scene.preview->trace.numaVerdicts, *numaId);
}

Description describeHolder(const Holder& holder, const Scene& scene) {
    Description description{nameOf(holder, scene)};
    if (const Resident* resident = scene.node->find(holder.pod)) {
        const PodSpec& spec = *resident->pod.spec;
        description.lines << dotted({say(titleOf(spec.podClass)),
                                     say(phrase("node", "%1 CPU").with(Millicores{spec.request.get(resource::cpu)})),
                                     say(Bytes{spec.request.get(resource::memory)})});
        if (holder.used.known())
            description.lines.back() += " · " + say(useInWords(holder.used));
    }
    addLine(description, roleOf(holder, scene));
    addLine(description, devicesOfPod(holder.pod, scene));
    if (scene.isVictim(holder.pod))
        addLine(description,
                phrase("node", "It would be evicted for %1.").with(text::shortPodName(scene.preview->pod)));
    if (!holder.members.empty())
        addLine(description,
                listOf(firstFewOf(mapped(holder.members, [&](Symbol key) { return podNamed(key, scene); }))));
    if (scene.node->topology())
        addLine(description, originOf(holder.provenance));
    return description;
}

Description describeCpu(int cpu, const Scene& scene) {
    const Topology& topology = *scene.node->topology();
    const Topology::Place& place = topology.places[cpu];
    const Holder* holder = scene.holderOfCpu(cpu);
    Description description = holder ? describeHolder(*holder, scene) : Description{say(phrase("node", "not in use"))};
    description.heading = say(phrase("node", "CPU %1: %2").with(cpu, description.heading.toStdString()));
    for (const Holder* pool : scene.furtherPoolsOf(cpu))
        addLine(description, phrase("node", "It also serves the %1.").with(nameOf(*pool, scene).toStdString()));
    if (scene.claimedCpus.contains(cpu))
        addLine(description, phrase("node", "This CPU would go to %1.").with(text::shortPodName(scene.preview->pod)));
    if (scene.movedCpus.contains(cpu))
        addLine(description, phrase("node", "This CPU would change pool."));

    QStringList where;
    if (place.socket >= 0)
        where << nameOf({Unit::Level::Socket, place.socket}, topology);
    where << nameOf(place.numa < 0 ? Unit{Unit::Level::NoNuma}
                                   : Unit{Unit::Level::Numa, topology.numaNodes[place.numa].id},
                    topology);
    if (place.l3 >= 0)
        where << nameOf({Unit::Level::L3, place.l3}, topology);
    if (place.core >= 0 && topology.cores[place.core].size() > 1)
        where << say(phrase("node", "core with CPUs %1").with(topology.cores[place.core]));
    description.lines << dotted(where);
    return description;
}

Description describeFrame(const MachineLayout::Frame& frame, const Scene& scene) {
    const Topology& topology = *scene.node->topology();
    QStringList names;
    for (const Unit& unit : frame.units)
        names << nameOf(unit, topology);
    Description description{dotted(names)};
    if (!frame.cpus.empty())
        addLine(description, phrase("node", "CPUs %1").with(frame.cpus));
    else if (frame.units.front().level == Unit::Level::EmptyNuma)
        addLine(description,
                phrase("node", "NUMA nodes %1 have no CPUs, memory or devices.").with(emptyNumaNodes(topology)));
    else if (frame.numaId())
        addLine(description, phrase("node", "no CPUs"));
    if (frame.numaId() && !frame.cpus.empty()) {
        const NumaState& state = scene.numa.at(*frame.numaId());
        const Load& cpu = state.cpuAfter;
        addLine(description, phrase("map", "%1: %2")
                                 .with(phrase("map", "CPU requested"),
                                       phrase("map", "%1 (%2 of %3)")
                                           .with(cpu.share(), Millicores{cpu.requested}, Millicores{cpu.allocatable})));
        if (scene.pinsCpus)
            addLine(description,
                    phrase("map", "%1: %2").with(phrase("map", "CPUs still free to pin"), state.freeAfter));
    }
    if (frame.numaId() && scene.numa.at(*frame.numaId()).closes)
        addLine(description, phrase("node", "It would close: no shared pool could use it."));
    return description;
}

Description describeBar(const Bar& bar, const Scene& scene) {
    Description description{dotted({nameOfResource(bar.resource), figuresAndShareOf(bar, scene.ghost)})};
    if (bar.unpinned() > 0)
        addLine(description, phrase("node", "Not pinned, and counted wherever it may run: %1")
                                 .with(resource::amount(bar.resource, bar.unpinned())));
    std::vector<Bar::Segment> largest = bar.segments;
    std::ranges::sort(largest, std::greater(), &Bar::Segment::amount);
    for (const Bar::Segment& segment : largest | std::views::take(mostListed))
        description.lines << dotted(
            {say(podNamed(segment.pod, scene)), say(resource::amount(bar.resource, segment.amount))});
    if (std::ssize(largest) > mostListed)
        addLine(description, phrase("node", "%n more", nullptr, std::ssize(largest) - mostListed));
    return description;
}

} // namespace numascape::ui::nodeview
