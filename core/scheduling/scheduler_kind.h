#pragma once

#include "core/model/cluster.h"
#include "core/model/setting.h"

namespace numascape {

namespace scheduling {
struct Profile;
}

/// A ready profile that the window offers by name, and `compare` takes by id.
struct SchedulerPreset {
    std::string id;
    Phrase title;
    std::string kind;
    Value config;
};

/// All that the rest of the program knows about one kind of scheduler.
struct SchedulerKind {
    std::string name; ///< As `--scheduler` takes it.
    Phrase title;
    std::string version;           ///< What is modelled, such as "Kubernetes 1.4 scores".
    std::vector<Setting> settings; ///< Over `SchedulerProfile::config`.
    /// Throws InputError for a config that cannot be used.
    scheduling::Profile (*configure)(const Value& config) = nullptr;
    std::vector<SchedulerPreset> presets;
};

std::span<const SchedulerKind> schedulerKinds();
/// Null for an unknown name.
const SchedulerKind* findSchedulerKind(std::string_view name);

/// Those of every kind.
std::span<const SchedulerPreset> schedulerPresets();

/// Only the parts of a KubeSchedulerConfiguration's profile that are modelled; `notes` gains a line for each unknown
/// plugin. Throws InputError for a profile that cannot be used.
Value relevantProfile(const Value& profile, std::vector<Phrase>& notes);

} // namespace numascape
