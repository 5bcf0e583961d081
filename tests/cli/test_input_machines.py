"""Where a node's hardware, settings and assignments come from."""

import json
import unittest
from typing import Any

from input_case import DATA, InputCase, Object, machine, make, node, pod

STRICT = {"cpuManagerPolicy": "static", "reservedSystemCPUs": "0", "topologyManagerPolicy": "single-numa-node"}
CONFIGURATION = {"apiVersion": "kubelet.config.k8s.io/v1beta1", "kind": "KubeletConfiguration", **STRICT}
LSCPU = "# CPU,Core,Socket,Node\n" + "".join(f"{cpu},{cpu // 2},{cpu // 4},{cpu // 4}\n" for cpu in range(8))
NODE = DATA / "node"
CHECKPOINTS = [NODE / "cpu_manager_state", NODE / "memory_manager_state", NODE / "kubelet_internal_checkpoint"]


def zones(name: str, policy: str) -> Object:
    amounts = [{"name": "cpu", "capacity": 4, "allocatable": 3}, {"name": "example.com/nic", "capacity": 1}]
    listed = [{"name": f"node-{i}", "type": "Node", "resources": amounts} for i in range(2)]
    return make("topology.node.k8s.io/v1alpha2", "NodeResourceTopology", name, zones=listed, topologyPolicies=[policy])


