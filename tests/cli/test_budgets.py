"""Disruption budgets in drains, N+1, moves and changes."""

import unittest

from command_line import CommandLineCase
from input_case import DATA, ROOT, Object, make, node, pod, template, timeline

EXAMPLE = ROOT / "resources" / "examples" / "budgets.yaml"


def replica(app: str, number: int, on: str, cpu: int = 1, ready: bool = True) -> Object:
    owner = {"kind": "StatefulSet", "name": app, "controller": True}
    status = {"phase": "Running", "conditions": [{"type": "Ready", "status": str(ready)}]}
    metadata = {"labels": {"app": app}, "ownerReferences": [owner]}
    return pod(f"{app}-{number}", cpu, metadata, nodeName=on) | {"status": status}


def stateful_set(app: str, replicas: int, cpu: int = 1) -> Object:
    spec = {"replicas": replicas, "selector": {"matchLabels": {"app": app}}, "template": template(cpu, {"app": app})}
    return make("apps/v1", "StatefulSet", app, spec=spec)


def budget(app: str, status: Object | None = None, **spec: object) -> Object:
    stated = make("policy/v1", "PodDisruptionBudget", app, spec={"selector": {"matchLabels": {"app": app}}, **spec})
    return stated | ({"status": status} if status else {})


NODES = [node("n1"), node("n2"), node("n3")]
TWO = [*NODES, stateful_set("db", 2), replica("db", 0, "n1"), replica("db", 1, "n2")]


