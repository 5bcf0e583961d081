#include "core/io/use/use_parts.h"

#include "core/io/assembly/tally.h"
#include "core/io/objects/fields.h"
#include "core/io/use/pod_finder.h"
#include "core/io/use/samples.h"
#include "core/planning/changes/measured_use.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace numascape::io {
namespace {

/// A pod that lived for fewer samples than this is mostly its start.
constexpr std::int64_t settledSamples = 12;

struct MeasuredPod {
    PodFinder::Found found;
    std::vector<const UseReading*> readings;
};

std::vector<Symbol> lastingContainers(const PodSpec& spec) {
    std::vector<Symbol> names;
    for (const auto* containers : {&spec.containers, &spec.initContainers})
        for (const Container& container : *containers)
            if (containers == &spec.containers || container.restartsAlways)
                names.emplace_back(container.name);
    return names;
}

UseFigures& figuresFor(std::vector<ContainerUse>& containers, Symbol name, Symbol resourceName) {
    auto found = std::ranges::find(containers, name, &ContainerUse::name);
    if (found == containers.end())
        found = containers.insert(found, {name});
    return resourceName == resource::cpu ? found->cpu : found->memory;
}

/// Drops a pod's total where its containers are there too, and in a history those that ran only while it started.
void dropSurplusReadings(MeasuredPod& pod, bool isHistory) {
    const std::vector<Symbol> lasting = lastingContainers(*pod.found.spec);
    std::erase_if(pod.readings, [&](const UseReading* each) {
        return each->container == "POD" ||
               (isHistory && !each->container.empty() && std::ranges::count(lasting, each->container) == 0);
    });
    for (const Symbol name : {resource::cpu, resource::memory})
        if (std::ranges::any_of(pod.readings, [&](const UseReading* each) {
                return each->resourceName == name && !each->container.empty();
            }))
            std::erase_if(pod.readings, [&](const UseReading* each) {
                return each->resourceName == name && each->container.empty();
            });
}

std::vector<ContainerUse> containersOfPod(const MeasuredPod& pod) {
    const std::vector<Symbol> lasting = lastingContainers(*pod.found.spec);
    std::vector<ContainerUse> containers;
    for (const UseReading* each : pod.readings)
        mergeFigures(figuresFor(containers,
                                each->container.empty() && lasting.size() == 1 ? lasting.front() : each->container,
                                each->resourceName),
                     each->figures);
    return containers;
}

/// The mean of all samples, and the other figures of the busiest replica.
UseFigures figuresOfReplicas(const std::vector<UseFigures>& replicas, Symbol resourceName) {
    UseFigures all;
    UseFigures settled;
    double sum = 0;
    for (const UseFigures& replica : replicas) {
        sum += static_cast<double>(replica[Statistic::Mean]) * static_cast<double>(replica.samples);
        mergeFigures(all, replica);
        if (replica.samples >= settledSamples)
            mergeFigures(settled, replica);
    }
    if (resourceName == resource::cpu && settled.known())
        std::copy(settled.amounts.begin(), settled.amounts.end() - 1, all.amounts.begin());
    all.amounts.front() = std::llround(sum / static_cast<double>(all.samples));
    return all;
}

class UseBuilder {
public:
    UseBuilder(const Cluster& cluster, const Progress& progress) : finder_(cluster), progress_(progress) {}

    void add(std::shared_ptr<const UseReadings> readings) {
        progress_.check();
        if (readings->namesUnsure ||
            std::ranges::any_of(readings->all, [](const UseReading& each) { return each.namespaceName.empty(); }))
            readings = std::make_shared<const UseReadings>(finder_.withFullNames(*readings));
        bool anyFound = false;
        for (const UseReading& each : readings->all) {
            const std::optional<PodFinder::Found> found = finder_.find(each.namespaceName, each.pod);
            const Symbol key = each.namespaceName.empty() ? each.pod : keyOf(each.namespaceName, each.pod.str());
            if (!found) {
                strangers_.add(key);
                lacksNamespaces_ |= each.namespaceName.empty();
                continue;
            }
            MeasuredPod& pod = pods_[found->workload][key];
            pod.found = *found;
            pod.readings.push_back(&each);
            steps_[&each] = readings->step;
            anyFound = true;
        }
        if (anyFound && readings->to > 0) {
            use_.from = use_.to == 0 ? readings->from : std::min(use_.from, readings->from);
            use_.to = std::max(use_.to, readings->to);
        }
        use_.curveStep = std::max(use_.curveStep, readings->step);
        kept_.push_back(std::move(readings));
    }

