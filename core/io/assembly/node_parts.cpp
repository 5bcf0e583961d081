#include "core/io/assembly/node_parts.h"

#include "core/planning/latency/measured_machine.h"

#include <QFileInfo>

namespace numascape::io {
namespace {

bool shareCommand(const Listing& one, const Listing& other) {
    return std::ranges::any_of(one.commands,
                               [&](Listing::Command command) { return other.commands.contains(command); });
}

std::size_t commonStart(std::string_view one, std::string_view other) {
    return static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
}

/// "a.lscpu" and "a.numactl" give "a"; "lscpu" and "numactl" give the name of the folder that holds them.
std::string jointName(const Entry<HardwareFile>& one, const Entry<HardwareFile>& other) {
    const std::string ours = one.content.name + '.';
    const std::string theirs = other.content.name + '.';
    const std::size_t end = ours.substr(0, commonStart(ours, theirs) + 1).find_last_of(".-_ ");
    if (end != std::string::npos && end > 0 && theirs.starts_with(ours.substr(0, end)))
        return ours.substr(0, end);
    const QString folder = QFileInfo(QFileInfo(QString::fromStdString(one.origin.file.str())).path()).fileName();
    return folder.isEmpty() || folder.startsWith('.') ? "machine" : folder.toStdString();
}

/// A bundle keeps what it collected from a node in a folder of that node's name. Empty for any other file.
Symbol nodeFolderOf(const Origin& origin, const Inventory& inventory) {
    if (origin.bundle.empty())
        return {};
    const QString inside =
        QString::fromStdString(origin.file.str()).mid(QString::fromStdString(origin.bundle.str()).size());
    for (const QString& folder : inside.split('/'))
        if (const Symbol name(folder.toStdString()); inventory.find<NodeObject>(name))
            return name;
    return {};
}

} // namespace

bool Unassigned::fits(const NodeSpec& node) const {
    if (!hardware && !latencies.empty())
        return node.machine && couldComeFrom(latencies, *node.machine->topology);
    const std::int64_t stated = (node.statedAmounts().get(resource::cpu) + 999) / 1000;
    const std::int64_t own = stated == 0 && node.machine ? node.machine->topology->cpus.size() : stated;
    return !hardware || own == 0 || own == cpus || (own > cpus && mayHaveMoreCpus);
}

bool NodeParts::take(Object& object) {
    if (object.moment > 0)
        return false;
    if (auto* file = std::get_if<HardwareFile>(&object.content))
        hardware_.push_back({object.origin, std::move(*file)});
    else if (auto* settings = std::get_if<KubeletSettings>(&object.content))
        settings_.push_back({object.origin, std::move(*settings)});
    else if (auto* measured = std::get_if<LatencyFile>(&object.content))
        latencies_.push_back({object.origin, std::move(*measured)});
    else
        return false;
    return true;
}

bool NodeParts::namesNode(const Part& part, const Inventory& inventory) const {
    const Symbol name(part.content.name);
    return inventory.find<NodeObject>(name) || (base_ && base_->indexOf(name));
}

bool NodeParts::mayJoin(const Part& one, const Part& other, const Inventory& inventory) const {
    return one.content.listing && other.content.listing &&
           !shareCommand(*one.content.listing, *other.content.listing) &&
           (one.content.name == other.content.name || !namesNode(one, inventory) || !namesNode(other, inventory));
}

/// Of several machines that it agrees with, a part joins the one whose path starts most like its own.
bool NodeParts::join(const Part& part, std::vector<Part>& machines, const Inventory& inventory,
                     ImportSummary& summary) const {
    std::multimap<std::size_t, Part*, std::greater<>> byNearness;
    for (Part& machine : machines)
        if (mayJoin(part, machine, inventory))
            byNearness.emplace(commonStart(machine.origin.file.str(), part.origin.file.str()), &machine);
    Phrase contradiction;
    for (const auto& [nearness, machine] : byNearness) {
        try {
            machine->content.listing = addUp(*machine->content.listing, *part.content.listing);
            if (!namesNode(*machine, inventory))
                machine->content.name = namesNode(part, inventory) ? part.content.name : jointName(*machine, part);
            summary.inferred.push_back(phrase("io", "%1 and %2 are taken to be about one machine")
                                           .with(machine->origin.file, part.origin.file));
            return true;
        } catch (const InputError& error) {
            if (contradiction.empty())
                contradiction = phrase("io", "%1 and %2 are kept apart: %3")
                                    .with(machine->origin.file, part.origin.file, error.cause);
        }
    }
    if (!contradiction.empty())
        summary.notes.push_back(std::move(contradiction));
    return false;
}

/// Gives the file its name and, in a chosen pool, the nodes that it fits and what they already know.
void NodeParts::aim(HardwareFile& file, Unassigned& unassigned) const {
    if (!destination_.name.empty())
        file.name = destination_.name;
    unassigned.hardware = true;
    unassigned.cpus = file.listing ? file.listing->onlineCpus().size() : file.hardware.topology->cpus.size();
    if (file.listing && unassigned.cpus == 0 && !file.listing->cards.empty()) {
        unassigned.mayHaveMoreCpus = true;
        for (const Listing::Card& card : file.listing->cards)
            unassigned.cpus = std::max(unassigned.cpus, card.nearCpus.last() + 1);
    }
    if (!destination_.nodes || !base_)
        return;
    MachinePtr earlier;
    for (const Symbol name : *destination_.nodes)
        if (const NodePtr node = base_->findNode(name); node && !earlier && unassigned.fits(*node->spec))
            earlier = node->spec->machine;
    if (file.listing && earlier && (earlier->hardwareSource == FactSource::HardwareFile || !earlier->hardwareAssumed()))
        file.listing = continuing(*file.listing, *earlier->topology);

    const Unassigned whole{.hardware = true,
                           .cpus = (file.listing ? hardwareOf(*file.listing) : file.hardware).topology->cpus.size()};
    file.nodes.emplace();
    for (const Symbol name : *destination_.nodes)
        if (const NodePtr node = base_->findNode(name); node && whole.fits(*node->spec))
            file.nodes->insert(name);
    if (file.nodes->empty() && !destination_.nodes->empty())
        throw InputError(
            phrase("io", "it describes %1 {CPU|CPUs}, and no node of the pool %2 has as many", nullptr, whole.cpus)
                .with(whole.cpus, destination_.name));
}

void NodeParts::addLatencies(Inventory& inventory, Loaded& loaded) {
    Latencies all;
    for (auto& [origin, file] : latencies_) {
        all = merged(std::move(all), file.latencies);
        if (destination_.nodes)
            file.nodes = destination_.nodes->empty() ? std::set{Symbol(destination_.name)} : *destination_.nodes;
        inventory.add({origin, std::move(file)}, loaded);
    }
    // Where no node could take them there is nothing to ask, and the fault says why.
    const auto couldTake = [&](const NodePtr& node) {
        return node->topology() && couldComeFrom(all, *node->topology());
    };
    if (!all.empty() && base_ && std::ranges::any_of(base_->nodes, couldTake))
        loaded.unassigned.latencies = std::move(all);
}

void NodeParts::addTo(Inventory& inventory, Loaded& loaded) {
    std::ranges::sort(hardware_, {}, [](const Part& part) { return std::string_view(part.origin.file.str()); });
    std::vector<Part> machines;
    for (Part& part : hardware_)
        if (!join(part, machines, inventory, loaded.summary))
            machines.push_back(std::move(part));
    for (Part& machine : machines) {
        HardwareFile& file = machine.content;
        try {
            if (machines.size() == 1 && !namesNode(machine, inventory))
                aim(file, loaded.unassigned);
            if (file.listing)
                file.hardware = hardwareOf(*file.listing);
            inventory.add({machine.origin, std::move(file)}, loaded);
        } catch (const InputError& error) {
            // Nobody chose a file in a bundle, and many there only resemble a format.
            if (machine.origin.bundle.empty())
                loaded.faults.push_back(machine.origin.locate(error));
            else
                loaded.summary.notes.push_back(
                    phrase("io", "%1 was not read: %2").with(machine.origin.file, error.cause));
            // A table of GPUs that is no machine by itself may still add to a pool's.
            if (!loaded.unassigned.mayHaveMoreCpus)
                loaded.unassigned = {};
        }
    }
    addLatencies(inventory, loaded);
    if (!inventory.all<NodeObject>().empty())
        loaded.unassigned = {};
    for (auto& [origin, settings] : settings_) {
        if (settings.node.empty() && !settings.isForOpenShiftPool())
            settings.node = nodeFolderOf(origin, inventory);
        if (destination_.nodes && settings.node.empty() && (!settings.isForOpenShiftPool() || settings_.size() == 1)) {
            settings.chosenNodes = *destination_.nodes;
            if (settings.chosenNodes.empty())
                settings.chosenNodes = {Symbol(destination_.name)};
        }
        inventory.add({origin, std::move(settings)}, loaded);
    }
}

} // namespace numascape::io
