#pragma once

#include "core/io/assembly/assembly.h"
#include "core/io/assembly/tally.h"

namespace numascape::io {

/// Gives pods what the API server would take from PriorityClass, LimitRange and RuntimeClass objects.
class AdmissionDefaults {
public:
    explicit AdmissionDefaults(const Assembly& assembly);

    PodSpecPtr apply(const PodTemplate& pod);
    /// For a pod of an earlier input, which may have lacked what this one brings.
    PodSpecPtr complete(const PodSpecPtr& spec);
    /// Whether a LimitRange that is not in the input is at work there.
    bool mayLackDefaults(Symbol namespaceName) const { return awaitedRanges_.contains(namespaceName); }
    /// Adds a note for the classes that pods name but the input lacks.
    void noteMissing() const;

private:
    void applyPriorityClass(Symbol name, PodSpec& spec);
    void applyRuntimeClass(Symbol name, PodSpec& spec);

    const Assembly& assembly_;
    std::optional<std::int32_t> defaultPriority_;
    /// By the name of the class: a stored pod shows what its class gives, though the class itself is missing.
    std::unordered_map<Symbol, std::int32_t> provedPriorities_;
    std::unordered_map<Symbol, Quantities> provedOverheads_;
    std::multimap<Symbol, const LimitRange*> limitRanges_; ///< By namespace.
    std::set<Symbol> awaitedRanges_; ///< The namespaces whose LimitRange is known only from its work.
    std::map<std::tuple<PodSpecPtr, Symbol, Symbol, bool>, PodSpecPtr> applied_;
    Tally missingPriorityClasses_;
    Tally missingRuntimeClasses_;
};

} // namespace numascape::io
