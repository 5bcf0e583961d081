#include "core/agents/agent_kind.h"
#include "core/agents/katalyst/enhancement.h"
#include "core/io/hardware/presets.h"
#include "core/text/words.h"
#include "tests/core/katalyst/katalyst_fixture.h"

namespace numascape::katalyst::fixture {

/// What the window is given: explanations, occupancy and forms.
class KatalystExplanation : public QObject {
    Q_OBJECT

    static QString described(const NodePtr& node) {
        Trace trace;
        node->agent->describe(*node, trace);
        return wordsOf(trace);
    }

    static QStringList offered(const Value& annotations) {
        QStringList ids;
        for (const Setting& setting : agentKind("katalyst").podSettings)
            if (!setting.applies || setting.applies(annotations))
                ids += QString::fromStdString(setting.id);
        return ids;
    }

private Q_SLOTS:
    void dedicatedPodClosesItsNumaNodeAndSqueezesThePools() {
        NodePtr node = smallNode("reservedCPUs: 2");
        place(node, PodDraft{"web", "shared", "app: {cpu: 6}"}.make());
        place(node, PodDraft{"etl", "shared", "app: {cpu: 3}", "cpuset_pool: batch"}.make());
        Trace trace;
        place(node, boundPod("db", "cpu: 3, memory: 4Gi"), &trace);
        const QString words = wordsOf(trace);
        for (const char* expected :
             {"needed | 3 | 4 GiB", "free on 1 | 7 | 32 GiB", "0 | preferred | preferred | chosen",
              "1 whole core: CPUs 1,9.", "half-used cores first: CPU 8.", "NUMA 0 closes to the pools; 4 more CPUs",
              "share | 7 × 6 ÷ 9 → 5 | 4", "batch | 7 × 3 ÷ 9 → 3 | 3", "1: It has room too, but NUMA 0 comes first."})
            VERIFY_SAYS(words, expected);

        const Occupancy occupancy = node->agent->occupancy(*node);
        QCOMPARE(std::ranges::find(occupancy.groups, CpuGroup::Kind::Idle, &CpuGroup::kind)->cpus.str(), "2-3,10-11");
        const CpuGroup& share = *std::ranges::find(occupancy.groups, "share", &CpuGroup::name);
        QCOMPARE(share.demandMilli, 6000);
        QCOMPARE(share.pods, std::vector{Symbol("default/web")});
        QCOMPARE(occupancy.memory.at(0).bytes, 4 * gibibyte);
    }

    void refusalGivesItsNumbers() {
        NodePtr node = smallNode();
        place(node, boundPod("a", "cpu: 4"));
        place(node, boundPod("b", "cpu: 5"));
        Trace trace;
        VERIFY_SAYS(text::say(place(node, boundPod("c", "cpu: 6"), &trace).cause), "6 needed, and at most 4 free");
        VERIFY_SAYS(wordsOf(trace), "1: NUMA 1 has too little CPU: 3 free, 6 needed.");
        QCOMPARE(text::say(place(node, PodDraft{"d", "dedicated", "app: {cpu: 1}"}.make()).brief),
                 "needs NUMA binding");
    }

    void saysWhichNicAndWhy() {
        Topology topology = server(2, 2, 4);
        topology.nics = {{.name = "eth0", .numaNode = 0}, {.name = "eth1", .numaNode = 1, .networkNamespace = "fast"}};
        NodePtr node = startNode(topology, "kubelet: {topologyManagerPolicy: numeric}");
        Trace trace;
        place(node, boundPod("a", "cpu: 2, net_bandwidth: 900", "namespace_type: anti_host_ns"), &trace);
        for (const char* expected : {"wrong namespace", "books 900 Mbit/s on eth1", "0: Its socket has no usable NIC"})
            VERIFY_SAYS(wordsOf(trace), expected);
    }

    void updateSaysWhatMovesAndWhatStays() {
        NodePtr node = smallNode();
        const Pod pod = PodDraft{"a", "shared", "app: {cpu: 2, memory: 1Gi}"}.make();
        place(node, pod);
        Trace trace;
        updatePod(*node, annotated(pod, annotation::katalystLevel, "reclaimed_cores"), &trace);
        VERIFY_SAYS(wordsOf(trace), "stays untouched in share");
        VERIFY_SAYS(wordsOf(trace), "holds nothing, so it is made anew");
    }

