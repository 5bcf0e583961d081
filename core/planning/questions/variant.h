#pragma once

#include "core/model/setting.h"
#include "core/planning/step.h"

namespace numascape {

/// Another way to set a cluster up, as changes by id: `scheduler` (a kind or a preset), `agent`, `numa-per-socket`,
/// `smt` (off), `kubernetes`, and the id of any Setting of the schedulers or agents in use.
struct Variant {
    std::vector<std::pair<std::string, std::string>> changes; ///< None: the cluster as it is.

    /// Reads "id=value,id=value"; a value may hold commas. Throws InputError.
    static Variant parse(std::string_view text);
    /// The version that it sets, if any. Throws InputError.
    std::optional<KubernetesVersion> version() const;
    /// What `parse` reads.
    std::string str() const;
    /// In the words of the forms, where `cluster` offers the setting.
    Phrase title(const Cluster& cluster) const;
};

/// Every modelled version, with a word on those that were not recorded.
std::vector<Setting::Choice> versionChoices();

/// Everything that a variant of this cluster can change, for a form: use each one's id, label, type and choices.
/// A label that several share names its group too, and a switch has its two choices.
std::vector<Setting> variantSettings(const Cluster& cluster);

/// The steps that set the cluster up that way. Throws InputError for an unknown id or a value that cannot be used.
/// If `cluster` is one pool of a larger one, `pool` names it.
std::vector<Step> stepsFor(const Cluster& cluster, const Variant& variant, Symbol pool = {});

} // namespace numascape