    MeasuredUse build() {
        if (!use_.isSnapshot()) {
            use_.curveStep = curveStepFor(use_.to - use_.from, use_.curveStep);
            use_.from -= use_.from % use_.curveStep;
        }
        for (auto& [workload, pods] : pods_) {
            progress_.check();
            addWorkload(*workload, pods);
        }
        return std::move(use_);
    }

    const Tally& strangers() const { return strangers_; }
    bool lacksNamespaces() const { return lacksNamespaces_; }

private:
    using PodsByKey = std::map<Symbol, MeasuredPod>;

    void addWorkload(const Workload& workload, PodsByKey& pods) {
        for (auto& [key, pod] : pods) {
            dropSurplusReadings(pod, !use_.isSnapshot());
            if (pod.readings.empty())
                strangers_.add(key);
        }
        std::erase_if(pods, [](const auto& entry) { return entry.second.readings.empty(); });
        if (pods.empty())
            return;
        std::map<std::pair<Symbol, Symbol>, std::vector<UseFigures>> replicas; // by resource and container
        bool anyPresent = false;
        for (const auto& [key, pod] : pods) {
            std::vector<ContainerUse> containers = containersOfPod(pod);
            for (const ContainerUse& each : containers)
                for (const auto& [name, figures] :
                     {std::pair(resource::cpu, each.cpu), std::pair(resource::memory, each.memory)})
                    if (figures.known())
                        replicas[{name, each.name}].push_back(figures);
            if (pod.found.present)
                use_.pods[key] = std::move(containers);
            anyPresent |= pod.found.present;
        }
        for (const Cluster::Located& each : workload.pods)
            if (anyPresent && each.node)
                use_.pods.try_emplace(each.pod.key);

        WorkloadUse& whole = use_.workloads[workload.id];
        whole.pods = std::ssize(pods);
        for (auto entry = replicas.begin(); entry != replicas.end(); ++entry) {
            const auto& [name, container] = entry->first;
            // The totals of some replicas must not be added to the containers of others.
            if (const auto next = std::next(entry);
                !container.empty() || next == replicas.end() || next->first.first != name)
                figuresFor(whole.containers, container, name) = figuresOfReplicas(entry->second, name);
        }
        if (!use_.isSnapshot()) {
            whole.cpu = curveOf(pods, resource::cpu);
            whole.memory = curveOf(pods, resource::memory);
        }
    }

    /// The mean and the peak of a pod at each point, summed over its containers.
    std::map<std::size_t, UseReading::Stretch> pointsOf(const MeasuredPod& pod, Symbol resourceName) const {
        struct Sum {
            double means = 0;
            int count = 0;
            float peak = 0;
        };
        std::map<Symbol, std::vector<Sum>> byContainer;
        for (const UseReading* each : pod.readings) {
            if (each->resourceName != resourceName)
                continue;
            std::vector<Sum>& sums = byContainer[each->container];
            sums.resize(pointCount());
            for (std::int64_t time = each->start; const UseReading::Stretch& stretch : each->stretches) {
                if (Sum& sum = sums[(time - use_.from) / use_.curveStep]; !std::isnan(stretch.mean))
                    sum = {sum.means + stretch.mean, sum.count + 1, std::max(sum.peak, stretch.peak)};
                time += steps_.at(each);
            }
        }
        std::map<std::size_t, UseReading::Stretch> points;
        for (const auto& [container, sums] : byContainer) {
            for (std::size_t at = 0; at < sums.size(); ++at) {
                if (sums[at].count == 0)
                    continue;
                UseReading::Stretch& point = points[at];
                point.mean += static_cast<float>(sums[at].means / sums[at].count);
                point.peak += sums[at].peak;
            }
        }
        return points;
    }

