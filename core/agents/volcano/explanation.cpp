#include "core/agents/volcano/explanation.h"

#include "core/model/node.h"

namespace numascape::volcano {

namespace {

Phrase explainRefusal(const Booking& booking, const Setup& setup) {
    if (booking.usable.size() < booking.count)
        return phrase("volcano", "%1 needs %2 {CPU|CPUs}, but Volcano's ledger has only %3 free and not reserved.",
                      nullptr, booking.count)
            .with(booking.container, booking.count, booking.usable.size());
    const int allowed = setup.config.topologyPolicy == kubelet::TopologyPolicy::SingleNumaNode ? 1 : booking.idealWidth;
    return phrase("volcano", "%1 needs %2, which takes %3 NUMA {node|nodes} in Volcano's ledger; %4 allows %5.",
                  nullptr, booking.hint.size())
        .with(booking.container, phrase("kubelet", "%n CPU(s)", nullptr, booking.count), booking.hint.size(),
              kubelet::nameOf(setup.config.topologyPolicy), allowed);
}

Line verdictOn(const NumaNode& numa, const Booking& booking, bool refused) {
    const int usable = numa.cpus.countIn(booking.usable);
    const Spot spot{.numaNodes = {numa.id}};
    if (!refused && numa.cpus.intersects(booking.cpus))
        return {phrase("volcano", "Volcano books CPUs %1 here.").with(numa.cpus & booking.cpus), Tone::Good, spot};
    if (usable >= booking.count)
        return {phrase("volcano", "It has room too, but the lower number wins."), Tone::Plain, spot};
    return {phrase("volcano", "It has %1 of the %2 {CPU|CPUs} free in Volcano's ledger.", nullptr, booking.count)
                .with(usable, booking.count),
            refused ? Tone::Bad : Tone::Muted, spot};
}

/// The NUMA nodes of the hint, and as many others as fit in a narrow panel.
Table ledgerTable(const Booking& booking, const Topology& topology, bool refused) {
    constexpr std::size_t mostRows = 8;
    Table table{
        .header = {phrase("volcano", "NUMA node"), phrase("volcano", "Free in ledger"), phrase("volcano", "Booked")}};
    for (const NumaNode& numa : topology.numaNodes) {
        const int booked = numa.cpus.countIn(booking.cpus);
        if (!numa.cpus.empty() && (booked > 0 || table.rows.size() < mostRows))
            table.rows.push_back({{numa.id, numa.cpus.countIn(booking.usable), booked > 0 ? Phrase(booked) : Phrase()},
                                  booked > 0 && !refused ? Tone::Good : Tone::Plain,
                                  {numa.cpus & booking.usable, {numa.id}}});
    }
    return table;
}

bool isWholeUnit(const TakeStep& step, const Topology& topology) {
    return step.cpus == (step.unit == TakeStep::Unit::Socket ? topology.sockets[step.id]
                                                             : topology.cores[topology.places[step.cpus.first()].core]);
}

void explainSteps(const Booking& booking, const Topology& topology, Trace& trace) {
    // The steps of one phase that go as intended are explained in one line.
    std::map<std::pair<TakeStep::Unit, bool>, std::pair<int, CpuSet>> phases;
    for (const TakeStep& step : booking.steps) {
        auto& [units, cpus] = phases[{step.unit, step.unit != TakeStep::Unit::Threads && !isWholeUnit(step, topology)}];
        ++units;
        cpus |= step.cpus;
    }
    for (const auto& [phase, taken] : phases) {
        const auto& [unit, mistaken] = phase;
        const auto& [units, cpus] = taken;
        Phrase text = phrase("volcano", "%n single thread(s): {CPU|CPUs} %1.", nullptr, cpus.size());
        if (unit == TakeStep::Unit::Socket)
            text = mistaken ? phrase("volcano", "%n socket(s) mistaken for wholly free: CPUs %1.", nullptr, units)
                            : phrase("volcano", "%n whole socket(s): CPUs %1.", nullptr, units);
        else if (unit == TakeStep::Unit::Core)
            text = mistaken ? phrase("volcano", "%n core id(s) mistaken for one whole core: CPUs %1.", nullptr, units)
                            : phrase("volcano", "%n whole core(s): CPUs %1.", nullptr, units);
        trace.say(std::move(text).with(cpus), mistaken ? Tone::Warning : Tone::Plain, {cpus});
    }
}

void explainBooking(const Booking& booking, const Setup& setup, bool refused, Trace& trace) {
    const Topology& topology = setup.topology();
    Section& section = trace.open(phrase("volcano", "Volcano's ledger for %1").with(booking.container));
    if (booking.count == 0) {
        trace.say(phrase("volcano", "Its CPU request is not a whole number, so nothing is booked."), Tone::Muted);
        return;
    }
    section.table = ledgerTable(booking, topology, refused);
    section.stepwise = true;
    for (const NumaNode& numa : topology.numaNodes)
        if (!numa.cpus.empty() && (refused || trace.numaVerdicts[numa.id].tone != Tone::Good))
            trace.numaVerdicts[numa.id] = verdictOn(numa, booking, refused);
    if (!setup.reserved.empty())
        trace.say(phrase("volcano", "Volcano counts %n CPU(s) as reserved: %1.", nullptr, setup.reserved.size())
                      .with(setup.reserved),
                  Tone::Plain, {setup.reserved});
    if (refused) {
        trace.say(explainRefusal(booking, setup), Tone::Bad, {booking.usable});
    } else if (booking.cpus.empty()) {
        trace.say(
            phrase(
                "volcano",
                "The ledger has only %1 of the %2 {CPU|CPUs}. best-effort lets the pod in all the same, and nothing is booked.",
                nullptr, booking.count)
                .with(booking.pool.size(), booking.count),
            Tone::Warning, {booking.pool});
    } else {
        trace.say(
            (booking.preferred
                 ? phrase("volcano", "NUMA %2 is the narrowest choice with %1 {CPU|CPUs} free.", nullptr, booking.count)
                 : phrase("volcano",
                          "%1 {CPU is|CPUs are} free only across NUMA nodes %2, more than an empty machine needs.",
                          nullptr, booking.count))
                .with(booking.count, booking.hint),
            booking.preferred ? Tone::Plain : Tone::Warning, {booking.pool, booking.hint});
        explainSteps(booking, topology, trace);
    }
}

/// The first place where the take as coded leaves the intended one.
Line explainDeviation(const Booking& booking, const CpuSet& intended, const CoreMap& map) {
    const Topology& topology = *map.topology;
    for (const TakeStep& step : booking.steps) {
        if (step.unit == TakeStep::Unit::Threads || isWholeUnit(step, topology))
            continue;
        Phrase text = phrase("volcano", "Volcano takes core %1 for wholly free because CPU %1 is free.");
        if (step.unit == TakeStep::Unit::Socket)
            text = phrase("volcano", "Volcano takes socket %1 for wholly free because CPU %1 is free.");
        else if (!topology.cores[topology.places[step.cpus.first()].core].contains(step.cpus))
            text = phrase("volcano", "Core id %1 stands for several cores, and Volcano takes them all as one.");
        return {std::move(text).with(step.id), Tone::Warning, {step.cpus}};
    }
    for (const CoreMap::CoreId& core : map.coreIds) {
        const CpuSet missed = (core.cpus & intended) - booking.cpus;
        if (!missed.empty() && !booking.pool.contains(core.id) &&
            intended.contains(topology.cores[topology.places[missed.first()].core]))
            return {phrase("volcano", "Volcano overlooks the free core %1 because CPU %1 is not among those on offer.")
                        .with(core.id),
                    Tone::Warning,
                    {core.cpus & intended}};
    }
    return {phrase("volcano", "Volcano orders the sockets and cores otherwise than it intends."),
            Tone::Warning,
            {booking.cpus - intended}};
}

void compareOne(const Booking& booking, const Setup& setup, const Admission* pinned, Trace& trace) {
    const CpuSet intended = takeAsIntended(setup.cores, booking.pool, booking.count);
    CpuSet real;
    if (pinned)
        for (const Grant& grant : pinned->grants)
            if (grant.container == booking.container)
                real = grant.cpus;
    trace.open(phrase("volcano", "Booked and pinned for %1").with(booking.container)).choices = {
        {phrase("volcano", "Volcano books"), booking.cpus},
        {phrase("volcano", "Its algorithm intends"), intended},
        {phrase("volcano", "Kubelet would pin"), real}};

    if (booking.cpus != intended)
        trace.sections.back().lines.push_back(explainDeviation(booking, intended, setup.cores));
    if (booking.cpus.size() > booking.count)
        trace.say(phrase("volcano", "It books %1 {CPU|CPUs} for a request of %2.", nullptr, booking.cpus.size())
                      .with(booking.cpus.size(), booking.count),
                  Tone::Warning, {booking.cpus});
    if (!pinned)
        trace.say(phrase("volcano", "No real node is set up like this: %1.").with(setup.kubeletError), Tone::Warning);
    else if (!pinned->admitted())
        trace.say(phrase("volcano", "The kubelet would not run this pod: %1.").with(pinned->brief), Tone::Bad);
    else if (real == booking.cpus && real == intended)
        trace.say(phrase("volcano", "All three agree."), Tone::Good, {real});
    else if (real != intended)
        trace.say(
            phrase("volcano", "The kubelet goes by its own record of reserved and pinned CPUs, and its own order."),
            Tone::Plain, {real});
}

/// Why a plan that passes has no bookings.
Phrase explainUnbooked(const PodSpec& pod) {
    return pod.qos == QosClass::Guaranteed
               ? phrase("volcano", "Volcano books CPUs only on nodes with the static CPU policy and a topology policy.")
               : phrase("volcano", "Volcano books CPUs only for Guaranteed pods.");
}

} // namespace

Admission refusalOf(const Plan& plan, const Pod& pod, const Node& node, const Setup* setup) {
    const auto refusal = [](const std::string& reason, Phrase brief, Phrase cause) {
        return Admission{Admission::Outcome::Refused, reason, reason, std::move(brief), std::move(cause)};
    };
    const std::string wanted(policyOf(*pod.spec));
    switch (plan.refusal) {
    case Plan::Refusal::NoTopology:
        return refusal("numa info is empty", phrase("volcano", "not a Volcano node"),
                       phrase("volcano", "The pod asks for %1, but this node does not publish its topology to Volcano.")
                           .with(wanted));
    case Plan::Refusal::NotStatic:
        return refusal(
            "cpu manager policy isn't static", phrase("volcano", "CPUs not static"),
            phrase("volcano", "The pod asks for %1, but this node's CPU policy is not static.").with(wanted));
    case Plan::Refusal::OtherPolicy: {
        const std::string offered = kubelet::nameOf(setup->config.topologyPolicy);
        return refusal("task topology polocy[" + wanted + "] is different with node[" + offered + "]",
                       phrase("volcano", "other policy"),
                       phrase("volcano", "The pod asks for %1, but this node runs %2.").with(wanted, offered));
    }
    case Plan::Refusal::EmptyLedger:
        return refusal("cpu allocatable map is empty", phrase("volcano", "ledger empty"),
                       phrase("volcano", "Volcano's ledger for this node has no free CPU."));
    default:
        return refusal("plugin numa-aware predicates failed for task " + std::string(pod.name()) + " container " +
                           plan.bookings.back().container + " on node " + node.name().str(),
                       phrase("kubelet", "no NUMA fit"), explainRefusal(plan.bookings.back(), *setup));
    }
}

void explainPlan(const Plan& plan, const PodSpec& pod, const Setup& setup, Trace& trace) {
    for (const Booking& booking : plan.bookings)
        explainBooking(booking, setup, plan.refused() && &booking == &plan.bookings.back(), trace);
    if (plan.bookings.empty() && !plan.refused()) {
        trace.open(phrase("volcano", "Volcano's ledger"));
        trace.say(explainUnbooked(pod));
    }
}

void compareWithKubelet(const Plan& plan, const Setup& setup, const Admission* pinned, Trace& trace) {
    const std::size_t before = trace.sections.size();
    for (const Booking& booking : plan.bookings)
        if (booking.count > 0)
            compareOne(booking, setup, pinned, trace);
    if (trace.sections.size() > before)
        trace.say(phrase("volcano", "Volcano pins nothing: its bookings only steer its choice of node."), Tone::Muted);
}

} // namespace numascape::volcano
