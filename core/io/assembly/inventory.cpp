#include "core/io/assembly/inventory.h"

#include "core/io/objects/fields.h"
#include "core/io/objects/template_change.h"
#include "core/model/number.h"
#include "core/model/ranges.h"

namespace numascape::io {

template <typename Content>
void Inventory::reconcile(Entry<Content>& kept, Entry<Content> other) {
    if (kept.origin.stored)
        std::swap(kept, other);
    bool storedWins = std::is_same_v<Content, Volume> || std::is_same_v<Content, VolumeClaim> ||
                      std::is_same_v<Content, ResourceClaim>;
    if constexpr (std::is_same_v<Content, WorkloadObject>)
        storedTwins_[{kept.origin.kind, kept.origin.name}] = other.content;
    // Applying a manifest leaves the annotations that it does not state.
    if constexpr (std::is_same_v<Content, NamespaceObject>)
        if (kept.content.nodeSelector.empty() && kept.content.selectorNeedsPlugin)
            kept.content = {kept.content.labels, other.content.nodeSelector, other.content.selectorNeedsPlugin};
    if constexpr (std::is_same_v<Content, PodObject>)
        storedWins = other.content.phase == PodObject::Phase::Active &&
                     fulfils(*other.content.content.spec, *kept.content.content.spec, other.content.limitRanged);
    if (storedWins)
        kept = std::move(other);
}

template <typename Content>
void Inventory::keep(const Origin& origin, Content content, Loaded& loaded) {
    auto& entries = std::get<std::vector<Entry<Content>>>(entries_);
    constexpr bool isWorkload = std::is_same_v<Content, WorkloadObject>;
    constexpr bool namedByFile = std::is_same_v<Content, HardwareFile> || std::is_same_v<Content, Checkpoint>;
    Key key{typeid(Content), isWorkload ? origin.kind : Symbol(), namedByFile ? origin.file : origin.name};
    // Several documents may add up to one kubelet's settings, so only OpenShift's objects go by their names.
    if constexpr (std::is_same_v<Content, KubeletSettings>)
        key.kind =
            content.isForOpenShiftPool() ? origin.kind : Symbol(origin.file.str() + ':' + std::to_string(origin.line));
    if constexpr (std::is_same_v<Content, PriceList> || std::is_same_v<Content, LatencyFile>)
        key.kind = Symbol(origin.file.str() + ':' + std::to_string(origin.line));
    const auto [position, isNew] = positions_.try_emplace(key, entries.size());
    if (isNew) {
        entries.push_back({origin, std::move(content)});
        if (isWorkload)
            workloadPlaces_.push_back({all<PodObject>().size(), workloadsMet_++});
    } else if (Entry<Content>& twin = entries[position->second];
               twin.origin.stored != origin.stored && !std::is_same_v<Content, NodeObject>) {
        reconcile(twin, {origin, std::move(content)});
    } else if (twin.content != content) {
        // A bundle is collected over minutes, and may catch one object twice.
        if (!origin.bundle.empty() && origin.bundle == twin.origin.bundle && origin.file != twin.origin.file)
            return repeated_.add(Symbol(origin.title()));
        Phrase cause =
            isWorkload && origin.stored
                ? phrase(
                      "io",
                      "it is also in %1, line %2, with different content; to apply one of them as a change, remove its metadata.uid")
                : phrase("io", "it is also in %1, line %2, with different content");
        loaded.faults.push_back(
            origin.locate(InputError(std::move(cause).with(twin.origin.file, std::to_string(twin.origin.line)))));
    }
}

void Inventory::add(Object object, Loaded& loaded) {
    if (object.moment > 0) {
        history_[std::exchange(object.moment, 0)].push_back(std::move(object));
        return;
    }

    std::visit(
        [&]<typename Content>(Content& content) {
            if constexpr (std::is_same_v<Content, InputError>)
                loaded.faults.push_back(std::move(content));
            else if constexpr (std::is_same_v<Content, Phrase>)
                loaded.summary.notes.push_back(std::move(content));
            else if constexpr (!std::is_same_v<Content, Skipped>)
                keep(object.origin, std::move(content), loaded);
            else if (!content.what.empty())
                loaded.summary.skipped.push_back(std::move(content.what));
            else if (content.object)
                otherWorkloads_.push_back(
                    {{object.origin, content.object}, {all<PodObject>().size(), workloadsMet_++}});
            else
                ++skipped_[object.origin.kind];
        },
        object.content);
}

void Inventory::readOtherWorkloads(SpecPool& specs, Loaded& loaded) {
    const FindDeployment findDeployment = [&](Symbol key) {
        const auto found = positions_.find({typeid(WorkloadObject), Symbol("Deployment"), key});
        return found == positions_.end() ? nullptr : &all<WorkloadObject>()[found->second].content;
    };
    for (auto& [entry, place] : std::exchange(otherWorkloads_, {})) {
        auto& [origin, object] = entry;
        try {
            const Symbol kindName = workloadKindNameOf(*object);
            const auto* described = find<WorkloadKind>(kindName);
            const WorkloadKind* kind = described ? &described->content : builtInWorkloadKind(kindName);
            std::optional<WorkloadObject> workload =
                kind ? readOtherWorkload(*object, *kind, findDeployment, specs) : std::nullopt;
            if (!workload) {
                skippedWorkloads_.push_back(origin);
                continue;
            }
            origin.name = origin.name.empty() ? keyOfUnnamed(*workload, *object, origin.file)
                                              : keyOf(workload->namespaceName, workload->name.str());
            if (std::ranges::count(workloadKindNames, origin.kind.str()) > 0)
                origin.kind = kindName;
            const std::size_t before = workloadPlaces_.size();
            keep(origin, std::move(*workload), loaded);
            if (workloadPlaces_.size() > before)
                workloadPlaces_.back() = place;
        } catch (const InputError& error) {
            loaded.faults.push_back(origin.locate(error));
        }
    }
}

std::optional<bool> Inventory::isWantedByItsSet(const Pod& pod) const {
    const Owner& owner = pod.spec->owner;
    const auto found =
        positions_.find({typeid(WorkloadObject), owner.kind, keyOf(pod.spec->namespaceName, owner.name.str())});
    if (found == positions_.end())
        return std::nullopt;
    const Entry<WorkloadObject>& entry = all<WorkloadObject>()[found->second];
    const WorkloadObject* twin = entry.content.statesReplicas ? nullptr : storedTwinOf(entry);
    const WorkloadObject& set = twin ? *twin : entry.content;
    const auto ordinal = parseNumber<std::int64_t>(pod.key.str().substr(pod.key.str().rfind('-') + 1));
    return !set.deleting && !set.groups.empty() &&
           (!set.statesReplicas || ordinal < set.groups.front().firstOrdinal + set.groups.front().count);
}

void Inventory::restartEndingPods(SpecPool& specs, Loaded& loaded) {
    Tally pending;
    const bool setsWereRead =
        std::ranges::any_of(all<WorkloadObject>(),
                            [](const auto& each) { return each.origin.stored && each.origin.kind == "StatefulSet"; }) ||
        std::ranges::any_of(all<GapsObject>(),
                            [](const auto& each) { return each.content.listedKinds.contains(Symbol("StatefulSet")); });
    for (auto& [origin, pod] : std::get<std::vector<Entry<PodObject>>>(entries_)) {
        const PodSpec& ending = *pod.content.spec;
        if (!origin.stored || !ending.deleting || ending.owner.kind != "StatefulSet" ||
            pod.phase != PodObject::Phase::Active)
            continue;
        const std::optional<bool> wanted = isWantedByItsSet({pod.key, pod.content.spec});
        if (!wanted.value_or(!setsWereRead))
            continue;
        PodSpec fresh = ending;
        fresh.deleting = fresh.preempted = false;
        pod.content.spec = specs.make(std::move(fresh));
        restarted_.push_back({pod.key, std::exchange(pod.content.node, {}), wanted.has_value()});
        pending.add(pod.key);
    }
    pending.tell(
        loaded.summary.inferred,
        phrase("io", "These pods are ending, and their StatefulSets start them again, so they count as pending: %1"));
}

const WorkloadObject* Inventory::storedTwinOf(const Entry<WorkloadObject>& manifest) const {
    return findIn(storedTwins_, {manifest.origin.kind, manifest.origin.name});
}

} // namespace numascape::io
