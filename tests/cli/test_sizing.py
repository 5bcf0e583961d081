"""What `size` advises, held against `drain` and against the fleet that there is."""

import random
import unittest
from pathlib import Path

from command_line import CommandLineCase
from input_case import DATA, Object, make, node, pod, template

ZONE = "topology.kubernetes.io/zone"
POOL = "eks.amazonaws.com/nodegroup"
TYPE = "node.kubernetes.io/instance-type"
BY_HAND = DATA / "faults" / "by-hand"


def pool(name: str, count: int, cpu: int = 8, kind: str = "box", zones: str = "abc", **spec: object) -> list[Object]:
    return [node(f"{name}-{number}", cpu, {POOL: name, TYPE: kind, ZONE: zones[number % len(zones)],
                                           "kubernetes.io/hostname": f"{name}-{number}"}, **spec)
            for number in range(count)]


def running(app: str, cpu: int | str, nodes: list[str], **spec: object) -> list[Object]:
    metadata = {"labels": {"app": app}, "ownerReferences": [{"kind": "StatefulSet", "name": app, "controller": True}]}
    return [pod(f"{app}-{number}", cpu, metadata, nodeName=name, **spec) for number, name in enumerate(nodes)]


def deployment(app: str, replicas: int, cpu: int, **spec: object) -> Object:
    return make("apps/v1", "Deployment", app, spec={"replicas": replicas, "selector": {"matchLabels": {"app": app}},
                                                    "template": template(cpu, {"app": app}, **spec)})


def shunning(app: str, key: str = "kubernetes.io/hostname") -> Object:
    term = {"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": key}
    return {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}


def spreading(app: str, key: str) -> list[Object]:
    return [{"maxSkew": 1, "topologyKey": key, "whenUnsatisfiable": "DoNotSchedule",
             "labelSelector": {"matchLabels": {"app": app}}}]


def names(prefix: str, count: int) -> list[str]:
    return [f"{prefix}-{number}" for number in range(count)]


def random_fleet(dice: random.Random) -> list[Object]:
    """Its pods are pending, and every loss can be made safe."""
    objects = pool("web", dice.randint(2, 9), dice.choice((8, 16)))
    objects += pool("db", dice.randint(1, 4), 16, "big", dice.choice(("a", "ab", "abc")))
    for number in range(dice.randint(2, 6)):
        app = f"app{number}"
        rules: Object = dice.choice(({}, {}, {"nodeSelector": {POOL: "web"}}, {"nodeSelector": {POOL: "db"}}))
        rules = rules | dice.choice(({}, {}, {"affinity": shunning(app)},
                                     {"topologySpreadConstraints": spreading(app, "kubernetes.io/hostname")}))
        objects.append(deployment(app, dice.randint(1, 7), dice.choice((1, 1, 2, 3, 5, 7)), **rules))
    logs = {"selector": {"matchLabels": {"app": "logs"}}, "template": template("500m", {"app": "logs"})}
    return [*objects, make("apps/v1", "DaemonSet", "logs", spec=logs)]


