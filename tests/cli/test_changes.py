"""Changes in a timeline, and next week's dump."""

import json
import unittest

from command_line import CommandLineCase, pod
from input_case import make


def dump(*names):
    amounts = {"cpu": "8", "memory": "16Gi", "pods": "110"}
    labels = {"labels": {"eks.amazonaws.com/nodegroup": "general"}}
    nodes = [make("v1", "Node", name, labels, status={"allocatable": amounts}) for name in names]
    return nodes + [pod(job, 6, on=name) for job, name in zip("abc", names)]


def timeline(*steps):
    return make("numascape/v1", "Timeline", "changes", steps=list(steps))


class Changes(CommandLineCase):
    def saved_and_next_week(self):
        saved = self.folder / "plan.yaml"
        steps = timeline({"pool": "general", "nodes": 4}, {"drain": ["n1"]})
        self.numascape("place", self.write(*dump("n1", "n2", "n3"), steps), "--save", saved)
        return saved, self.write(*dump("n4", "n2", "n3"))

    def test_place_reports_each_change(self):
        path = self.write(*dump("n1", "n2", "n3", "n4"), timeline({"scale": "default/a", "replicas": 3}))
        expected = {"placed": {"default/a-1": "n4"}, "pending": ["default/a-2"], "deleted": [], "misdirected": 0}
        self.assertEqual(self.answer("place", path)["steps"], [{"scale": "default/a", "replicas": 3} | expected])
        self.assertRegex(self.numascape("place", path).stdout, r"Scale a, 1 → 3 +1 more runs, 1 pending")

    def test_no_change_moves_a_pod_without_a_controller_if_it_need_not(self):
        objects = dump("n1", "n2", "n3", "n4")
        bare = pod("bare", 1, on="n4")
        del bare["metadata"]["ownerReferences"]
        for step, pending in (({"drain": ["n4"]}, True), ({"removeNodes": ["n4"]}, True),
                              ({"pool": "general", "nodes": 3}, False),
                              ({"pool": "general", "type": "m6i.4xlarge"}, False)):
            result = self.answer("place", self.write(*objects, bare, timeline(step)))["steps"][0]
            self.assertNotIn("default/bare", result["placed"])
            self.assertEqual("default/bare" in result["pending"], pending)

    def test_a_pod_without_a_controller_that_loses_its_node_runs_nowhere_else(self):
        roomy = make("v1", "Node", "roomy", status={"allocatable": {"cpu": "64", "memory": "64Gi", "pods": "110"}})
        bare = pod("bare", 6, on="n2")
        del bare["metadata"]["ownerReferences"]
        objects = [*dump("n1", "n2")[:3], bare, roomy]
        for step in ({"pool": "general", "nodes": 0}, {"pool": "general", "type": "m6i.large"}):
            result = self.answer("place", self.write(*objects, timeline(step)))["steps"][0]
            self.assertEqual((result["placed"], result["pending"]), ({"default/a": "roomy"}, ["default/bare"]))

    def test_a_workload_in_place_of_a_pod_gets_a_pod_named(self):
        member = pod("a", 1, on="n1")
        member["metadata"]["name"] = "a-x7"
        told = self.numascape("fit", self.write(dump("n1")[0], member), "--pod", "a", status=1).stderr
        self.assertIn("default/a is a workload; name one of its pods, such as default/a-x7", told)

    def test_a_wrong_name_comes_with_its_file(self):
        path = self.write(*dump("n1"), timeline({"scale": "default/z", "replicas": 3}))
        self.assertRegex(self.numascape("place", path, status=1).stderr, r'input\.json.*no workload "default/z"')

    def test_refresh_may_replace_its_scenario_but_not_the_dump(self):
        saved, week = self.saved_and_next_week()
        self.numascape("refresh", saved, week, "--save", week, status=2)
        self.assertIn("items", json.loads(week.read_text(encoding="utf-8")))
        answer = self.answer("refresh", saved, week, "--save", saved)
        self.assertEqual(answer["nodes"], {"came": ["n4"], "went": ["n1"]})
        self.assertEqual([change["applies"] for change in answer["changes"]], [True, False])
        self.assertEqual(sorted(self.answer("show", saved)["nodes"]), ["general-new-1", "n2", "n3", "n4"])

    def test_a_dump_beside_its_scenario_is_the_new_baseline(self):
        shown = self.answer("show", *self.saved_and_next_week())
        self.assertEqual(sorted(shown["nodes"]), ["general-new-1", "n2", "n3", "n4"])

    def test_refresh_needs_nodes_and_pods(self):
        saved, _ = self.saved_and_next_week()
        self.numascape("refresh", saved, status=2)
        self.assertIn("both the nodes", self.numascape("refresh", saved, self.write(dump("n1")[0]), status=1).stderr)


if __name__ == "__main__":
    unittest.main()
