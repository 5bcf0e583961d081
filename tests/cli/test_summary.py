"""`summary`: a cluster's pods, added up by group."""

import csv
import unittest

from command_line import CommandLineCase
from input_case import DATA

TEAMS = DATA / "fleet/teams.yaml"


class Summary(CommandLineCase):
    def cpu_by(self, by):
        groups = self.answer("summary", TEAMS, "--by", by)["groups"]
        return {name: group["requested"]["cpuMilli"] for name, group in groups.items()}

    def test_each_grouping_divides_the_same_requests(self):
        self.assertEqual(self.cpu_by("pool"), {"general": 8500, "gpu": 5000})
        self.assertEqual(self.cpu_by("namespace"),
                         {"shop": 4000, "basket": 3000, "search": 6000, "kube-system": 500, "ml": 0})
        self.assertEqual(self.cpu_by("workload"), {"shop/web": 4000, "basket/cart": 3000, "search/index": 5000,
                                                   "search/cache": 1000, "kube-system/proxy": 500, "ml/train": 0})

    def test_a_label_is_the_pods_then_the_namespaces_then_the_nodes(self):
        self.assertEqual(self.cpu_by("label:team"), {"retail": 7000, "discovery": 6000, "research": 0, "<none>": 500})
        self.assertEqual(self.cpu_by("label:topology.kubernetes.io/zone"), {"a": 11500, "b": 2000, "<none>": 0})
        self.assertIn("Nothing has the label tema", self.answer("summary", TEAMS, "--by", "label:tema")["headline"])

    def test_pools_and_the_total_have_nodes_and_what_is_unknown_is_null(self):
        answer = self.answer("summary", TEAMS)
        pool, total = answer["groups"]["gpu"], answer["total"]
        self.assertEqual((pool["nodes"], pool["pods"], pool["pending"]), (1, 1, 0))
        self.assertEqual(pool["allocatable"], {"cpuMilli": 16000, "memoryBytes": 64 << 30, "gpus": 2})
        self.assertEqual((total["nodes"], total["pods"], total["pending"]), (4, 6, 2))
        self.assertEqual((total["requested"]["cpuMilli"], total["allocatable"]["cpuMilli"]), (13500, 40000))
        self.assertEqual([pool["used"], pool["cost"], total["used"], total["cost"], total["idleCost"]], [None] * 5)

    def test_csv_has_the_largest_first(self):
        rows = list(csv.reader(self.numascape("summary", TEAMS, "--by", "label:team", "-o", "csv").stdout.splitlines()))
        self.assertEqual(rows[0][:4], ["team", "Pods", "Pending", "CPU requests"])
        self.assertEqual(rows[1][:4], ["retail", "3", "0", "7"])

    def test_an_unknown_grouping_is_a_usage_error(self):
        for by in "team", "label:":
            self.assertIn("label:KEY", self.numascape("summary", TEAMS, "--by", by, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
