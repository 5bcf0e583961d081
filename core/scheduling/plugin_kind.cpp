#include "core/scheduling/plugin_kind.h"

#include "core/scheduling/kube/plugins.h"

namespace numascape::scheduling {

std::span<const PluginKind> pluginKinds() {
    static const std::vector<PluginKind> kinds{
        kube::nodeUnschedulable(),  //
        kube::taintToleration(),    //
        kube::nodeAffinity(),       //
        kube::nodePorts(),          //
        kube::nodeResourcesFit(),   //
        kube::volumeBinding(),      //
        kube::podTopologySpread(),  //
        kube::interPodAffinity(),   //
        kube::balancedAllocation(), //
        kube::imageLocality(),      //
    };
    return kinds;
}

const PluginKind* findPluginKind(std::string_view name) {
    const auto kinds = pluginKinds();
    const auto found = std::ranges::find(kinds, name, &PluginKind::name);
    return found == kinds.end() ? nullptr : &*found;
}

} // namespace numascape::scheduling
