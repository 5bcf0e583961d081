#include "core/io/load.h"

#include "core/io/assembly/add_described.h"
#include "core/io/assembly/assembly.h"
#include "core/io/assembly/node_parts.h"
#include "core/io/bundles/source_objects.h"
#include "core/io/prices/add_prices.h"
#include "core/io/saving/history_reader.h"
#include "core/io/use/use_parts.h"
#include "core/model/ranges.h"
#include "core/planning/changes/measured_use.h"
#include "core/planning/changes/refresh.h"

#include <QFileInfo>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace numascape::io {
namespace {

/// Reading takes about so much of the whole time; assembling the cluster takes the rest.
constexpr std::size_t readingShare = 900;
constexpr std::size_t wholeShare = 1000;

template <typename Content>
const Object* findObject(const std::vector<Object>& objects) {
    return findIf(objects, [](const Object& object) { return std::holds_alternative<Content>(object.content); });
}

std::int64_t sizeOf(const Source& source) {
    return 1 + (source.bytes ? source.bytes->size() : QFileInfo(source.name).size());
}

class Loader {
public:
    Loader(Progress& progress, const ClusterPtr& base, const Destination& destination,
           std::optional<KubernetesVersion> imposedVersion)
        : progress_(progress), hasBase_(base != nullptr), nodeParts_(destination, base) {
        loaded_.imposedVersion = imposedVersion;
        if (!base)
            return;
        loaded_.scenario.start = base;
        for (const auto& [key, spec] : specsByKey(*base))
            specs_.share(spec);
    }

    Loaded load(std::span<const Source> sources) {
        read(sources);
        nodeParts_.addTo(others_, loaded_);
        // Saving over an archive, or over text that was not understood, would lose something.
        const bool holdsNothingElse = allPlainFiles_ && loaded_.summary.skipped.empty();
        others_.readOtherWorkloads(specs_, loaded_);
        others_.restartEndingPods(specs_, loaded_);
        for (Inventory& saved : saved_)
            saved.readOtherWorkloads(specs_, loaded_);
        for (const Inventory& saved : saved_)
            addSaved(saved);
        addUse(useParts_.saved());
        addDescribed(others_, *loaded_.scenario.current(), specs_, loaded_);
        const bool refreshed = !saved_.empty() && hasOthers_ && refreshFrom(others_);
        if (saved_.empty() || (hasOthers_ && !refreshed))
            add(others_);
        if (!refreshed)
            addUse(useParts_.measure(*loaded_.scenario.current(), loaded_, progress_));
        loaded_.savedScenario = sources.size() == 1 && holdsNothingElse && !saved_.empty() && !hasBase_ &&
                                loaded_.faults.empty() && !loaded_.timeline && !sources.front().bytes &&
                                sources.front().name != u"-";
        progress_.report(wholeShare, wholeShare);
        return std::move(loaded_);
    }

private:
    void addUse(const MeasuredUsePtr& added) {
        if (added)
            loaded_.scenario = withUse(loaded_.scenario, withAddedUse(loaded_.scenario.start->catalog->use, added));
    }

    void read(std::span<const Source> sources) {
        const double total = sumOf(sources, [](const Source& source) { return static_cast<double>(sizeOf(source)); });
        double done = 0;
        for (const Source& source : sources) {
            for (const auto& readings : source.use)
                useParts_.add(readings, {.file = Symbol(source.name.toStdString())});
            if (!source.use.empty())
                continue;
            const double share = static_cast<double>(sizeOf(source)) / total;
            SourceObjects found = readSource(source, specs_, [&](double fraction) {
                progress_.report(static_cast<std::size_t>((done + share * fraction) * readingShare), wholeShare);
            });
            allPlainFiles_ &= found.isPlainFile;
            for (std::vector<Object>& objects : found.files)
                sort(std::move(objects));
            done += share;
        }
    }

