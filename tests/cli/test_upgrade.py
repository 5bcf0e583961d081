"""What changes if we upgrade: as a question, as a change, and as a variant."""

import unittest
from typing import Any

from input_case import ROOT, Input, InputCase, Object, machine, make, node, pod, timeline

EXAMPLE = ROOT / "resources" / "examples" / "versions.yaml"


def results(answer: Any) -> dict[str, tuple[str, list[str]]]:
    return {key.removeprefix("default/"): (each["result"], each["rules"]) for key, each in answer["pods"].items()}


def sized(name: str, cpu: int, memory: str, **spec: Any) -> Object:
    container = {"name": "app", "image": "app", "resources": {"requests": {"cpu": cpu, "memory": memory}}}
    return make("v1", "Pod", name, spec={"containers": [container], **spec})


class Upgrade(InputCase):
    def upgrade(self, start: str, to: str, *inputs: Input) -> Any:
        return self.answer(["upgrade", "--kubernetes", start, "--to", to], *inputs)

    def test_the_example_loses_one_pod_and_unpins_another(self) -> None:
        answer = self.answer(["upgrade", "--pool", "old"], EXAMPLE)
        self.assertEqual(answer["version"], "1.34")
        self.assertEqual(results(answer)["analytics-0"], ("refused", ["memory-groups"]))
        self.assertEqual(results(answer)["gateway-0"], ("repinned", ["pod-resources-pinning"]))
        self.assertNotIn("cache-0", results(answer))
        self.assertTrue(all(rule["recorded"] for rule in answer["rules"].values()))
        self.assertIn("already", self.answer(["upgrade", "--pool", "new"], EXAMPLE)["headline"])

    def test_applying_it_does_what_the_answer_said_and_no_more(self) -> None:
        before, after = self.folder / "before.yaml", self.folder / "after.yaml"
        self.answer(["place", "--save", str(before)], EXAMPLE)
        answer = self.answer(["upgrade", "--pool", "old", "--save", str(after)], before)
        ran, runs = self.show(before)["running"], self.show(after)["running"]
        self.assertEqual({key for key in ran if ran[key] != runs.get(key)}, set(answer["pods"]) & set(ran))
        self.assertEqual({each["kubeletVersion"] for each in self.show(after)["nodes"].values()}, {"1.34"})

    def test_holdings_stay_where_no_rule_changes_them(self) -> None:
        box = machine("m", nodes=["a"], kubelet={"cpuManagerPolicy": "static", "reservedSystemCPUs": "0-1"})
        steps: list[Object] = [{"place": "first"}, {"place": "second"}, {"remove": "first"}, {"upgrade": "1.34"}]
        saved = self.folder / "saved.yaml"
        self.answer(["place", "--kubernetes", "1.30", "--save", str(saved)],
                    [node("a"), box, pod("first", 2), pod("second", 2), timeline(*steps)])
        self.assertEqual(self.show(saved)["running"]["default/second"]["containers"]["app"]["cpus"], "4-5")

    def test_a_new_score_sends_a_pod_elsewhere(self) -> None:
        # The pod would leave a better balanced than b, but it unbalances a, and evens b out.
        objects = [node("a"), node("b"), sized("even", 2, "4Gi", nodeName="a"), sized("odd", 0, "8Gi", nodeName="b"),
                   sized("p", 1, "0")]
        answer = self.upgrade("1.35", "1.36", objects)
        self.assertEqual(results(answer)["p"], ("sentElsewhere", ["balance-change"]))
        self.assertFalse(answer["rules"]["balance-change"]["recorded"])
        moved = answer["pods"]["default/p"]
        for version, best in (("1.35", moved["from"]), ("1.36", moved["to"])):
            self.assertEqual(self.answer(["explain", "--pod", "p", "--kubernetes", version], objects)["best"], [best])

    def test_pod_level_resources_come_to_count(self) -> None:
        objects = [node("a"), pod("p", resources={"requests": {"cpu": 9}})]
        self.assertEqual(results(self.upgrade("1.33", "1.34", objects)), {"p": ("unschedulable", ["pod-resources"])})
        self.assertEqual(results(self.upgrade("1.34", "1.33", objects)), {"p": ("runs", ["pod-resources"])})
        step = self.answer(["place"], [*objects, timeline({"upgrade": "1.33"})])["steps"][0]
        self.assertEqual(step["placed"], {"default/p": "a"})

    def test_a_kubelet_that_would_not_start(self) -> None:
        kubelet = {"cpuManagerPolicy": "static", "reservedSystemCPUs": "0",
                   "cpuManagerPolicyOptions": {"strict-cpu-reservation": "true"}}
        objects = [node("a"), machine("m", nodes=["a"], kubelet=kubelet)]
        self.assertIn("no option strict-cpu-reservation", self.upgrade("1.34", "1.31", objects)["notStarting"]["a"])
        self.assertIn("on a, the kubelet would not start",
                      self.call(["place"], [*objects, timeline({"upgrade": "1.31"})]).stderr)

    def test_a_pool_takes_the_control_plane_along(self) -> None:
        answer = self.answer(["upgrade", "--pool", "new", "--to", "1.35"], EXAMPLE)
        self.assertEqual(answer["controlPlane"], {"from": "1.34", "to": "1.35"})

    def test_compare_names_the_rules(self) -> None:
        answer = self.answer(["compare", "--variant", "kubernetes=1.34", "--orders", "1"], EXAMPLE)
        self.assertEqual(results(answer["upgrades"]["1.34"])["analytics-0"], ("refused", ["memory-groups"]))
        saved = self.folder / "saved.yaml"
        self.answer(["compare", "--variant", "kubernetes=1.32", "--pool", "old", "--save", str(saved)], EXAMPLE)
        self.assertEqual([each["kubeletVersion"] for each in self.show(saved)["nodes"].values()],
                         ["1.34", "1.34", "1.32", "1.32"])
        objects = [node("a"), pod("p", resources={"requests": {"cpu": 9}})]
        variants = self.answer(["compare", "--variant", "kubernetes=1.33"], objects)["variants"]
        self.assertEqual(variants[1]["changed"]["default/p"]["to"]["node"], "a")


if __name__ == "__main__":
    unittest.main()
