#include "core/io/values.h"
#include "core/model/input_error.h"
#include "core/scheduling/plugin.h"
#include "core/scheduling/scheduler_kind.h"
#include "core/text/words.h"
#include "tests/support/suite.h"

#include <set>

namespace numascape {
namespace {

const Setting& kubeSetting(std::string_view id) {
    const std::vector<Setting>& settings = findSchedulerKind("kube")->settings;
    return settings.at(std::ranges::find(settings, id, &Setting::id) - settings.begin());
}

/// "Filter Filter / Scorer*2".
QString stagesOf(const Value& config) {
    const scheduling::Profile profile = findSchedulerKind("kube")->configure(config);
    std::string stages;
    for (const auto& stage : profile.filters)
        stages += stage.plugin + ' ';
    stages += '/';
    for (const auto& stage : profile.scorers)
        stages += ' ' + stage.column.plugin + '*' + std::to_string(stage.column.weight);
    return QString::fromStdString(stages);
}

std::vector<std::string> valuesToTry(const Setting& setting) {
    if (setting.type == Setting::Type::Switch)
        return {"false", "true"};
    if (setting.type == Setting::Type::Integer)
        return {std::to_string(setting.maximum), std::to_string(setting.minimum + 1)};
    std::vector<std::string> values;
    values.reserve(setting.choices.size());
    for (const Setting::Choice& choice : setting.choices)
        values.push_back(choice.value);
    return values;
}

} // namespace

class SchedulerProfileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ordersAndWeighsPlugins_data() {
        QTest::addColumn<QString>("plugins");
        QTest::addColumn<QString>("stages");
        const QString three =
            "multiPoint: {disabled: [{name: '*'}], enabled: [{name: NodePorts}, {name: TaintToleration, weight: 5}, {name: NodeResourcesFit}]}";
        QTest::newRow("only those listed")
            << three << "NodePorts TaintToleration NodeResourcesFit / TaintToleration*5 NodeResourcesFit*1";
        QTest::newRow("enabled again goes first")
            << three + ", filter: {enabled: [{name: NodeResourcesFit}]}, score: {enabled: [{name: TaintToleration}]}"
            << "NodeResourcesFit NodePorts TaintToleration / TaintToleration*1 NodeResourcesFit*1";
        QTest::newRow("enabled in one stage goes last")
            << three + ", filter: {enabled: [{name: NodeUnschedulable}]}, score: {disabled: [{name: '*'}]}"
            << "NodePorts TaintToleration NodeResourcesFit NodeUnschedulable /";
    }
    void ordersAndWeighsPlugins() {
        QFETCH(const QString, plugins);
        QTEST(stagesOf(io::parseValue(("plugins: {" + plugins + '}').toStdString())), "stages");
    }

    void keepsWhatIsModelledAndNamesTheRest() {
        std::vector<Phrase> notes;
        const Value kept = relevantProfile(
            io::parseValue(
                "{schedulerName: x, plugins: {bind: {enabled: [{name: DefaultBinder}]}, score: {enabled: [{name: Trimaran}, {name: ImageLocality, weight: 4}]}},"
                " pluginConfig: [{name: Trimaran, args: {token: secret}}, {name: DefaultPreemption, args: {}}]}"),
            notes);
        QVERIFY(kept ==
                io::parseValue(
                    "{plugins: {score: {enabled: [{name: ImageLocality, weight: 4}]}}, unmodelled: [Trimaran]}"));
        QCOMPARE(text::say(listOf(notes)), "The scheduler plugin Trimaran is not modelled, and is left out.");
    }

