"""--context, with a script in place of kubectl."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from input_case import needs_unix

DATA = Path(__file__).resolve().parents[1] / "data"


def numascape(*arguments: str) -> "subprocess.CompletedProcess[str]":
    command = [str(Path(os.environ["NUMASCAPE"]).resolve()), *arguments]
    environment = {"PATH": str(DATA / "live"), "LC_ALL": "C.UTF-8"}
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60, check=False)


@needs_unix
class ContextTest(unittest.TestCase):
    def show(self, *arguments: str) -> Any:
        done = numascape("show", "-o", "json", *arguments)
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def test_a_picture_needs_no_file(self) -> None:
        picture = Path(self.enterContext(tempfile.TemporaryDirectory()), "fleet.svg")
        done = numascape("render", "--context", "lab", "--view", "fleet", "--out", str(picture))
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn(">lab<", picture.read_text(encoding="utf-8"))

    def test_needs_no_file(self) -> None:
        state = self.show("--context", "lab")
        self.assertEqual([node["pods"] for node in state["nodes"].values()], [1, 0, 0])
        self.assertEqual(state["pending"]["pods"], 2)

    def test_a_hardware_file_and_the_nodes_own_kubelet_add_up(self) -> None:
        state = self.show("--context", "lab", str(DATA / "hardware/lscpu.txt"))
        self.assertEqual(state["running"]["shop/web-1"]["containers"]["app"]["cpus"], "1,5")

    def test_the_metrics_api_gives_use(self) -> None:
        for context, used in (("lab", {"cpuMilli": 250, "memoryBytes": 1 << 20}), ("viewer", None)):
            done = numascape("summary", "-o", "json", "--context", context)
            self.assertEqual(json.loads(done.stdout)["total"]["used"], used)

    def test_a_forbidden_part_is_named(self) -> None:
        state = self.show("--context", "viewer")
        self.assertEqual(len(state["nodes"]), 3)
        self.assertIn("may not list services", " ".join(state["notes"]))

    def test_only_a_kind_that_is_forbidden_is_unchecked(self) -> None:
        for context in "lab", "viewer":
            done = numascape("drain", "--node", "n1", "-o", "json", "--context", context)
            headline = json.loads(done.stdout)["headline"]
            self.assertEqual("disruption budgets" in headline, context == "viewer", headline)
            self.assertNotIn("quotas", headline)

    def test_without_pods_there_is_no_answer(self) -> None:
        done = numascape("check", "--context", "no-pods")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("may not list the pods", done.stderr)

    def test_a_cluster_out_of_reach_is_bad_input(self) -> None:
        done = numascape("show", "--context", "down")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("connection to the server was refused", done.stderr)


if __name__ == "__main__":
    unittest.main()
