"""Measured latencies: reading them, whom they go to, saving them, and measuring this computer."""

import json
import os
import subprocess
import unittest
from pathlib import Path
from typing import Any

from input_case import DATA, PROGRAM, ROOT, TOPOLOGY, Input, InputCase, Object, machine, needs_linux, node, pod

SAMPLES = ROOT.parent / "shared" / "samples" / "latency"

MLC = """\
Intel(R) Memory Latency Checker - v3.11
Measuring idle latencies for sequential access (in ns)...
\t\tNuma node
Numa node\t     0\t     1\t
       0\t  90.5\t 150.0\t
       1\t 152.0\t  91.5\t

Measuring Memory Bandwidths between nodes within system
\t\tNuma node
Numa node\t     0\t     1\t
       0\t90000.0\t30000.0\t
       1\t30000.0\t90000.0\t
"""
READS = {"localMemory": 91, "otherSocketMemory": 151}
HANDOVERS = {"sameCore": 8, "sameSocket": 40.5, "otherSocket": 120}


def handover(one: int, other: int) -> float:
    return 8 if one // 2 == other // 2 else 40.5 if one // 4 == other // 4 else 120


def written_table(cpus: int = 8, separator: str = ",") -> str:
    return "".join(separator.join(str(handover(row, column)) if column < row else "" for column in range(cpus)) + "\n"
                   for row in range(cpus))


def printed_table(cpus: list[int]) -> str:
    lines = ["CPU: Example", f"Num cores: {len(cpus)}", "", "1) CAS latency on a single shared cache line", "",
             "    " + "".join(f"{cpu:8}" for cpu in cpus)]
    lines += [f"{row:7}" + "".join(f"{handover(row, column):5.0f}±0 " for column in cpus if column < row)
              for row in cpus]
    return "\n".join([*lines, "", "    Min  latency: 8.0ns ±0.0 cores: (1,0)", ""])


BOX = [node("n1"), machine("box", nodes=["n1"])]
TWO_KINDS = [node("n1"), node("n2"), machine("box", nodes=["n1"]), machine("crate", nodes=["n2"])]


