#include "core/agents/kubelet/checkpoint.h"

#include "core/agents/kubelet/admitter.h"
#include "core/agents/kubelet/kubelet_agent.h"
#include "core/agents/kubelet/saved_state.h"
#include "core/agents/node_changes.h"
#include "core/model/input_error.h"

#include <set>
#include <utility>

namespace numascape::kubelet {
namespace {

void checkPolicy(const Value& file, const std::string& field, const std::string& configured) {
    if (const Value& written = file["policyName"]; written.text() != configured)
        throw InputError(phrase("kubelet", "the checkpoint was written with %1: %2, but the machine has %3")
                             .with(field, written.text(), configured),
                         written.line());
}

/// The NUMA node that a key of a checkpoint's map names; none for "-1".
Mask nodeNamedBy(const Value& field, const Setup& setup) {
    return knownNodes(NumaSet::parse(field.key()).value_or(NumaSet()), setup, field.line());
}

/// Reads the files into a State, and then replays the managers that have none.
class CheckpointReader {
public:
    CheckpointReader(const Setup& setup, std::span<const Pod> pods, const std::map<std::string, Pod>& podsByUid,
                     const Checkpoints& files)
        : setup_(setup), podsByUid_(podsByUid), files_(files), state_(setup) {
        for (const Pod& pod : pods)
            holdings_[pod.key].resize(containerCount(*pod.spec));
        for (const auto& [which, file] : files) {
            if (which == CheckpointKind::Cpus)
                readCpus(file);
            else if (which == CheckpointKind::Memory)
                readMemory(file);
            else
                readDevices(file);
        }
        for (const Pod& pod : pods)
            state_.pools.finishInitContainers(*pod.spec, holdings_[pod.key]);
    }

    /// Records the pod, and replays for it the managers that have no checkpoint.
    Provenance adopt(const Pod& pod);
    State finish() {
        settleOwnership(state_, setup_);
        return std::move(state_);
    }
    std::vector<Phrase> notes(Symbol node) const;

private:
    Holding* holdingOf(const std::string& uid, const std::string& container);
    void readCpus(const Value& file);
    void readMemory(const Value& file);
    void readMemoryNode(const Value& entry, const Amounts& blockCounts);
    void readDevices(const Value& file);
    std::optional<int> matchDevice(Symbol resource, Mask node);

