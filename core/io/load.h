#pragma once

#include "core/model/input_error.h"
#include "core/model/progress.h"
#include "core/planning/scenario.h"

#include <QByteArray>
#include <QString>

#include <set>

namespace numascape::io {

struct UseReadings;

/// A file, a folder, an archive, or bytes that stand for a file. Its format is told from its content.
struct Source {
    QString name; ///< A path (":/..." for a built-in one), "-" for standard input, or a label for `bytes`.
    std::optional<QByteArray> bytes;
    /// A history that was summed up while it was fetched. If there is one, `bytes` is empty.
    std::vector<std::shared_ptr<const UseReadings>> use;
};

/// What an import did, in short lines for people.
struct ImportSummary {
    std::vector<Phrase> read;
    std::vector<Phrase> skipped;
    std::vector<Phrase> inferred;
    std::vector<Phrase> notes;
};

/// Hardware, latencies or kubelet settings that came without nodes, and do not say which nodes they are for.
struct Unassigned {
    bool hardware = false;
    bool settings = false;
    int cpus = 0;
    bool mayHaveMoreCpus = false; ///< Only the CPUs near its GPUs are known.
    Latencies latencies;

    bool any() const { return hardware || settings || !latencies.empty(); }
    /// Whether the node can take them.
    bool fits(const NodeSpec& node) const;
};

/// Where those are to go.
struct Destination {
    std::string name; ///< For the machine. If it is empty, the machine is named after its file.
    /// Absent: hardware goes by its number of CPUs, and settings to every node without any. Empty: to a new node.
    std::optional<std::set<Symbol>> nodes;

    static Destination forPastedText() { return {"machine", std::nullopt}; }
};

struct Loaded {
    /// Everything that could be used, with no step played. Only a saved scenario brings moments.
    Scenario scenario;
    std::optional<std::vector<Step>> timeline; ///< Still to be played.
    std::vector<MachinePtr> machines;          ///< All that were read, used or not.
    ImportSummary summary;
    Unassigned unassigned;
    std::vector<InputError> faults; ///< Each left something out. A command ends on any; the window offers the rest.
    /// What `load` was told to take for the version, over anything that the input states.
    std::optional<KubernetesVersion> imposedVersion;
    bool savedScenario = false; ///< The input was one file that Numascape saved, so Save may write to it.
};

/// Reads the sources as one input, on top of `base` if there is one. Throws only Cancelled.
/// `imposedVersion` does not reach `base` or a saved scenario, which need a step::Upgrade.
Loaded load(std::span<const Source> sources, Progress& progress, const ClusterPtr& base = nullptr,
            const Destination& destination = {}, std::optional<KubernetesVersion> imposedVersion = {});

} // namespace numascape::io
