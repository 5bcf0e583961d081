#include "core/io/limits.h"
#include "core/io/objects/node_object.h"
#include "core/io/save.h"
#include "core/scheduling/scheduler_kind.h"
#include "core/text/words.h"
#include "tests/core/io/loading.h"
#include "tests/support/suite.h"

#include <random>

namespace numascape::test {
namespace {

bool samePod(const Pod& left, const Pod& right) {
    return left.key == right.key && *left.spec == *right.spec;
}

bool sameMachine(const MachinePtr& left, const MachinePtr& right) {
    const auto content = [](const Machine& m) {
        return std::tie(m.name, m.model, *m.topology, m.agent, m.settings, m.hardwareSource, m.settingsSource);
    };
    return left && right ? content(*left) == content(*right) : left == right;
}

bool sameNode(const NodePtr& left, const NodePtr& right) {
    const auto sameResident = [](const Resident& a, const Resident& b) {
        return samePod(a.pod, b.pod) && a.provenance == b.provenance;
    };
    return io::NodeObject{*left->spec} == io::NodeObject{*right->spec} &&
           sameMachine(left->spec->machine, right->spec->machine) && left->allocatable == right->allocatable &&
           std::ranges::equal(left->residents, right->residents, sameResident) &&
           left->agent->save() == right->agent->save() && left->agent->report(*left) == right->agent->report(*right);
}

bool sameCatalog(const Catalog& left, const Catalog& right) {
    const auto content = [](const Catalog& c) {
        return std::tie(c.schedulers, c.forcedSchedulerKind, c.namespaces, c.controllers, c.volumes, c.volumeClaims,
                        c.storageClasses, c.quotas, c.limitRanges, c.owners, c.schedulerVersion);
    };
    const auto service = [](const Catalog::Service& s) { return std::tie(s.namespaceName, s.name, s.selector); };
    return content(left) == content(right) && std::ranges::equal(left.services, right.services, {}, service, service) &&
           std::ranges::equal(left.daemonSets, right.daemonSets, samePod);
}

/// Empty if the file opens as that very scenario.
QString differenceOnOpening(const QByteArray& file, const Scenario& scenario) {
    const io::Loaded loaded = loadBytes(file);
    const Scenario& opened = loaded.scenario;
    if (!loaded.faults.empty())
        return text::say(loaded.faults.front());
    if (opened.cursor != scenario.cursor ||
        !std::ranges::equal(opened.moments, scenario.moments, {}, &Moment::event, &Moment::event))
        return QStringLiteral("the moments differ");
    for (std::size_t position = 0; position <= scenario.moments.size(); ++position) {
        const Cluster& left = *scenario.at(position);
        const Cluster& right = *opened.at(position);
        const char* part = !std::ranges::equal(left.nodes, right.nodes, sameNode)        ? "nodes"
                           : !std::ranges::equal(*left.pending, *right.pending, samePod) ? "pending pods"
                           : !sameCatalog(*left.catalog, *right.catalog)                 ? "catalogs"
                                                                                         : nullptr;
        if (part)
            return QString::asprintf("the %s differ at %zu", part, position);
    }
    return {};
}

Scenario playedTour() {
    io::Loaded loaded = loadBytes(bytesOfData(QStringLiteral("saved/every-kind.yaml")));
    for (const InputError& fault : loaded.faults)
        qFatal("%s", qPrintable(text::say(fault)));
    play(loaded.scenario, *loaded.timeline);
    return loaded.scenario;
}

Step anyStep(const Cluster& cluster, std::mt19937& dice) {
    const auto pick = [&](const auto& items) { return items[dice() % items.size()]; };
    std::vector<Pod> pods = *cluster.pending;
    for (const NodePtr& node : cluster.nodes)
        for (const Resident& resident : node->residents)
            pods.push_back(resident.pod);
    const Pod pod = pick(pods);
    const std::string name = std::to_string(dice() % 1000);
    NodeSpec edited = *pick(cluster.nodes)->spec;
    edited.labels[Symbol("edited")] = Symbol(name);
    edited.machine = pick(cluster.nodes)->spec->machine;
    if (edited.machine && dice() % 2 == 0) {
        Machine variant = *edited.machine;
        variant.model = name;
        edited.machine = std::make_shared<Machine>(variant);
    }
    NodeSpec added = edited;
    added.name = Symbol(name);
    return pick(
        std::vector<Step>{step::Place{pod.key}, step::Place{pod.key, edited.name}, step::Remove{pod.key},
                          step::PlaceAll{}, step::DeletePod{pod.key}, step::AddPods{{makePod(name, pod.spec)}},
                          step::EditPod{pod.key, makePod(pod.name(), pick(pods).spec)}, step::AddNodes{{added}},
                          step::EditNodes{{edited}}, step::RemoveNodes{{edited.name}},
                          step::SetSchedulers{{pick(cluster.catalog->schedulers)}, dice() % 2 == 0 ? "classic" : ""}});
}

/// `count` items between the brackets, each with its number in place of #.
QByteArray repeated(const char* brackets, const QByteArray& item, std::size_t count) {
    QByteArray text(1, brackets[0]);
    for (std::size_t i = 0; i < count; ++i)
        text += QByteArray(item).replace('#', QByteArray::number(qulonglong{i})) + ", ";
    return text + brackets[1];
}

/// Objects whose lists are short or right at the limit, and which grow by one another's defaults.
QByteArray inputAtTheLimits(std::mt19937& dice) {
    const auto some = [&](const char* brackets, const QByteArray& item) {
        return repeated(brackets, item, dice() % 3 == 0 ? io::limit::entries - dice() % 2 : 1);
    };
    const QByteArray huge = repeated("[]", "{name: c#, resources: {requests: {cpu: 1000000000}}}", dice() % 3);
    QByteArray text = "{kind: Node, metadata: {name: n, labels: " + some("{}", "l#: v") + "}}\n---\n";
    text += "{kind: RuntimeClass, metadata: {name: r}, scheduling: {nodeSelector: " + some("{}", "r#: v");
    text += ", tolerations: " + some("[]", "{key: r#}") + "}}\n---\n";
    text += "{kind: LimitRange, metadata: {name: l}, spec: {limits: [{type: Container, default: ";
    text += some("{}", "x.io/l#: 1") + "}]}}\n---\n";
    const std::array kinds{"StatefulSet", "DaemonSet", "Deployment"};
    text += QByteArray("{kind: ") + kinds.at(dice() % kinds.size()) + ", metadata: {name: w}, spec: {template: {";
    text += "metadata: {labels: " + some("{}", "w#: v") + "}, spec: {runtimeClassName: r, nodeSelector: ";
    text += some("{}", "w#: v") + ", tolerations: " + some("[]", "{key: w#}");
    text += ", containers: [{name: a, resources: {limits: " + some("{}", "x.io/w#: 1") + "}}]}}}}\n---\n";
    return text + "{kind: Pod, metadata: {name: p, namespace: other}, spec: {resources: {limits: {memory: 1Gi}}, " +
           "containers: [{name: a}, " + huge.mid(1) + "}}\n";
}

} // namespace

class SaveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyHistoryOpensTheSameFromAnyCursor() {
        const Scenario tour = playedTour();
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 dice(seed);
            Scenario scenario = tour;
            const QByteArray service = "{kind: Service, metadata: {name: late}, spec: {selector: {app: late}}}";
            scenario.record(imported(*scenario.current(), loadBytes(service, scenario.current()).scenario.start));
            while (scenario.moments.size() < 30 && scenario.current()->nodes.size() > 1) {
                try {
                    scenario.record(perform(*scenario.current(), std::array{anyStep(*scenario.current(), dice)}));
                } catch (const InputError&) {
                    continue; // The step does not apply, such as placing a pod that runs.
                }
            }
            scenario.cursor = dice() % (scenario.moments.size() + 1);
            QCOMPARE(differenceOnOpening(io::toYaml(scenario), scenario), QString());
        }
    }

    void whatGrowsPastALimitOpensAgain() {
        int grown = 0;
        for (unsigned seed = 0; seed < 12; ++seed) {
            std::mt19937 dice(seed);
            io::Loaded loaded = loadBytes(inputAtTheLimits(dice));
            for (const InputError& fault : loaded.faults)
                QFAIL(qPrintable(text::say(fault)));
            Scenario& scenario = loaded.scenario;
            NodeSpec edited = *scenario.current()->nodes.front()->spec;
            edited.labels[Symbol("one-more")] = Symbol("v");
            scenario.record(perform(*scenario.current(), std::array{Step{step::EditNodes{{edited}}}}));
            scenario.cursor = dice() % 2;
            const QByteArray file = io::toYaml(scenario);
            QCOMPARE(differenceOnOpening(file, scenario), QString());
            // Without its first object the file is an ordinary input, for which the limits hold.
            grown +=
                std::ranges::any_of(loadBytes(file.mid(file.indexOf("---", 1))).faults, [](const InputError& fault) {
                    return text::say(fault).contains("more than the limit");
                });
        }
        QVERIFY(grown >= 6);
    }

    void aMapPastTheLimitOpensAgain() {
        const QByteArray file = io::toYaml(playedTour());
        const QByteArray wide = "notes: " + repeated("{}", "k#: 1", io::limit::fieldsInMap + 1) + '\n';
        QVERIFY(loadBytes(file + wide).faults.empty());
        QVERIFY(!loadBytes("kind: Thing\n" + wide).faults.empty());
    }

    void aScenarioThatCouldNotOpenIsNotSaved() {
        const QByteArray pod =
            "{kind: Pod, metadata: {name: p}, spec: {containers: [{name: a, resources: {limits: {memory: 16Pi}}}]}}";
        Scenario scenario = loadBytes(pod).scenario;
        step::AddPods copies;
        for (int i = 0; i < 256; ++i)
            copies.pods.push_back(makePod(std::to_string(i), scenario.current()->pending->front().spec));
        scenario.record(perform(*scenario.current(), std::array{Step{copies}}));
        QVERIFY_THROWS_EXCEPTION(InputError, io::toYaml(scenario));
    }

    void everySchedulerSettingSurvivesSaving() {
        int changed = 0;
        for (const SchedulerKind& kind : schedulerKinds()) {
            for (const Setting& setting : kind.settings) {
                std::vector<std::string> texts{"3"};
                if (setting.type == Setting::Type::Switch)
                    texts = {"true", "false"};
                else if (setting.type != Setting::Type::Integer)
                    texts.clear();
                for (const Setting::Choice& choice : setting.choices)
                    texts.push_back(choice.value);
                for (const std::string& text : texts) {
                    SchedulerProfile profile{.name = defaultScheduler, .kind = kind.name};
                    setting.write(profile.config, text);
                    Scenario scenario;
                    scenario.record(perform(*scenario.current(), std::array{Step{step::SetSchedulers{{profile}}}}));
                    const Cluster opened = *loadBytes(io::toYaml(scenario)).scenario.current();
                    QCOMPARE(setting.id + setting.read(opened.catalog->schedulers.front().config), setting.id + text);
                    changed += text != setting.read({});
                }
            }
        }
        QVERIFY(changed > 20);
    }

    void anEmptyScenarioOpens() { QCOMPARE(differenceOnOpening(io::toYaml(Scenario()), {}), QString()); }

    /// The file is never written again: every later release must open it.
    void formatOneOpensForGood() {
        Progress progress;
        const io::Loaded loaded =
            io::load(std::array{io::Source{QStringLiteral("tests/data/saved/format-1.yaml")}}, progress);
        QVERIFY(loaded.savedScenario);
        QCOMPARE(loaded.scenario.moments.size(), 8U);
        const auto cpusOf = [&](std::size_t position, const char* key) {
            const Cluster& cluster = *loaded.scenario.at(position);
            const Cluster::Located found = cluster.findPod(Symbol(key)).value();
            return found.node ? cluster.nodes[*found.node]->agent->grantsOf(found.pod).back().cpus.str() : "pending";
        };
        QCOMPARE(cpusOf(0, "default/replayed"), "1,9");
        QCOMPARE(cpusOf(8, "default/replayed"), "pending");
        QCOMPARE(cpusOf(0, "default/database"), "pending");
        QCOMPARE(cpusOf(8, "default/database"), "4-5,12-13");
        QCOMPARE(cpusOf(8, "default/dedicated"), "1-2,9-10");
        QCOMPARE(cpusOf(8, "default/booked"), "1-2,9-10");
        QCOMPARE(loaded.scenario.current()->findNode(Symbol("cloudpods"))->residents.size(), 1U);
    }

    void brokenHistoryCostsOnlyTheHistory() {
        const Scenario tour = playedTour();
        const io::Loaded loaded =
            loadBytes(io::toYaml(tour).replace("moment: 3\nevent: placed", "moment: 3\nevent: lost"));
        QVERIFY(!loaded.faults.empty());
        QCOMPARE(loaded.scenario.moments.size(), tour.moments.size() - 3);
        QVERIFY(std::ranges::equal(loaded.scenario.current()->nodes, tour.current()->nodes, sameNode));
    }
};

NUMASCAPE_SUITE(SaveTest)

} // namespace numascape::test

#include "save_test.moc"