    /// A saved scenario is whole in itself, so it is kept apart from the other files.
    void sort(std::vector<Object> objects) {
        const Object* start = findObject<ScenarioStart>(objects);
        if (start) {
            if (const std::int64_t format = std::get<ScenarioStart>(start->content).format; format > savedFormat) {
                loaded_.faults.push_back(start->origin.locate(InputError(
                    phrase("io", "a newer Numascape saved this file in format %1; this one reads formats up to %2")
                        .with(format, savedFormat))));
                return;
            }
            if (!findObject<ScenarioEnd>(objects))
                loaded_.faults.push_back(start->origin.locate(
                    InputError(phrase("io", "the EndOfScenario object is missing; the file may have been cut off"))));
        }
        hasOthers_ |= !start;
        Inventory& inventory = start ? saved_.emplace_back() : others_;
        for (Object& object : objects)
            if (!nodeParts_.take(object) && !useParts_.take(object))
                inventory.add(std::move(object), loaded_);
    }

    void addSaved(const Inventory& inventory) {
        if (hasBase_ || &inventory != &saved_.front())
            return add(inventory);
        const Cluster nothing;
        const Assembly assembly{inventory, nothing, specs_, loaded_, progress_};
        loaded_.scenario = restoreHistory(assembly, assemble(assembly));
        readKnowledge(assembly, loaded_.scenario.knowledge);
        addPrices(inventory, loaded_);
    }

    /// A whole dump of a saved scenario's cluster is its new baseline. Added to the old one, it would count much twice.
    bool refreshFrom(const Inventory& inventory) {
        if (hasBase_ || inventory.all<NodeObject>().empty() || inventory.all<PodObject>().empty())
            return false;
        const Cluster nothing;
        Loaded trial = loaded_;
        const Assembly assembly{inventory, nothing, specs_, trial, progress_};
        ClusterPtr fresh = assemble(assembly);
        if (!isDumpOf(*fresh, trial.scenario))
            return false;
        readKnowledge(assembly, trial.scenario.knowledge);
        fresh = withUse(fresh, useParts_.measure(*fresh, trial, progress_));
        const RefreshAnswer answer = refresh(trial.scenario, *fresh, progress_);
        trial.scenario = answer.scenario;
        assembly.note(phrase("io", "The dump is the saved scenario's new baseline, as with the command refresh. %1")
                          .with(reportOf(answer).headline.text));
        loaded_ = std::move(trial);
        addPrices(inventory, loaded_);
        return true;
    }

    /// Onto a saved scenario, more objects come as one more moment.
    void add(const Inventory& inventory) {
        const ClusterPtr before = loaded_.scenario.current();
        const Assembly assembly{inventory, *before, specs_, loaded_, progress_};
        ClusterPtr after = assemble(assembly);
        readKnowledge(assembly, loaded_.scenario.knowledge);
        if (loaded_.scenario.moments.empty())
            loaded_.scenario.start = std::move(after);
        else if (inventory.size() > inventory.all<TimelineObject>().size() + inventory.all<PriceList>().size())
            loaded_.scenario.record(imported(*before, std::move(after)));
        addPrices(inventory, loaded_);
    }

    Progress& progress_;
    bool hasBase_;
    NodeParts nodeParts_;
    UseParts useParts_;
    SpecPool specs_;
    Loaded loaded_;
    std::vector<Inventory> saved_;
    Inventory others_;
    bool hasOthers_ = false;
    bool allPlainFiles_ = true;
};

} // namespace

Loaded load(std::span<const Source> sources, Progress& progress, const ClusterPtr& base, const Destination& destination,
            std::optional<KubernetesVersion> imposedVersion) {
    Loaded loaded = Loader(progress, base, destination, imposedVersion).load(sources);
#ifdef __GLIBC__
    // This allocator would keep what reading needed, which is more than the cluster itself takes.
    malloc_trim(0);
#endif
    return loaded;
}

} // namespace numascape::io
