#include "core/io/use/pod_finder.h"

#include "core/io/objects/fields.h"

#include <algorithm>
#include <map>

namespace numascape::io {
namespace {

constexpr std::string_view podNameDigits = "0123456789";
/// Kubernetes makes up its hashes and suffixes without vowels, so that they spell no words.
constexpr std::string_view podNameNoise = "0123456789bcdfghjklmnpqrstvwxz";

/// The name without its last part, if that is of such letters and such a length; else empty.
std::string_view nameBefore(std::string_view name, std::string_view letters, std::size_t least, std::size_t most) {
    const std::size_t dash = name.rfind('-');
    if (dash == std::string_view::npos)
        return {};
    const std::string_view last = name.substr(dash + 1);
    const bool fits =
        last.size() >= least && last.size() <= most && last.find_first_not_of(letters) == std::string_view::npos;
    return fits ? name.substr(0, dash) : std::string_view();
}

} // namespace

PodFinder::PodFinder(const Cluster& cluster) : workloads_(workloadsOf(cluster)) {
    for (const Workload& workload : workloads_) {
        for (const Cluster::Located& each : workload.pods)
            byKey_[each.pod.key] = {&workload, each.pod.spec, true};
        if (namespaces_.empty() || namespaces_.back() != workload.id.namespaceName)
            namespaces_.push_back(workload.id.namespaceName);
    }
}

const Workload* PodFinder::makerOf(Symbol namespaceName, std::string_view podName) const {
    const std::string_view controller = nameBefore(podName, podNameNoise, 5, 5);
    const std::string_view behindHash = nameBefore(controller, podNameNoise, 5, 10);
    for (const auto& [name, kind] :
         {std::pair(behindHash, "Deployment"), std::pair(behindHash, "Rollout"),
          std::pair(nameBefore(controller, podNameDigits, 8, 10), "CronJob"), std::pair(controller, "DaemonSet"),
          std::pair(controller, "Job"), std::pair(controller, "ReplicaSet"),
          std::pair(nameBefore(podName, podNameDigits, 1, 4), "StatefulSet")}) {
        const WorkloadId id{namespaceName, Symbol(name), Symbol(kind)};
        if (const auto found = std::ranges::lower_bound(workloads_, id, {}, &Workload::id);
            found != workloads_.end() && found->id == id)
            return &*found;
    }
    return nullptr;
}

std::optional<PodFinder::Found> PodFinder::find(Symbol namespaceName, Symbol podName) const {
    if (const auto found = byKey_.find(keyOf(namespaceName, podName.str())); found != byKey_.end())
        return found->second;
    if (const Workload* workload = makerOf(namespaceName, podName.str()))
        return Found{workload, workload->pods.front().pod.spec};
    return std::nullopt;
}

std::vector<Symbol> PodFinder::namespacesWith(Symbol podName) const {
    std::vector<Symbol> running;
    std::vector<Symbol> possible;
    for (const Symbol name : namespaces_)
        if (const std::optional<Found> found = find(name, podName))
            (found->present ? running : possible).push_back(name);
    return running.empty() ? possible : running;
}

UseReadings PodFinder::withFullNames(UseReadings readings) const {
    const auto isFound = [this](const UseReading& each) { return find(each.namespaceName, each.pod).has_value(); };
    if (readings.namesUnsure && std::ranges::none_of(readings.all, isFound)) {
        for (UseReading& each : readings.all) {
            each.container = each.pod;
            each.pod = std::exchange(each.namespaceName, {});
        }
    }
    // Such a table is of one namespace, so its other rows decide about a name that is in several.
    std::unordered_map<Symbol, std::vector<Symbol>> candidates;
    std::map<Symbol, std::int64_t> votes;
    for (const UseReading& each : readings.all)
        if (each.namespaceName.empty() && !candidates.contains(each.pod))
            for (const Symbol name : candidates[each.pod] = namespacesWith(each.pod))
                ++votes[name];
    for (UseReading& each : readings.all) {
        if (!each.namespaceName.empty() || candidates[each.pod].empty())
            continue;
        const std::vector<Symbol>& names = candidates[each.pod];
        const auto votesFor = [&](Symbol name) { return votes[name]; };
        const Symbol best = std::ranges::max(names, {}, votesFor);
        if (std::ranges::count(names, votes[best], votesFor) == 1)
            each.namespaceName = best;
    }
    return readings;
}

} // namespace numascape::io
