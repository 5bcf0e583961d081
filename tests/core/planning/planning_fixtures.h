#pragma once

#include "core/planning/judge.h"
#include "tests/core/kubelet/kubelet_fixtures.h"

namespace numascape::planning_fixtures {

using kubelet::fixtures::Dice;
using kubelet::fixtures::faultOf;
using kubelet::fixtures::wordsOf;

/// Nodes n1, n2 and so on, in zones a and b by turns. Each has two NUMA nodes of 8 CPUs (4 cores), 16Gi and two GPUs;
/// its kubelet pins CPUs under `policy`, and keeps core 0, so 6 and 8 CPUs are free.
ClusterPtr twoSocketNodes(int count, const std::string& policy = "single-numa-node");
/// `limits` and `more` are fields in YAML's flow style: of the one container's limits, and of the pod's spec.
/// The pod has the label app=`name`.
Pod podWith(const std::string& name, const std::string& limits, const std::string& more = {});
/// A Guaranteed pod of that many CPUs.
Pod podOfCpus(const std::string& name, int cpus);
Pod daemonPod(const std::string& name, const std::string& limits);
/// The `more` of a pod that shuns others of the app on one value of the label.
std::string shunning(const std::string& app, Symbol topologyKey);

ClusterPtr after(const ClusterPtr& cluster, const std::vector<Step>& steps);
/// With the pod bound to the node by hand, or pending for no node.
ClusterPtr with(const ClusterPtr& cluster, const Pod& pod, const std::string& node = {});
/// A story of tests/data/stories, with that many of its steps played.
ClusterPtr storyAfter(const std::string& name, std::size_t steps);

Pod randomWorkloadPod(Dice& dice, const std::string& name);
/// A few nodes under different agents and policies, some without hardware, partly filled, with some pods pending.
ClusterPtr randomCluster(Dice& dice, int mostNodes = 6, int mostPodsEach = 4, int hardwareOneIn = 1);

/// "" for a pod that is pending or unknown.
std::string homeOf(const Cluster& cluster, const std::string& podName);
/// Every pod, where it is and what it holds.
std::string fingerprintOf(const Cluster& cluster);
/// Applies the steps one by one. Names the first placement that either judge turns down; "" if there is none.
std::string firstRefusedIn(ClusterPtr cluster, const std::vector<Step>& steps);

} // namespace numascape::planning_fixtures
