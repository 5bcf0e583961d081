#include "core/io/load.h"
#include "core/io/save.h"
#include "core/model/claimed_gpus.h"
#include "core/model/progress.h"
#include "core/planning/devices/node_devices.h"
#include "core/planning/distance.h"
#include "core/planning/load.h"
#include "core/planning/summary.h"
#include "core/text/words.h"
#include "tests/core/planning/planning_fixtures.h"
#include "tests/support/suite.h"

#include <QFile>

#include <algorithm>
#include <array>

using namespace numascape;

class NodeDevicesTest : public QObject {
    Q_OBJECT

    using Place = NodeDevice::Place;
    using Kind = Verdict::Kind;

    static Scenario opened(const io::Source& source) {
        Progress progress;
        return io::load(std::array{source}, progress).scenario;
    }
    /// The test's cluster, with one text in it replaced.
    static ClusterPtr places(const char* from = "", const char* to = "") {
        QFile file("tests/data/devices/places.yaml");
        if (!file.open(QIODevice::ReadOnly))
            throw std::runtime_error("the cluster is missing");
        return opened({"places", file.readAll().replace(from, to)}).current();
    }
    static Symbol key(const std::string& name) { return Symbol("default/" + name); }
    static NodeDevice deviceOn(const Cluster& cluster, const char* node, const std::string& name) {
        const std::vector<NodeDevice> all = devicesOf(*cluster.findNode(Symbol(node)), cluster);
        return all.at(std::ranges::find(all, name, &NodeDevice::name) - all.begin());
    }
    static Preview previewOn(const ClusterPtr& cluster, const std::string& pod, const char* node) {
        Judge judge;
        const Judgement judgement = judge.judge(cluster, cluster->findPod(key(pod)).value().pod);
        const NodeIndex index = cluster->indexOf(Symbol(node)).value();
        Preview preview = judge.preview(judgement, index);
        if (preview.kind != judgement.verdicts[index].kind)
            throw std::runtime_error("the tile and the preview differ");
        return preview;
    }
    static ClusterPtr placed(const ClusterPtr& cluster, const std::string& pod, const char* node) {
        return planning_fixtures::after(cluster, {step::Place{key(pod), Symbol(node)}});
    }

private Q_SLOTS:
    void aNumaNodeIsStatedInferredOrUnknown() {
        const ClusterPtr cluster = places();
        const NodeDevice nic = deviceOn(*cluster, "rails", "pci-0000-91-00-0");
        QVERIFY(nic.kind == NodeDevice::Kind::Nic && nic.place == Place::Stated && nic.numaNode == 1);
        const NodeDevice gpu = deviceOn(*cluster, "rails", "gpu-2");
        QVERIFY(gpu.kind == NodeDevice::Kind::Gpu && gpu.place == Place::Inferred && gpu.numaNode == 1);
        QCOMPARE(gpu.id, "gpu.nvidia.com/rails/gpu-2");
        QCOMPARE(gpu.pcieRoot.str(), "pci0000:90");
        QCOMPARE(deviceOn(*cluster, "rails", "docker0").place, Place::None);
        QCOMPARE(deviceOn(*cluster, "unplaced", "gpu-0").place, Place::Unknown);
        QCOMPARE(deviceOn(*cluster, "listed", "gpu-0").numaNode, 0);
        QCOMPARE(deviceOn(*cluster, "bare", "gpu-0").numaNode, 0);
        QCOMPARE(deviceOn(*cluster, "rails", "gpu-3").taints.size(), 1U);
    }

    void whatContradictsItselfPlacesNothing() {
        // As in a virtual machine, the NICs of both NUMA nodes are then on one root.
        QCOMPARE(deviceOn(*places("pci0000:90", "pci0000:10"), "rails", "gpu-0").place, Place::Unknown);
        QCOMPARE(deviceOn(*places("{int: 1}", "{int: -1}"), "rails", "gpu-2").place, Place::Unknown);
        const ClusterPtr lacking = places("{int: 1}", "{int: 5}");
        QCOMPARE(deviceOn(*lacking, "rails", "gpu-2").place, Place::Mismatched);
        QCOMPARE(previewOn(lacking, "train", "rails").kind, Kind::Unchecked);
    }

    void usersAreThePodsOfAClaimOrTheClaimAlone() {
        const ClusterPtr cluster = places();
        const NodeDevice shared = deviceOn(*cluster, "rails", "gpu-0");
        QCOMPARE(shared.users.size(), 2U);
        QCOMPARE(shared.users.back().containers, std::vector<std::string>{"main"});
        const NodeDevice kept = deviceOn(*cluster, "rails", "gpu-1");
        QVERIFY(kept.users.size() == 1 && kept.users.front().pod.empty() && kept.users.front().claim == key("kept"));
        QVERIFY(deviceOn(*cluster, "rails", "gpu-2").users.empty());
        QCOMPARE(deviceOn(*placed(cluster, "apart", "parts"), "parts", "cpudevnuma000").users.at(0).share, 0.25);
    }

    void partitionsLieOnTheirGpu() {
        const ClusterPtr cluster = places();
        const std::vector<NodeDevice> all = devicesOf(*cluster->findNode(Symbol("parts")), *cluster);
        const NodeDevice half = deviceOn(*cluster, "parts", "gpu-0-mig-2g-2");
        QCOMPARE(all.at(half.parent.value()).name, "gpu-0");
        QVERIFY(half.kind == NodeDevice::Kind::Partition && half.start == 0.5 && half.share == 0.5);
        QCOMPARE(half.numaNode, 1);
        QCOMPARE(std::ranges::count(all, NodeDevice::Kind::Gpu, &NodeDevice::kind), 1);

        const ClusterPtr silent = places("parentUUID: {string: GPU-0}, resource.kubernetes.io/pcieRoot",
                                         "parentUUID: {string: GPU-0}, other");
        QCOMPARE(deviceOn(*silent, "parts", "gpu-0-mig-2g-2").numaNode, 1);
    }