    const Setup& setup_;
    const std::map<std::string, Pod>& podsByUid_;
    const Checkpoints& files_;
    State state_;
    std::map<Symbol, Holdings> holdings_;
    std::set<std::string> gone_;
    std::map<std::pair<Symbol, std::string>, std::optional<int>> standIns_;
    int unlisted_ = 0;
};

/// Returns null for a stale entry, whose pod or container is gone.
Holding* CheckpointReader::holdingOf(const std::string& uid, const std::string& container) {
    if (const auto pod = podsByUid_.find(uid); pod != podsByUid_.end() && holdings_.contains(pod->second.key))
        if (const auto index = indexOfContainer(*pod->second.spec, container))
            return &holdings_[pod->second.key].at(*index);
    gone_.insert(uid);
    return nullptr;
}

void CheckpointReader::readCpus(const Value& file) {
    checkPolicy(file, "cpuManagerPolicy", setup_.config.staticCpus ? "static" : "none");
    if (!setup_.config.staticCpus)
        return;
    CpuSet held;
    CpuSet freed;
    for (const Value& pod : file["entries"].fields()) {
        for (const Value& container : pod.fields()) {
            const CpuSet cpus = readKnownCpus(container, setup_);
            Holding* holding = holdingOf(pod.key(), container.key());
            (holding ? held : freed) |= cpus;
            if (holding)
                holding->cpus = cpus;
        }
    }
    state_.pools.sharedCpus = readKnownCpus(file["defaultCpuSet"], setup_) | (freed - held);
    if (const CpuSet missing = setup_.cpus.cpus - setup_.reserved - state_.pools.sharedCpus - held; !missing.empty())
        throw InputError(
            phrase("kubelet", "the checkpoint says nothing of CPUs %1, so it is not this machine's").with(missing));
}

void CheckpointReader::readMemory(const Value& file) {
    checkPolicy(file, "memoryManagerPolicy", setup_.config.staticMemory ? "Static" : "None");
    if (!setup_.config.staticMemory)
        return;
    Amounts blockCounts{};
    Holding lingering;
    for (const Value& pod : file["entries"].fields()) {
        for (const Value& container : pod.fields()) {
            Holding* holding = holdingOf(pod.key(), container.key());
            Holding& owner = holding ? *holding : lingering;
            for (const Value& block : container.items()) {
                if (block["size"].integer() == 0 && !setup_.findMemoryType(block["type"].symbol()))
                    continue;
                owner.memoryNodes = 0;
                for (const Value& id : block["numaAffinity"].items())
                    owner.memoryNodes |= knownNodes(id.numaNodes(), setup_, id.line());
                owner.blocks.push_back(knownBlock(owner.memoryNodes, block["type"].symbol(), block["size"].integer(),
                                                  setup_, block.line()));
                for (const int position : Positions{owner.memoryNodes})
                    ++blockCounts[position];
            }
        }
    }
    for (const Value& entry : file["machineState"].fields())
        readMemoryNode(entry, blockCounts);
    state_.pools.takeBack({lingering});
}

void CheckpointReader::readMemoryNode(const Value& entry, const Amounts& blockCounts) {
    MemoryLedger& ledger = state_.pools.memory;
    for (const int position : Positions{nodeNamedBy(entry, setup_)}) {
        Mask group = bitAt(position);
        for (const Value& id : entry["cells"].items())
            group |= knownNodes(id.numaNodes(), setup_, id.line());
        ledger.setGroup(position, group, blockCounts[position]);
        for (const Value& amounts : entry["memoryMap"].fields()) {
            const Symbol type(amounts.key());
            const std::int64_t taken = std::max<std::int64_t>(0, amounts["reserved"].integer());
            ledger.setFree(position, type, ledger.freeOn(position, type) - taken);
        }
    }
}

void CheckpointReader::readDevices(const Value& file) {
    struct Use {
        Holding* holding;
        Symbol resource;
        const Value* id;
        const Value* node;
    };
    std::vector<Use> strangers;
    for (const Value& entry : file["Data"]["PodDeviceEntries"].items()) {
        Holding* holding = holdingOf(entry["PodUID"].text(), entry["ContainerName"].text());
        if (!holding)
            continue;
        const Symbol resource = entry["ResourceName"].symbol();
        for (const Value& node : entry["DeviceIDs"].fields()) {
            for (const Value& id : node.items()) {
                if (const auto device = setup_.findDevice(resource, id.text())) {
                    holding->devices.insert(*device);
                    state_.pools.usedDevices.insert(*device);
                } else {
                    strangers.push_back({holding, resource, &id, &node});
                }
            }
        }
    }
    for (const Use& use : strangers) {
        const auto [place, isNew] = standIns_.try_emplace({use.resource, use.id->text()});
        if (isNew)
            place->second = matchDevice(use.resource, nodeNamedBy(*use.node, setup_));
        if (place->second)
            use.holding->devices.insert(*place->second);
    }
}

/// A device plugin has ids of its own, such as GPU UUIDs, which hardware listings do not show. Takes the first free
/// device that is on the same NUMA node, if both state one.
std::optional<int> CheckpointReader::matchDevice(Symbol resource, Mask node) {
    const DeviceSet free = setup_.deviceKinds.get(resource).devices - state_.pools.usedDevices;
    for (const int device : free) {
        if (const Mask place = setup_.deviceNodes[device]; place == node || place == 0 || node == 0) {
            state_.pools.usedDevices.insert(device);
            return device;
        }
    }
    return std::nullopt;
}

Provenance CheckpointReader::adopt(const Pod& pod) {
    Holdings& known = holdings_[pod.key];
    std::vector<Demand> missing;
    bool listed = true;
    for (std::size_t index = 0; index < known.size(); ++index) {
        Demand& demand = missing.emplace_back(demandOf(containerAt(*pod.spec, index), *pod.spec, setup_));
        const Holding& held = known[index];
        if (files_.contains(CheckpointKind::Cpus) && std::exchange(demand.cpus, 0) > 0)
            listed = listed && (!held.cpus.empty() || isPlainInitContainer(*pod.spec, index));
        if (files_.contains(CheckpointKind::Memory) && !std::exchange(demand.memory, {}).empty())
            listed = listed && (held.memoryNodes != 0 || isPlainInitContainer(*pod.spec, index));
        if (files_.contains(CheckpointKind::Devices))
            for (const auto& [name, count] : std::exchange(demand.devices, {}))
                listed = listed && (count == 0 || !held.devices.empty() || isPlainInitContainer(*pod.spec, index));
    }
    unlisted_ += listed ? 0 : 1;

    const bool allRead = std::ranges::all_of(missing, &Demand::empty);
    Pools pools = state_.pools;
    Admitter replay(setup_, pools, pod, nullptr);
    const bool whole = allRead || replay.complete(known, missing);
    if (whole && !allRead) {
        pools.finishInitContainers(*pod.spec, replay.holdings());
        state_.pools = std::move(pools);
        for (std::size_t index = 0; index < known.size(); ++index) {
            const Holding& more = replay.holdings()[index];
            known[index].cpus |= more.cpus;
            known[index].devices |= more.devices;
            known[index].memoryNodes |= more.memoryNodes;
            known[index].blocks.insert(known[index].blocks.end(), more.blocks.begin(), more.blocks.end());
        }
    }
    state_.record(pod, known);
    if (!(listed && whole) && !state_.find(pod.key))
        return Provenance::Unknown;
    return allRead && listed ? Provenance::Read : Provenance::Inferred;
}

std::vector<Phrase> CheckpointReader::notes(Symbol node) const {
    std::vector<Phrase> found;
    const auto note = [&](std::int64_t count, Phrase text) {
        if (count > 0)
            found.push_back(std::move(text).with(node));
    };
    const auto gone = std::ssize(gone_);
    note(gone,
         phrase("kubelet", "%1: the checkpoints name %n pod(s) that {is|are} not running; what was held counts as free",
                nullptr, gone));
    note(unlisted_,
         phrase("kubelet", "%1: %n running pod(s) {is|are} missing from the checkpoints", nullptr, unlisted_));
    const auto matched = std::ranges::count_if(standIns_, [](const auto& entry) { return entry.second.has_value(); });
    note(matched, phrase("kubelet", "%1: %n device(s) in the checkpoint {was|were} matched by NUMA node, not by id",
                         nullptr, matched));
    const auto lacking = std::ssize(standIns_) - matched;
    note(lacking, phrase("kubelet", "%1: the machine lacks %n device(s) of the checkpoint", nullptr, lacking));
    return found;
}

} // namespace

std::vector<Phrase> adoptCheckpoints(Node& node, std::span<const Pod> pods, const std::map<std::string, Pod>& podsByUid,
                                     const Checkpoints& files) {
    const auto* started = dynamic_cast<const KubeletAgent*>(node.agent.get());
    if (!started) {
        adoptPods(node, pods);
        return {
            phrase("kubelet", "%1: the checkpoints were not used, as the node has no Machine with the agent kubelet")
                .with(node.name())};
    }
    const auto agent = std::make_shared<KubeletAgent>(*started);
    CheckpointReader reader(agent->setup(), pods, podsByUid, files);
    for (const Pod& pod : pods)
        node.add({pod, reader.adopt(pod)});
    agent->state() = reader.finish();
    node.agent = agent;
    return reader.notes(node.name());
}

} // namespace numascape::kubelet
