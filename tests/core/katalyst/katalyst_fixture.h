#pragma once

#include "core/agents/node_changes.h"
#include "core/model/cluster.h"
#include "core/model/input_error.h"
#include "core/model/setting.h"
#include "tests/support/suite.h"

/// Small machines and pods, written in YAML's flow style without the outer braces.
namespace numascape::katalyst::fixture {

Value flow(const std::string& fields);

/// Two threads a core, CPU i pairing with i + cores, and 32 GiB on each NUMA node.
Topology server(int sockets, int numaNodes, int coresPerNumaNode);
NodePtr startNode(Topology topology, const std::string& settings, const std::string& name = "n1",
                  const std::string& agent = "katalyst");
/// Two sockets of four cores under `numeric`, with `katalyst` as the agent's block.
NodePtr smallNode(const std::string& katalyst = "", const std::string& name = "n1");

/// Requests equal limits. A container whose name begins with "init" is an init container.
struct PodDraft {
    std::string name;
    std::string level; ///< "dedicated", "shared"...; empty for none.
    std::string
        containers; ///< "app: {cpu: 2}, side: {memory: 1Gi}"; the reclaimed names and bandwidth are abbreviated.
    std::string enhancements;

    Pod make() const;
};
Pod boundPod(const std::string& name, const std::string& requests, const std::string& enhancements = "");
Pod annotated(const Pod& pod, Symbol annotationName, const std::string& text);

/// Admits the pod, and moves `node` on to the result.
Admission place(NodePtr& node, const Pod& pod, Trace* trace = nullptr);
Value reportOf(const NodePtr& node);
Cluster clusterOf(std::vector<NodePtr> nodes, Value profile = {});
const Setting& settingNamed(const std::vector<Setting>& settings, std::string_view id);

/// Every word, a line for each row, gauge or sentence.
QString wordsOf(const Section& section);
QString wordsOf(const Trace& trace);
/// The message of the InputError that `action` throws; empty if it throws none.
QString errorOf(const std::function<void()>& action);

} // namespace numascape::katalyst::fixture

#define VERIFY_SAYS(words, expected) QVERIFY2((words).contains(expected), qPrintable(words))
