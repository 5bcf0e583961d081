"""The text of kubectl describe."""

import unittest

from input_case import DATA, InputCase, make, pod

NODE = (DATA / "pastes" / "describe-node.txt").read_text()
POD = (DATA / "pastes" / "describe-pod.txt").read_text()
PENDING = POD.replace("n1/192.0.2.11", "<none>").replace("cache-0", "cache-1").replace("9100/UDP", "0/UDP")


def gpu_pod(count):
    container = {"name": "app", "image": "app", "resources": {"limits": {"nvidia.com/gpu": count}}}
    return pod("gpu", containers=[container], tolerations=[{"operator": "Exists"}])


def without(text, part):
    return "".join(line for line in text.splitlines(keepends=True) if part not in line)


class Descriptions(InputCase):
    def saved(self, *inputs):
        path = self.folder / "saved.yaml"
        path.unlink(missing_ok=True)
        self.answer(["place", "--save", str(path)], *inputs)
        return path.read_text()

    def test_a_pod_is_read_as_its_object(self):
        amounts = {"cpu": 2, "memory": "1Gi", "nvidia.com/gpu": 1}
        selector = [{"key": "app", "operator": "In", "values": ["cache"]}, {"key": "test", "operator": "DoesNotExist"},
                    {"key": "tier", "operator": "In", "values": ["data", "web"]}]
        spec = {
            "nodeName": "n1", "priority": 1000, "priorityClassName": "high", "nodeSelector": {"disk": "ssd"},
            "initContainers": [
                {"name": "prepare", "image": "example/prepare:1", "resources": {"requests": {"cpu": "100m"}}},
                {"name": "proxy", "image": "example/proxy:1", "resources": {"requests": {"cpu": "250m"}},
                 "restartPolicy": "Always"}],
            "containers": [{"name": "app", "image": "example/cache:1", "resources": {"limits": amounts},
                            "ports": [{"hostPort": 9100, "protocol": "UDP"}]}],
            "volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "data-cache-0"}}],
            "tolerations": [{"operator": "Exists", "effect": "NoExecute"},
                            {"key": "node.kubernetes.io/not-ready", "operator": "Exists", "effect": "NoExecute"},
                            {"key": "team", "value": "data", "effect": "NoSchedule"}],
            "topologySpreadConstraints": [{"topologyKey": "topology.kubernetes.io/zone", "maxSkew": 2,
                                           "whenUnsatisfiable": "ScheduleAnyway",
                                           "labelSelector": {"matchExpressions": selector}}]}
        metadata = {"namespace": "shop", "uid": "1", "labels": {"app": "cache", "tier": "data"},
                    "annotations": {"numascape/described": "pod"},
                    "ownerReferences": [{"kind": "StatefulSet", "name": "cache", "controller": True}]}
        whole = make("v1", "Pod", "cache-0", metadata, spec=spec, status={"startTime": "2026-03-03T09:10:00Z"})
        self.assertEqual(self.saved(NODE, POD), self.saved(NODE, whole))

    def test_a_nodes_totals_hold_whatever_else_is_known(self):
        for inputs in ([NODE], [POD, NODE], [NODE + POD], [without(NODE, "train-bb")],
                       [NODE[:NODE.index("Non-terminated")] + NODE[NODE.index("Allocated"):], POD]):
            with self.subTest(len(inputs)):
                state = self.show(*inputs)["nodes"]["n1"]
                self.assertEqual((state["cpuMilli"], state["memoryBytes"]), (3550, 3 << 30))
                for count, best in ((1, ["n1"]), (2, [])):
                    self.assertEqual(self.answer(["explain", "--pod", "gpu"], *inputs, gpu_pod(count))["best"], best)
        self.assertEqual(self.show(POD, NODE)["nodes"]["n1"]["pods"], 3)

    def test_a_manifest_beside_its_description(self):
        text = (DATA / "faults" / "inputs" / "describe-node-2" / "pod.txt").read_text()
        manifest = DATA / "faults" / "inputs" / "describe-node-1" / "pod.yaml"
        self.assertEqual(self.show(text, manifest), self.show(manifest))
        running = text.replace("Node:           <none>", "Node: n1/192.0.2.11").replace("Pending", "Running")
        self.assertIn("default/report", self.show(NODE, running, manifest)["running"])

    def test_taints_labels_and_a_cordon(self):
        self.assertEqual(self.answer(["explain", "--pod", "a"], NODE, pod("a"))["best"], [])
        self.assertEqual(self.answer(["explain", "--pod", "shop/cache-1"], NODE, PENDING)["best"], ["n1"])
        for changed in (NODE.replace("disk=ssd", "disk=hdd"), NODE.replace("false", "true")):
            self.assertEqual(self.answer(["explain", "--pod", "shop/cache-1"], changed, PENDING)["best"], [])

    def test_what_is_unknown_is_said_and_stays_said(self):
        state = self.show(NODE, PENDING)
        for part in ("does not show affinity", "only each pod's total", "largest pod is given them all: shop/cache-0"):
            self.assert_noted(state, part)
        self.assertIn("kubectl describe pod", str(self.answer(["explain", "--pod", "shop/cache-1"], NODE, PENDING)))
        self.assertIn("kubectl describe node", str(self.answer(["drain", "--node", "n1"], self.saved(NODE))))
        self.assertNotIn("describe", str(self.answer(["explain", "--pod", "gpu"], NODE, gpu_pod(1))))

    def test_a_pod_that_its_kubelet_refused(self):
        failed = POD.replace("Status:               Running", "Status: Failed\nReason: TopologyAffinityError")
        result = self.call(["check"], NODE, failed.replace("cache-0", "cache-9"))
        self.assertIn("TopologyAffinityError", result.stdout)

    def test_mistakes_name_the_line_or_the_command(self):
        self.assert_refused(NODE.replace("7500m", "75OOm"), "input0:16:", "Node n1", "75OOm")
        self.assert_refused(NODE[NODE.index("Capacity"):], "lacks its first line", "kubectl describe node")
        self.assert_refused(NODE[:NODE.index("Allocatable")], "Allocatable", "kubectl describe node")
        self.assert_noted(self.show(NODE + "Name:  web\nNamespace:  shop\nReplicas:  3 desired\n"), "not understood")

    def test_a_table_that_is_cut_off_leaves_pods_unread(self):
        table = NODE[:NODE.index("Allocated resources:")]
        cut = "".join(table.splitlines(keepends=True)[:-1])
        self.assertNotIn("not read", self.answer(["check"], table)["headline"])
        self.assertIn("not read", self.answer(["check"], cut)["headline"])

    def test_the_pods_of_a_table_are_not_said_to_have_no_controller(self):
        self.assertEqual(self.answer(["drain", "--node", "n1"], NODE)["unowned"], [])


if __name__ == "__main__":
    unittest.main()