class Machines(InputCase):
    def refuses_wide_pod(self, *inputs: Any, on: str = "n1") -> bool:
        verdicts = self.answer(["explain", "--pod", "default/wide"], [node("n1"), node("n2"), pod("wide", 5)], *inputs)
        return bool(verdicts["nodes"][on].get("reason") == "TopologyAffinityError")

    def test_kubelet_settings_in_every_wrapping(self) -> None:
        hardware = machine("m", nodeSelector={})
        text = "".join(f"{key}: {json.dumps(value)}\n" for key, value in CONFIGURATION.items())
        self.assertFalse(self.refuses_wide_pod(hardware))
        for wrapped in (CONFIGURATION, {"kubeletconfig": STRICT}, make("v1", "ConfigMap", "c", data={"kubelet": text}),
                        make("machineconfiguration.openshift.io/v1", "KubeletConfig", "k",
                             spec={"kubeletConfig": STRICT})):
            with self.subTest(wrapped):
                self.assertTrue(self.refuses_wide_pod(hardware, wrapped))

    def test_a_machine_keeps_its_own_settings(self) -> None:
        self.assertFalse(self.refuses_wide_pod(machine("m", nodes=["n1"], kubelet={}), CONFIGURATION))

    def test_an_annotated_configuration_is_one_node_s_alone(self) -> None:
        own = {**CONFIGURATION, "metadata": {"annotations": {"numascape/node": "n2"}}}
        self.assertFalse(self.refuses_wide_pod(machine("m", nodeSelector={}), own))
        self.assertTrue(self.refuses_wide_pod(machine("m", nodeSelector={}), own, on="n2"))

    def test_a_node_s_own_settings_bring_guessed_hardware_if_they_fit_it(self) -> None:
        own = {**CONFIGURATION, "metadata": {"annotations": {"numascape/node": "n1"}}}
        state = self.show([node("n1"), own])
        self.assertTrue(state["machines"][state["nodes"]["n1"]["machine"]]["assumed"])
        state = self.show([node("n1"), {**own, "reservedSystemCPUs": "64"}])
        self.assertIsNone(state["nodes"]["n1"]["machine"])
        self.assert_noted(state, "No hardware could be guessed for n1")

    def test_a_name_beats_a_selector_and_two_names_clash(self) -> None:
        state = self.show([node("n1"), node("n2"), machine("all", nodeSelector={}), machine("one", nodes=["n2"])])
        self.assertEqual([entry["machine"] for entry in state["nodes"].values()], ["all", "one"])
        self.assert_refused([node("n1"), machine("a", nodes=["n1"]), machine("b", nodes=["n1"])], "Machine b", "n1")

    def test_one_paste_serves_the_nodes_with_as_many_cpus(self) -> None:
        state = self.show([node("a"), node("b"), node("c", 16)], self.write("pool.txt", LSCPU))
        self.assertEqual([entry["machine"] for entry in state["nodes"].values()], ["pool", "pool", None])
        self.assertEqual(state["machines"]["pool"]["memoryBytes"], 16 << 30)

    def test_hardware_alone_makes_a_pinning_node(self) -> None:
        step = self.placed(self.write("box.txt", LSCPU), pod("a", 2))["a"]
        self.assertEqual((step["node"], step["containers"]["app"]["cpus"]), ("box", "2-3"))

    def test_a_topology_file_is_found_beside_the_manifest(self) -> None:
        self.write("site/cpus.txt", LSCPU)
        topology = {"file": "cpus.txt", "devices": [{"resource": "nvidia.com/gpu", "id": "g", "numaNode": 1}]}
        read = self.show(self.write("site/machine.json", machine("m", topology=topology)))["machines"]["m"]
        self.assertEqual((read["numaCpus"], read["devices"]), ({"0": "0-3", "1": "4-7"}, 1))
        self.assert_refused(machine("m", topology={"file": "absent.xml"}), "absent.xml")

    def test_synthetic_and_preset_topologies(self) -> None:
        state = self.show([machine("s", topology={"synthetic": "package:2 numa:1 core:4 pu:2"}),
                           machine("p", topology={"preset": "g4dn.metal"})])
        self.assertEqual((state["machines"]["s"]["threads"], state["machines"]["p"]["threads"]), (16, 96))

    def test_an_instance_type_picks_its_preset_if_the_cpus_agree(self) -> None:
        labels = {"node.kubernetes.io/instance-type": "g4dn.metal"}
        state = self.show([node("a", 96, labels), node("b", 48, labels)])
        self.assertEqual([entry["machine"] for entry in state["nodes"].values()], ["g4dn.metal", None])
        self.assertTrue(state["machines"]["g4dn.metal"]["assumed"])
        self.assert_noted(state, "was not used: b")

    def test_a_mismatch_with_the_capacity_is_reported(self) -> None:
        self.assert_noted(self.show([node("n1", 12), machine("m", nodes=["n1"])]), "capacity differs")

    def test_zones_give_hardware_or_else_their_policy(self) -> None:
        strict = zones("n1", "SingleNUMANodeContainerLevel")
        self.assertTrue(self.refuses_wide_pod(strict))
        self.assertFalse(self.refuses_wide_pod(zones("n1", "BestEffort")))
        static = {"cpuManagerPolicy": "static", "reservedSystemCPUs": "0"}
        self.assertTrue(self.refuses_wide_pod(strict, machine("m", nodes=["n1"], kubelet=static)))

    def test_checkpoints_give_exactly_their_cpus(self) -> None:
        entries = json.loads(CHECKPOINTS[0].read_text())["entries"]
        pods = [item for item in json.loads((NODE / "cluster.json").read_text())["items"] if item["kind"] == "Pod"]
        self.assertTrue(entries.keys() & {item["metadata"]["uid"] for item in pods})
        for hardware in ([NODE / "machine.yaml"], [NODE / "config.yaml"], []):
            checkpoints = CHECKPOINTS if hardware else CHECKPOINTS[:1]
            running = self.show(NODE / "cluster.json", *hardware, *checkpoints)["running"]
            for metadata in (item["metadata"] for item in pods):
                shown = running["default/" + metadata["name"]]
                held = {name: grant["cpus"] for name, grant in shown["containers"].items() if grant["cpus"]}
                self.assertEqual(held, entries.get(metadata["uid"], {}))
                if hardware:
                    self.assertEqual(shown["provenance"], "read")

    def test_a_checkpoint_without_its_pods_is_refused(self) -> None:
        self.assert_refused(CHECKPOINTS[0], "cpu_manager_state", "matches no node")

    def test_volcano_is_a_scheduler_only_beside_its_agent(self) -> None:
        def message(*objects: Object) -> Any:
            objects = (node("n1"), pod("a", schedulerName="volcano"), *objects)
            return self.answer(["explain", "--pod", "default/a"], list(objects)).get("message")

        self.assertEqual(message(), "no profile named volcano")
        self.assertIsNone(message(machine("m", nodes=["n1"], agent="volcano")))
        self.assertIsNone(message({"apiVersion": "numascape/v1", "kind": "Schedulers", "all": "classic"}))

    def test_flags_from_several_hosts_go_to_their_own_nodes(self) -> None:
        paste = "".join(f"[root@{host} ~]# ps -ef | grep kubelet\n/usr/bin/kubelet {flags}\n" for host, flags in
                        (("n1", "--cpu-manager-policy=static --reserved-cpus=0"), ("n2", "--max-pods=110")))
        running = self.show([node("n1"), node("n2"), machine("m", nodeSelector={}), pod("a", 2, nodeName="n1"),
                             pod("b", 2, nodeName="n2")], paste)["running"]
        self.assertEqual([bool(each["containers"]["app"].get("cpus")) for each in running.values()], [True, False])

    def test_settings_that_leave_the_policies_open_stay_assumed(self) -> None:
        def source(settings: str) -> str:
            (only,) = self.show(DATA / "hardware" / "lscpu.txt", settings)["machines"].values()
            return str(only.get("sources", {}).get("settings", "stated"))

        self.assertEqual(source("/usr/bin/kubelet --config=/etc/kubelet.yaml --max-pods=50"), "someSettings")
        self.assertEqual(source("maxPods: 50"), "someSettings")
        self.assertEqual(source("/usr/bin/kubelet --max-pods=50"), "stated")
        self.assertEqual(source("cpuManagerPolicy: none"), "stated")


if __name__ == "__main__":
    unittest.main()
