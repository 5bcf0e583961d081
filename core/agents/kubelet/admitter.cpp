#include "core/agents/kubelet/admitter.h"

#include "core/agents/kubelet/cpu_take.h"
#include "core/agents/kubelet/undecided.h"
#include "core/model/version_rules.h"

namespace numascape::kubelet {

Admission Admitter::run() {
    try {
        if (!admitContainers() && explainer_)
            admission_.cause = explainer_->cause();
    } catch (const Undecided& undecided) {
        admission_ = {.outcome = Admission::Outcome::Undecided,
                      .reason = "Undecided",
                      .brief = undecided.brief,
                      .cause = undecided.cause};
        if (explainer_)
            explainer_->endWith(undecided.cause);
    }
    return std::move(admission_);
}

bool Admitter::admitContainers() {
    if (aligning() && setup_.config.podScope && !align(totalDemandOf(pod_, setup_)))
        return false;
    holdings_.reserve(containerCount(pod_));
    for (std::size_t index = 0; index < containerCount(pod_); ++index) {
        holdings_.emplace_back();
        const Demand demand = demandOf(containerAt(pod_, index), pod_, setup_);
        if (demand.empty())
            continue;
        if (explainer_)
            explainer_->beginContainer(holdings_);
        if ((aligning() && !setup_.config.podScope && !align(demand)) || !allocate(demand))
            return false;
    }
    return true;
}

bool Admitter::complete(const Holdings& known, std::span<const Demand> missing) {
    try {
        for (std::size_t index = 0; index < missing.size(); ++index) {
            holdings_.emplace_back();
            alignment_ = {.mask = aligning() ? nodesUsedBy(known[index], setup_) : 0};
            if ((aligning() && alignment_.mask == 0 && !align(missing[index])) || !allocate(missing[index]))
                return false;
        }
        return true;
    } catch (const Undecided&) {
        return false;
    }
}

bool Admitter::allocate(const Demand& demand) {
    for (const auto& [name, count] : demand.devices)
        if (!allocateDevices(name, count))
            return false;
    if (demand.cpus > 0 && !(checkWholeCores(demand.cpus) && allocateCpus(demand.cpus)))
        return false;
    return demand.memory.empty() || allocateMemory(demand.memory);
}

bool Admitter::refuse(const char* reason, std::string message, Phrase brief) {
    admission_.outcome = Admission::Outcome::Refused;
    admission_.reason = reason;
    admission_.message = std::move(message);
    admission_.brief = std::move(brief);
    return false;
}

bool Admitter::fail(const std::string& error, Phrase brief) {
    return refuse("UnexpectedAdmissionError", "Allocate failed due to " + error + ", which is unexpected",
                  std::move(brief));
}

std::vector<HintList> Admitter::hintsFor(const Demand& demand) const {
    std::vector<HintList> lists;
    lists.reserve(2 + demand.devices.size());
    if (demand.cpus > 0)
        lists.push_back(cpuHints(setup_.numa, pools_.sharedCpus - setup_.reserved - reusable_.cpus, reusable_.cpus,
                                 demand.cpus, setup_.config.cpuOptions.alignBySocket));
    // Unlike the others, an empty list of memory hints is left out, and so refuses nothing yet.
    if (!demand.memory.empty())
        if (HintList memory = pools_.memory.hints(demand.memory, reusable_.blocks); !memory.empty())
            lists.push_back(std::move(memory));
    for (const auto& [name, count] : demand.devices)
        if (setup_.deviceKinds.find(name)->located)
            lists.push_back(deviceHints(name, count));
    return lists;
}

HintList Admitter::deviceHints(Symbol name, std::int64_t count) const {
    const DeviceKind& ofResource = *setup_.deviceKinds.find(name);
    const DeviceSet reusable = ofResource.devices & reusable_.devices;
    HintList list{.nodes = setup_.numa.all, .required = setup_.nodesOf(reusable)};
    if (applies(VersionRule::DeviceHintsNeedDevice, setup_.version))
        list.nodes = setup_.nodesOf(ofResource.devices);
    Supply& supply = list.supplies.emplace_back();
    supply.resource = name;
    supply.need = count;
    supply.capacity = &ofResource.counts;
    for (const int device : (ofResource.devices - pools_.usedDevices) | reusable)
        if (const Mask node = setup_.deviceNodes[device])
            ++supply.free[std::countr_zero(node)];
    list.idealWidth = idealWidthOf(list, list.nodes, setup_.numa);
    return list;
}

bool Admitter::align(const Demand& demand) {
    const std::vector<HintList> lists = hintsFor(demand);
    const auto merged = mergeHints(lists, setup_.numa, setup_.config.topologyPolicy, setup_.config.preferClosest);
    if (explainer_)
        explainer_->merged(lists, merged);
    if (!merged)
        return refuse("TopologyAffinityError", "Resources cannot be allocated with Topology locality",
                      phrase("kubelet", "no NUMA fit"));
    alignment_ = *merged;
    return true;
}

bool Admitter::allocateDevices(Symbol name, std::int64_t count) {
    const DeviceSet& all = setup_.deviceKinds.find(name)->devices;
    DeviceSet given;
    std::int64_t needed = count;
    const auto takeFrom = [&](const DeviceSet& devices, auto suits) {
        for (const int device : devices) {
            if (needed > 0 && suits(setup_.deviceNodes[device]) && !given.contains(device)) {
                given.insert(device);
                --needed;
            }
        }
    };
    const auto anywhere = [](Mask /*node*/) { return true; };
    takeFrom(all & reusable_.devices, anywhere);
    const DeviceSet free = all - pools_.usedDevices;
    if (needed > free.size()) {
        if (explainer_)
            explainer_->tooFew(name, count, given.size() + free.size());
        return fail("requested number of devices unavailable for " + name.str() +
                        ". Requested: " + std::to_string(needed) + ", Available: " + std::to_string(free.size()),
                    phrase("kubelet", "no free %1").with(resource::title(name)));
    }
    if (alignment_.mask != 0) {
        takeFrom(free, [&](Mask node) { return (node & alignment_.mask) != 0; });
        takeFrom(free, [](Mask node) { return node != 0; });
    }
    takeFrom(free, anywhere);

    if (explainer_)
        explainer_->allocatedDevices(name, given, reusable_.devices, alignment_.mask);
    holdings_.back().devices |= given;
    pools_.usedDevices |= given;
    inPlainInitContainer() ? reusable_.devices |= given : reusable_.devices -= given;
    return true;
}

bool Admitter::checkWholeCores(std::int64_t count) {
    if (!setup_.config.cpuOptions.fullCoresOnly)
        return true;
    const int perCore = setup_.cpus.perCore;
    const int usable = (pools_.sharedCpus - setup_.reservedCores).size();
    if (count % perCore == 0 && count <= usable)
        return true;
    if (explainer_)
        explainer_->notWholeCores(count, pools_.sharedCpus);
    const std::string asked = std::to_string(count);
    if (count % perCore != 0)
        return refuse("SMTAlignmentError",
                      "SMT Alignment Error: requested " + asked +
                          " cpus not multiple cpus per core = " + std::to_string(perCore),
                      phrase("kubelet", "not whole cores"));
    return refuse(
        "SMTAlignmentError",
        "SMT Alignment Error: not enough free physical CPUs: available physical CPUs = " + std::to_string(usable) +
            ", requested CPUs = " + asked + ", CPUs per core = " + std::to_string(perCore),
        phrase("kubelet", "too few cores"));
}

bool Admitter::allocateCpus(std::int64_t count) {
    const CpuOptions& options = setup_.config.cpuOptions;
    const CpuSet available = (pools_.sharedCpus - setup_.reserved) | reusable_.cpus;
    const CpuSet onNodes = setup_.numa.cpusOf(alignment_.mask);
    const CpuSet near = available & (options.alignBySocket ? setup_.cpus.wholeSocketsOf(onNodes) : onNodes);
    Trace* steps = explainer_ ? explainer_->beginCpus(count, alignment_.mask, near, reusable_.cpus) : nullptr;

    CpuSet given;
    const auto takeFrom = [&](const CpuSet& cpus, std::int64_t wanted) {
        const int size = cpus.size();
        const auto taken =
            wanted <= size ? take(setup_.cpus, cpus, static_cast<int>(wanted), options, steps) : std::nullopt;
        if (taken) {
            given |= *taken;
            return true;
        }
        if (explainer_)
            explainer_->tooFew(resource::cpu, count, available.size());
        return fail(wanted > size ? "not enough cpus available to satisfy request: requested=" +
                                        std::to_string(wanted) + ", available=" + std::to_string(size)
                                  : "failed to allocate cpus",
                    phrase("kubelet", "too few CPUs"));
    };
    if (!takeFrom(near, std::min<std::int64_t>(count, near.size())))
        return false;
    if (const std::int64_t rest = count - given.size(); rest > 0) {
        if (explainer_ && alignment_.mask != 0)
            explainer_->cpusSpill(rest, available - given);
        if (!takeFrom(available - given, rest))
            return false;
    }
    pools_.sharedCpus -= given;
    inPlainInitContainer() ? reusable_.cpus |= given : reusable_.cpus -= given;
    holdings_.back().cpus = std::move(given);
    return true;
}

/// Returns 0 if it refuses the pod.
Mask Admitter::chooseMemoryNodes(const Resources& needs) {
    const MemoryLedger& ledger = pools_.memory;
    const auto failWith = [&](const std::string& error) {
        if (explainer_)
            explainer_->noMemory(ledger, needs, reusable_.blocks, alignment_.mask);
        fail("[memorymanager] " + error, phrase("kubelet", "memory cannot be pinned"));
        return Mask{0};
    };
    Mask nodes = alignment_.mask;
    // If the aligned nodes have too little memory, upstream widens them to the best hint that contains them.
    if (nodes == 0 || !ledger.hasFree(nodes, needs)) {
        const HintList list = ledger.hints(needs, reusable_.blocks);
        const Mask hint = narrowestHint(list, setup_.numa, nodes);
        if (hint == 0)
            return failWith(
                nodes == 0 ? "failed to get the default NUMA affinity, no NUMA nodes with enough memory is available"
                           : "failed to find NUMA nodes to extend the current topology hint");
        if (alignment_.preferred && widthOf(hint) != list.idealWidth)
            return failWith(nodes == 0 ? "failed to find the default preferred hint"
                                       : "failed to find the extended preferred hint");
        nodes = hint;
    }
    // Upstream does not check a single node, so it may use one that belongs to a wider memory group.
    if (widthOf(nodes) > 1 && ledger.inOtherGroups(nodes) != 0 &&
        !applies(VersionRule::MemoryGroupsUnchecked, setup_.version))
        return failWith("preferred hint violates NUMA node allocation");
    return nodes;
}

bool Admitter::allocateMemory(const Resources& needs) {
    const Mask nodes = chooseMemoryNodes(needs);
    if (nodes == 0)
        return false;
    if (explainer_)
        explainer_->allocatedMemory(pools_.memory, needs, nodes, alignment_.mask);
    holdings_.back().memoryNodes = nodes;
    for (const auto& [type, bytes] : needs) {
        if (!setup_.findMemoryType(type)) // none of it was asked for, or no mask would have held it
            continue;
        const Block block{nodes, type, bytes};
        pools_.memory.book(block, bytes - bytesIn(reusable_.blocks, nodes, type));
        reuseMemory(block);
        holdings_.back().blocks.push_back(block);
    }
    return true;
}

/// Moves what the init containers hold of this mask and type to the new block.
void Admitter::reuseMemory(const Block& block) {
    const auto alike = [&](const Block& other) { return other.nodes == block.nodes && other.type == block.type; };
    if (const auto left = std::ranges::find_if(reusable_.blocks, alike); left != reusable_.blocks.end())
        left->bytes = inPlainInitContainer() ? std::max(left->bytes, block.bytes)
                                             : std::max<std::int64_t>(0, left->bytes - block.bytes);
    else if (inPlainInitContainer())
        reusable_.blocks.push_back(block);

    std::int64_t bytes = block.bytes;
    for (std::size_t index = 0; index + 1 < holdings_.size(); ++index) {
        for (Block& earlier : holdings_[index].blocks) {
            if (isPlainInitContainer(pod_, index) && alike(earlier)) {
                const std::int64_t moved = std::min(bytes, earlier.bytes);
                earlier.bytes -= moved;
                bytes -= moved;
            }
        }
    }
}

} // namespace numascape::kubelet