class LatencyTest(InputCase):
    def latencies(self, *inputs: Input, name: str = "box") -> Any:
        return self.show(*inputs)["machines"][name].get("latencies")

    def refusal(self, *inputs: Input) -> str:
        result = self.call(["show"], *inputs)
        self.assertEqual(result.returncode, 1, result.stdout)
        return result.stderr

    def test_mlc_gives_latencies_and_not_bandwidths(self) -> None:
        pasted = "root@n1:~# ./mlc\r\n" + MLC.replace("\n", "\r\n")
        for text in MLC, pasted, MLC.split("\n", 1)[1], MLC.replace("Numa node", "Socket"):
            self.assertEqual(self.latencies(BOX, text)["readNs"], READS)

    def test_a_numa_node_without_memory_has_no_figure(self) -> None:
        text = MLC.replace(" 150.0", "-").replace("  91.5", "-")
        self.assertEqual(self.latencies(BOX, text)["readNs"], {"localMemory": 90.5, "otherSocketMemory": 152})

    def test_a_core_table_as_it_is_saved_or_printed(self) -> None:
        german = written_table(separator=";").replace(".", ",")
        for text in written_table(), written_table(separator="\t"), german, "Latencies\n" + written_table():
            self.assertEqual(self.latencies(BOX, text)["coreToCoreNs"], HANDOVERS)
        for cpus in list(range(8)), [0, 1, 2, 6]:
            self.assertEqual(self.latencies(BOX, printed_table(cpus))["coreToCoreNs"], HANDOVERS | {"sameSocket": 40})

    def test_mistakes_are_named(self) -> None:
        self.assertIn("--latency_matrix", self.refusal(BOX, MLC.replace("idle latencies", "something")))
        self.assertIn(":6: this row needs 2 figures", self.refusal(BOX, MLC.replace("  91.5", "")))
        self.assertIn("is no latency", self.refusal(BOX, MLC.replace("90.5", "-3")))
        self.assertIn("cut off", self.refusal(BOX, printed_table(list(range(8))).split("\n      6")[0]))
        self.assertIn("6 CPUs", self.refusal(BOX, written_table(6)))
        self.assertIn("lscpu", self.refusal(MLC))

    def test_measurements_go_to_one_kind_of_machine_only(self) -> None:
        self.assertIn("could be of n1 or of n2", self.refusal(TWO_KINDS, MLC))
        for named in self.write("n2.mlc.txt", MLC), self.write("crate-mlc.txt", MLC), "ops@n2:~$ ./mlc\n" + MLC:
            self.assertIsNone(self.latencies(TWO_KINDS, named))
            self.assertEqual(self.latencies(TWO_KINDS, named, name="crate")["readNs"], READS)

    def test_cpus_that_are_numbered_otherwise_raise_a_doubt(self) -> None:
        self.assertEqual(self.latencies(BOX, written_table())["doubts"], [])
        other = machine("box", nodes=["n1"], topology=TOPOLOGY | {"cores": ["0,2", "1,3", "4,6", "5,7"]})
        self.assertIn("numbered differently", self.latencies([node("n1"), other], written_table())["doubts"][0])

    def test_they_are_saved(self) -> None:
        saved = self.folder / "saved.yaml"
        self.answer(["place", "--save", str(saved)], BOX, MLC, written_table())
        for scenario in saved, DATA / "saved" / "format-3-latencies.yaml":
            found = self.latencies(scenario)
            self.assertEqual({key: found["readNs"][key] for key in READS}, READS)
            self.assertEqual(found["coreToCoreNs"], HANDOVERS)

    def test_adding_them_moves_no_pod(self) -> None:
        pinning = {"cpuManagerPolicy": "static", "reservedSystemCPUs": "0-1"}
        steps = [{"place": "a"}, {"place": "b"}, {"remove": "a"}]
        cluster: list[Object] = [node("n1"), machine("box", nodes=["n1"], kubelet=pinning), pod("a", 2), pod("b", 2),
                                 {"apiVersion": "numascape/v1", "kind": "Timeline", "steps": steps}]
        before, after = self.folder / "before.yaml", self.folder / "after.yaml"
        self.answer(["place", "--save", str(before)], cluster)
        self.assertEqual(self.show(before)["running"]["default/b"]["containers"]["app"]["cpus"], "4-5")
        nothing = {"apiVersion": "numascape/v1", "kind": "Timeline", "steps": []}
        self.answer(["place", "--save", str(after)], before, MLC, nothing)
        self.assertEqual(self.show(after)["running"], self.show(before)["running"])
        self.assertEqual(self.latencies(after)["readNs"], READS)

    def test_a_machine_cannot_state_latencies_of_other_cpus(self) -> None:
        stated = TOPOLOGY | {"latencies": {"coreToCore": {"cpus": "0,9", "ns": ["20"]}}}
        self.assertIn("does not have", self.refusal([machine("box", topology=stated)]))

    @unittest.skipUnless(SAMPLES.is_dir(), "needs ../shared")
    def test_real_outputs(self) -> None:
        def box(synthetic: str) -> list[Object]:
            return [machine("box", nodeSelector={}, topology={"synthetic": synthetic}),
                    {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "n1"}}]

        epyc = box("package:2 numa:1 l3:6 core:8 pu:2(indexes=2*96:1*2)")
        found = self.latencies(epyc, SAMPLES / "epyc-7r13-2s.c2c.csv", SAMPLES / "xeon-skylake-2s.mlc.txt")
        self.assertEqual(found["coreToCoreNs"],
                         {"sameCore": 9.8, "sameL3": 22.7, "sameSocket": 150.8, "otherSocket": 197.2})
        self.assertEqual(found["readNs"]["otherSocketMemory"], 131.1)

    def test_this_computer_is_measured_and_opens_as_a_node(self) -> None:
        saved: Path = self.folder / "here.yaml"
        answer = self.answer(["measure", "--seconds", "1", "--save", str(saved)])
        self.assertGreater(answer["status"]["readNs"]["localMemory"], 0)
        name = answer["metadata"]["name"]
        for file in saved, json.dumps(answer):
            state = self.show(file)
            self.assertEqual(list(state["nodes"]), [name])
            self.assertEqual(state["machines"][name]["latencies"], answer["status"])

    @needs_linux
    def test_measuring_keeps_to_the_cpus_that_it_may_use(self) -> None:
        one = {min(os.sched_getaffinity(0))}
        done = subprocess.run([PROGRAM, "measure", "--seconds", "1", "-o", "json"], capture_output=True, check=True,
                              preexec_fn=lambda: os.sched_setaffinity(0, one))
        self.assertEqual(json.loads(done.stdout)["status"]["coreToCoreNs"], {})

    def test_measure_takes_no_file(self) -> None:
        self.assertEqual(self.call(["measure"], BOX).returncode, 2)


if __name__ == "__main__":
    unittest.main()
