#include "core/io/load.h"
#include "core/io/save.h"
#include "core/model/device_claims.h"
#include "core/planning/changes/shortfall.h"
#include "core/planning/claims/claim_edits.h"
#include "core/planning/claims/device_classes.h"
#include "core/planning/pending_cause.h"
#include "core/planning/questions/check.h"
#include "core/planning/remedies.h"
#include "tests/core/planning/planning_fixtures.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

namespace numascape::test {

/// On three nodes with 8 GPUs and 8 NICs each, of which 7 GPUs are free.
class ClaimAdviceTest : public QObject {
    Q_OBJECT

    static inline const Symbol second{"tern-h100-02"};
    static inline const DeviceOption gpu{.deviceClass = Symbol("gpu.nvidia.com")};
    static inline const DeviceOption nic{.deviceClass = Symbol("dra.net")};

    static QString said(const Phrase& words) { return QString::fromStdString(planning_fixtures::wordsOf(words)); }

    static ClusterPtr loaded(const std::vector<io::Source>& sources) {
        Progress progress;
        const io::Loaded result = io::load(sources, progress);
        if (!result.faults.empty())
            throw InputError(result.faults.front());
        return result.scenario.current();
    }
    static ClusterPtr rails() {
        static const ClusterPtr cluster =
            loaded({{"tests/data/claims/cluster.yaml"}, {"tests/data/claims/machine.yaml"}});
        return cluster;
    }
    static Pod podOf(const ClusterPtr& cluster, const std::string& name) {
        return cluster->findPod(Symbol("default/" + name))->pod;
    }
    static ClusterPtr withEdited(const ClusterPtr& cluster, const std::string& name,
                                 const std::function<void(PodSpec&)>& edit) {
        const Pod pod = podOf(cluster, name);
        PodSpec spec = *pod.spec;
        edit(spec);
        return planning_fixtures::after(cluster, {step::EditPod{pod.key, {pod.key, makePodSpec(std::move(spec))}}});
    }
    static ClusterPtr claiming(const std::string& name, const DeviceBundle& bundle, const ClusterPtr& base = rails()) {
        return withEdited(base, name, [&](PodSpec& spec) { setClaim(spec, 0, claimFor(bundle)); });
    }
    static ClusterPtr without(const std::string& name, const ClusterPtr& base = rails()) {
        return planning_fixtures::after(base, {step::DeletePod{Symbol("default/" + name)}});
    }

    static QString briefOf(const ClusterPtr& cluster, const std::string& name) {
        return said(pendingCauseOf(Judge().judge(cluster, podOf(cluster, name))).text);
    }
    static QStringList findings(const ClusterPtr& cluster, Finding::Kind kind) {
        Progress progress;
        QStringList texts;
        for (const Finding& finding : ask(cluster, CheckQuery{}, progress).findings)
            if (finding.kind == kind)
                texts << said(finding.node) + ": " + said(finding.text);
        return texts;
    }

    /// Every remedy is also played, and both judges must agree to it.
    static Remedy remedy(const ClusterPtr& cluster, const std::string& name, const QString& action) {
        Progress progress;
        const std::vector<Remedy> all = findRemedies(cluster, podOf(cluster, name), second, progress);
        for (const Remedy& each : all)
            QTest::qCompare(planning_fixtures::firstRefusedIn(cluster, each.steps), std::string(), "refused", "none",
                            __FILE__, __LINE__);
        for (const Remedy& each : all)
            if (said(each.action) == action)
                return each;
        for (const Remedy& each : all)
            qWarning("offered: %s", qPrintable(said(each.action)));
        return {};
    }
    static QString effectOf(const ClusterPtr& cluster, const std::string& name, const QString& action) {
        return said(remedy(cluster, name, action).effect);
    }

private Q_SLOTS:
    void bundlesComeBackFromTheirClaims() {
        for (const DeviceBundle& bundle : {DeviceBundle{1, gpu}, {32, gpu}, {1, gpu, nic}, {16, gpu, nic}})
            QVERIFY(bundleIn(claimFor(bundle)) == bundle);
        DeviceClaim uneven = claimFor({2, gpu, nic});
        uneven.constraints.pop_back();
        QVERIFY(!bundleIn(uneven));
        QCOMPARE(said(describeClaim(uneven, *rails())), "2 GPUs, 2 NICs");
        uneven.constraints.push_back({{Symbol("gpu1"), Symbol("nic0")}, pcieRootAttribute});
        QVERIFY(!bundleIn(uneven));
    }

