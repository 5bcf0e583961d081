#include "core/planning/remedy_requests.h"

#include "core/model/counted.h"
#include "core/planning/pod_edits.h"

namespace numascape {

namespace {

/// Round amounts below the request that the node's totals have left, the largest first.
std::vector<Quantity> smallerAmounts(const RemedyTrial& trial, Symbol name) {
    constexpr std::int64_t mostTries = 256;
    const Quantity request = largestRequest(*trial.pod().spec, name);
    const bool cpu = name == resource::cpu;
    const std::int64_t asked = cpu ? request.milli() : request.units();

    // Whole CPUs stay whole, so that the pod keeps its pinning; hugepages come in pages.
    std::int64_t stride = 1;
    if (cpu)
        stride = request.isWhole() ? 1000 : 100;
    else if (resource::isHugepages(name))
        stride = std::max<std::int64_t>(
            1, Quantity::parse(name.str().substr(name.str().find('-') + 1)).value_or(request).units());
    else if (std::holds_alternative<Bytes>(resource::amount(name, 0).content))
        stride = asked > 4 * gibibyte ? gibibyte : 64 * mebibyte;

    std::int64_t highest = asked - 1;
    if (const std::int64_t* allocatable = trial.node().allocatable.find(name))
        highest = std::min(highest, *allocatable - trial.node().requested.get(name));
    while (highest / stride > mostTries)
        stride *= 2;
    std::vector<Quantity> amounts;
    for (std::int64_t amount = highest / stride * stride; amount > 0; amount -= stride)
        amounts.push_back(cpu ? Quantity::fromMilli(amount) : Quantity::fromUnits(amount));
    return amounts;
}

Found askForLess(RemedyTrial& trial, Symbol name) {
    const PodSpec& spec = *trial.pod().spec;
    for (const Quantity amount : smallerAmounts(trial, name)) {
        const PodSpecPtr smaller = withLargestRequest(spec, name, amount);
        Phrase action = phrase("remedies", "Lower the %1 request from %2 to %3")
                            .with(resource::title(name), resource::amount(name, spec.request.get(name)),
                                  resource::amount(name, smaller->request.get(name)));
        if (Found found = trial.attempt(std::move(action), smaller))
            return found;
    }
    return std::nullopt;
}

Found askForWholeCores(RemedyTrial& trial) {
    const Topology* topology = trial.node().topology();
    if (!topology || topology->cores.empty())
        return std::nullopt;
    const std::int64_t threads = std::ranges::max(topology->cores, {}, &CpuSet::size).size();
    PodSpec spec = *trial.pod().spec;
    for (std::vector<Container>* containers : {&spec.initContainers, &spec.containers})
        for (Container& container : *containers)
            if (const Quantity cpus = container.requests.get(resource::cpu);
                cpus.isWhole() && cpus.units() % threads != 0)
                setRequest(container, resource::cpu, cpus + Quantity::fromUnits(threads - cpus.units() % threads));
    if (spec == *trial.pod().spec)
        return std::nullopt;
    const PodSpecPtr rounded = makePodSpec(std::move(spec));
    return trial.attempt(phrase("remedies", "Round the CPU requests up to whole cores, %1 in all")
                             .with(countedCpus(Millicores{rounded->request.get(resource::cpu)})),
                         rounded);
}

/// An init container's CPUs tie the containers after it to their NUMA node.
void changeInitContainers(RemedyTrial& trial, std::vector<Found>& found) {
    const PodSpec& original = *trial.pod().spec;
    const auto tryChange = [&](Phrase action, const std::function<Quantity(Quantity)>& change) {
        PodSpec spec = original;
        std::vector<Phrase> names;
        for (Container& container : spec.initContainers) {
            const Quantity cpus = container.requests.get(resource::cpu);
            if (!container.restartsAlways && cpus.isPositive() && cpus.isWhole() && change(cpus) != cpus) {
                setRequest(container, resource::cpu, change(cpus));
                names.emplace_back(container.name);
            }
        }
        if (!names.empty())
            found.push_back(trial.attempt(std::move(action).with(listOf(names)), makePodSpec(std::move(spec))));
    };
    Quantity main;
    for (const Container& container : original.containers)
        main += container.requests.get(resource::cpu);
    if (main.isPositive())
        tryChange(
            phrase("remedies", "Give init container %2 as many CPUs as the pod, %1").with(Millicores{main.milli()}),
            [&](Quantity) { return main; });
    tryChange(phrase("remedies", "Ask for 0.1 CPU less in init container %1, so that it is not pinned"),
              [](Quantity cpus) { return cpus - Quantity::fromMilli(100); });
}

} // namespace

void changeRequests(RemedyTrial& trial, std::vector<Found>& found) {
    changeInitContainers(trial, found);
    found.push_back(askForWholeCores(trial));
    for (const auto& [name, amount] : trial.pod().spec->request)
        found.push_back(askForLess(trial, name));
}

} // namespace numascape
