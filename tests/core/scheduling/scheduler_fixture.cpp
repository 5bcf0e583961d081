#include "tests/core/scheduling/scheduler_fixture.h"

#include "core/io/load.h"
#include "core/text/words.h"

namespace numascape::test {
namespace {

Cluster clusterOfObjects(const QStringList& objects, const std::string& forcedKind) {
    const io::Source source{QStringLiteral("test"), objects.join(u"\n---\n").toUtf8()};
    Progress progress;
    const io::Loaded loaded = io::load({&source, 1}, progress);
    if (!loaded.faults.empty())
        throw InputError(loaded.faults.front());
    Cluster cluster = *loaded.scenario.start;
    Catalog catalog = *cluster.catalog;
    catalog.forcedSchedulerKind = forcedKind;
    cluster.catalog = std::make_shared<Catalog>(std::move(catalog));
    return cluster;
}

QString plainlySaid(const Phrase& words) {
    return text::say(words).replace(QChar::Nbsp, u' ');
}

} // namespace

QString nodeYaml(const QString& name, const QString& labels, const QString& spec, const QString& status) {
    return QStringLiteral("{apiVersion: v1, kind: Node, metadata: {name: %1, labels: {%2}}, spec: {%3}, "
                          "status: {allocatable: {cpu: 4, memory: 8Gi, pods: 10}, %4}}")
        .arg(name, labels, spec, status);
}

QString podYaml(const QString& name, const QString& spec, const QString& requests) {
    return QStringLiteral("{apiVersion: v1, kind: Pod, metadata: {name: %1, labels: {app: %1}}, "
                          "spec: {containers: [{name: app, image: app, resources: {requests: {%2}}}], %3}}")
        .arg(name, requests, spec);
}

QString profileYaml(const QString& profile) {
    return QStringLiteral(
               "{apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, profiles: [{%1}]}")
        .arg(profile);
}

Judged::Judged(const QStringList& objects, const std::string& forcedKind)
    : cluster(clusterOfObjects(objects, forcedKind)), pod(cluster.findPod(Symbol("default/new")).value().pod),
      scheduler(cluster), ranking(scheduler.rank(pod)) {}

QString Judged::reasonsOn(NodeIndex node) const {
    QStringList reasons;
    if (!ranking.nodes[node].feasible())
        for (const std::string& reason : ranking.rejections[ranking.nodes[node].rejection].reasons)
            reasons << QString::fromStdString(reason);
    return reasons.join(u"; ");
}

QString Judged::briefOn(NodeIndex node) const {
    return plainlySaid(ranking.rejections.at(ranking.nodes[node].rejection).brief);
}

QString Judged::causeOn(NodeIndex node) {
    return plainlySaid(scheduler.explain(pod, node).cause);
}

QStringList Judged::sumsOn(NodeIndex node, std::string_view plugin) {
    const auto column = std::ranges::find(ranking.columns, plugin, &ScoreColumn::plugin) - ranking.columns.begin();
    const Section sums = scheduler.explain(pod, node).scores.at(column);
    QStringList said;
    for (const Table::Row& row : sums.table.rows) {
        QStringList cells;
        for (const Phrase& cell : row.cells)
            cells << plainlySaid(cell);
        said << cells.join(u" | ");
    }
    for (const Line& line : sums.lines)
        said << plainlySaid(line.text);
    return said;
}

} // namespace numascape::test