    void eachPendingPodHasItsCause() {
        QCOMPARE(briefOf(rails(), "pretrain-2"), "claims 4 GPUs with NICs; at most 3 would fit");
        QCOMPARE(briefOf(rails(), "probe-0"), "selects by numaNode, which a device lacks");
        QCOMPARE(briefOf(rails(), "finetune-0"), "would get CPUs far from its devices");
        const Pod pod = podOf(rails(), "pretrain-2");
        QCOMPARE(said(whyReplicasWait(*rails(), workloadOf(pod, *rails()->catalog))),
                 "It claims 4 GPUs, each with a NIC on its PCIe root. Although 7 GPUs are free, no one node can give "
                 "it more than 3.");
        QCOMPARE(mostTellingNode(Judge().judge(rails(), pod)), rails()->indexOf(second));
    }

    void devicesAreNotBlamedForAnotherShortage() {
        const ClusterPtr greedy = withEdited(claiming("pretrain-2", {4, gpu}), "pretrain-2", [](PodSpec& spec) {
            spec.containers[0].requests[resource::memory] = Quantity::fromUnits(1800 * gibibyte);
        });
        QCOMPARE(briefOf(greedy, "pretrain-2"), "not enough memory where its devices are");
    }

    void checkFindsCpusFarFromClaimedDevices() {
        QCOMPARE(findings(rails(), Finding::Kind::RemoteDevice).filter("There is room, but on tern-h100-02").size(), 1);
        const step::Place place{Symbol("default/finetune-0"), second};
        const QStringList placed = findings(planning_fixtures::after(rails(), {place}), Finding::Kind::RemoteDevice);
        QCOMPARE(placed.size(), 1);
        QVERIFY2(placed[0].contains("CPUs on NUMA 0, but its claimed devices on NUMA 1"), qPrintable(placed[0]));
        const ClusterPtr lucky = planning_fixtures::after(without("serve-0"), {place});
        QCOMPARE(findings(lucky, Finding::Kind::RemoteDevice), QStringList());
    }

    void checkFindsGpusThatNoClaimCanUse() {
        QCOMPARE(findings(rails(), Finding::Kind::StrandedGpus),
                 QStringList{"tern-h100-02: gpu-4, gpu-5 are free, but no waiting pod's claim can use them. The claims "
                             "need more free devices of the class dra.net on the same PCIe root."});
        // Once no pod lacks devices, the running pods' claims count too, and one of them is for a single GPU.
        QCOMPARE(findings(without("pretrain-2"), Finding::Kind::StrandedGpus), QStringList());
        DeviceOption unknowable = gpu;
        unknowable.selectors = {Symbol("isSemver(device.driver)")};
        QCOMPARE(findings(claiming("probe-0", {1, unknowable}), Finding::Kind::StrandedGpus), QStringList());
    }

    void aShortageIsMendedByAMoveOrASmallerClaim() {
        QCOMPARE(effectOf(rails(), "pretrain-2", "Claim 2 GPUs instead of 4, in the template four-rails"),
                 "It then gets 2 GPUs, 2 NICs on NUMA 1.");
        QVERIFY(effectOf(rails(), "pretrain-2", "Stop asking for the same PCIe root, in the template four-rails")
                    .endsWith("pass through a CPU."));
        QVERIFY(effectOf(rails(), "pretrain-2", "Stop serve-0, and start it again after this pod")
                    .startsWith("It then gets 4 GPUs"));
    }

    void aWrongNameIsCorrectedOrDropped() {
        QVERIFY(effectOf(rails(), "probe-0", "Drop the selector that reads numaNode, in the template misspelt")
                    .startsWith("It then gets 1 GPU"));
        DeviceOption typo = gpu;
        typo.selectors = {Symbol("device.attributes['gpu.nvidia.com'].productname.contains('H100')")};
        QVERIFY(
            !effectOf(claiming("probe-0", {1, typo}), "probe-0", "Write productName instead of productname").isEmpty());
        QVERIFY(!effectOf(claiming("probe-0", {1, {.deviceClass = Symbol("gpu.nvida.com")}}), "probe-0",
                          "Write gpu.nvidia.com instead of gpu.nvida.com")
                     .isEmpty());
        const ClusterPtr lost = withEdited(rails(), "probe-0", [](PodSpec& spec) {
            spec.resourceClaims[0] = {.name = Symbol("devices"), .claimTemplate = Symbol("one-gpus")};
        });
        QVERIFY(!effectOf(lost, "probe-0", "Write one-gpu instead of one-gpus").isEmpty());
    }

