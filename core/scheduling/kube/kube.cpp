#include "core/scheduling/kube/kube.h"

#include "core/scheduling/kube/profile_config.h"
#include "core/scheduling/kube/profile_settings.h"

namespace numascape::scheduling::kube {

SchedulerKind schedulerKind() {
    SchedulerKind kind{
        .name = "kube",
        .title = std::string("kube-scheduler"),
        .version = "kube-scheduler 1.30 to 1.37",
        .settings = profileSettings(true),
        .configure = configureProfile,
        .presets = {{.id = "kube", .title = phrase("scheduler", "kube-scheduler defaults"), .kind = "kube"}}};
    for (const PluginKind& plugin : pluginKinds())
        kind.presets.insert(kind.presets.end(), plugin.presets.begin(), plugin.presets.end());
    return kind;
}

} // namespace numascape::scheduling::kube
