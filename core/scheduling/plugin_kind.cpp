#include "core/scheduling/plugin_kind.h"

#include "core/model/ranges.h"
#include "core/scheduling/dra/dynamic_resources.h"
#include "core/scheduling/katalyst/plugins.h"
#include "core/scheduling/kube/plugins.h"
#include "core/scheduling/topology_match/topology_match.h"

namespace numascape::scheduling {

std::span<const PluginKind> pluginKinds() {
    static const std::vector<PluginKind> kinds{
        kube::nodeUnschedulable(),                //
        kube::taintToleration(),                  //
        kube::nodeAffinity(),                     //
        kube::nodePorts(),                        //
        kube::nodeResourcesFit(),                 //
        kube::volumeRestrictions(),               //
        kube::nodeVolumeLimits(),                 //
        kube::volumeBinding(),                    //
        kube::volumeZone(),                       //
        kube::podTopologySpread(),                //
        kube::interPodAffinity(),                 //
        dra::dynamicResources(),                  //
        kube::nodeDeclaredFeatures(),             //
        kube::defaultPreemption(),                //
        kube::balancedAllocation(),               //
        kube::imageLocality(),                    //
        zones::nodeResourceTopologyMatch(),       //
        katalyst_plugins::qosAwareFit(),          //
        katalyst_plugins::qosAwareBalance(),      //
        katalyst_plugins::nodeResourceTopology(), //
    };
    return kinds;
}

const PluginKind* findPluginKind(std::string_view name) {
    const auto kinds = pluginKinds();
    return findBy(kinds, name, &PluginKind::name);
}

} // namespace numascape::scheduling
