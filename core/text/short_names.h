#pragma once

#include "core/model/cluster.h"
#include "core/model/trace.h"

#include <string>
#include <string_view>

namespace numascape {
struct Report;
}

/// Names for places with little room: they keep the part that differs. Tooltips, CSV and JSON give whole names.
namespace numascape::text {

/// Without its domain and, if it is still long, without the start that most nodes share: "ip-10-0-3-17" or
/// "…pool-1a2b-x9z1". No two nodes of a cluster get the same.
std::string shortNodeName(const Cluster& cluster, Symbol name);

/// Calls a pod by its workload: "web-7d9f8b6c5-x2k4q" becomes "web-…x2k4q". Other names stay as they are.
std::string shortPodName(std::string_view name);
/// The same, with its namespace only where the name is not a generated one.
std::string shortPodName(const Pod& pod);

/// Shortens each operand that names a node or a pod, and the phrase itself if it is just such a name.
Phrase withShortNames(Phrase words, const Cluster& cluster);
Line withShortNames(Line line, const Cluster& cluster);
/// For a page or a slide: in its sentences, its tables and its charts.
Report withShortNames(Report report, const Cluster& cluster);

} // namespace numascape::text
