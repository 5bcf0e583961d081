#pragma once

#include "core/io/assembly/assembly.h"
#include "core/io/assembly/tally.h"

namespace numascape::io {

/// Adds the input's classes and LimitRanges, the classes that its stored pods prove, and which of those are pending.
void addAdmissionObjects(const Assembly& assembly, Catalog& catalog);

/// Gives pods what the API server would take from the catalog's PriorityClasses, LimitRanges and RuntimeClasses.
class AdmissionDefaults {
public:
    AdmissionDefaults(const Assembly& assembly, const Catalog& catalog);

    PodSpecPtr apply(const PodTemplate& pod);
    /// For a pod or template that was made before, and may have lacked what this input brings.
    PodSpecPtr complete(const PodSpecPtr& spec);
    /// Whether a LimitRange that is not in the input is at work there.
    bool mayLackDefaults(Symbol namespaceName) const { return awaitedRanges_.contains(namespaceName); }
    /// Adds a note for the classes that pods name but the input lacks.
    void noteMissing() const;

private:
    void applyPriorityClass(Symbol name, PodSpec& spec);
    void applyRuntimeClass(Symbol name, PodSpec& spec);

    const Assembly& assembly_;
    const Catalog& catalog_;
    bool managed_ =
        false;        ///< Its API server lets a pod tolerate the taints of the extended resources that it asks for.
    bool bringsNews_; ///< The input has added to those objects.
    std::optional<std::int32_t> defaultPriority_;
    std::set<Symbol> politeClasses_; ///< Those that never preempt; the default class under the empty name too.
    std::multimap<Symbol, const LimitRange*> limitRanges_; ///< By namespace.
    std::set<Symbol> awaitedRanges_; ///< The namespaces whose LimitRange is known only from its work.
    std::map<std::tuple<PodSpecPtr, Symbol, Symbol, bool, bool>, PodSpecPtr> applied_;
    Tally missingPriorityClasses_;
    Tally missingRuntimeClasses_;
};

} // namespace numascape::io
