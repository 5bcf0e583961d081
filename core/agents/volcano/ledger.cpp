#include "core/agents/volcano/ledger.h"

#include "core/agents/general_check.h"
#include "core/agents/kubelet/explanation_phrases.h"
#include "core/agents/volcano/explanation.h"
#include "core/agents/volcano/resource_fit.h"
#include "core/model/input_error.h"

namespace numascape::volcano {

namespace {

Admission explained(Admission refusal, Trace* trace) {
    if (trace) {
        trace->open(phrase("volcano", "Volcano's ledger"));
        trace->say(refusal.cause, Tone::Bad);
    }
    return refusal;
}

Value hintValue(const NumaSet& numaNodes, bool preferred) {
    return Value::map({{"numaNodes", numaNodes.str()}, {"preferred", preferred}});
}

} // namespace

Ledger::Ledger(std::shared_ptr<const Setup> setup)
    : setup_(std::move(setup)), free_(setup_->freeCpus.value_or(setup_->topology().cpus)),
      kubelet_(setup_->idleKubelet) {}

Admission Ledger::admit(const Pod& pod, const Node& node, Trace* trace) {
    if (auto refusal = shortageOn(*pod.spec, node))
        return explained(std::move(*refusal), trace);
    return book(pod, node, trace);
}

Admission Ledger::probe(const Pod& pod, const Node& node) const {
    if (auto refusal = shortageOn(*pod.spec, node))
        return std::move(*refusal);
    const Plan plan = planFor(*pod.spec, setup_.get(), free_);
    if (plan.refused())
        return refusalOf(plan, pod, node, setup_.get());
    Admission admission{.grants = plainAgent()->grantsOf(pod)};
    for (std::size_t index = 0; index < plan.bookings.size(); ++index)
        admission.grants[pod.spec->initContainers.size() + index].cpus = plan.bookings[index].cpus;
    return admission;
}

Admission Ledger::adopt(const Pod& pod, const Node& node) {
    return setup_->freeCpus ? Admission{.grants = grantsOf(pod)} : book(pod, node, nullptr);
}

Admission Ledger::book(const Pod& pod, const Node& node, Trace* trace) {
    const Plan plan = planFor(*pod.spec, setup_.get(), free_, trace != nullptr);
    if (plan.refused()) {
        if (trace)
            explainPlan(plan, *pod.spec, *setup_, *trace);
        return explained(refusalOf(plan, pod, node, setup_.get()), plan.bookings.empty() ? trace : nullptr);
    }
    if (!plan.bookings.empty()) {
        std::vector<Entry> entries;
        entries.reserve(plan.bookings.size());
        for (const Booking& booking : plan.bookings)
            entries.push_back({booking.container, booking.cpus, booking.hint, booking.preferred,
                               takeAsIntended(setup_->cores, booking.pool, booking.count)});
        pods_[pod.key] = std::make_shared<const std::vector<Entry>>(std::move(entries));
        free_ -= plan.cpus();
        std::optional<Admission> pinned;
        if (kubelet_)
            pinned = ownKubelet().admit(pod, node, nullptr);
        if (trace)
            compareWithKubelet(plan, *setup_, pinned ? &*pinned : nullptr, *trace);
    }
    if (trace)
        explainPlan(plan, *pod.spec, *setup_, *trace);
    return {.grants = grantsOf(pod)};
}

Agent& Ledger::ownKubelet() {
    const std::shared_ptr<Agent> changed = kubelet_->clone();
    kubelet_ = changed;
    return *changed;
}

void Ledger::release(const Pod& pod) {
    if (!pods_.contains(pod.key))
        return;
    free_ |= cpusBookedFor(pod.key);
    pods_.erase(pod.key);
    if (kubelet_)
        ownKubelet().release(pod);
}

CpuSet Ledger::cpusBookedFor(Symbol podKey) const {
    CpuSet cpus;
    if (const Entries* entries = pods_.find(podKey))
        for (const Entry& entry : **entries)
            cpus |= entry.cpus;
    return cpus;
}

std::vector<Grant> Ledger::grantsOf(const Pod& pod) const {
    std::vector<Grant> grants = plainAgent()->grantsOf(pod);
    if (const Entries* entries = pods_.find(pod.key))
        for (std::size_t index = 0; index < (*entries)->size(); ++index) {
            const Entry& entry = (**entries)[index];
            Grant& grant = grants[pod.spec->initContainers.size() + index];
            grant.cpus = entry.cpus;
            grant.details =
                Value::map({{"hint", hintValue(entry.hint, entry.preferred)}, {"intendedCpus", entry.intended.str()}});
        }
    return grants;
}

Occupancy Ledger::occupancy(const Node& node) const {
    using Kind = CpuGroup::Kind;
    Occupancy result;
    CpuSet unknown = setup_->topology().cpus - free_;
    CpuGroup shared{.kind = Kind::Pool, .cpus = free_};
    if (setup_->books() && !setup_->reserved.empty())
        result.groups.push_back({.kind = Kind::Reserved, .cpus = setup_->reserved});
    for (const Resident& resident : node.residents) {
        const Pod& pod = resident.pod;
        const CpuSet booked = cpusBookedFor(pod.key);
        if (!booked.empty())
            result.groups.push_back(
                {.kind = Kind::Booked, .cpus = booked, .pods = {pod.key}, .podClass = pod.spec->podClass});
        unknown -= booked;
        const std::int64_t unbooked = requestOf(*pod.spec, resource::cpu) - std::int64_t{1000} * booked.size();
        if (booked.empty() || unbooked > 0) {
            shared.pods.push_back(pod.key);
            shared.demandMilli = saturatingAdd(shared.demandMilli, unbooked);
        }
    }
    if (!unknown.empty())
        result.groups.push_back({.kind = Kind::Idle, .cpus = unknown});
    result.groups.push_back(std::move(shared));
    return result;
}

std::vector<Phrase> Ledger::policies() const {
    if (!setup_->config.staticCpus)
        return {phrase("volcano", "nothing booked")};
    return {phrase("volcano", "Volcano books CPUs"),
            kubelet::policyInWords(kubelet::nameOf(setup_->config.topologyPolicy))};
}

CpuSet Ledger::cpusPinnedFor(const Pod& pod) const {
    CpuSet pinned;
    if (kubelet_)
        for (const Grant& grant : kubelet_->grantsOf(pod))
            pinned |= grant.transient ? CpuSet() : grant.cpus;
    return pinned;
}

void Ledger::describe(const Node& node, Trace& trace) const {
    Table table{.header = {phrase("volcano", "Pod"), phrase("volcano", "Booked"), phrase("volcano", "Pinned")}};
    for (const Resident& resident : node.residents) {
        if (!pods_.contains(resident.pod.key))
            continue;
        const CpuSet booked = cpusBookedFor(resident.pod.key);
        const CpuSet pinned = cpusPinnedFor(resident.pod);
        if (!booked.empty() || !pinned.empty())
            table.rows.push_back({{resident.pod.shortName(), booked, pinned},
                                  booked == pinned ? Tone::Plain : Tone::Warning,
                                  {booked | pinned}});
    }
    Section& section = trace.open(phrase("volcano", "Volcano's ledger"));
    if (!table.rows.empty())
        section.table = std::move(table);
    trace.say(phrase("volcano", "A pod runs on what the kubelet pins, whatever Volcano booked."), Tone::Muted);
}

Value Ledger::report(const Node& /*node*/) const {
    return Value::map({{"sharedCpus", free_.str()}});
}

Value Ledger::save() const {
    Value pods = Value::map();
    for (const auto& [key, entries] : pods_) {
        Value& containers = pods.at(key.str()) = Value::map();
        for (const Entry& entry : *entries)
            containers.add(entry.container, Value::map({{"cpus", entry.cpus.str()},
                                                        {"hint", hintValue(entry.hint, entry.preferred)},
                                                        {"intendedCpus", entry.intended.str()}}));
    }
    Value state = Value::map({{"booked", pods}});
    if (kubelet_)
        state.add("kubelet", kubelet_->save());
    return state;
}

void Ledger::restore(const Value& state, const Node& node) {
    state.allowOnly({"booked", "kubelet"});
    for (const Value& saved : state["booked"].fields()) {
        const Resident* resident = node.find(Symbol(saved.key()));
        const auto misfit = [&] {
            return InputError(phrase("volcano", "the saved booking of %1 does not fit this node").with(saved.key()),
                              saved.line());
        };
        if (!resident)
            throw misfit();
        if (!setup_->books() || resident->pod.spec->qos != QosClass::Guaranteed)
            throw InputError(phrase("volcano", "%1 has a booking, but Volcano books only for Guaranteed pods, under "
                                               "cpuManagerPolicy: static and a topology policy")
                                 .with(saved.key()),
                             saved.line());
        std::vector<Entry> entries;
        for (const Container& container : resident->pod.spec->containers) {
            const Value& entry = saved[container.name];
            if (entry.isNull() || !(free_ - setup_->reserved).contains(entry["cpus"].cpus()) ||
                !setup_->topology().cpus.contains(entry["intendedCpus"].cpus()) ||
                !setup_->topology().numaIds().contains(entry["hint"]["numaNodes"].numaNodes()))
                throw misfit();
            entries.push_back({container.name, entry["cpus"].cpus(), entry["hint"]["numaNodes"].numaNodes(),
                               entry["hint"]["preferred"].boolean(), entry["intendedCpus"].cpus()});
            free_ -= entries.back().cpus;
        }
        pods_[resident->pod.key] = std::make_shared<const std::vector<Entry>>(std::move(entries));
    }
    if (kubelet_ && !state["kubelet"].isNull())
        ownKubelet().restore(state["kubelet"], node);
}

} // namespace numascape::volcano
