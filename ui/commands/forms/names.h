#pragma once

#include "core/model/cluster.h"

#include <QString>

/// Names, amounts, labels and taints as people type them. The readers throw InputError.
namespace numascape::ui {

/// Trimmed, and one that Kubernetes would accept.
std::string checkedName(const QString& typed);
/// "web" for "web-12".
std::string stemOf(std::string_view name);
/// `count` names after `name` that no node has, numbered to the same width; `name` itself comes first if it is free.
std::vector<Symbol> freeNodeNames(const Cluster& cluster, const std::string& name, std::size_t count);

/// "500m" or "16Gi"; nothing typed is 0.
Quantity readTypedAmount(Symbol name, const QString& typed);
/// "pool=gpu, zone=a"
Labels readTypedLabels(const QString& typed);
QString typedForm(const Labels& labels);
/// "dedicated=gpu:NoSchedule", as kubectl takes them.
std::vector<Taint> readTypedTaints(const QString& typed);
QString typedForm(const std::vector<Taint>& taints);

} // namespace numascape::ui
