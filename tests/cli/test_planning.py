"""The planner's six questions, from the command line."""

import csv
import unittest

from command_line import CommandLineCase, machine, node, pod
from input_case import timeline


class Planning(CommandLineCase):
    def setUp(self) -> None:
        super().setUp()
        # n1 has 4 and 8 CPUs free, n2 has 6 and 0, n3 is empty.
        self.file = self.write(
            node("n1", pool="a"),
            node("n2", pool="a"),
            node("n3", pool="b"),
            machine("n1", "n2", "n3"),
            pod("web", 2, on="n1"),
            pod("db", 8),
            pod("job", 7),
            timeline({"place": "default/db", "node": "n2"}),
        )

    def test_fit_after_the_timeline(self) -> None:
        answer = self.answer("fit", self.file, "--pod", "default/job", "--curve")
        self.assertEqual((answer["scheduler"], answer["admitted"]), (3, 2))
        self.assertEqual(answer["nodes"]["n3"]["limit"], "TopologyAffinityError")
        self.assertEqual(answer["nodes"]["n2"]["limit"], "Insufficient cpu")
        self.assertIn({"cpuMilli": 9000, "scheduler": 2, "admitted": 0}, answer["curve"])
        self.assertEqual(self.answer("fit", self.file, "--pod", "job", "--pod", "web=2")["sets"], 2)

    def test_drain_a_node_a_pool_and_each_in_turn(self) -> None:
        answer = self.answer("drain", self.file, "--node", "n2")
        self.assertEqual((answer["moved"], answer["stranded"]), ({"default/db": "n3"}, []))
        self.assertEqual(self.answer("drain", self.file, "--selector", "pool=a")["nodes"], ["n1", "n2"])
        self.assertEqual(self.answer("drain", self.file, "--node", "n2", "--node", "n1", "--node", "n3")["stranded"],
                         ["default/db", "default/web"])
        self.assertEqual([loss["name"] for loss in self.answer("drain", self.file, "--all")["losses"]],
                         ["n1", "n2", "n3"])
        self.assertEqual([loss["moved"] for loss in self.answer("drain", self.file, "--each", "pool")["losses"]],
                         [2, 0])

    def test_size_with_prices_and_a_preset(self) -> None:
        answer = self.answer("size", self.file, "--type", "box=100", "--type", "lab-2s=1000", "--growth", "2")
        best = answer["options"][0]
        self.assertEqual((answer["pods"], best["machines"], best["cost"]), (6, 4, 400))
        self.assertEqual(best["pools"][0]["lowerBound"], 3)
        self.assertEqual(answer["options"][1]["pools"][0]["type"], "lab-2s")

    def test_compare_lists_its_settings_and_the_pods_that_change(self) -> None:
        self.assertIn("restricted", self.answer("compare", self.file, "--list")["settings"]["topologyManagerPolicy"])
        usual, variant = self.answer("compare", self.file, "--variant", "smt=off")["variants"]
        self.assertEqual((usual["admitted"], variant["admitted"]), ({"low": 3, "high": 3}, {"low": 1, "high": 1}))
        self.assertEqual(variant["changed"]["default/db"]["to"], {"result": "pending", "node": None})

    def test_check_fails_a_pipeline_only_when_asked(self) -> None:
        self.numascape("check", self.file, "--fail-on", "note")
        file = self.write(node("n1"), machine("n1"), pod("near", 2.5, on="n1"))
        self.assertEqual([finding["kind"] for finding in self.answer("check", file)["findings"]], ["misses-pinning"])
        self.numascape("check", file, "--fail-on", "error")
        self.assertIn("almost pinned", self.numascape("check", file, "--fail-on", "warning", status=3).stdout)

    def test_moves_gives_steps_that_play_as_a_timeline(self) -> None:
        objects = node("n1"), node("n2"), machine("n1", "n2"), pod("db", 8, on="n1"), pod("job", 8)
        answer = self.answer("moves", self.write(*objects), "--pod", "job", "--node", "n1")
        self.assertEqual(answer["moves"], [{"pod": "default/db", "from": "n1", "to": "n2", "waits": False}])
        steps = self.answer("place", self.write(*objects, timeline(*answer["steps"])))["steps"]
        self.assertEqual([step.get("admitted") for step in steps], [None, True, True])

    def test_save_applies_the_proposal(self) -> None:
        saved = self.folder / "saved.yaml"
        self.numascape("drain", self.file, "--node", "n2", "--save", saved)
        self.assertEqual(self.answer("show", saved)["running"]["default/db"]["node"], "n3")
        self.numascape("compare", self.file, "--variant", "numa-per-socket=2", "--save", saved)
        self.assertEqual(self.answer("fit", saved, "--pod", "job")["admitted"], 0)

    def test_diff_between_the_baseline_and_any_step(self) -> None:
        saved = self.folder / "saved.yaml"
        self.numascape("drain", self.file, "--node", "n1", "--save", saved)
        placed = self.answer("diff", saved, "--to", 1)
        self.assertEqual(list(placed["workloads"]), ["default/db"])
        self.assertEqual([placed["total"][side]["pending"] for side in ("before", "after")], [2, 1])
        drained = self.answer("diff", saved, "--from", 1)["total"]
        self.assertEqual([drained[side]["headroom"]["cpuMilli"] for side in ("before", "after")], [32_000, 18_000])
        self.assertEqual([drained[side]["unsafeNodes"] for side in ("before", "after")], [0, 0])
        self.numascape("drain", self.file, "--node", "n1", "--node", "n3", "--save", saved)
        self.assertEqual(self.answer("diff", saved)["total"]["after"]["unsafeNodes"], 1)
        self.assertIn("there is no step 3", self.numascape("diff", saved, "--to", 3, status=1).stderr)

    def test_csv_has_plain_numbers_and_no_formula(self) -> None:
        name = "=1+1"
        file = self.write(node(name), machine(name), pod("job", 7))
        rows = list(csv.reader(self.numascape("fit", file, "--pod", "job", "-o", "csv").stdout.splitlines()))
        self.assertEqual(rows[0][:3], ["Node", "Scheduler binds", "Would run"])
        self.assertEqual(rows[1][:3], ["'=1+1", "2", "1"])

    def test_unknown_hardware_is_never_a_plain_yes(self) -> None:
        plain = node("n1") | {"status": {"allocatable": {"cpu": "8", "memory": "8Gi", "pods": "110"}}}
        answer = self.answer("fit", self.write(plain, pod("web", 2)), "--pod", "web")
        self.assertEqual((answer["admitted"], answer["unchecked"]),
                         (4, ["unchecked: NUMA on 1 node of unknown hardware"]))

    def test_wrong_questions_name_their_cause(self) -> None:
        for arguments, status, cause in [
            (["fit"], 2, "--pod is needed"),
            (["fit", "--pod", "job=0"], 2, "from 1 to"),
            (["fit", "--pod", "job", "--table", "colours"], 2, "nodes"),
            (["drain"], 2, "say what to lose"),
            (["drain", "--selector", "pool!=a"], 2, "KEY=VALUE"),
            (["drain", "--selector", "pool=c"], 1, "no node has those labels"),
            (["drain", "--node", "n9"], 1, 'no node "n9"'),
            (["size", "--growth", "nan"], 2, "--growth"),
            (["size", "--highest-use", "0.8"], 2, "from 5 to 100"),
            (["size", "--type", "abacus"], 1, "lab-2s"),
            (["compare", "--variant", "fast"], 2, "ID=VALUE"),
            (["compare", "--variant", "topologyManagerPolicy=strict"], 1, "single-numa-node"),
            (["check", "--fail-on", "always"], 2, "warning"),
        ]:
            with self.subTest(arguments=arguments):
                self.assertIn(cause, self.numascape(arguments[0], self.file, *arguments[1:], status=status).stderr)


if __name__ == "__main__":
    unittest.main()