    void theTimeSlicesOfAGpuAreItsParts() {
        const ClusterPtr cluster = opened({"sliced", R"(
{apiVersion: numascape/v1, kind: Machine, metadata: {name: m}, spec: {nodes: [n1], topology: {preset: lab-gpu}}}
---
{apiVersion: v1, kind: Node, metadata: {name: n1}, status: {capacity: {cpu: 64, nvidia.com/gpu: 16}}}
)"})
                                       .current();
        const NodeDevice card = deviceOn(*cluster, "n1", "gpu2");
        QVERIFY(card.origin == NodeDevice::Origin::Parts && card.kind == NodeDevice::Kind::Gpu && card.numaNode == 1);
        const NodeDevice slice = deviceOn(*cluster, "n1", "gpu2::3");
        QVERIFY(slice.parent && slice.start == 0.75 && slice.share == 0.25);
    }

    void pinnedCpusFarFromClaimedDevicesAreASplit() {
        const ClusterPtr cluster = places();
        const Preview far = previewOn(cluster, "train", "rails");
        QCOMPARE(far.kind, Kind::Split);
        QVERIFY(text::say(far.headline.text).contains("its CPUs on NUMA 0, but its claimed devices on NUMA 1"));
        QCOMPARE(previewOn(cluster, "train", "listed").kind, Kind::Admitted);
        QCOMPARE(previewOn(cluster, "batch", "rails").kind, Kind::Admitted);

        const NodePtr node = placed(cluster, "train", "rails")->findNode(Symbol("rails"));
        const Pod& pod = node->find(key("train"))->pod;
        QCOMPARE(findSplits(pod, node->agent->grantsOf(pod), *node).at(0).kind, Split::Kind::Claimed);
        QCOMPARE(distanceOf(pod, *node).value().devices.mean, 21.0);
    }

    void onlyWhatTheContainerNamesCounts() {
        const ClusterPtr cluster = places();
        QCOMPARE(previewOn(cluster, "both", "rails").kind, Kind::Admitted);
        QCOMPARE(previewOn(cluster, "names-the-gpu", "rails").kind, Kind::Split);
    }

    void anUnknownPlaceIsNeverATick() {
        const ClusterPtr cluster = places();
        QCOMPARE(previewOn(cluster, "train", "unplaced").kind, Kind::Unchecked);
        QCOMPARE(previewOn(cluster, "train", "bare").kind, Kind::Unchecked);
        // On shared CPUs the place could change nothing.
        QCOMPARE(previewOn(cluster, "batch", "unplaced").kind, Kind::Admitted);
    }

    void claimedCpusCountAsItsOwn() {
        const ClusterPtr cluster = places();
        QCOMPARE(previewOn(cluster, "apart", "parts").kind, Kind::Split);
        const Preview together = previewOn(cluster, "together", "parts");
        QCOMPARE(together.kind, Kind::Admitted);
        QVERIFY(text::say(together.headline.text).endsWith("with CPUs that it claims on NUMA 1."));
    }

    void aJudgeThatIsAskedAgainFollowsTheDevices() {
        Judge judge;
        const ClusterPtr cluster = places();
        const Pod pod = cluster->findPod(key("both")).value().pod;
        const NodeIndex rails = cluster->indexOf(Symbol("rails")).value();
        QCOMPARE(judge.judge(cluster, pod).verdicts[rails].kind, Kind::Admitted);
        const ClusterPtr without = places("dra.net/numaNode: {int: 0}", "dra.net/numaNode: {int: 1}");
        QCOMPARE(judge.judge(without, pod).verdicts[rails].kind, Kind::Split);
    }

    void thePodsGpusAddUpToTheNodes() {
        const ClusterPtr cluster = placed(places(), "train", "rails");
        const Node& node = *cluster->findNode(Symbol("rails"));
        QCOMPARE(claimedGpusOf(key("notebook-0"), node) + claimedGpusOf(key("notebook-1"), node), 1);
        QCOMPARE(loadOf(node, resource::claimedGpus, Symbol("default")), (Load{2, 4}));
        const Summary summary = summaryOf(std::make_shared<Census>(cluster), {Grouping::Kind::Namespace}, nullptr);
        QCOMPARE(summary.groups.at(0).pods.requested.gpus, 3);
        QCOMPARE(summary.total.requested.gpus, 4); // with the one that is allocated to no pod
    }

    /// The file is never written again: every later release must open it.
    void pcieRootsAreSaved() {
        const Scenario scenario = opened({"tests/data/saved/format-3-pcie-roots.yaml"});
        const Topology& topology = *scenario.current()->nodes.at(0)->topology();
        QCOMPARE(topology.numaNodes.at(1).pcieRoots.size(), 2U);
        QCOMPARE(topology.devices.at(0).pcieRoot.str(), "pci0000:90");
        QCOMPARE(topology.nics.at(0).pcieRoot.str(), "pci0000:10");
        QVERIFY(*opened({"saved", io::toYaml(scenario)}).current()->nodes.at(0)->topology() == topology);
    }
};

NUMASCAPE_SUITE(NodeDevicesTest)
#include "node_devices_test.moc"