    void describesHandBackOomOrderAndEvictions() {
        NodePtr node = smallNode();
        place(node, annotated(PodDraft{"web", "shared", "app: {cpu: 2, memory: 1Gi}"}.make(), rssAnnotation, "2Gi"));
        place(
            node,
            PodDraft{"spark", "reclaimed", "app: {reclaimed_millicpu: 10000}", "suppression_tolerance_rate: 2"}.make());
        for (const char* expected :
             {"share: 2 requested on 12 CPUs", "share | 10 × 2 ÷ 2 → 10 | 2 + 10",
              "spark | reclaimed | -100\nweb | shared | 0", "reclaimed pods ask for 2.5,", "web: it uses 2 GiB"})
            VERIFY_SAYS(described(node), expected);
    }

    void podFormWritesRealAnnotations() {
        const std::vector<Setting>& settings = agentKind("katalyst").podSettings;
        Value annotations = Value::map();
        QCOMPARE(offered(annotations), QStringList{"qos_level"});
        settingNamed(settings, "qos_level").write(annotations, "dedicated_cores");
        settingNamed(settings, "oom_priority").write(annotations, "150");
        QCOMPARE(annotations[memoryEnhancement.str()].text(),
                 "{\"numa_binding\": \"true\", \"oom_priority\": \"150\"}");
        QCOMPARE(offered(annotations).join(' '), "qos_level numa_binding numa_exclusive oom_priority cpu_burst_policy "
                                                 "namespace_type topology_affinity_restricted");

        const Value before = annotations;
        for (const Setting& setting : settings)
            setting.write(annotations, setting.read(annotations));
        QVERIFY(!errorOf([&] { settingNamed(settings, "oom_priority").write(annotations, "high"); }).isEmpty());
        QVERIFY(annotations == before);

        settingNamed(settings, "qos_level").write(annotations, "reclaimed_cores");
        QCOMPARE(offered(annotations).join(' '),
                 "qos_level oom_priority suppression_tolerance_rate "
                 "rss_overuse_threshold rss namespace_type topology_affinity_restricted");
    }

    void podFormFindsAKeyInAnyAnnotation() {
        const Setting& binding = settingNamed(agentKind("katalyst").podSettings, "numa_binding");
        Value annotations = Value::map({{networkEnhancement.str(), "{\"numa_binding\": \"true\"}"}});
        QCOMPARE(binding.read(annotations), "true");
        binding.write(annotations, "false");
        QVERIFY(annotations == Value::map({{memoryEnhancement.str(), "{\"numa_binding\": \"false\"}"}}));
    }

    void everyOfferedValueStartsOnEveryPreset() {
        const AgentKind& kind = agentKind("katalyst");
        for (const io::Preset& preset : NON_EMPTY(io::presets())) {
            const TopologyPtr& topology = preset.hardware.topology;
            const auto fault = [&](const Value& settings) {
                return errorOf(
                    [&] { kind.start({.topology = topology, .settings = kind.relevantSettings(settings)}, {}); });
            };
            const Value suggested = kind.suggestedSettings(*topology);
            QCOMPARE(fault(suggested), QString());
            for (const Setting& setting : NON_EMPTY(kind.settings(*topology))) {
                std::vector<std::string> values(setting.choices.size());
                std::ranges::transform(setting.choices, values.begin(), &Setting::Choice::value);
                if (setting.type == Setting::Type::Integer)
                    values.push_back(std::to_string(setting.maximum));
                for (const std::string& value : values) {
                    Value settings = suggested;
                    setting.write(settings, value);
                    QCOMPARE(setting.read(settings), value);
                    QCOMPARE(fault(settings), QString());
                }
            }
        }
    }
};

NUMASCAPE_SUITE(KatalystExplanation)

} // namespace numascape::katalyst::fixture

#include "katalyst_explanation_test.moc"
