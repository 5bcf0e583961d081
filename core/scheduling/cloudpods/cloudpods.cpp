#include "core/scheduling/cloudpods/cloudpods.h"

#include "core/agents/cloudpods/cloudpods.h"
#include "core/agents/cloudpods/explanation.h"
#include "core/agents/cloudpods/host.h"
#include "core/scheduling/cloudpods/host_scores.h"

namespace numascape::scheduling::cloudpods {

namespace {

namespace agent = numascape::cloudpods;
using Failure = agent::Fit::Failure;

/// The stages in order, and the last kind of failure that each answers for.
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
    HostFilter(Stage stage, const Pod& pod, const ClusterView& view) : stage_(stage), vm_(*pod.spec), view_(view) {}

    Fault check(NodeIndex node, Section* notes) override {
        const agent::Host* host = agent::Host::of(view_.node(node));
        const Failure failure = host ? host->fit(vm_).failure : Failure::Malformed;
        if (failure == Failure::None || failure > stage_.last)
            return noFault;
        if (notes)
            addNote(*notes, refusalOn(view_.node(node), vm_).cause, Tone::Bad);
        // A host's reasons hold its own name and figures.
        return host ? Fault{node} + 2 : 1;
    }

    Rejection rejection(Fault /*fault*/, NodeIndex node) override {
        Admission refusal = refusalOn(view_.node(node), vm_);
        return {stage_.plugin, {std::move(refusal.reason)}, std::move(refusal.brief)};
    }

private:
    Stage stage_;
    agent::Vm vm_;
    const ClusterView& view_;
};

Profile::FilterStage filterOf(Stage stage, Phrase title) {
    return {stage.plugin, std::move(title), [stage](const Pod& pod, ClusterView& view) -> std::unique_ptr<Filter> {
                if (stage.last != hostStage.last && agent::Vm(*pod.spec).skipsFilters)
                    return nullptr;
                return std::make_unique<HostFilter>(stage, pod, view);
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

void addCapacities(const Pod& pod, ClusterView& view, Ranking& ranking) {
    const agent::Vm vm(*pod.spec);
    ranking.details.reserve(view.size());
    ranking.captions.resize(view.size());
    for (NodeIndex node = 0; node < view.size(); ++node) {
        const agent::Host* host = agent::Host::of(view.node(node));
        const agent::Fit fit = host ? host->fit(vm) : agent::Fit{.failure = Failure::Malformed};
        ranking.details.push_back(capacitiesOf(fit));
        if (fit.passes())
            ranking.captions[node] = fit.capacity()
                                         ? phrase("cloudpods", "%n more {fits|fit}", nullptr, *fit.capacity())
                                         : phrase("cloudpods", "not checked");
        else if (host && !vm.malformed.empty())
            ranking.obstacle = refusalOn(view.node(node), vm).cause;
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
