#include "core/agents/cloudpods/explanation.h"

namespace numascape::cloudpods {

namespace {

using Shown = Phrase (*)(std::int64_t);

Phrase asCpus(std::int64_t count) {
    return count;
}

Phrase asMemory(std::int64_t mebibytes) {
    return fromMebibytes(mebibytes);
}

std::string shortageReason(const Room& room, Symbol hostName) {
    return "no enough resource: " + hostName.str() + ", requested: " + std::to_string(room.request) +
           ", total: " + std::to_string(room.statedTotal) + ", free: " + std::to_string(room.free());
}

/// The sum from the overcommitted total down to the number of VMs, a term a row.
Table roomTable(const Room& room, Phrase overcommit, Shown shown, std::int64_t capacity) {
    Table table;
    const auto add = [&](Phrase what, Phrase sum, Phrase result, Tone tone = Tone::Plain) {
        table.rows.push_back({{std::move(what), std::move(sum), std::move(result)}, tone});
    };
    std::int64_t left = room.committable;
    const auto addTerm = [&](Phrase what, std::int64_t term) {
        if (term != 0)
            add(std::move(what),
                (term < 0 ? phrase("scheduler", "− %1") : phrase("scheduler", "+ %1")).with(shown(std::abs(term))),
                shown(left += term));
    };
    add(phrase("cloudpods", "Overcommitted"), std::move(overcommit), shown(room.committable));
    addTerm(phrase("cloudpods", "Other VMs"), -room.live);
    addTerm(phrase("cloudpods", "Host's reserve"), -room.hostReserve);
    addTerm(phrase("cloudpods", "GPU reserve"), room.gpuReserve);
    add(phrase("cloudpods", "VMs that fit"),
        phrase("scheduler", "%1 ÷ %2").with(shown(room.free()), shown(room.request)), capacity,
        capacity > 0 ? Tone::Good : Tone::Bad);
    return table;
}

void explainCpus(const Fit& fit, const Vm& vm, const HostSpec& host, Trace& trace) {
    trace.open(phrase("cloudpods", "vCPUs")).table =
        roomTable(*fit.cpu, phrase("scheduler", "%1 × %2").with(host.cpus.size(), host.cpuOvercommit), asCpus,
                  *fit.cpuCapacity());
    if (vm.extraCpus > 0)
        trace.say(phrase("cloudpods",
                         "The VM needs %1 {vCPU|vCPUs}, and %2 to spare. Once it runs, only the vCPUs count.", nullptr,
                         vm.vcpus)
                      .with(vm.vcpus, phrase("kubelet", "%n CPU(s)", nullptr, vm.extraCpus)));
    if (vm.hasDevice && host.gpuReservedCpus > 0)
        trace.say(phrase("cloudpods", "The VM has a device, so it may use the CPUs that are kept for GPUs."));
}

void explainMemory(const Fit& fit, const HostSpec& host, Trace& trace) {
    Phrase overcommit = host.reservedMemory == 0
                            ? phrase("scheduler", "%1 × %2").with(asMemory(host.memory), host.memoryOvercommit)
                            : phrase("scheduler", "(%1 − %2) × %3")
                                  .with(asMemory(host.memory), asMemory(host.reservedMemory), host.memoryOvercommit);
    trace.open(phrase("cloudpods", "Memory")).table =
        roomTable(*fit.memory, std::move(overcommit), asMemory, *fit.memoryCapacity());
    if (fit.memory->gpuReserve > 0)
        trace.say(phrase("cloudpods", "Cloudpods adds the GPU reserve although it never set it aside, and so can "
                                      "promise more memory than the host has."),
                  Tone::Warning);
}

Gauge gaugeOf(Phrase label, const Room& room, Shown shown) {
    const std::int64_t supply = std::max<std::int64_t>(0, room.free() + room.live);
    return {std::move(label), static_cast<double>(room.live), static_cast<double>(supply),
            phrase("cloudpods", "%1 of %2").with(shown(room.live), shown(supply))};
}

} // namespace

Admission refusalOf(const Fit& fit, const Vm& vm, const HostSpec& host, Symbol hostName) {
    const auto refusal = [](const std::string& reason, Phrase brief, Phrase cause) {
        return Admission{Admission::Outcome::Refused, reason, reason, std::move(brief), std::move(cause)};
    };
    switch (fit.failure) {
    case Fit::Failure::Malformed:
        return refusal(
            "invalid annotation " + vm.malformed.str(), phrase("cloudpods", "bad annotation"),
            vm.malformed == key::state
                ? phrase("cloudpods", "The annotation %1 must be running, creating or stopped.").with(vm.malformed)
                : phrase("cloudpods", "The annotation %1 must be a whole number from 0 up.").with(vm.malformed));
    case Fit::Failure::Architecture:
        return refusal("host cpu architecture not match is '" + host.arch + "', expected '" + vm.arch + "'",
                       phrase("cloudpods", "other architecture"),
                       (vm.arch == "arm64"
                            ? phrase("cloudpods", "Cloudpods takes %1 for x86, and the host is %2. Write aarch64.")
                            : phrase("cloudpods", "The VM is for %1, and the host is %2."))
                           .with(vm.arch.empty() ? "x86" : vm.arch, host.arch));
    case Fit::Failure::VcpuLimit:
        return refusal("host kvm vcpu max not enough is '" + std::to_string(host.kvmMaxVcpus) + "', expected '" +
                           std::to_string(fit.cpu->request) + "'",
                       phrase("cloudpods", "over vCPU limit"),
                       phrase("cloudpods", "The VM needs %1 {CPU|CPUs}, but KVM on this host allows one VM at most %2.",
                              nullptr, fit.cpu->request)
                           .with(fit.cpu->request, host.kvmMaxVcpus));
    case Fit::Failure::Cpu:
        return refusal(shortageReason(*fit.cpu, hostName),
                       phrase("scheduler", "not enough %1").with(resource::title(resource::cpu)),
                       phrase("cloudpods", "The VM needs %1 {CPU|CPUs}, but overcommit and reserves leave %2 free.",
                              nullptr, fit.cpu->request)
                           .with(fit.cpu->request, std::max<std::int64_t>(0, fit.cpu->free())));
    default:
        return refusal(shortageReason(*fit.memory, hostName),
                       phrase("scheduler", "not enough %1").with(resource::title(resource::memory)),
                       phrase("cloudpods", "The VM needs %1 of memory, but after overcommit and reserves %2 are free.")
                           .with(asMemory(vm.memory), asMemory(std::max<std::int64_t>(0, fit.memory->free()))));
    }
}

void explainFit(const Fit& fit, const Vm& vm, const HostSpec& host, Trace& trace) {
    const bool counted = fit.failure != Fit::Failure::Architecture && fit.failure != Fit::Failure::VcpuLimit;
    if (fit.cpu && counted)
        explainCpus(fit, vm, host, trace);
    if (fit.memory)
        explainMemory(fit, host, trace);
    trace.open(phrase("cloudpods", "The host"));
    if (!fit.passes())
        trace.say(refusalOf(fit, vm, host, {}).cause, Tone::Bad);
    else if (const auto capacity = fit.capacity())
        trace.say(phrase("cloudpods", "There is room for %n such VM(s). No CPU is pinned: all VMs share them.", nullptr,
                         *capacity),
                  Tone::Good, {host.cpus});
    else if (vm.skipsFilters)
        trace.say(phrase("cloudpods", "For a %1 VM of %2, Cloudpods checks neither CPUs nor memory.")
                      .with(vm.hypervisor, vm.provider));
    else
        trace.say(phrase("cloudpods", "The VM asks for neither CPUs nor memory, so nothing is checked."));
}

void describeLoad(const HostSpec& host, const Load& load, Trace& trace) {
    trace.open(phrase("cloudpods", "Promised to VMs")).gauges = {
        gaugeOf(phrase("cloudpods", "vCPUs"), cpuRoom(host, load, false), asCpus),
        gaugeOf(phrase("cloudpods", "Memory"), memoryRoom(host, load, false), asMemory)};
    trace.say(phrase("cloudpods", "%1 {vCPU runs|vCPUs run} on %2.", nullptr, load.running.cpus)
                  .with(load.running.cpus, phrase("cloudpods", "%n real CPU(s)", nullptr, host.cpus.size())),
              load.running.cpus > host.cpus.size() ? Tone::Warning : Tone::Plain, {host.cpus});
    if (const std::int64_t kept = -cpuRoom(host, load, false).gpuReserve; kept > 0)
        trace.say(phrase("cloudpods", "%n more vCPU(s) {is|are} kept for VMs with a device.", nullptr, kept));
}

} // namespace numascape::cloudpods
