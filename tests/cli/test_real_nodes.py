"""A real cluster's nodes, and what its schedulers, kubelets and exporters have recorded."""

import random
import unittest
from typing import Any

from input_case import Input, machine, make, node, pod, template, timeline
from real_case import LSCPU, RealCase, nodes, replica, stored, web
from test_evidence import GPU, STRICT, report, running, settings, sized

UNREACHABLE = [{"key": "node.kubernetes.io/unreachable", "effect": effect} for effect in ("NoSchedule", "NoExecute")]


class Nodes(RealCase):
    def test_a_node_that_is_down_or_leaving_gives_no_room_and_goes_first(self) -> None:
        for taints in UNREACHABLE, [{"key": "karpenter.sh/disrupted", "effect": "NoSchedule"}]:
            fleet = nodes(4)
            fleet[0]["spec"]["taints"] = taints
            dump = stored(*fleet, *(replica(number, 6, f"n{number}") for number in range(3)))
            self.assertRegex(self.both(["drain", "--all"], dump)["headline"], "^No: 3 of 4")
            self.assertEqual(self.answer(["drain", "--node", "n0"], dump)["moved"], {"default/web-abc12-0": "n3"})
            self.assertEqual([each["kind"] for each in self.answer(["check"], dump)["findings"]], ["departing"])
            for change in {"drain": "n1"}, {"scale": "default/web", "replicas": 4}:
                self.assertEqual(self.answer(["summary"], dump, timeline(change))["total"]["pending"], 1)
            saved = self.folder / "fewer.yaml"
            self.answer(["savings", "--spare", "0", "--highest-use", "100", "--save", str(saved)], dump)
            self.assertEqual(list(self.show(saved)["nodes"]), ["n1", "n2", "n3"])

    def test_a_node_is_bought_for_the_pods_of_a_dead_one(self) -> None:
        fleet = nodes(3)
        fleet[0]["spec"]["taints"] = UNREACHABLE
        dump = stored(*fleet, *(replica(number, 6, f"n{number}") for number in range(3)))
        saved = self.folder / "bought.yaml"
        self.answer(["size", "--spare", "1", "--save", str(saved)], dump)
        self.assertRegex(self.answer(["drain", "--all"], saved)["headline"], "^Yes")

    def test_pods_that_run_on_windows_keep_to_it(self) -> None:
        fleet = [*nodes(3, **{"kubernetes.io/os": "windows"}), node("linux", 8, {"kubernetes.io/os": "linux"})]
        dump = stored(*fleet, *(replica(number, 1, f"n{number}") for number in range(3)))
        self.assertNotIn("Windows", self.both(["check"], dump)["headline"])
        self.assertEqual(self.answer(["drain", "--node", "n0"], dump)["moved"], {"default/web-abc12-0": "n1"})

    def test_a_pod_that_tolerates_a_dead_node_is_not_taken_to_run_there(self) -> None:
        dead = node("dead", taints=UNREACHABLE)
        dump = stored(*nodes(1), dead, replica(0, 1, "n0", tolerations=[{"operator": "Exists"}]))
        self.assertIn("nodes that are down", self.answer(["drain", "--node", "n0"], dump)["headline"])

    def test_a_pod_that_selects_no_system_is_not_taken_to_run_on_windows(self) -> None:
        fleet = [node("a", 8, {"kubernetes.io/os": "linux"}), node("w", 8, {"kubernetes.io/os": "windows"})]
        meant = pod("meant", 2, nodeName="w", priority=0, nodeSelector={"kubernetes.io/os": "windows"})
        dump = stored(*fleet, replica(0, 1, "a"), meant)
        self.assertIn("on Windows", self.answer(["drain", "--node", "a"], dump)["headline"])
        self.assertNotIn("on Windows", self.answer(["fit", "--pod", "meant"], dump)["headline"])
        self.assertIn("No node can go", self.answer(["savings", "--spare", "0"], dump)["headline"])

    def test_a_pool_grows_by_its_commonest_node(self) -> None:
        fleet = [sized(f"n{number}", 8, "own", **{"hugepages-1Gi": "8Gi" if number else "0"}) for number in range(3)]
        huge = pod("huge")
        huge["spec"]["containers"][0]["resources"]["limits"]["hugepages-1Gi"] = "8Gi"
        grown = timeline({"pool": "own", "nodes": 5})
        self.assertEqual(self.answer(["fit", "--pod", "huge"], [*fleet, huge], grown)["admitted"], 4)

    def test_another_type_has_the_slices_of_its_own_gpus(self) -> None:
        sliced = {"nvidia.com/gpu.replicas": "4"}
        for name, labels in (GPU + ".shared", {}), ("nvidia.com/mig-1g.5gb", {}), (GPU, sliced):
            host = sized("n0", 4, "g4dn.xlarge", **{name: 4})
            host["metadata"]["labels"] |= {"nvidia.com/gpu.count": "1", "agentpool": "gpus", **labels}
            small = pod("small", "100m")
            small["spec"]["containers"][0]["resources"]["limits"][name] = 1
            for kind, admitted in ("m5.xlarge", 0), ("g4dn.2xlarge", 4), ("g4dn.12xlarge", 16):
                retyped = timeline({"pool": "gpus", "type": kind})
                self.assertEqual(self.answer(["fit", "--pod", "small"], [host, small], retyped)["admitted"], admitted)
            back = timeline({"pool": "gpus", "type": "g4dn.12xlarge"}, {"pool": "gpus", "type": "g4dn.xlarge"})
            self.assertEqual(self.answer(["fit", "--pod", "small"], [host, small], back)["admitted"], 4)

    def test_a_node_with_one_slot_keeps_it_for_its_pod(self) -> None:
        logs = make("apps/v1", "DaemonSet", "logs", spec={"template": template("10m")})
        dump = stored(sized("n0", 2, pods=1), replica(0, 1, "n0"), logs)
        self.assertIn("You need 2 nodes", self.answer(["size", "--spare", "1"], dump)["headline"])

    def test_gated_pods_are_named(self) -> None:
        cluster = [*nodes(1), pod("a", 6, schedulingGates=[{"name": "kueue"}])]
        self.assertIn("gated pods", self.answer(["check"], cluster)["headline"])


