#pragma once

#include "core/model/node.h"

/// The files in which a kubelet records what it has handed out. They name pods by UID.
namespace numascape::kubelet {

enum class CheckpointKind { Cpus, Memory, Devices };

/// Which of the three files this is, told from its content; nothing for any other document.
std::optional<CheckpointKind> checkpointKindOf(const Value& document);

/// The UIDs of the pods that a checkpoint names, each once. Throws InputError if it is malformed.
std::vector<std::string> podUidsIn(const Value& checkpoint);

/// One node's files: any of the three, at most one of each kind.
using Checkpoints = std::map<CheckpointKind, Value>;

/// The NUMA nodes that the files name, and that the machine therefore has.
NumaSet numaNodesIn(const Checkpoints& files);

/// For a Machine whose settings are only assumed: `settings` with the policies and reservations that the files show.
Value settingsShownBy(const Checkpoints& files, const Topology& topology, Value settings);

/// Stands in for `adoptPods` on a freshly started node: adds the running `pods` in order, holding exactly what the
/// files say. A manager whose file is absent is replayed. An entry whose UID is not in `podsByUid`, or is that of a pod
/// outside `pods`, is taken for that of a pod that has gone, and freed as the kubelet soon would.
/// Gives notes for the import summary. Throws InputError for a file that does not fit the machine or its policies.
std::vector<Phrase> adoptCheckpoints(Node& node, std::span<const Pod> pods, const std::map<std::string, Pod>& podsByUid,
                                     const Checkpoints& files);

} // namespace numascape::kubelet
