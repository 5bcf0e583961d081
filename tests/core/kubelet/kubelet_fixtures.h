#pragma once

#include "core/model/node.h"

#include <random>

namespace numascape::kubelet::fixtures {

/// Equal sockets and NUMA nodes of 16Gi each, with siblings numbered half the machine apart.
Topology gridMachine(int sockets, int nodesPerSocket, int coresPerNode, int threads);

/// An empty node. `block` is a KubeletConfiguration's fields in YAML's flow style, without the braces.
Node startNode(const Topology& topology, const std::string& block);
Node startNodeWith(const Topology& topology, const Value& settings);

/// `limits` is like `block`: "cpu: 2, memory: 1Gi".
Container limitedTo(const std::string& name, const std::string& limits);
Pod podOf(const std::string& name, std::vector<Container> containers, std::vector<Container> initContainers = {});
/// A pod of one container with these limits.
Pod podOf(const std::string& name, const std::string& limits);

/// Admits the pod, and keeps the changed node.
Admission place(Node& node, const Pod& pod, Trace* trace = nullptr);

/// The words of the InputError that `action` throws; "" if it throws none.
std::string faultOf(const std::function<void()>& action);
std::string wordsOf(const Phrase& words);
/// The outcome and the grants, for comparing.
std::string summaryOf(const Admission& admission);

class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}
    /// Both ends are included. The standard's distributions differ between libraries.
    int between(int low, int high) { return low + static_cast<int>(engine_() % static_cast<unsigned>(high - low + 1)); }
    bool oneIn(int count) { return between(1, count) == 1; }

private:
    std::mt19937 engine_;
};

/// Often lopsided: gaps in the NUMA ids, nodes without CPUs or memory, CPUs in no node, unequal sockets and cores.
Topology randomMachine(Dice& dice);
/// Made by random writes to the kubelet's Settings.
Value randomSettings(Dice& dice, const Topology& topology);
Pod randomPod(Dice& dice, const std::string& name, const Topology& topology);

} // namespace numascape::kubelet::fixtures
