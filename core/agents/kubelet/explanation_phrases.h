#pragma once

#include "core/agents/kubelet/hints.h"
#include "core/model/phrase.h"

/// Operands that the kubelet's explanations share.
namespace numascape::kubelet {

/// "4 CPUs", "2 GPUs", "8 GiB of memory". CPUs are whole here, not millicores.
Phrase countedAmount(Symbol name, std::int64_t amount);
/// The same without its noun, for a table.
Phrase bareAmount(Symbol name, std::int64_t amount);
/// All that a list asks for: "8 GiB of memory, 2 GiB of hugepages-1Gi".
Phrase needsOf(const HintList& list);
/// A topology policy for a node's heading, where a bare "restricted" would say nothing.
Phrase policyInWords(const std::string& name);
/// "NUMA node 1", "NUMA nodes 0-1".
Phrase nodesNamed(Mask nodes, const NumaLayout& numa);
/// "1 on NUMA node 0, 1 on NUMA node 1", for the few nodes that have most.
Phrase freeByNode(const Supply& supply, const NumaLayout& numa);

} // namespace numascape::kubelet
