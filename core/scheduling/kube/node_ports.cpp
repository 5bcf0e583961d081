#include "core/model/version_rules.h"
#include "core/scheduling/kube/plugins.h"

namespace numascape::scheduling::kube {
namespace {

/// Those of the containers and, where the version counts them, of the sidecars.
std::vector<HostPort> hostPortsOf(const PodSpec& spec, KubernetesVersion version) {
    std::vector<HostPort> ports;
    for (const Container& container : spec.initContainers)
        if (container.restartsAlways && !applies(VersionRule::NoSidecarPorts, version))
            ports.insert(ports.end(), container.hostPorts.begin(), container.hostPorts.end());
    for (const Container& container : spec.containers)
        ports.insert(ports.end(), container.hostPorts.begin(), container.hostPorts.end());
    return ports;
}

bool portsClash(const HostPort& left, const HostPort& right) {
    static const Symbol anyAddress{"0.0.0.0"};
    return left.port == right.port && left.protocol == right.protocol &&
           (left.address == right.address || left.address == anyAddress || right.address == anyAddress);
}

class PortFilter final : public Filter {
public:
    PortFilter(std::vector<HostPort> wanted, Snapshot& snapshot) : wanted_(std::move(wanted)), snapshot_(snapshot) {}

    FailureCode check(NodeIndex node, Section* notes) override {
        const auto& groups = snapshot_.pods().groups();
        while (clashes_.size() < groups.size()) {
            const auto clash = std::ranges::find_first_of(
                wanted_, hostPortsOf(*groups[clashes_.size()].spec, snapshot_.version()), portsClash);
            clashes_.push_back(clash == wanted_.end() ? nullptr : &*clash);
        }
        const std::span<const PodIndex::GroupId> residents = snapshot_.pods().on(node);
        for (std::size_t i = 0; i < residents.size(); ++i) {
            const HostPort* port = clashes_[residents[i]];
            if (!port)
                continue;
            if (notes)
                addNote(*notes,
                        phrase("scheduler", "The pod needs host port %1, which %2 already holds.")
                            .with(std::to_string(port->port) + '/' + port->protocol.str(),
                                  snapshot_.node(node).residents[i].pod.shortName()),
                        Tone::Bad);
            return FailureCode{1} + (port - wanted_.data());
        }
        return noFailure;
    }
    Rejection rejection(FailureCode failure, NodeIndex /*node*/) override {
        return {.reasons = {"node(s) didn't have free ports for the requested pod ports"},
                .brief = phrase("scheduler", "port %1 taken").with(std::to_string(wanted_[failure - 1].port)),
                .curable = true};
    }

private:
    std::vector<HostPort> wanted_;
    Snapshot& snapshot_;
    std::vector<const HostPort*> clashes_; ///< By group of running pods: the wanted port that they hold, if any.
};

std::unique_ptr<Filter> makePortFilter(const Pod& pod, Snapshot& snapshot) {
    std::vector<HostPort> wanted = hostPortsOf(*pod.spec, snapshot.version());
    return wanted.empty() ? nullptr : std::make_unique<PortFilter>(std::move(wanted), snapshot);
}

} // namespace

PluginKind nodePorts() {
    return {.name = "NodePorts",
            .title = phrase("scheduler", "Host ports"),
            .help = phrase("scheduler", "Keeps apart pods that need the same port of the node."),
            .standard = true,
            .configure = [](const Value& /*args*/) { return Plugin{.filter = makePortFilter}; }};
}

} // namespace numascape::scheduling::kube
