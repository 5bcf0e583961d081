#pragma once

#include "core/io/assembly/assembly.h"
#include "core/io/assembly/tally.h"

namespace numascape::io {

/// Gives pods what the API server would take from PriorityClass, LimitRange and RuntimeClass objects.
class AdmissionDefaults {
public:
    explicit AdmissionDefaults(const Assembly& assembly);

    PodSpecPtr apply(const PodTemplate& pod);
    /// Adds a note for the classes that pods name but the input lacks.
    void noteMissing() const;

private:
    std::int32_t priorityOf(Symbol priorityClass);
    void applyRuntimeClass(Symbol name, PodSpec& spec);

    const Assembly& assembly_;
    std::optional<std::int32_t> defaultPriority_;
    std::multimap<Symbol, const LimitRange*> limitRanges_; ///< By namespace.
    std::map<std::tuple<PodSpecPtr, Symbol, Symbol, bool>, PodSpecPtr> applied_;
    Tally missingPriorityClasses_;
    Tally missingRuntimeClasses_;
};

} // namespace numascape::io