    void refusesUnusableArguments_data() {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QString>("cause");
        const QString fit = "{name: NodeResourcesFit, args: {scoringStrategy: {%1}}}";
        const QString curve = fit.arg("type: RequestedToCapacityRatio, requestedToCapacityRatio: {shape: [%1]}");
        QTest::newRow("strategy")
            << fit.arg("type: Most")
            << "type must be one of LeastAllocated, MostAllocated, RequestedToCapacityRatio, but is \"Most\"";
        QTest::newRow("weight") << fit.arg("resources: [{name: cpu, weight: -1}]") << "weight must be from 0 to 100";
        QTest::newRow("no shape") << curve.arg("") << "RequestedToCapacityRatio needs a shape with at least one point";
        QTest::newRow("repeated point") << curve.arg("{utilization: 5}, {utilization: 5}")
                                        << "the points of a shape must be in rising order of utilization";
        QTest::newRow("score") << curve.arg("{score: 11}") << "score must be from 0 to 10";
        QTest::newRow("constraints") << "{name: PodTopologySpread, args: {defaultConstraints: [{topologyKey: zone}]}}"
                                     << "defaultConstraints need defaultingType: List";
    }
    void refusesUnusableArguments() {
        QFETCH(const QString, entry);
        try {
            std::vector<Phrase> notes;
            relevantProfile(io::parseValue(("pluginConfig: [" + entry + ']').toStdString()), notes);
            QFAIL("it was accepted");
        } catch (const InputError& error) {
            QTEST(text::say(error.cause), "cause");
        }
    }

    void everySettingReadsBackWhatIsWritten() {
        for (const char* name : {"kube", "classic"}) {
            const SchedulerKind& kind = *findSchedulerKind(name);
            std::set<std::string> ids;
            for (const Setting& setting : NON_EMPTY(kind.settings)) {
                QVERIFY2(ids.insert(setting.id).second, setting.id.c_str());
                Value config;
                for (const std::string& value : valuesToTry(setting)) {
                    setting.write(config, value);
                    QVERIFY2(setting.read(config) == value, setting.id.c_str());
                    kind.configure(config);
                }
                setting.write(config, "");
                QVERIFY2(setting.read(config) == setting.read({}), setting.id.c_str());
            }
        }
    }

    void theFormWritesAProfileThatUpstreamReads() {
        Value config;
        kubeSetting("NodeAffinity.weight").write(config, "2");
        QVERIFY(config.isNull());
        QVERIFY(!kubeSetting("shape").applies(config));
        for (const auto& [id, value] :
             std::vector<std::pair<std::string, std::string>>{{"scoringStrategy", "RequestedToCapacityRatio"},
                                                              {"shape", "0:10  50 : 2,"},
                                                              {"memoryWeight", "0"},
                                                              {"NodePorts.filter", "false"},
                                                              {"NodeAffinity.weight", "7"}})
            kubeSetting(id).write(config, value);
        QCOMPARE(kubeSetting("shape").read(config), "0:10, 50:2");
        const Value expected = io::parseValue(
            "{countUnlistedResources: true, plugins: {filter: {disabled: [{name: NodePorts}]}, score: {enabled: [{name: NodeAffinity, weight: 7}]}},"
            " pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: RequestedToCapacityRatio, resources: [{name: cpu, weight: 1}],"
            " requestedToCapacityRatio: {shape: [{utilization: 0, score: 10}, {utilization: 50, score: 2}]}}}}]}");
        QVERIFY2(config == expected, io::toYaml(config).c_str());

        for (const auto& [id, value] :
             std::vector<std::pair<std::string, std::string>>{{"shape", "0:1, 50"},
                                                              {"shape", "9:1, 3:1"},
                                                              {"cpuWeight", "0"},
                                                              {"scoringStrategy", "Most"},
                                                              {"NodeAffinity.weight", "-1"}}) {
            QVERIFY_THROWS_EXCEPTION(InputError, kubeSetting(id).write(config, value));
            QVERIFY(config == expected);
        }
    }

    void presetsAreDistinctAndSurviveSaving() {
        std::set<std::string> ids;
        for (const SchedulerPreset& preset : NON_EMPTY(schedulerPresets())) {
            QVERIFY2(ids.insert(preset.id).second, preset.id.c_str());
            findSchedulerKind(preset.kind)->configure(preset.config);
            std::vector<Phrase> notes;
            if (preset.kind == "kube" && !preset.config.isNull())
                QVERIFY2(relevantProfile(preset.config, notes) == preset.config, preset.id.c_str());
        }
        QVERIFY(ids.contains("kube") && ids.contains("bin-packing") && ids.contains("classic"));
    }
};

NUMASCAPE_SUITE(SchedulerProfileTest)

} // namespace numascape

#include "scheduler_profile_test.moc"