    void aTaintIsToleratedWithAWarning() {
        const DeviceTaintRule rule{.hasSelector = true, .driver = gpu.deviceClass, .taint = {.key = Symbol("xid")}};
        const ClusterPtr tainted = planning_fixtures::after(
            claiming("probe-0", {1, gpu}),
            {step::AddObjects{std::make_shared<Catalog>(Catalog{.deviceTaintRules = {{Symbol("rule"), rule}}})}});
        QVERIFY(effectOf(tainted, "probe-0", "Tolerate the device taint xid").contains("faulty"));
        QCOMPARE(findings(tainted, Finding::Kind::StrandedGpus).filter("do not tolerate a taint").size(), 2);
    }

    void aSharedClaimIsNeverChanged() {
        QVERIFY(!isOwnClaim(podOf(rails(), "notebook-0"), 0, *rails()));
        QVERIFY(isOwnClaim(podOf(rails(), "notebook-0"), 0, *without("notebook-1")));
    }

    void claimingTheCpusAlignsThemAndIsSaved() {
        const Remedy found =
            remedy(rails(), "finetune-0", "Claim the CPUs too, on the devices' NUMA node, in the template gpu-and-nic");
        for (const char* part : {"1 GPU, 1 NIC, 16 CPUs on NUMA 1", "cpuManagerPolicy: none", "DRAConsumableCapacity"})
            QVERIFY2(said(found.effect).contains(part), qPrintable(said(found.effect)));
        Scenario scenario{.start = rails()};
        scenario.record(perform(*rails(), found.steps));
        for (const ClusterPtr& cluster : {scenario.current(), loaded({{"saved", io::toYaml(scenario)}})}) {
            const NodePtr node = cluster->findNode(second);
            QCOMPARE(said(describeHolds(node->claimsOf(Symbol("default/finetune-0")), *node->spec)),
                     "1 GPU, 1 NIC, 16 CPUs on NUMA 1");
            QCOMPARE(node->spec->machine->settings["kubelet"]["cpuManagerPolicy"].text(), "none");
            QCOMPARE(cluster->nodes[0]->spec->machine->settings["kubelet"]["cpuManagerPolicy"].text(), "static");
            QCOMPARE(findings(cluster, Finding::Kind::RemoteDevice), QStringList());
        }

        const ClusterPtr unmatched = withEdited(scenario.current(), "finetune-0", [](PodSpec& spec) {
            spec.resourceClaims[0].devices->constraints.pop_back();
        });
        QCOMPARE(findings(unmatched, Finding::Kind::RemoteDevice).size(), 1);
        QVERIFY(
            effectOf(unmatched, "finetune-0", "Ask for the same NUMA node for CPUs and devices").endsWith("NUMA 1."));
    }

    void gpusWithoutANumaNodeAreSelectedByTheirRoots() {
        const ClusterPtr alone = claiming("finetune-0", {1, gpu});
        QVERIFY(effectOf(alone, "finetune-0", "Claim the CPUs too, and select NUMA 1 for all")
                    .contains("1 GPU, 16 CPUs on NUMA 1"));
        // With NUMA 0's CPUs taken, the pod is pinned on NUMA 1, while the first free GPU is on NUMA 0.
        const ClusterPtr crowded =
            planning_fixtures::with(without("serve-0", alone), planning_fixtures::podOfCpus("db", 60), second.str());
        QVERIFY(effectOf(crowded, "finetune-0", "Select only devices on NUMA 1").contains("1 GPU on NUMA 1"));
        QVERIFY(effectOf(crowded, "finetune-0", "Claim the CPUs too, and select NUMA 0 for all")
                    .contains("db loses its own CPUs."));
    }
};

NUMASCAPE_SUITE(ClaimAdviceTest)

} // namespace numascape::test

#include "claim_advice_test.moc"
