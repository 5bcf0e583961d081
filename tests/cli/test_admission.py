"""What the API server refuses: amounts outside a LimitRange, and pods beyond a quota."""

import unittest
from typing import Any

from input_case import DATA, ROOT, Input, InputCase, Object, make, node, pod, template, timeline

NODES = [node("n1", 64), node("n2", 64)]


def quota(hard: Object, used: Object | None = None, **spec: Any) -> Object:
    return make("v1", "ResourceQuota", "q", spec={"hard": hard, **spec}, status={"used": used or {}})


def limits(**entry: Any) -> Object:
    return make("v1", "LimitRange", "l", spec={"limits": [{"type": "Container", **entry}]})


def asking(**resources: Object) -> Object:
    return make("v1", "Pod", "p", spec={"containers": [{"name": "app", "resources": resources}]})


def stored(name: str, cpu: int, **spec: Any) -> Object:
    return pod(name, cpu, {"uid": name}, priority=0, **spec)


class Admission(InputCase):
    def message(self, *inputs: Input) -> str:
        return str(self.answer(["explain", "--pod", "p"], *inputs).get("message") or "")

    def fits(self, *inputs: Input) -> int:
        return int(self.answer(["fit", "--pod", "p"], NODES, *inputs)["admitted"])

    def test_each_bound_refuses_only_beyond_it(self) -> None:
        ranged = asking(requests={"cpu": 2}, limits={"cpu": 4})
        for objects, words in (
                ([limits(min={"cpu": 2}, max={"cpu": 4}, maxLimitRequestRatio={"cpu": 2}), ranged], ""),
                ([limits(min={"cpu": 3}), ranged], "minimum cpu usage per Container is 3, but request is 2"),
                ([limits(type="Pod", max={"cpu": 3}), ranged], "maximum cpu usage per Pod is 3, but limit is 4"),
                ([limits(maxLimitRequestRatio={"cpu": 1.5}), ranged], "max limit to request ratio"),
                ([limits(default={"cpu": 1}), asking(requests={"cpu": 2})], "less than or equal to cpu limit of 1"),
                ([quota({"limits.cpu": 9}), asking(requests={"cpu": 2})], "must specify limits.cpu for: app")):
            message = self.message([*NODES, *objects])
            self.assertIn(words, message)
            self.assertEqual(bool(words), bool(message), message)

    def test_a_quota_counts_what_runs_what_is_stored_and_what_was_not_read(self) -> None:
        others = [stored("running", 2, nodeName="n1"), stored("waiting", 2), pod("p", 2),
                  pod("elsewhere", 2, {"namespace": "other"}, nodeName="n1")]
        self.assertEqual(self.fits([quota({"cpu": 10}), *others]), 3)
        self.assertEqual(self.fits([quota({"cpu": 10}, {"cpu": 4}), *others]), 3)
        self.assertEqual(self.fits([quota({"cpu": 10}, {"cpu": 8}), *others]), 1)
        self.assertEqual(self.fits([quota({"pods": 3}), *others]), 1)

    def test_a_stored_pod_is_never_refused_nor_counted_twice(self) -> None:
        steps = self.placed([*NODES, quota({"cpu": 4}), stored("old", 2), pod("new", 2), pod("last", 2)])
        self.assertEqual([bool(step["node"]) for step in steps.values()], [True, True, False])
        self.assertEqual(self.message([*NODES, quota({"cpu": 1}), stored("p", 2)]), "")

    def test_a_scope_leaves_other_pods_alone(self) -> None:
        high = {"matchExpressions": [{"scopeName": "PriorityClass", "operator": "In", "values": ["high"]}]}
        for scope, within in (({"scopeSelector": high}, {"priorityClassName": "high"}),
                              ({"scopes": ["Terminating"]}, {"activeDeadlineSeconds": 9})):
            self.assertEqual(self.fits([quota({"pods": 1}, None, **scope), pod("p", 32, None, **within)]), 1)
            self.assertEqual(self.fits([quota({"pods": 1}, None, **scope), pod("p", 32)]), 4)

    def test_a_scale_up_stops_at_the_quota_and_a_saved_scenario_still_does(self) -> None:
        web = make("apps/v1", "StatefulSet", "web", spec={"replicas": 0, "template": template(2, {"app": "web"})})
        saved = self.folder / "saved.yaml"
        self.answer(["place", "--save", str(saved)],
                    [*NODES, quota({"requests.cpu": 8}, {"requests.cpu": 2}), limits(max={"cpu": 2}), web,
                     timeline({"scale": "default/web", "replicas": 5})])
        for scenario in (saved, DATA / "saved" / "format-2-quota.yaml"):
            self.assertEqual(self.show(scenario)["pending"]["pods"], 2)
            self.assertIn("exceeded quota: q, requested: requests.cpu=2, used: requests.cpu=8",
                          self.message(scenario, pod("p", 2)))
            self.assertIn("maximum cpu usage", self.message(scenario, pod("p", 3)))

    def test_only_a_managed_cluster_tolerates_the_gpu_taint(self) -> None:
        for label, runs in (("eks.amazonaws.com/nodegroup", True), ("pool", False)):
            tainted = node("n1", labels={label: "gpu"}, taints=[{"key": "nvidia.com/gpu", "effect": "NoSchedule"}])
            tainted["status"]["allocatable"]["nvidia.com/gpu"] = 1
            self.assertEqual(self.message([tainted, asking(limits={"nvidia.com/gpu": 1})]) == "", runs)
            self.assertIn("untolerated taint", self.message([tainted, pod("p")]))

    def test_fit_names_the_quota_in_the_example(self) -> None:
        answer = self.answer(["fit", "--pod", "worker-3"], ROOT / "resources" / "examples" / "quota.yaml")
        self.assertIn("quota reached", answer["headline"])
        self.assertEqual(answer["nodes"]["node-04"]["limitedBy"], "apiServer")


if __name__ == "__main__":
    unittest.main()
