#include "core/agents/agent_kind.h"
#include "core/agents/kubelet/kubelet_agent.h"
#include "core/agents/node_changes.h"
#include "core/agents/volcano/ledger.h"
#include "core/io/hardware/presets.h"
#include "tests/support/suite.h"

namespace numascape::test {

class NodeStarterTest : public QObject {
    Q_OBJECT

    static KubernetesVersion versionOf(const AgentPtr& agent) {
        return dynamic_cast<const kubelet::KubeletAgent&>(*agent).setup().version;
    }

    /// Starts three nodes of one Machine, of which the second runs an older kubelet.
    static void checkVersions(const char* agent, const std::function<KubernetesVersion(const Node&)>& versionOn) {
        const TopologyPtr topology = io::findPreset("g4dn.metal")->hardware.topology;
        const auto machine = std::make_shared<const Machine>(
            Machine{.topology = topology, .agent = agent, .settings = agentKind(agent).suggestedSettings(*topology)});
        NodeStarter starter;
        std::vector<Node> nodes;
        for (const int minor : {33, 31, 33}) {
            nodes.push_back(
                starter.start(std::make_shared<NodeSpec>(NodeSpec{.machine = machine, .kubeletVersion = {1, minor}})));
            QCOMPARE(versionOn(nodes.back()).minor, minor);
        }
        QCOMPARE(nodes[0].agent, nodes[2].agent);
    }

private Q_SLOTS:
    void theKubeletGetsItsNodesVersion() {
        checkVersions("kubelet", [](const Node& node) { return versionOf(node.agent); });
    }

    void volcanoPassesTheVersionToItsKubelet() {
        checkVersions("volcano",
                      [](const Node& node) { return versionOf(volcano::Ledger::of(node)->setup().idleKubelet); });
    }
};

NUMASCAPE_SUITE(NodeStarterTest)

} // namespace numascape::test

#include "node_starter_test.moc"
