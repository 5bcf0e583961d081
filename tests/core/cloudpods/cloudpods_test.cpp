#include "core/agents/cloudpods/cloudpods.h"
#include "core/agents/cloudpods/host.h"
#include "core/model/input_error.h"
#include "core/scheduling/scheduler.h"
#include "tests/support/one_node.h"
#include "tests/support/suite.h"

using namespace numascape;
using namespace numascape::test;

class CloudpodsTest : public QObject {
    Q_OBJECT

    /// 16 CPUs and 64 GiB.
    static NodePtr hostWith(const std::string& settings, const char* name = "h1") {
        return presetNode(name, "small-2s", "cloudpods", "cloudpods: " + settings);
    }
    static NodePtr busyHost() {
        return admitPod(*hostWith("{cpuOvercommit: 2, reservedCpus: 2, gpuReservedCpus: 8}"),
                        sizedPod("old", {"12"}, "16Gi"))
            .node;
    }
    static Ranking rankOn(std::vector<NodePtr> nodes, const Pod& pod, const char* kind = "cloudpods") {
        return Scheduler({.nodes = std::move(nodes),
                          .catalog = std::make_shared<Catalog>(Catalog{.forcedSchedulerKind = kind})})
            .rank(pod);
    }
    static std::int64_t freeVcpus(const Node& node) { return node.agent->report(node)["freeVcpus"].integer(); }

private Q_SLOTS:
    void countsHowManyFit() {
        const Ranking ranking = rankOn({busyHost()}, sizedPod("vm", {"4"}, "8Gi"));
        QCOMPARE(ranking.nodes[0].total, 5);
        QVERIFY(ranking.details[0] == io::parseValue("{capacity: 2, capacities: {host_cpu: 2, host_memory: 6}}"));
        QCOMPARE(text::say(ranking.captions[0]), "2 more fit");

        const Pod withDevice = sizedPod("vm", {"4"}, "8Gi", {{cloudpods::key::devices, "1"}});
        QCOMPARE(text::say(rankOn({busyHost()}, withDevice).captions[0]), "4 more fit");
    }

    void writesOutItsArithmetic() {
        Trace trace;
        const Admission admission = admitPod(*busyHost(), sizedPod("vm", {"12"}), &trace).admission;
        QCOMPARE(admission.reason, "no enough resource: h1, requested: 12, total: 32, free: 10");
        QCOMPARE(linesOf(trace.sections),
                 (QStringList{"Overcommitted, 16 × 2, 32", "Other VMs, − 12, 20", "Host's reserve, − 2, 18",
                              "GPU reserve, − 8, 10", "VMs that fit, 10 ÷ 12, 0",
                              "The VM needs 12 CPUs, but overcommit and reserves leave 10 free."}));
    }

    void describesItselfInGauges() {
        const NodePtr host = busyHost();
        Trace trace;
        host->agent->describe(*host, trace);
        QCOMPARE(text::say(trace.sections[0].gauges[0].caption), "12 of 22");
        QCOMPARE(text::say(trace.sections[0].gauges[1].caption).simplified(), "16 GiB of 64 GiB");
    }

    void roundsRequestsUp() {
        const cloudpods::Vm vm(*sizedPod("vm", {"1100m", "1"}, "1M").spec);
        QCOMPARE(vm.vcpus, 3);
        QCOMPARE(vm.memory, 2);
    }

    void aPlacedVmRunsWhateverItsAnnotation() {
        const std::array stopped{sizedPod("vm", {"4"}, "1Gi", {{cloudpods::key::state, "stopped"}})};
        Node found = *hostWith("{}");
        adoptPods(found, stopped);
        QCOMPARE(freeVcpus(reopened(found)), 128);
        QCOMPARE(freeVcpus(reopened(*admitPod(*hostWith("{}"), stopped[0]).node)), 124);
        QCOMPARE(freeVcpus(*updatePod(found, sizedPod("vm", {"4"})).node), 124);
    }