class UnderWay(RealCase):
    def test_one_answer_survives_another(self) -> None:
        """On clusters with dead nodes and a changed Deployment."""
        verdicts = set()
        for seed in range(25):
            dice = random.Random(seed)
            fleet = nodes(dice.randint(3, 6))
            for dead in dice.sample(fleet[1:], dice.randint(0, 2)):
                dead["spec"]["taints"] = UNREACHABLE
            cpus = dice.randint(2, 4)
            homes = [each["metadata"]["name"] for each in fleet for _ in range(dice.randint(1, 8 // cpus))]
            inputs = [stored(*fleet, *(replica(number, cpus, home) for number, home in enumerate(homes)))]
            inputs += [[web(dice.randint(1, 5), len(homes))]] * dice.randint(0, 1)
            with self.subTest(seed=seed):
                asked = self.both(["drain", "--node", "n0"], *inputs)
                left = self.answer(["summary"], *inputs, timeline({"drain": "n0"}))["total"]["pending"]
                fine = asked["headline"].startswith("Yes") and "find" not in asked["headline"]
                self.assertEqual(fine, left == 0, asked["headline"])
                verdicts.add(fine)
                saved = self.folder / "bought.yaml"
                self.answer(["size", "--spare", "1", "--save", str(saved)], *inputs)
                self.assertRegex(self.answer(["drain", "--all"], saved)["headline"], "^Yes[^.]*. (This could|$)")
                waiting = self.answer(["summary"], *inputs, timeline({"scale": "default/web", "replicas": len(homes)}))
                self.answer(["savings", "--spare", "0", "--highest-use", "100", "--save", str(saved)], *inputs)
                after = self.answer(["summary"], saved, timeline({"scale": "default/web", "replicas": len(homes)}))
                self.assertLessEqual(after["total"]["pending"], waiting["total"]["pending"])
        self.assertEqual(verdicts, {True, False})


class Witnesses(RealCase):
    def test_the_real_schedulers_verdict_is_quoted_where_the_model_disagrees(self) -> None:
        status = {"conditions": [{"type": "PodScheduled", "status": "False", "reason": "Unschedulable",
                                  "message": "0/1 nodes: 1 node(s) exceed max volume count."}]}
        dump = stored(*nodes(1), replica(0, 1, "n0"), pod("waits", 4, priority=0) | {"status": status})
        self.assertIn("exceed max volume count", str(self.both(["check"], dump)["findings"]))
        self.assertIn("why the real scheduler", self.answer(["moves", "--pod", "waits"], dump)["headline"])
        self.assertIn("real scheduler", str(self.answer(["check"], dump, node("what-if", 1))))
        self.assertNotIn("real scheduler", str(self.answer(["check"], dump + stored(replica(1, 6, "n0")), node("new"))))
        self.assertNotIn("real scheduler", str(self.answer(["check"], self.saved(dump), stored(replica(1, 6, "n0")))))

    def test_a_scheduler_that_only_stands_in_is_named(self) -> None:
        dump = stored(*nodes(2), replica(0, 1, "n0", schedulerName="packer"))
        self.assertIn("other schedulers", self.both(["drain", "--node", "n0"], dump)["headline"])
        profile = {"kind": "KubeSchedulerConfiguration", "profiles": [{"schedulerName": "packer"}]}
        answer = self.answer(["drain", "--node", "n0"], self.saved(dump), profile)
        self.assertNotIn("other schedulers", answer["headline"])

    def test_no_question_sends_a_pod_back_to_a_node_that_refused_its_like(self) -> None:
        status = {"status": {"phase": "Failed", "reason": "TopologyAffinityError"}}
        dump = stored(*nodes(3), *(replica(number, 4, f"n{number}") | status for number in range(2)))
        asked = ["--pod", "web-abc12-0"]
        self.assertEqual(self.answer(["moves", *asked], dump)["node"], "n2")
        self.assertEqual(self.answer(["fit", *asked], dump)["admitted"], 2)
        quota = make("v1", "ResourceQuota", "q", spec={"hard": {"pods": 2}})
        self.assertEqual(self.answer(["fit", *asked], dump, quota)["admitted"], 2)
        self.assertFalse(self.answer(["explain", *asked], dump)["nodes"]["n1"]["admitted"])
        self.assertIn("already refused 2 pods", self.printed(["report"], dump))

    def test_a_node_that_refuses_still_counts_for_spreading(self) -> None:
        spread = [{"maxSkew": 1, "topologyKey": "host", "whenUnsatisfiable": "DoNotSchedule",
                   "labelSelector": {"matchLabels": {"app": "web"}}}]
        failed = replica(0, 1, "n0", topologySpreadConstraints=spread)
        failed["status"] = {"phase": "Failed", "reason": "TopologyAffinityError"}
        dump = stored(*(node(f"n{number}", 8, {"host": f"h{number}"}) for number in range(3)), failed)
        self.assertEqual(self.answer(["fit", "--pod", "web-abc12-0"], dump)["admitted"], 2)

    def test_settings_for_many_nodes_that_name_no_policy_prove_none(self) -> None:
        text = "apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\nmaxPods: 50\n"
        kept = make("v1", "ConfigMap", "kubelet-config", data={"kubelet": text})
        cluster = [sized("n1", 8), pod("db", 2)]
        for configuration, named in (stored(kept), True), (text, False):
            answer = self.both(["fit", "--pod", "db"], cluster, LSCPU, configuration)
            self.assertEqual("how the kubelets are set up" in answer["headline"], named)


class Holdings(RealCase):
    """Each NUMA node has two CPUs free, where a replay would leave one of them three."""

    DUMP = stored(sized("n1", 8), running("a", "n1", 1), running("b", "n1", 2, 1)) + [pod("new", 3)]
    KUBELET = settings(cpuManagerPolicy="static", topologyManagerPolicy="single-numa-node", reservedSystemCPUs="0")
    BOX = machine("m", nodes=["n1"])
    CHECKPOINT = {"policyName": "static", "defaultCpuSet": "0,2-3,6-7", "checksum": 1,
                  "entries": {"a": {"app": "1"}, "b": {"app": "4-5"}}}

    def admits(self, *inputs: Input) -> Any:
        return self.answer(["explain", "--pod", "new"], *inputs)["nodes"]["n1"]["admitted"]

    def test_a_replay_is_named_where_it_decides(self) -> None:
        for cpus, named in (3, True), (1, False):
            answer = self.both(["moves", "--pod", "late"], self.DUMP, self.BOX, self.KUBELET, pod("late", cpus))
            self.assertEqual("running pods really hold" in answer["headline"], named)

    def test_later_settings_keep_what_a_checkpoint_showed(self) -> None:
        self.assertTrue(self.admits(self.DUMP, self.BOX, self.KUBELET))
        saved = self.saved(self.DUMP, self.BOX, self.CHECKPOINT)
        memory = {"memoryManagerPolicy": "Static", "reservedMemory": [{"numaNode": 0, "limits": {"memory": "100Mi"}}]}
        for later in self.KUBELET, self.KUBELET | memory:
            self.assertFalse(self.admits(saved, later))
            self.assertEqual(self.show(saved, later)["running"]["default/b"]["containers"]["app"]["cpus"], "4-5")

    def test_a_checkpoint_outweighs_the_reservation_and_counts_beside_a_replay(self) -> None:
        memory = {"memoryManagerPolicy": "Static", "reservedMemory": [{"numaNode": 0, "limits": {"memory": "100Mi"}}]}
        checkpoint = self.CHECKPOINT | {"defaultCpuSet": "1-3,6-7", "entries": {"a": {"app": "0"}, "b": {"app": "4-5"}}}
        saved = self.saved(self.DUMP, self.BOX, checkpoint, settings(**STRICT, **memory))
        for later in [], [settings("n1", **STRICT, **memory, topologyManagerScope="pod")]:
            self.assertEqual(self.show(self.saved(saved, *later))["running"]["default/b"]["containers"]["app"]["cpus"],
                             "4-5")

    def test_a_refresh_keeps_the_hardware_that_was_added_and_what_is_reported(self) -> None:
        dump = [*self.DUMP, report("n1", {"cpu": (4, 3, 2)}, {"cpu": (4, 4, 2)})]
        saved = self.saved(self.saved(dump, timeline({"cordon": "n1"}, {"uncordon": "n1"})), LSCPU)
        refreshed = self.folder / "refreshed.yaml"
        self.answer(["refresh", "--save", str(refreshed)], saved, dump)
        self.assertEqual(self.show(refreshed)["nodes"]["n1"]["machine"], "lscpu")
        self.assertFalse(self.admits(refreshed))

    def test_later_files_keep_what_an_exporter_reported(self) -> None:
        zones = report("n1", {"cpu": (4, 3, 2), GPU: (1, 1, 1)}, {"cpu": (4, 4, 2), GPU: (1, 1, 1)})
        dump = [sized("n1", 8, **{GPU: 2}), *self.DUMP[1:3], zones]
        both_gpus = pod("new")
        both_gpus["spec"]["containers"][0]["resources"]["limits"][GPU] = 2
        for later in settings(**STRICT), LSCPU:
            for new in pod("new", 3), both_gpus:
                self.assertFalse(self.admits(self.saved(dump), later, new))

    def test_a_setting_gets_no_credit_for_packing_the_node_anew(self) -> None:
        job = {"ownerReferences": [{"kind": "Job", "name": "j", "controller": True}]}
        owned = [item | {"metadata": item["metadata"] | job} for item in self.DUMP]
        answer = self.answer(["explain", "--pod", "new", "--node", "n1"], owned, self.BOX, self.KUBELET,
                             self.CHECKPOINT)
        actions = [each["action"] for each in answer["detail"]["remedies"]]
        self.assertIn("Stop the pinned pods on n1, and start them there again", actions)
        self.assertEqual([each for each in actions if each.startswith(("Set", "Turn"))],
                         ["Set topologyManagerPolicy to best-effort on n1"])

    def test_a_saved_pod_cannot_hold_reserved_cpus(self) -> None:
        text = self.saved(self.DUMP, self.BOX, self.KUBELET).read_text(encoding="utf-8")
        self.assert_refused(text.replace('reservedSystemCPUs: "0"', 'reservedSystemCPUs: "0-1"'), "which are reserved")

    def test_pods_on_a_numa_node_that_lacks_their_memory_are_not_aligned(self) -> None:
        pods = [pod(name) for name in "ab"]
        for each in pods:
            each["spec"]["containers"][0]["resources"]["limits"]["memory"] = "6Gi"
        answer = self.answer(["compare", "--variant", "scheduler=bin-packing"], [node("n1"), self.BOX, *pods],
                             self.KUBELET)
        self.assertEqual([answer["variants"][0][key]["high"] for key in ("aligned", "split")], [0, 2])

    def test_a_plan_tells_of_pods_that_a_failure_sends_to_a_refusing_node(self) -> None:
        narrow = machine("narrow", nodes=["n0"], kubelet=STRICT | {"reservedSystemCPUs": "0,4"})
        cluster = [*nodes(3), narrow, machine("m", nodes=["n1", "n2"], kubelet=STRICT), replica(0, 4, "n1"),
                   pod("other", 2, nodeName="n2")]
        self.assertIn("to a node that refuses it", self.answer(["diff"], cluster)["headline"])
        printed = self.printed(["report"], cluster)
        self.assertIn("to a node that refuses it", printed)
        self.assertNotIn("Any one node can fail", printed)


if __name__ == "__main__":
    unittest.main()
