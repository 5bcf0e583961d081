#pragma once

#include "core/model/selectors.h"
#include "core/model/value.h"

/// Selectors in their Kubernetes spelling, which pods, volumes and scheduler profiles share.
/// Readers throw InputError; each `toValue` gives what its reader reads back.
namespace numascape {

Labels readLabels(const Value& map);
/// A metav1.LabelSelector; nothing for null.
std::optional<Selector> readSelector(const Value& value);
/// The `nodeSelectorTerms` of a core NodeSelector; nothing for null.
std::optional<std::vector<NodeTerm>> readNodeTerms(const Value& nodeSelector);
NodeAffinity readNodeAffinity(const Value& value);
/// `own` is the labels of the pod that has the terms, for `matchLabelKeys`.
PodAffinity readPodAffinity(const Value& value, const Labels& own);
SpreadConstraint readSpreadConstraint(const Value& value, const Labels& own);
Taint readTaint(const Value& value);
Toleration readToleration(const Value& value);

Value toValue(const Labels& labels);
Value toValue(const Selector& selector);
Value toValue(const std::vector<NodeTerm>& terms);
Value toValue(const NodeAffinity& affinity);
Value toValue(const PodAffinity& affinity);
Value toValue(const SpreadConstraint& constraint);
Value toValue(const Taint& taint);
Value toValue(const Toleration& toleration);

} // namespace numascape