    UseCurve curveOf(const PodsByKey& pods, Symbol resourceName) const {
        std::vector<double> sums(pointCount());
        std::vector<int> counts(pointCount());
        UseCurve curve{.highest = std::vector<float>(pointCount())};
        for (const auto& [key, pod] : pods) {
            for (const auto& [at, point] : pointsOf(pod, resourceName)) {
                sums[at] += point.mean;
                ++counts[at];
                curve.highest[at] = std::max(curve.highest[at], std::round(point.peak));
            }
        }
        if (std::ranges::max(counts) == 0)
            return {};
        for (std::size_t at = 0; at < counts.size(); ++at) {
            curve.mean.push_back(counts[at] == 0 ? std::numeric_limits<float>::quiet_NaN()
                                                 : static_cast<float>(std::round(sums[at] / counts[at])));
            if (counts[at] == 0)
                curve.highest[at] = curve.mean[at];
        }
        return curve;
    }

    std::size_t pointCount() const { return (use_.to - use_.from) / use_.curveStep + 1; }

    PodFinder finder_;
    const Progress& progress_;
    std::vector<std::shared_ptr<const UseReadings>> kept_;
    std::map<const Workload*, PodsByKey> pods_;
    std::unordered_map<const UseReading*, std::int64_t> steps_;
    Tally strangers_;
    bool lacksNamespaces_ = false;
    MeasuredUse use_;
};

} // namespace

bool UseParts::take(const Object& object) {
    const auto* found = std::get_if<UseObject>(&object.content);
    if (found && found->saved)
        saved_ = withAddedUse(saved_, found->saved);
    else if (found)
        add(found->readings, object.origin);
    return found != nullptr;
}

void UseParts::add(std::shared_ptr<const UseReadings> readings, const Origin& origin) {
    if (readings_.empty())
        first_ = {.file = origin.file};
    readings_.push_back(std::move(readings));
}

std::shared_ptr<const MeasuredUse> UseParts::measure(const Cluster& cluster, Loaded& loaded,
                                                     const Progress& progress) const {
    if (readings_.empty())
        return nullptr;
    const bool anyHistory = std::ranges::any_of(readings_, [](const auto& each) { return each->step > 0; });
    UseBuilder builder(cluster, progress);
    bool anyLeft = false;
    for (const auto& each : readings_) {
        if (anyHistory && each->step == 0)
            anyLeft = true;
        else
            builder.add(each);
    }
    auto use = std::make_shared<const MeasuredUse>(builder.build());

    ImportSummary& summary = loaded.summary;
    if (anyLeft)
        summary.skipped.push_back(phrase("use", "A snapshot of use is skipped, since there is a history"));
    if (builder.lacksNamespaces())
        summary.notes.push_back(phrase("use", "The figures of use name no namespace, and that of some pods cannot be "
                                              "told; kubectl top -A prints it."));
    if (use->workloads.empty() && summary.read.empty()) {
        loaded.faults.push_back(first_.locate(InputError(
            builder.strangers().empty()
                ? phrase("use", "it holds no figures of use")
                : phrase("use",
                         "none of the measured pods (%1) is in the cluster; give the use together with a dump of "
                         "its cluster")
                      .with(builder.strangers().names()))));
        return nullptr;
    }
    if (!builder.strangers().empty())
        summary.skipped.push_back(
            phrase("use", "The use of %n pod(s) skipped, which no workload of the cluster accounts for: %1", nullptr,
                   builder.strangers().count())
                .with(builder.strangers().names()));
    if (use->workloads.empty())
        return nullptr;
    summary.read.push_back(
        phrase("use", "the use of %n workload(s), from %1", nullptr, std::ssize(use->workloads)).with(sourceOf(*use)));
    return use;
}

} // namespace numascape::io
