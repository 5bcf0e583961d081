#include "core/agents/cloudpods/host.h"

#include "core/agents/cloudpods/explanation.h"
#include "core/agents/general_check.h"
#include "core/model/input_error.h"

namespace numascape::cloudpods {

Admission Host::judge(const Pod& pod, const Vm& vm, const Node& node, Trace* trace) const {
    const Fit found = fit(vm);
    if (trace)
        explainFit(found, vm, *spec_, *trace);
    return found.passes() ? Admission{.grants = grantsOf(pod)} : refusalOf(found, vm, *spec_, node.name());
}

Admission Host::admit(const Pod& pod, const Node& node, Trace* trace) {
    const Vm vm(*pod.spec);
    Admission admission = judge(pod, vm, node, trace);
    if (admission.admitted())
        add(pod, vm, VmState::Running);
    return admission;
}

Admission Host::probe(const Pod& pod, const Node& node) const {
    return judge(pod, Vm(*pod.spec), node, nullptr);
}

Admission Host::adopt(const Pod& pod, const Node& node) {
    const Vm vm(*pod.spec);
    if (!vm.malformed.empty())
        return judge(pod, vm, node, nullptr);
    add(pod, vm, vm.state);
    return {.grants = grantsOf(pod)};
}

Admission Host::update(const Pod& pod, const Node& node, Trace* /*trace*/) {
    if (const Vm vm(*pod.spec); !vm.malformed.empty())
        throw InputError(judge(pod, vm, node, nullptr).cause);
    release(pod);
    return adopt(pod, node);
}

void Host::add(const Pod& pod, const Vm& vm, VmState state) {
    count(guests_.emplace_back(Guest{pod.key, vm.project, {vm.vcpus, vm.memory}, vm.hasDevice, state}), 1);
}

void Host::release(const Pod& pod) {
    if (const auto found = std::ranges::find(guests_, pod.key, &Guest::key); found != guests_.end()) {
        count(*found, -1);
        guests_.erase(found);
    }
}

void Host::count(const Guest& guest, int sign) {
    if (guest.state == VmState::Stopped)
        return;
    const auto addTo = [&](Amounts& sum) {
        sum.cpus += sign * guest.size.cpus;
        sum.memory += sign * guest.size.memory;
    };
    addTo(load_.live);
    if (guest.hasDevice)
        addTo(load_.liveWithDevice);
    if (guest.state == VmState::Running)
        addTo(load_.running);
    else
        load_.creating += sign;
}

std::vector<Grant> Host::grantsOf(const Pod& pod) const {
    return plainAgent()->grantsOf(pod);
}

Occupancy Host::occupancy(const Node& /*node*/) const {
    CpuGroup pool{.cpus = spec_->cpus, .demandMilli = std::min(load_.live.cpus, INT64_MAX / 1000) * 1000};
    for (const Guest& guest : guests_)
        if (guest.state != VmState::Stopped)
            pool.pods.push_back(guest.key);
    return {.groups = {std::move(pool)}};
}

std::vector<Phrase> Host::policies() const {
    return {spec_->arch, phrase("cloudpods", "CPU overcommit %1×").with(spec_->cpuOvercommit),
            phrase("cloudpods", "memory overcommit %1×").with(spec_->memoryOvercommit)};
}

void Host::describe(const Node& /*node*/, Trace& trace) const {
    describeLoad(*spec_, load_, trace);
    if (const auto stopped = std::ranges::count(guests_, VmState::Stopped, &Guest::state); stopped > 0)
        trace.say(phrase("cloudpods", "%n stopped VM(s) {takes|take} no room.", nullptr, stopped), Tone::Muted);
}

Value Host::report(const Node& /*node*/) const {
    return Value::map({{"sharedCpus", spec_->cpus.str()},
                       {"freeVcpus", cpuRoom(*spec_, load_, false).free()},
                       {"freeMemoryMiB", memoryRoom(*spec_, load_, false).free()}});
}

Value Host::save() const {
    Value vms = Value::map();
    for (const Guest& guest : guests_)
        vms.add(guest.key.str(), std::string(vmStateNames[static_cast<std::size_t>(guest.state)]));
    return Value::map({{"vms", std::move(vms)}});
}

void Host::restore(const Value& state, const Node& node) {
    state.allowOnly({"vms"});
    for (const Value& saved : state["vms"].fields()) {
        const Resident* resident = node.find(Symbol(saved.key()));
        const auto vmState = parseVmState(saved.text());
        if (!resident || !vmState)
            throw InputError(
                phrase("cloudpods", "the saved state of the VM %1 does not fit this host").with(saved.key()),
                saved.line());
        release(resident->pod);
        add(resident->pod, Vm(*resident->pod.spec), *vmState);
    }
    for (const Resident& resident : node.residents)
        if (resident.provenance == Provenance::Placed &&
            std::ranges::count(guests_, resident.pod.key, &Guest::key) == 0)
            throw InputError(phrase("cloudpods", "the saved state lacks the VM %1, which was placed on this host")
                                 .with(resident.pod.key),
                             state.line());
}

} // namespace numascape::cloudpods
