#pragma once

#include "core/model/setting.h"
#include "core/planning/step.h"

namespace numascape {

/// Another way to set a cluster up, as changes by id: `scheduler` (a kind or a preset), `agent`, `numa-per-socket`,
/// `smt` (off), and the id of any Setting of the schedulers or agents in use.
struct Variant {
    std::vector<std::pair<std::string, std::string>> changes; ///< None: the cluster as it is.

    /// Reads "id=value,id=value"; a value may hold commas. Throws InputError.
    static Variant parse(std::string_view text);
    /// What `parse` reads.
    std::string str() const;
    /// In the words of the forms, where `cluster` offers the setting.
    Phrase title(const Cluster& cluster) const;
};

/// Everything that a variant of this cluster can change, for a form: use each one's id, label, type and choices.
/// A label that several share names its group too, and a switch has its two choices.
std::vector<Setting> variantSettings(const Cluster& cluster);

/// The steps that set the cluster up that way. Throws InputError for an unknown id or a value that cannot be used.
std::vector<Step> stepsFor(const Cluster& cluster, const Variant& variant);

} // namespace numascape
