"""Prices, `cost` and `report`, and the costs in other answers."""

import csv
import struct
import unittest
from pathlib import Path

from command_line import CommandLineCase
from input_case import DATA
from test_plan_report import pages_of

FLEET = DATA / "fleet/week-1.yaml"
PRICES = DATA / "prices/prices.yaml"
TOP = DATA / "prices/top.txt"
QUESTIONS: tuple[list[object], ...] = (
    ["summary"],
    ["fit", "--pod", "shop/basket-7d9f8b6c5-x2k4b"],
    ["drain", "--node", "g1"],
    ["drain", "--all"],
    ["size"],
    ["compare", "--variant", "scheduler=bin-packing"],
    ["check"],
    ["moves", "--pod", "shop/basket-7d9f8b6c5-x2k4b"],
    ["diff"],
    ["cost"],
    ["report"],
    ["rightsize", TOP],
    ["savings", TOP],
)


class Money(CommandLineCase):
    def text_file(self, name: str, text: str) -> Path:
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def steps(self, steps: str) -> Path:
        return self.text_file("steps.yaml", f"{{apiVersion: numascape/v1, kind: Timeline, steps: [{steps}]}}")

    def test_pools_cost_their_nodes_and_other_groups_their_share(self) -> None:
        pools = self.answer("summary", FLEET, PRICES)
        self.assertEqual({name: pool["cost"] for name, pool in pools["groups"].items()},
                         {"general": 840, "memory": 3800})
        teams = self.answer("summary", FLEET, PRICES, "--by", "namespace")
        shares = sum(team["cost"] for team in teams["groups"].values())
        self.assertAlmostEqual(shares + teams["total"]["idleCost"], 4640, places=4)
        rows = list(csv.reader(self.numascape("cost", FLEET, PRICES, "-o", "csv").stdout.splitlines()))
        self.assertEqual([row[0] for row in rows], ["Namespace", "(idle)", "data", "shop"])
        self.assertAlmostEqual(sum(float(row[2]) for row in rows[1:]), 4640, places=1)

    def test_a_node_without_a_price_is_never_free(self) -> None:
        some = self.text_file("some.csv", "Pool,Price per month\ngeneral,100\ngone,5\n")
        answer = self.answer("cost", FLEET, some)
        self.assertIsNone(answer["groups"]["data"]["cost"])
        self.assertEqual((answer["total"]["cost"], answer["total"]["unpricedNodes"]), (600, 2))
        self.assertIn("at least 600", answer["headline"])
        self.assertIn("no such pool, so its price is not used: gone", self.numascape("cost", FLEET, some).stderr)
        self.assertEqual(self.answer("report", FLEET, some, self.steps("{pool: general, nodes: 5}"))["saving"], 100)
        self.assertIsNone(self.answer("report", FLEET, some, self.steps("{pool: memory, nodes: 1}"))["saving"])
        self.assertIn("No node has a price", self.numascape("cost", FLEET, status=1).stderr)

    def test_diff_and_cost_price_the_changes(self) -> None:
        steps = self.steps("{pool: general, nodes: 4}, {scale: shop/basket, replicas: 2}")
        diff = self.answer("diff", FLEET, PRICES, steps)
        general = diff["pools"]["general"]
        self.assertEqual((general["before"]["cost"], general["after"]["cost"], diff["extraCost"]), (840, 560, -280))
        shrinking, scaling = self.answer("cost", FLEET, PRICES, steps)["changes"]
        self.assertEqual((shrinking["cost"], scaling["cost"], round(scaling["claimed"], 2)), (-280, 0, 27.51))

    def test_a_change_of_cost_alone_is_a_difference(self) -> None:
        prices = self.text_file("types.csv", "Type,Price per month\nm6i.2xlarge,300\nm6a.2xlarge,200\n")
        labels = "{eks.amazonaws.com/nodegroup: general, node.kubernetes.io/instance-type: m6i.2xlarge}"
        node = self.text_file("node.yaml", f"{{apiVersion: v1, kind: Node, metadata: {{name: n, labels: {labels}}}, "
                                           "status: {capacity: {cpu: 8, memory: 32Gi, pods: 110}}}")
        headline = self.answer("diff", node, prices, self.steps("{pool: general, type: m6a.2xlarge}"))["headline"]
        self.assertIn("100 a month", headline)

    def test_prices_are_saved_added_later_and_refreshed(self) -> None:
        saved, later = self.folder / "saved.yaml", self.folder / "later.yaml"
        self.numascape("summary", FLEET, PRICES, self.steps("{pool: general, nodes: 4}"), "--save", saved)
        dearer = self.text_file("dearer.csv", "Type,Monthly\nm6i.xlarge,200\n")
        answer = self.answer("cost", saved, dearer)
        self.assertEqual((answer["total"]["cost"], len(answer["changes"])), (4600, 1))
        self.numascape("refresh", saved, DATA / "fleet/week-2.yaml", dearer, "--save", later)
        pools = self.answer("summary", later)["groups"]
        self.assertEqual((pools["general"]["cost"], pools["memory"]["cost"] / pools["memory"]["nodes"]), (800, 1900))

    def test_the_report_has_one_page_and_the_parts_that_are_named(self) -> None:
        files, path = (FLEET, PRICES, self.steps("{pool: general, nodes: 3}")), self.folder / "plan.pdf"
        self.numascape("report", *files, "--pdf", path)
        (page,) = pages_of(path)
        self.assertIn("Save $420 a month: remove 3 nodes.", page)
        parts = ("changes", "cost", "diff", "check", "loss", "size")
        self.numascape("report", *files, "--pdf", path, *(f"--part={part}" for part in parts))
        pages = pages_of(path)
        self.assertTrue(pages[1].startswith("The full list of changes"))
        self.assertTrue(pages[2].startswith("What does it cost?"))
        self.assertGreater(len(pages), len(parts))
        self.assertIn("changes, cost", self.numascape("report", FLEET, "--part", "all", status=2).stderr)

    def test_what_savings_promises_holds_in_the_scenario_that_it_saves(self) -> None:
        saved, path = self.folder / "plan.yaml", self.folder / "plan.pdf"
        promised = self.answer("savings", FLEET, PRICES, TOP, "--save", saved, "--pdf", path)
        self.assertEqual((promised["saving"], promised["savingWithoutResizing"]), (560, 420))
        self.assertEqual(list(promised["resized"]), ["shop/checkout-api", "shop/basket"])
        (page,) = pages_of(path)
        self.assertIn("Save $560 a month: right-size 2 workloads, remove 4 nodes.", page)
        played = self.answer("report", saved)
        for field in "headline", "today", "after", "removedNodes", "risks":
            self.assertEqual(played[field], promised[field])
        self.assertEqual((played["after"]["pending"], played["after"]["unsafeNodes"]), (0, 0))
        self.assertEqual(self.answer("savings", saved)["headline"].partition(".")[0], "No node can go")

    def test_savings_without_use_only_removes_nodes(self) -> None:
        answer = self.answer("savings", FLEET, PRICES)
        self.assertEqual((answer["saving"], answer["resized"]), (420, {}))

    def test_every_answer_is_a_wide_picture_and_a_table(self) -> None:
        picture = self.folder / "answer.png"
        files = (FLEET, PRICES, self.steps("{pool: general, nodes: 5}"))
        refreshing = ("refresh", FLEET, DATA / "fleet/week-2.yaml")
        for arguments in (*((command, *files, *options) for command, *options in QUESTIONS), refreshing):
            with self.subTest(arguments[0]):
                picture.unlink(missing_ok=True)
                table = self.numascape(*arguments, "--picture", picture, "-o", "csv").stdout
                self.assertEqual(struct.unpack(">II", picture.read_bytes()[16:24]), (1920, 1080))
                self.assertEqual(len({len(row) for row in csv.reader(table.splitlines())}), 1)


if __name__ == "__main__":
    unittest.main()
