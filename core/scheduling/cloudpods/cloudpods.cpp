#include "core/scheduling/cloudpods/cloudpods.h"

#include "core/agents/cloudpods/cloudpods.h"
#include "core/agents/cloudpods/explanation.h"
#include "core/agents/cloudpods/host.h"
#include "core/scheduling/cloudpods/host_scores.h"

namespace numascape::scheduling::cloudpods {

namespace {

namespace agent = numascape::cloudpods;
using Failure = agent::Fit::Failure;

/// Cloudpods' filters in order. Each reports the kinds of failure up to the one that it names.
struct Stage {
    const char* plugin;
    Failure last;
};
constexpr Stage hostStage{"host_type", Failure::Malformed};
constexpr Stage cpuStage{"host_cpu", Failure::Cpu};
constexpr Stage memoryStage{"host_memory", Failure::Memory};

Admission refusalOn(const Node& node, const agent::Vm& vm) {
    if (const agent::Host* host = agent::Host::of(node))
        return agent::refusalOf(host->fit(vm), vm, host->spec(), node.name());
    return {.reason = "not a cloudpods host",
            .brief = phrase("cloudpods", "other agent"),
            .cause =
                phrase("cloudpods", "Cloudpods places VMs only on its own hosts, and this node has another agent.")};
}

class HostFilter final : public Filter {
public:
    HostFilter(Stage stage, const Pod& pod, const Snapshot& snapshot)
        : stage_(stage), vm_(*pod.spec), snapshot_(snapshot) {}

    FailureCode check(NodeIndex node, Section* notes) override {
        const agent::Host* host = agent::Host::of(snapshot_.node(node));
        const Failure failure = host ? host->fit(vm_).failure : Failure::Malformed;
        if (failure == Failure::None || failure > stage_.last)
            return noFailure;
        if (notes)
            addNote(*notes, refusalOn(snapshot_.node(node), vm_).cause, Tone::Bad);
        // A host's reasons hold its own name and figures.
        return host ? FailureCode{node} + 2 : 1;
    }

    Rejection rejection(FailureCode /*failure*/, NodeIndex node) override {
        Admission refusal = refusalOn(snapshot_.node(node), vm_);
        return {stage_.plugin, {std::move(refusal.reason)}, std::move(refusal.brief)};
    }

private:
    Stage stage_;
    agent::Vm vm_;
    const Snapshot& snapshot_;
};

Profile::FilterStage filterOf(Stage stage, Phrase title) {
    return {stage.plugin, std::move(title), [stage](const Pod& pod, Snapshot& snapshot) -> std::unique_ptr<Filter> {
                if (stage.last != hostStage.last && agent::Vm(*pod.spec).skipsFilters)
                    return nullptr;
                return std::make_unique<HostFilter>(stage, pod, snapshot);
            }};
}

Value capacitiesOf(const agent::Fit& fit) {
    Value capacities = Value::map();
    if (const auto capacity = fit.cpuCapacity())
        capacities.add(cpuStage.plugin, *capacity);
    if (const auto capacity = fit.memoryCapacity())
        capacities.add(memoryStage.plugin, *capacity);
    Value details = Value::map({{"capacity", fit.capacity() ? Value(*fit.capacity()) : Value()}});
    details.add("capacities", std::move(capacities));
    return details;
}

void addCapacities(const Pod& pod, Snapshot& snapshot, Ranking& ranking) {
    const agent::Vm vm(*pod.spec);
    ranking.details.reserve(snapshot.size());
    ranking.captions.resize(snapshot.size());
    for (NodeIndex node = 0; node < snapshot.size(); ++node) {
        const agent::Host* host = agent::Host::of(snapshot.node(node));
        const agent::Fit fit = host ? host->fit(vm) : agent::Fit{.failure = Failure::Malformed};
        ranking.details.push_back(capacitiesOf(fit));
        if (fit.passes())
            ranking.captions[node] = fit.capacity()
                                         ? phrase("cloudpods", "%n more {fits|fit}", nullptr, *fit.capacity())
                                         : phrase("cloudpods", "not checked");
        else if (host && !vm.malformed.empty())
            ranking.obstacle = refusalOn(snapshot.node(node), vm).cause;
    }
}

Profile configureCloudpods(const Value& /*config*/) {
    return {.filters = {filterOf(hostStage, phrase("cloudpods", "Cloudpods host")),
                        filterOf(cpuStage, phrase("cloudpods", "vCPUs")),
                        filterOf(memoryStage, phrase("cloudpods", "Memory"))},
            .scorers = hostScores(),
            .finish = addCapacities};
}

} // namespace

SchedulerKind schedulerKind() {
    return {.name = "cloudpods",
            .title = std::string("Cloudpods"),
            .version = agent::modelledVersion,
            .configure = configureCloudpods,
            .presets = {{"cloudpods", phrase("cloudpods", "Cloudpods, for VMs"), "cloudpods", {}}}};
}

} // namespace numascape::scheduling::cloudpods