class Sizing(CommandLineCase):
    def stranded(self, file: Path, *question: str) -> list[str]:
        return [key for loss in self.answer("drain", file, *question)["losses"] for key in loss["stranded"]]

    def test_what_was_bought_outlasts_every_promised_loss(self) -> None:
        placed, bought = self.folder / "placed.yaml", self.folder / "bought.yaml"
        shrunk = grown = 0
        for seed in range(24):
            with self.subTest(seed=seed):
                dice = random.Random(seed)
                self.numascape("place", self.write(*random_fleet(dice)), "--save", placed)
                losses = dice.choice(([["--all"]], [["--each", ZONE]], [["--all"], ["--each", ZONE]]))
                promises = ["--spare=1" if "--all" in loss else "--lose-zone" for loss in losses]
                change = dice.choice(([], [], [], ["--growth", "1.6"], ["--type", "lab-2s"],
                                      ["--pool", "web=big", "--pool", "db"]))
                answer = self.answer("size", placed, *promises, *change, "--save", bought)
                best, state = answer["options"][0], self.answer("show", bought)
                self.assertEqual((best["leftOut"], best["unmet"], state["pending"]["pods"]), ([], [], 0))
                self.assertEqual(len(state["nodes"]), best["machines"])
                for loss in losses:
                    self.assertEqual(self.stranded(bought, *loss), [])
                today = self.answer("show", placed)
                runs_all = not change and today["pending"]["pods"] == 0
                if runs_all and not any(self.stranded(placed, *loss) for loss in losses):
                    self.assertTrue(all(each["need"] <= each["have"] for each in answer["pools"].values()))
                shrunk += best["machines"] < len(today["nodes"])
                grown += best["machines"] > len(today["nodes"])
        self.assertGreater(min(shrunk, grown), 3)

    def test_any_zone_and_any_node_can_be_lost(self) -> None:
        bought = self.folder / "bought.yaml"
        for name, promise, loss in (("size-lose-zone-not-safe.yaml", ["--lose-zone"], ["--each", ZONE]),
                                    ("size-spare-not-safe.yaml", ["--spare", "1"], ["--all"])):
            best = self.answer("size", BY_HAND / name, *promise, "--save", bought)["options"][0]
            self.assertEqual((best["leftOut"], best["unmet"]), ([], []))
            self.assertEqual(len(self.answer("show", bought)["running"]), 6)
            self.assertEqual(self.stranded(bought, *loss), [])

    def test_a_promise_that_no_fleet_keeps_is_named(self) -> None:
        file = self.write(*pool("web", 3), *running("etcd", 1, names("web", 3), affinity=shunning("etcd", ZONE)))
        answer = self.answer("size", file, "--lose-zone")
        self.assertEqual((answer["pools"]["web"]["need"], len(answer["options"][0]["unmet"])), (3, 3))
        self.assertRegex(answer["headline"], "Losing the zone a strands default/etcd-0: .*affinity")

    def test_each_pool_has_its_need_its_cause_and_its_cost(self) -> None:
        file = self.write(*pool("web", 6), *pool("db", 4), *running("web", 3, names("web", 6)),
                          *running("db", 1, names("db", 3), affinity=shunning("db"), nodeSelector={POOL: "db"}))
        pools = self.answer("size", file, "--type", "box=100")["pools"]
        self.assertEqual([pools["web"][key] for key in ("have", "need", "why", "costNow", "cost")],
                         [6, 3, "CPU", 600, 300])
        self.assertEqual(pools["db"]["need"], 3)
        self.assertRegex(pools["db"]["why"], "affinity.* db")
        self.assertIsNone(self.answer("size", file)["pools"]["web"]["cost"])

    def test_another_type_keeps_the_pools_labels_and_taints(self) -> None:
        taint = {"key": "db", "effect": "NoSchedule"}
        file = self.write(*pool("web", 2), *pool("db", 4, taints=[taint]), *running("web", 1, names("web", 2)),
                          *running("db", 6, names("db", 4), nodeSelector={POOL: "db"}, tolerations=[taint]))
        answer = self.answer("size", file, "--pool", "db=m6i.4xlarge")
        self.assertEqual(answer["options"][0]["leftOut"], [])
        self.assertEqual({name: (each["need"], each["type"]) for name, each in answer["pools"].items()},
                         {"db": (2, "m6i.4xlarge"), "web": (2, "box")})
        small = self.answer("size", file, "--pool", "db=m6i.large")["options"][0]
        self.assertEqual(small["why"]["default/db-0"], "not enough CPU, even on an empty m6i.large")
        self.assertIn("nowhere", self.numascape("size", file, "--pool", "nowhere", status=1).stderr)

    def test_a_pod_that_is_tied_to_its_node_keeps_it(self) -> None:
        tied = running("cache", 1, ["web-3"], nodeSelector={"kubernetes.io/hostname": "web-3"})
        file = self.write(*pool("web", 5), *tied, *running("web", 1, names("web", 5)))
        self.assertEqual(self.answer("size", file)["drain"]["nodes"], ["web-0", "web-1", "web-2", "web-4"])
        best = self.answer("size", file, "--pool", "web=m6i.4xlarge")["options"][0]
        self.assertEqual((best["machines"], best["leftOut"]), (1, []))

    def test_draining_stops_at_budgets_and_at_pods_without_a_controller(self) -> None:
        budget = make("policy/v1", "PodDisruptionBudget", "db",
                      spec={"selector": {"matchLabels": {"app": "db"}}, "minAvailable": 2})
        file = self.write(*pool("web", 5), *running("db", 1, names("web", 2)), pod("bare", nodeName="web-2"),
                          *running("web", 1, ["web-3", "web-4"]), budget)
        answer = self.answer("size", file)
        self.assertEqual((answer["pools"]["web"]["need"], answer["pools"]["web"]["afterDraining"]), (1, 3))
        self.assertEqual(answer["drain"]["nodes"], ["web-3", "web-4"])
        self.assertIn("default/db", answer["drain"]["held"]["web-0"])
        self.assertIn("no controller", answer["drain"]["held"]["web-2"])

    def test_a_pool_runs_out_in_the_month_that_its_pods_pass_its_room(self) -> None:
        file = self.write(*pool("web", 5), *running("web", 1, names("web", 5) * 4))

        def month(*options: str) -> object:
            return self.answer("size", file, "--monthly-growth", *options)["pools"]["web"]["runsOutInMonths"]

        # 20 pods pass 40 CPUs in the 8th month, and 32 CPUs in the 6th.
        self.assertEqual([month("10"), month("10", "--spare", "1"), month("10", "--highest-use", "80")], [8, 6, 6])
        self.assertEqual([month("10", "--highest-use", "40"), month("0.1")], [0, None])

    def test_compare_can_be_limited_to_a_pool(self) -> None:
        file = self.write(*pool("web", 4), *pool("db", 2), *running("db", 1, names("db", 2)),
                          *(pod(name, nodeName=name) for name in names("web", 4)))
        answer = self.answer("compare", file, "--pool", "web", "--variant", "scheduler=bin-packing")
        self.assertEqual((answer["pods"], [each["nodesUsed"]["high"] for each in answer["variants"]]), (4, [4, 1]))
        self.assertEqual({each["to"]["node"] for each in answer["variants"][1]["changed"].values()}, {"web-0"})

    def test_no_node_goes_on_the_strength_of_one_that_is_not_bought(self) -> None:
        file = self.write(*pool("web", 4, zones="a"), *pool("api", 1, zones="a"), *running("api", "4200m", ["api-0"]),
                          *running("web", "4200m", names("web", 3)), *running("tiny", "100m", ["web-3"]))
        self.assertEqual(self.stranded(file, "--all"), [])
        self.assertRegex(self.answer("savings", file)["headline"], "^No node can go")

    def test_all_pools_share_a_quota(self) -> None:
        objects = [make("v1", "ResourceQuota", "q", spec={"hard": {"requests.cpu": 36}})]
        for name in "web", "db":
            objects += [*pool(name, 2), *running(name, 3, names(name, 2) * 2, nodeSelector={POOL: name})]
        bought = self.folder / "bought.yaml"
        option = self.answer("size", self.write(*objects), "--growth", "2", "--save", bought)["options"][0]
        self.assertEqual(len(option["leftOut"]), 4)
        self.assertEqual(self.answer("summary", bought)["total"]["requested"]["cpuMilli"], 36000)

    def test_a_quota_does_not_hide_when_a_pool_runs_out(self) -> None:
        file = self.write(*pool("web", 5), *running("web", 1, names("web", 5) * 4),
                          make("v1", "ResourceQuota", "q", spec={"hard": {"requests.cpu": 24}}))
        self.assertEqual(self.answer("size", file, "--monthly-growth", "10")["pools"]["web"]["runsOutInMonths"], 8)

    def test_a_half_upgraded_pool_buys_the_newer_version(self) -> None:
        nodes, bought = pool("web", 2, zones="a"), self.folder / "bought.yaml"
        for each, version in zip(nodes, ("v1.31.4", "v1.34.3")):
            each["status"]["nodeInfo"] = {"kubeletVersion": version}
        self.numascape("size", self.write(*nodes, *running("web", 8, names("web", 2))), "--growth", "2",
                       "--save", bought)
        versions = [each["kubeletVersion"] for each in self.answer("show", bought)["nodes"].values()]
        self.assertEqual(sorted(versions), ["1.31", "1.34", "1.34", "1.34"])


if __name__ == "__main__":
    unittest.main()
