"""An answer names in its headline whatever could make it wrong, and nothing else."""

import unittest

from command_line import CommandLineCase, machine, node, pod
from input_case import DATA, Object, make

FAULTS = DATA / "faults" / "answers"


def sized_node(name: str, cpus: int = 16, gpus: int = 0, **labels: str) -> Object:
    amounts = {"cpu": cpus, "memory": "32Gi", "pods": 110} | ({"nvidia.com/gpu": gpus} if gpus else {})
    return node(name, **{"kubernetes.io/hostname": name}, **labels) | {
        "status": {"capacity": amounts, "allocatable": amounts}}


def asking(item: Object, key: str = "limits", **amounts: object) -> Object:
    item["spec"]["containers"][0]["resources"] = {key: amounts}
    return item


def failed(name: str, cpus: int, on: str) -> Object:
    item = pod(name, cpus, on=on) | {"status": {"phase": "Failed", "reason": "TopologyAffinityError"}}
    item["metadata"]["ownerReferences"][0] |= {"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "db"}
    return item


class Refusals(CommandLineCase):
    def test_they_come_first_by_workload_and_node(self) -> None:
        file = self.write(node("n1"), node("n2"), machine("n1", "n2"), pod("waits", 10), failed("db-0", 10, "n1"),
                          failed("db-1", 10, "n2"), failed("db-2", 10, "n2"))
        answer = self.answer("check", file)
        self.assertEqual([(each["kind"], each["node"], each.get("workload"), each.get("pods"))
                          for each in answer["findings"]],
                         [("refused", "n2", "default/db", 2), ("refused", "n1", "default/db", 1),
                          ("attracts-and-refuses", "n1", None, None)])
        self.assertIn("refused 3 pods", answer["headline"])
        printed = self.numascape("explain", file, "--pod", "db-1").stdout
        self.assertIn("n2 refuses it with TopologyAffinityError", printed)

    def test_the_record_outweighs_unknown_hardware(self) -> None:
        file = self.write(sized_node("n1"), sized_node("n2"), failed("db-0", 10, "n1"))
        nodes = self.answer("explain", file, "--pod", "db-0")["nodes"]
        self.assertEqual((nodes["n1"]["admitted"], nodes["n1"]["reason"]), (False, "TopologyAffinityError"))
        self.assertTrue(nodes["n2"]["numaUnchecked"])

    def test_a_refusal_that_is_not_modelled_keeps_its_message(self) -> None:
        status = {"phase": "Failed", "reason": "Evicted", "message": "Pod was rejected: The node had DiskPressure."}
        answer = self.answer("check", self.write(sized_node("n1"), pod("a", 1, on="n1") | {"status": status}))
        self.assertIn("DiskPressure", str(answer["findings"]))

    def test_a_refusal_is_told_without_its_node(self) -> None:
        refused = failed("a", 2, "n1")
        refused["spec"]["nodeSelector"] = {"disk": "ssd"}
        text = self.numascape("explain", self.write(refused), DATA / "hardware" / "lscpu.txt", "--pod", "a").stdout
        self.assertRegex(text, "^The kubelet of n1 refused this pod with TopologyAffinityError")
        self.assertNotIn("no such label", text)


class Headlines(CommandLineCase):
    def test_a_saved_scenario_keeps_its_unknowns_for_good(self) -> None:
        file = DATA / "saved" / "format-2-unknowns.yaml"
        self.assertIn("not known: how the kubelets are set up, what some scheduler plugins would do",
                      self.answer("fit", file, "--pod", "db-0")["headline"])
        self.assertIn("budget default/db", str(self.answer("report", file)["risks"]))

    def test_plugins_and_extenders_that_are_not_modelled_are_named_even_after_saving(self) -> None:
        profile = {"plugins": {"multiPoint": {"enabled": [{"name": "Coscheduling"}], "disabled": [{"name": "Off"}]}}}
        configuration = {"kind": "KubeSchedulerConfiguration", "profiles": [profile], "extenders": [{}]}
        file, saved = self.write(sized_node("n1"), pod("a", 1), configuration), self.folder / "saved.yaml"
        self.numascape("place", file, "--save", saved)
        for source in file, saved:
            answer = self.answer("fit", source, "--pod", "a")
            self.assertIn("scheduler plugins", answer["headline"])
            self.assertRegex(str(answer["unchecked"]), "not modelled: Coscheduling, extenders'")

    def test_a_pod_without_a_controller_does_not_come_back(self) -> None:
        saved = self.folder / "saved.yaml"
        answer = self.answer("drain", FAULTS / "drain-bare-pod.yaml", "--node", "n1", "--save", saved)
        for headline in answer["headline"], self.answer("drain", FAULTS / "drain-bare-pod.yaml", "--all")["headline"]:
            self.assertNotIn("Yes", headline)
            self.assertIn("1 pod has no controller", headline)
        self.assertEqual(self.answer("show", saved)["running"], {})

    def test_every_question_tells_of_pods_sent_to_a_refusing_node(self) -> None:
        # The empty node attracts the pod, and has no NUMA node with 8 free CPUs.
        narrow = machine("a", name="narrow")
        narrow["spec"]["kubelet"]["reservedSystemCPUs"] = "0,8"
        file = self.write(node("a"), node("n1"), node("n2"), narrow, machine("n1", "n2"), pod("db", 8, on="n1"),
                          pod("web", 2, on="n2"))
        for question in (["drain", "--node", "n1"], ["drain", "--all"],
                         ["compare", "--variant", "scheduler=bin-packing", "--orders", "1"]):
            self.assertRegex(self.answer(*question, file)["headline"], "send (up to )?1 pod to a node that refuses it")

    def test_unknown_hardware_is_named_only_where_pinning_could_matter(self) -> None:
        file = self.write(sized_node("n1"), pod("db", 4), asking(pod("web", 0), "requests", cpu=4))
        for command in "fit", "explain", "moves":
            self.assertEqual(self.answer(command, file, "--pod", "web")["unchecked"], [])
            self.assertIn("NUMA on 1 node", self.answer(command, file, "--pod", "db")["unchecked"][0])
        self.assertIn("not known: what hardware some nodes have.",
                      self.answer("fit", file, "--pod", "db")["headline"])
        self.assertIn("NUMA on 1 node", self.answer("place", file)["unchecked"][0])

    def test_a_rollout_that_has_no_room_to_start_is_named(self) -> None:
        def deployment(cpus: int, replicas: int, **strategy: object) -> Object:
            template = {"metadata": {"labels": {"app": "web"}}, "spec": pod("web", cpus)["spec"]}
            return make("apps/v1", "Deployment", "web",
                        spec={"replicas": replicas, "template": template, "strategy": strategy})

        for cpus, replicas, strategy, stuck in ((14, 1, {}, True), (4, 1, {}, False), (4, 4, {}, False),
                                                (14, 1, {"type": "Recreate"}, False),
                                                (14, 1, {"rollingUpdate": {"maxUnavailable": 1}}, False),
                                                (4, 4, {"rollingUpdate": {"maxUnavailable": "0%"}}, True)):
            old = [pod(f"web-abc12-{number}", cpus, on="n1") for number in range(replicas)]
            for item in old:
                item["metadata"] |= {"labels": {"app": "web", "pod-template-hash": "abc12"}, "ownerReferences": [
                    {"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "web-abc12", "controller": True}]}
            changed = deployment(cpus - 1, replicas, **strategy)
            answer = self.answer("check", self.write(sized_node("n1"), *old, changed))
            self.assertEqual("rollout has room" in answer["headline"], stuck, (cpus, replicas, strategy))

    def test_every_command_says_what_was_skipped(self) -> None:
        file = self.write(node("n1"), machine("n1"), pod("db", 4), make("v1", "ConfigMap", "notes"))
        for command in ["place"], ["check"], ["explain", "--pod", "db"], ["size"]:
            self.assertIn("1 ConfigMap object skipped", self.numascape(*command, file).stderr)

    def test_gpus_that_no_waiting_pod_can_use_are_stranded(self) -> None:
        gpus = {"nvidia.com/gpu": 8}
        first = asking(pod("a", 0, on="n1"), cpu=1, **{"nvidia.com/gpu": 3})
        first["spec"]["priority"] = 1
        for waiting, stranded in ([], 0), ([asking(pod("b", 0), cpu=1, **gpus)], 5):
            file = self.write(sized_node("n1", gpus=8), first, *waiting)
            today = self.answer("compare", file, "--variant", "scheduler=bin-packing")["variants"][0]
            self.assertEqual(today["stranded"]["gpus"], {"low": stranded, "high": stranded})


class Remedies(CommandLineCase):
    def test_unpinning_memory_is_no_cure_and_says_what_others_lose(self) -> None:
        box = machine("n1")
        box["spec"]["kubelet"] |= {"memoryManagerPolicy": "Static",
                                   "reservedMemory": [{"numaNode": 0, "limits": {"memory": "100Mi"}}]}
        file = self.write(node("n1"), box, pod("web", 2, on="n1"), asking(pod("db", 0), cpu=4, memory="20Gi"))
        remedies = self.answer("explain", file, "--pod", "db", "--node", "n1")["detail"]["remedies"]
        effect = next(each["effect"] for each in remedies if "memoryManagerPolicy" in each["action"])
        self.assertIn("not in one piece: remote memory", effect)
        self.assertIn("web loses its pinned memory", effect)

    def test_a_setting_is_offered_only_for_what_it_does_itself(self) -> None:
        file = self.write(node("n1"), machine("n1"), pod("db", 10))
        actions = [each["action"] for each in
                   self.answer("explain", file, "--pod", "db", "--node", "n1")["detail"]["remedies"]]
        self.assertTrue([action for action in actions if "topologyManagerPolicy" in action])
        self.assertFalse([action for action in actions if "align-by-socket" in action])

    def test_compare_says_why_a_pod_stays_pending(self) -> None:
        printed = self.numascape("compare", FAULTS / "numa-aware-preset-lenient.yaml", "--variant",
                                 "scheduler=numa-aware").stdout
        self.assertRegex(printed, "pending: .*memory")

    def test_check_finds_a_numa_node_short_of_memory(self) -> None:
        pods = [asking(pod(name, 0, on="n1"), cpu=2, memory="10Gi") for name in "ab"]
        findings = self.answer("check", self.write(node("n1"), machine("n1"), *pods))["findings"]
        self.assertEqual([each["kind"] for each in findings], ["short-of-memory"])


if __name__ == "__main__":
    unittest.main()
