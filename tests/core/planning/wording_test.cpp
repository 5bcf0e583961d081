#include "core/io/load.h"
#include "core/model/counted.h"
#include "core/planning/remedies.h"
#include "core/text/words.h"
#include "tests/core/planning/planning_fixtures.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QLocale>
#include <QScopeGuard>

#include <set>

using namespace numascape;

namespace {

/// Collects the sentences that have a hole where a name, a value or a set belongs.
struct HoleFinder {
    QStringList found;
    int sentences = 0;

    void read(const Phrase& words) {
        for (const Phrase& operand : words.operands)
            read(operand);
        const auto* sentence = std::get_if<Phrase::Template>(&words.content);
        if (!sentence)
            return;
        ++sentences;
        for (std::size_t at = 0; at < words.operands.size(); ++at) {
            const bool shown = QByteArrayView(sentence->english).contains('%' + QByteArray::number(qulonglong{at + 1}));
            if (shown && text::say(words.operands[at]).isEmpty() && !found.contains(sentence->english))
                found << sentence->english;
        }
    }
    void read(const Section& section) {
        read(section.title);
        for (const Table::Row& row : section.table.rows)
            for (const Phrase& cell : row.cells)
                read(cell);
        for (const Line& line : section.lines)
            read(line.text);
    }
    void read(const Preview& preview) {
        read(preview.headline.text);
        read(preview.scheduler.filters);
        for (const auto* sections : {&preview.scheduler.scores, &preview.trace.sections, &preview.preemption})
            for (const Section& section : *sections)
                read(section);
        for (const auto& [numaId, line] : preview.trace.numaVerdicts)
            read(line.text);
    }

    void explain(const ClusterPtr& cluster, const Pod& pod) {
        Judge judge;
        Progress progress;
        const Judgement judgement = judge.judge(cluster, pod);
        for (NodeIndex node = 0; node < cluster->nodes.size(); ++node) {
            const Preview preview = judge.preview(judgement, node);
            read(preview);
            if (preview.needsRemedies())
                for (const Remedy& remedy : findRemedies(cluster, pod, cluster->nodes[node]->name(), progress)) {
                    read(remedy.action);
                    read(remedy.effect);
                }
        }
    }
    /// One pod of each spec, on every node.
    void explainAll(const ClusterPtr& cluster) {
        std::set<const PodSpec*> seen;
        for (const Pod& pod : *cluster->pending)
            if (seen.insert(pod.spec.get()).second)
                explain(cluster, pod);
        for (const NodePtr& node : cluster->nodes)
            for (const Resident& resident : node->residents)
                if (seen.insert(resident.pod.spec.get()).second)
                    explain(cluster, resident.pod);
    }
};

} // namespace

class WordingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noExplanationHasAHole() {
        HoleFinder finder;
        for (const QFileInfo& example : NON_EMPTY(QDir("resources/examples").entryInfoList(QDir::Files))) {
            Progress progress;
            const io::Loaded loaded = io::load(std::vector<io::Source>{{.name = example.filePath()}}, progress);
            finder.explainAll(
                planning_fixtures::after(loaded.scenario.current(), loaded.timeline.value_or(std::vector<Step>())));
        }
        for (unsigned seed = 0; seed < 10; ++seed) {
            planning_fixtures::Dice dice(seed);
            finder.explainAll(planning_fixtures::randomCluster(dice, 3));
        }
        QVERIFY(finder.sentences > 10'000);
        QCOMPARE(finder.found.join('\n'), QString());
    }

    void onlyOneCpuIsSingular() {
        QCOMPARE(text::say(listOf({countedCpus({1000}), countedCpus({500}), countedCpus({1500}), countedCpus({0})})),
                 QString("1 CPU, 0.5 CPUs, 1.5 CPUs, 0 CPUs"));
    }

    void chineseHasSpacesOnlyBesideLatinWords() {
        const QLocale before;
        const auto restore = qScopeGuard([&] { QLocale::setDefault(before); });
        const auto said = [](const char* pattern, const std::string& operand) {
            return text::say(phrase("test", pattern).with(operand));
        };
        QCOMPARE(said("the pool %1 is full", "北京"), QString("the pool 北京 is full"));
        QLocale::setDefault(QLocale(QLocale::Chinese));
        QCOMPARE(said("节点的 %1 不足", "内存"), QString("节点的内存不足"));
        QCOMPARE(said("节点的 %1 不足", "CPU"), QString("节点的 CPU 不足"));
        QCOMPARE(said("被%1阻止", "预算 web"), QString("被预算 web 阻止"));
        QCOMPARE(said("%1 上有空间", "节点（假定）"), QString("节点（假定）上有空间"));
        QCOMPARE(said("“%1”", "内 存"), QString("“内 存”"));
    }
};

NUMASCAPE_SUITE(WordingTest)

#include "wording_test.moc"