    void namesAnAnnotationThatMakesNoSense() {
        for (const Symbol name : {cloudpods::key::extraCpus, cloudpods::key::devices, cloudpods::key::state})
            for (const char* value : {"two", "-1", "1.5", "99999999999999999999"}) {
                const Ranking ranking = rankOn({hostWith("{}")}, sizedPod("vm", {"1"}, "1Gi", {{name, value}}));
                QVERIFY(ranking.best.empty());
                QVERIFY(text::say(ranking.obstacle).contains(QString::fromStdString(name.str())));
            }
    }

    void explainsAnAgentThatDoesNotFit() {
        const Pod pod = sizedPod("vm", {"1"});
        const Ranking onKubelets = rankOn({presetNode("n1", "small-2s", "kubelet", "{}")}, pod);
        QCOMPARE(onKubelets.message, "0/1 nodes are available: 1 not a cloudpods host.");
        QVERIFY(!onKubelets.obstacle.empty());
        QVERIFY(!rankOn({hostWith("{}")}, pod, "kube").obstacle.empty());
    }

    void refusesSettingsThatCannotBe() {
        for (const char* settings :
             {"{cpuOvercommit: -1}", "{cpuOvercommit: 1e30}", "{reservedCpus: -2}", "{overcommit: 2}"})
            QVERIFY_THROWS_EXCEPTION(InputError, hostWith(settings));
    }

    void everySettingIsReadBack() {
        const AgentKind kind = cloudpods::kind();
        const auto sample = [](const Setting& setting) -> std::string {
            if (setting.type == Setting::Type::Switch)
                return "true";
            return setting.choices.empty() ? "2" : setting.choices.back().value;
        };
        Value host;
        for (const Setting& setting : NON_EMPTY(kind.settings(*hostWith("{}")->topology()))) {
            setting.write(host, sample(setting));
            QCOMPARE(setting.read(kind.relevantSettings(host)), sample(setting));
        }
        Value annotations;
        for (const Setting& setting : kind.podSettings)
            setting.write(annotations, sample(setting));
        QCOMPARE(annotations.fields().size(), kind.podSettings.size());
        for (const Value& annotation : annotations.fields())
            QVERIFY(annotation.kind() == Value::Kind::Text &&
                    std::ranges::count(kind.annotations, annotation.key()) == 1);
    }

    void capacityIsHowManyAreReallyAdmitted() {
        std::mt19937 dice(4);
        const auto upTo = [&](unsigned most) { return std::to_string(dice() % (most + 1)); };
        for (int round = 0; round < 60; ++round) {
            const NodePtr idle = hostWith("{cpuOvercommit: " + upTo(3) + ".5, reservedCpus: " + upTo(4) +
                                          ", gpuReservedCpus: " + upTo(6) + ", reservedMemoryMiB: " + upTo(9000) + "}");
            const Pod shape = sizedPod("vm", {std::to_string(1 + dice() % 8)}, dice() % 2 == 0 ? "2Gi" : "9Gi",
                                       {{cloudpods::key::devices, upTo(1)}});
            NodePtr host = idle;
            for (std::int64_t left = rankOn({host}, shape).details[0]["capacity"].integer(); left >= 0; --left) {
                const Pod pod = makePod("vm" + std::to_string(left), shape.spec);
                const NodeChange change = admitPod(reopened(*host), pod);
                QCOMPARE(change.admission.admitted(), left > 0);
                QCOMPARE(host->agent->probe(pod, *host).reason, change.admission.reason);
                host = change.node;
            }
            while (!host->residents.empty())
                host = releasePod(*host, host->residents.back().pod);
            QVERIFY(host->agent->report(*host) == idle->agent->report(*idle));
        }
    }
};

NUMASCAPE_SUITE(CloudpodsTest)
#include "cloudpods_test.moc"
