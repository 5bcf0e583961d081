"""Preemption from outside: what is evicted, what becomes of it, and that a saved scenario keeps all that decides it."""

import unittest
from typing import Any

from input_case import DATA, ROOT, Input, InputCase, Object, make, node, pod, template, timeline

EXAMPLE = ROOT / "resources" / "examples" / "preemption.yaml"


def running(name: str, cpu: int, on: str, priority: int = 0, started: str = "01", owner: str = "ReplicaSet") -> Object:
    owners = [{"kind": owner, "name": name + "-owner", "controller": True}] if owner else []
    made = pod(name, cpu, {"labels": {"app": name}, "ownerReferences": owners}, nodeName=on, priority=priority)
    return {**made, "status": {"phase": "Running", "startTime": f"2025-03-{started}T00:00:00Z"}}


def priority_class(name: str, value: int, **fields: Any) -> Object:
    return make("scheduling.k8s.io/v1", "PriorityClass", name, value=value, **fields)


class Preemption(InputCase):
    def preemption(self, *inputs: Input, name: str = "new") -> Any:
        return self.answer(["explain", "--pod", name], *inputs)["preemption"]

    def evicting(self, *inputs: Input) -> list[tuple[str, str | None, list[str]]]:
        steps = self.answer(["place", "--preempt"], *inputs)["steps"]
        return [(step["place"], step["node"], step.get("victims", [])) for step in steps if "place" in step]

    def saved(self, *inputs: Input, options: tuple[str, ...] = ()) -> Input:
        self.answer(["place", *options, "--save", str(self.folder / "saved.yaml")], *inputs)
        return self.folder / "saved.yaml"

    def test_place_evicts_only_when_told_to(self) -> None:
        cluster = [node("n1"), running("old", 6, "n1"), pod("new", 4, priority=5)]
        answer = self.answer(["place"], cluster)
        self.assertIsNone(answer["steps"][0]["node"])
        self.assertIn("new would evict", "".join(answer["unchecked"]))
        self.assertEqual(self.evicting(cluster), [("default/new", "n1", ["default/old"]), ("default/old", None, [])])

    def test_replacements_evict_in_their_turn_and_bare_pods_are_gone(self) -> None:
        cluster = [node("n1", labels={"disk": "ssd"}), node("n2"), running("middle", 6, "n1", 3),
                   running("bare", 6, "n2", owner=""), pod("new", 4, priority=5, nodeSelector={"disk": "ssd"})]
        self.assertEqual(self.evicting(cluster), [("default/new", "n1", ["default/middle"]),
                                                  ("default/middle", "n2", ["default/bare"])])
        state = self.show(self.saved(cluster, options=("--preempt",)))
        self.assertEqual((sorted(state["running"]), state["pending"]["pods"]), (["default/middle", "default/new"], 0))

    def test_a_daemon_pod_waits_for_its_own_node(self) -> None:
        cluster = [node("n1", labels={"disk": "ssd"}), node("n2"), running("agent", 6, "n1", owner="DaemonSet"),
                   pod("new", 4, priority=5, nodeSelector={"disk": "ssd"})]
        self.assertEqual(self.evicting(cluster)[1], ("default/agent", None, []))

    def test_a_static_pod_runs_on_so_the_kubelet_refuses(self) -> None:
        static = running("static", 6, "n1", owner="Node")
        static["metadata"]["annotations"] = {"kubernetes.io/config.mirror": "x"}
        self.assertEqual(self.preemption([node("n1"), static, pod("new", 4, priority=5)]),
                         {"node": "n1", "victims": ["default/static"], "admitted": False, "reason": "OutOfcpu"})

    def test_the_scheduler_evicts_and_the_kubelet_still_refuses(self) -> None:
        victims = ["default/batch-0", "default/batch-1"]
        self.assertEqual(self.preemption(EXAMPLE, name="database-0"),
                         {"node": "node-01", "victims": victims, "admitted": False, "reason": "TopologyAffinityError"})
        state = self.show(self.saved(EXAMPLE, options=("--preempt",)))
        self.assertEqual(state["pending"]["pods"], 3)
        self.assertFalse({*victims, "default/database-0"} & set(state["running"]))

    def test_a_step_can_choose_the_node_to_evict_on(self) -> None:
        step = timeline({"place": "database-0", "node": "node-02", "preempt": True})
        last = self.answer(["place"], EXAMPLE, step)["steps"][-1]
        self.assertEqual((last["admitted"], last["victims"]), (True, ["default/reports-0"]))

    def test_a_scaled_workload_evicts_for_the_replicas_that_do_not_fit(self) -> None:
        web = make("apps/v1", "Deployment", "web", spec={"replicas": 0, "template": template(3, priority=5)})
        cluster = [node("n1"), running("old", 4, "n1"), web]
        scale = {"scale": "web", "replicas": 2}
        self.assertEqual([victims for _, _, victims in self.evicting(cluster, timeline(scale))], [["default/old"], []])
        steps = self.answer(["place"], cluster, timeline(scale, {"preemptFor": "web"}))["steps"]
        self.assertEqual(steps[1]["victims"], ["default/old"])

    def test_a_budget_is_used_up_by_earlier_evictions(self) -> None:
        pods = [running("a", 8, "n1", started="03"), running("b", 8, "n2", started="02"), running("c", 8, "n3", 1)]
        selector = {"matchExpressions": [{"key": "app", "operator": "In", "values": ["a", "b"]}]}
        budget = make("policy/v1", "PodDisruptionBudget", "ab", spec={"minAvailable": 1, "selector": selector},
                      status={"expectedPods": 2, "desiredHealthy": 1, "disruptionsAllowed": 1})
        cluster = [node("n1"), node("n2"), node("n3"), *pods, budget, pod("x", 8, priority=5), pod("y", 8, priority=5)]
        self.assertEqual([victims for _, _, victims in self.evicting(cluster)[:2]], [["default/a"], ["default/c"]])

    def test_a_nominated_pod_of_lower_priority_loses_its_room(self) -> None:
        nominee = {**pod("nominee", 2, priority=3), "status": {"nominatedNodeName": "n1"}}
        cluster = [node("n1"), running("old", 8, "n1"), nominee, pod("new", 6, priority=5), pod("small", 2)]
        events = timeline({"place": "new", "preempt": True}, {"place": "small"})
        steps = self.answer(["place"], cluster, events)["steps"]
        self.assertEqual([step["node"] for step in steps], ["n1", "n1"])

    def test_saving_keeps_start_times_policies_and_nominations(self) -> None:
        ending = running("ending", 8, "n3")
        ending["metadata"]["deletionTimestamp"] = "2025-03-09T00:00:00Z"
        ending["status"]["conditions"] = [
            {"type": "DisruptionTarget", "status": "True", "reason": "PreemptionByScheduler"}]
        cluster = [node("n1"), node("n2"), node("n3"), running("elder", 8, "n1"), ending,
                   running("younger", 8, "n2", started="02"), pod("new", 4, priority=5),
                   priority_class("polite", 9, preemptionPolicy="Never"), pod("polite", 4, priorityClassName="polite"),
                   {**pod("waiting", 8, priority=7), "status": {"nominatedNodeName": "n3"}}]
        for source in cluster, self.saved(cluster, timeline()), DATA / "saved" / "format-2-preemption.yaml":
            self.assertEqual(self.preemption(source)["victims"], ["default/younger"])
            self.assertIsNone(self.preemption(source, name="polite"))
            self.assertIsNone(self.preemption(source, name="waiting"))

    def test_a_drain_gives_both_answers(self) -> None:
        cluster = [node("n1"), node("n2"), node("n3", 4), running("db", 6, "n1", 5), running("web", 4, "n2"),
                   running("job", 4, "n2", started="02")]
        answer = self.answer(["drain", "--node", "n1"], cluster)
        self.assertEqual(answer["stranded"], ["default/db"])
        self.assertIn("without evicting", answer["headline"])
        self.assertEqual(answer["withEvictions"], {
            "moved": {"default/db": "n2"}, "stranded": [], "inVain": 0,
            "evicted": {"default/web": {"from": "n2", "for": "default/db", "to": "n3"},
                        "default/job": {"from": "n2", "for": "default/db", "to": None}}})
        self.assertIsNone(self.answer(["drain", "--node", "n2"], cluster)["withEvictions"])

    def test_fit_counts_with_evictions_only_on_request(self) -> None:
        cluster = [node("n1"), running("old", 3, "n1"), running("safe", 1, "n1", 9), pod("new", 2, priority=5)]
        answer = self.answer(["fit", "--pod", "new"], cluster)
        self.assertEqual((answer["admitted"], "withEvictions" in answer), (2, False))
        self.assertIn("without evicting", answer["headline"])
        answer = self.answer(["fit", "--pod", "new", "--preempt"], cluster)
        self.assertEqual((answer["admitted"], answer["withEvictions"]), (2, {"admitted": 3, "evicted": 1}))
        self.assertNotIn("evicting", self.answer(["fit", "--pod", "old"], cluster)["headline"])

    def test_check_finds_an_eviction_in_vain(self) -> None:
        worst = self.answer(["check"], EXAMPLE)["findings"][0]
        self.assertEqual((worst["kind"], worst["node"]), ("evicts-in-vain", "node-01"))

    def test_a_misspelt_policy_is_named(self) -> None:
        self.assert_refused(pod("a", preemptionPolicy="never"), "PreemptLowerPriority")


if __name__ == "__main__":
    unittest.main()
