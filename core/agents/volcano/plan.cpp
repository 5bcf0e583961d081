#include "core/agents/volcano/plan.h"

#include "core/agents/kubelet/hints.h"

namespace numascape::volcano {

namespace {

void findHint(Booking& booking, const Setup& setup) {
    kubelet::Mask mask = 0;
    if (booking.count > 0) {
        const kubelet::HintList hints = kubelet::cpuHints(setup.numa, booking.usable, {}, booking.count);
        mask = kubelet::narrowestHint(hints, setup.numa);
        booking.idealWidth = hints.idealWidth;
        booking.preferred = kubelet::widthOf(mask) == hints.idealWidth;
    }
    if (mask == 0)
        mask = setup.numa.withCpus;
    booking.hint = setup.numa.idsOf(mask);
    booking.pool = booking.usable & setup.numa.cpusOf(mask);
}

bool policyAllows(kubelet::TopologyPolicy policy, const Booking& booking) {
    using enum kubelet::TopologyPolicy;
    if (booking.count == 0 || policy == BestEffort)
        return true;
    return booking.preferred && (policy == Restricted || booking.hint.size() == 1);
}

Plan::Refusal mismatchOf(std::string_view policy, const Setup* setup, const CpuSet& ledger) {
    using enum Plan::Refusal;
    if (!setup)
        return NoTopology;
    if (!setup->config.staticCpus)
        return NotStatic;
    if (policy != kubelet::nameOf(setup->config.topologyPolicy))
        return OtherPolicy;
    return ledger.empty() ? EmptyLedger : None;
}

} // namespace

std::string_view policyOf(const PodSpec& pod) {
    const std::string* policy = pod.annotations.find(policyAnnotation);
    return policy && *policy != "none" ? std::string_view(*policy) : std::string_view();
}

CpuSet Plan::cpus() const {
    CpuSet all;
    for (const Booking& booking : bookings)
        all |= booking.cpus;
    return all;
}

Plan planFor(const PodSpec& pod, const Setup* setup, const CpuSet& ledger, bool withSteps) {
    Plan plan;
    if (pod.qos != QosClass::Guaranteed)
        return plan;
    if (const std::string_view policy = policyOf(pod); !policy.empty())
        plan.refusal = mismatchOf(policy, setup, ledger);
    if (plan.refused() || !setup || !setup->books())
        return plan;

    CpuSet usable = ledger - setup->reserved;
    for (const Container& container : pod.containers) {
        const Quantity request = container.requests.get(resource::cpu);
        Booking& booking = plan.bookings.emplace_back(
            Booking{.container = container.name, .count = request.isWhole() ? request.units() : 0, .usable = usable});
        findHint(booking, *setup);
        if (!policyAllows(setup->config.topologyPolicy, booking)) {
            plan.refusal = Plan::Refusal::Container;
            break;
        }
        booking.cpus = takeAsCoded(setup->cores, booking.pool, booking.count, withSteps ? &booking.steps : nullptr);
        usable -= booking.cpus;
    }
    return plan;
}

} // namespace numascape::volcano
