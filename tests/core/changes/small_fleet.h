#pragma once

#include "core/planning/scenario.h"

#include <QByteArray>
#include <QStringList>

#include <random>

namespace numascape::small_fleet {

/// The pool "general" has g1 to g6, of 8 CPUs, in the zones a, b and c by turns. The tainted pool "fast" has f1 and f2,
/// of 16. Each runs the DaemonSet "agent". "web" has a pod of 2 CPUs on each of g1 to g5 and two on g6, "db" has one of
/// 4 on each of g1 to g3, "big" waits for 7, and "idle" has no replica. In week 2, g7 and f3 stand in for g1 and f1,
/// "web" has been rolled out, and "db" is gone.
QByteArray dump(int week = 1);
/// Gives the nodes of "fast" two NUMA nodes, and pins there.
QByteArray machineFile();
/// Throws InputError for any fault.
Scenario opened(const QByteArray& text);
/// With the steps of a Timeline played, such as "{scale: web, replicas: 3}".
Scenario after(const QByteArray& steps);
void change(Scenario& scenario, Step step);

/// It may not apply.
Step anyChange(const Cluster& cluster, std::mt19937& dice);
/// So many changes that applied when they were made.
Scenario withRandomChanges(std::mt19937& dice, std::size_t count);
/// All that can differ between two states, as text.
QString contentOf(const Cluster& cluster);
/// The same for every state of a scenario, with the title and the effect of each change.
QStringList contentOf(const Scenario& scenario);
/// "title: effect".
QString lineOf(const Scenario& scenario, std::size_t index);

} // namespace numascape::small_fleet
