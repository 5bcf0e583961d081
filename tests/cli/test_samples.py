"""Other people's files, which lie beside the project and not in it."""

import json
import unittest
from pathlib import Path
from typing import Any

from input_case import ROOT, InputCase

SAMPLES = ROOT.parent / "shared" / "samples"


@unittest.skipUnless(SAMPLES.is_dir(), "the samples are not beside the project")
class Samples(InputCase):
    def expectations(self, folder: str) -> list[tuple[Path, Any]]:
        listed = json.loads((SAMPLES / folder / "expected.json").read_text())
        self.assertTrue(listed)
        return [(SAMPLES / folder / name, expected) for name, expected in listed.items()]

    def test_manifests(self) -> None:
        for path, expected in self.expectations("manifests"):
            with self.subTest(path.name):
                pending = self.show(path)["pending"]
                self.assertEqual(pending, {field: expected[field] for field in ("pods", "cpuMilli", "memoryBytes")})

    def test_each_hardware_file_makes_a_node(self) -> None:
        for path, expected in self.expectations("hardware"):
            with self.subTest(path.name):
                state = self.show(path)
                read = state["machines"][state["nodes"][path.stem]["machine"]]
                self.assertEqual((read["threads"], read["numaNodes"]), (expected["threads"], expected["numaNodes"]))

    def test_a_dump_reads_alike_as_json_and_yaml_and_twice(self) -> None:
        as_json, as_yaml = SAMPLES / "cluster" / "cluster.json", SAMPLES / "cluster" / "cluster.yaml"
        state = self.show(as_json)
        self.assertEqual((len(state["nodes"]), len(state["running"]), state["pending"]["pods"]), (12, 109, 2))
        self.assertEqual(state, self.show(as_yaml))
        self.assertEqual(state, self.show(as_json, as_yaml))


if __name__ == "__main__":
    unittest.main()
