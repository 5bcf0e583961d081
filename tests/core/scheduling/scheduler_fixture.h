#pragma once

#include "core/scheduling/scheduler.h"

#include <QStringList>

/// Small clusters from YAML fragments. Each fragment is the inside of a flow map, such as "zone: a, pool: b".
namespace numascape::test {

/// It has 4 CPUs, 8 GiB and room for 10 pods.
QString nodeYaml(const QString& name, const QString& labels = {}, const QString& spec = {}, const QString& status = {});
/// It has one container with those requests, and the label app: NAME.
QString podYaml(const QString& name, const QString& spec = {},
                const QString& requests = QStringLiteral("cpu: 1, memory: 1Gi"));
QString profileYaml(const QString& profile);

/// The pending pod named "new", judged in the cluster of those objects.
struct Judged {
    explicit Judged(const QStringList& objects, const std::string& forcedKind = {});

    /// "" on a feasible node.
    QString reasonsOn(NodeIndex node) const;
    QString briefOn(NodeIndex node) const;
    QString causeOn(NodeIndex node);
    /// The rows of one plugin's arithmetic as "CPU | 3 free ÷ 4 × 100 | 75", then its lines.
    QStringList sumsOn(NodeIndex node, std::string_view plugin);

    Cluster cluster;
    Pod pod;
    Scheduler scheduler;
    Ranking ranking;
};

} // namespace numascape::test
