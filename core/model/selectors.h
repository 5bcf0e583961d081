#pragma once

#include "core/model/symbol_map.h"

#include <optional>

namespace numascape {

using Labels = SymbolMap<Symbol>;

namespace label {
inline const Symbol hostname{"kubernetes.io/hostname"};
inline const Symbol os{"kubernetes.io/os"};
inline const Symbol zone{"topology.kubernetes.io/zone"};
inline const Symbol region{"topology.kubernetes.io/region"};
inline const Symbol instanceType{"node.kubernetes.io/instance-type"};
inline const Symbol namespaceName{"kubernetes.io/metadata.name"};
inline const Symbol leaderWorkerSet{"leaderworkerset.sigs.k8s.io/name"};
} // namespace label

struct Requirement {
    enum class Operator { In, NotIn, Exists, DoesNotExist, Gt, Lt };

    Symbol key;
    Operator op = Operator::In;
    std::vector<Symbol> values;

    /// `value` is null for an absent label.
    bool holdsFor(const Symbol* value) const;
    bool operator==(const Requirement&) const = default;
};

/// All requirements must hold, so an empty selector matches everything. `matchLabels` become `In` requirements.
struct Selector {
    std::vector<Requirement> requirements;

    static Selector of(const Labels& labels);
    bool matches(const Labels& labels) const;
    bool empty() const { return requirements.empty(); }
    bool operator==(const Selector&) const = default;
};

/// Unlike a Selector, an empty term matches nothing. The only field is metadata.name.
struct NodeTerm {
    Selector labels;
    std::vector<Requirement> fields;

    bool matches(Symbol nodeName, const Labels& nodeLabels) const;
    bool operator==(const NodeTerm&) const = default;
};

template <typename Term>
struct Weighted {
    int weight = 0;
    Term term;
    bool operator==(const Weighted&) const = default;
};

struct NodeAffinity {
    std::optional<std::vector<NodeTerm>> required; ///< Any one term suffices.
    std::vector<Weighted<NodeTerm>> preferred;

    bool allows(Symbol nodeName, const Labels& nodeLabels) const;
    /// Adds the term's requirements to each of the required terms.
    void alsoRequire(const NodeTerm& more);
    bool operator==(const NodeAffinity&) const = default;
};

struct PodTerm {
    std::optional<Selector> selector; ///< Absent: no pod.
    std::vector<Symbol> namespaces;
    std::optional<Selector> namespaceSelector;
    Symbol topologyKey;
    /// What `matchLabelKeys` and `mismatchLabelKeys` come to for the pod's own labels.
    std::vector<Requirement> byLabelKeys;
    bool labelKeysMerged = false; ///< Those are also the last requirements of the selector.

    void setLabelKeysMerged(bool merged);
    bool operator==(const PodTerm&) const = default;
};

struct PodAffinity {
    std::vector<PodTerm> required;
    std::vector<Weighted<PodTerm>> preferred;
    bool operator==(const PodAffinity&) const = default;
};

struct SpreadConstraint {
    std::optional<Selector> selector;
    Symbol topologyKey;
    int maxSkew = 1;
    int minDomains = 1;
    bool required = true; ///< DoNotSchedule, as against ScheduleAnyway.
    bool honourNodeAffinity = true;
    bool honourTaints = false;
    bool operator==(const SpreadConstraint&) const = default;
};

enum class TaintEffect { NoSchedule, PreferNoSchedule, NoExecute };

struct Taint {
    Symbol key;
    Symbol value;
    TaintEffect effect = TaintEffect::NoSchedule;
    bool operator==(const Taint&) const = default;
};

struct Toleration {
    Symbol key;
    Symbol value;
    bool anyValue = false;             ///< The operator Exists.
    std::optional<TaintEffect> effect; ///< Absent: every effect.

    bool covers(const Taint& taint) const;
    bool operator==(const Toleration&) const = default;
};

} // namespace numascape