class Budgets(CommandLineCase):
    def blocked(self, *objects: Object) -> object:
        return self.answer("drain", self.write(*objects), "--node", "n1")["blocked"]

    def test_a_blocked_drain_is_no_yes_and_names_its_budget(self) -> None:
        file = self.write(*TWO, budget("db", maxUnavailable=0))
        answer = self.answer("drain", file, "--node", "n1", "--save", self.folder / "drained.yaml")
        self.assertEqual((answer["blocked"], answer["budgets"]), (["default/db-0"], ["default/db"]))
        self.assertEqual(list(answer["moved"]), ["default/db-0"])
        self.assertRegex(answer["headline"], "^No.*budget default/db")
        self.assertEqual(self.answer("show", self.folder / "drained.yaml")["running"]["default/db-0"]["node"], "n1")
        self.assertEqual(self.answer("drain", file, "--node", "n3")["blocked"], [])

    def test_the_example_has_one_node_that_can_be_drained(self) -> None:
        answer = self.answer("drain", EXAMPLE, "--all")
        self.assertEqual({loss["name"]: loss["budgets"] for loss in answer["losses"]},
                         {"node-01": ["default/kafka"], "node-02": ["default/kafka", "default/ledger"],
                          "node-03": ["default/ledger"], "node-04": []})
        self.assertNotIn("Yes", answer["headline"])
        self.assertIn("3 of 4 cannot be drained", answer["headline"])

    def test_a_budget_follows_a_scale(self) -> None:
        status = {"expectedPods": 2, "desiredHealthy": 2, "currentHealthy": 2, "disruptionsAllowed": 0}
        most = budget("db", status, minAvailable="60%")
        self.assertEqual(self.blocked(*TWO, most), ["default/db-0"])
        self.assertEqual(self.blocked(*TWO, most, timeline({"scale": "db", "replicas": 3})), [])
        one = budget("db", status | {"desiredHealthy": 1}, maxUnavailable=1)
        self.assertEqual(self.blocked(*TWO, one, timeline({"scale": "db", "replicas": 1})), [])

    def test_the_status_of_a_dry_run_is_no_status(self) -> None:
        zeros = dict.fromkeys(("expectedPods", "desiredHealthy", "currentHealthy", "disruptionsAllowed"), 0)
        self.assertEqual(self.blocked(*TWO, budget("db", zeros, maxUnavailable=1)), [])

    def test_replica_counts_that_were_not_read_are_named(self) -> None:
        file = self.write(*NODES, replica("db", 0, "n1"), replica("db", 1, "n2"), budget("db", maxUnavailable=1))
        self.assertIn("how many replicas", self.answer("drain", file, "--node", "n1")["headline"])

    def test_mistakes_are_refused(self) -> None:
        for spec in {"minAvailable": "150%"}, {"minAvailable": -1}, {"minAvailable": 1, "maxUnavailable": 1}:
            self.assertIn("minAvailable", self.numascape("show", self.write(*NODES, budget("db", None, **spec)),
                                                         status=1).stderr)

    def test_a_change_leaves_a_blocked_pod_and_its_node(self) -> None:
        file = self.write(*TWO, budget("db", minAvailable=2), timeline({"removeNodes": ["n1", "n3"]}))
        answer = self.answer("place", file)
        self.assertEqual((answer["steps"][0]["blocked"], list(answer["nodes"])), (["default/db-0"], ["n1", "n2"]))

    def test_a_pool_that_shrinks_against_a_budget_names_it(self) -> None:
        nodes = [node(name, labels={"eks.amazonaws.com/nodegroup": "all"}) for name in ("n1", "n2", "n3")]
        saved = self.folder / "saved.yaml"
        for left, broken in (2, None), (1, "default/db"):
            file = self.write(*nodes, *TWO[3:], budget("db", minAvailable=2), timeline({"pool": "all", "nodes": left}))
            self.assertEqual(self.answer("place", file, "--save", saved)["steps"][0].get("brokenBudget"), broken)
            self.assertEqual("budget default/db" in str(self.answer("report", saved)["risks"]), bool(broken))
            saved.unlink()

    def test_a_move_is_not_made_against_a_budget(self) -> None:
        objects = [node("n1"), node("n2"), stateful_set("db", 2, 3), replica("db", 0, "n1", 3),
                   replica("db", 1, "n2", 3), pod("wide", 7)]
        self.assertEqual(len(self.answer("moves", self.write(*objects), "--pod", "wide")["moves"]), 1)
        answer = self.answer("moves", self.write(*objects, budget("db", minAvailable=2)), "--pod", "wide")
        self.assertEqual(answer["moves"], [])
        self.assertIn("budget default/db", answer["headline"])

    def test_no_remedy_moves_a_pod_against_a_budget(self) -> None:
        def remedies(*more: Object) -> list[str]:
            file = self.write(node("n1"), node("n2"), stateful_set("db", 2, 3), replica("db", 0, "n1", 3),
                              replica("db", 1, "n2", 3), pod("wide", 7), *more)
            detail = self.answer("explain", file, "--pod", "wide", "--node", "n1")["detail"]
            return [each["action"] for each in detail["remedies"]]

        self.assertEqual(remedies(), ["Lower the CPU request from 7 to 5", "Move db-0 to n2"])
        self.assertEqual(remedies(budget("db", minAvailable=2)), ["Lower the CPU request from 7 to 5"])

    def test_budgets_and_readiness_are_saved_and_refreshed(self) -> None:
        unready = [*NODES, stateful_set("db", 2), replica("db", 0, "n1"), replica("db", 1, "n2", ready=False)]
        saved, fresh = self.folder / "saved.yaml", self.folder / "fresh.yaml"
        self.numascape("place", self.write(*unready, budget("db", maxUnavailable=1)), "--save", saved)
        self.assertEqual(self.answer("drain", saved, "--node", "n1")["blocked"], ["default/db-0"])
        self.numascape("refresh", saved, self.write(*TWO, budget("db", maxUnavailable=1)), "--save", fresh)
        self.assertEqual(self.answer("drain", fresh, "--node", "n1")["blocked"], [])

    def test_a_saved_scenario_opens_for_good(self) -> None:
        answer = self.answer("drain", DATA / "saved" / "format-2-budgets.yaml", "--node", "n1")
        self.assertEqual((answer["blocked"], answer["budgets"]), (["default/db-0"], ["default/db"]))


if __name__ == "__main__":
    unittest.main()
