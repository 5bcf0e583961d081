"""tools/trace_to_scenario.py, on a few rows in the form of the trace."""

import subprocess
import sys
import unittest

from input_case import ROOT, InputCase

NODES = """\
sn,cpu_milli,memory_mib,gpu,model
plain,6000,16384,0,
gpus,16000,65536,2,T4
"""
PODS = """\
name,cpu_milli,memory_mib,num_gpu,gpu_milli,gpu_spec,qos,pod_phase,creation_time,deletion_time,scheduled_time
later,2000,1024,1,460,,BE,Running,20,90,20
first,4000,2048,1,1000,,LS,Running,10,90,10
waiting,1000,1024,1,100,,LS,Pending,30,90,
failed,1000,1024,0,0,,BE,Failed,5,6,5
"""


class TraceScriptTest(InputCase):
    def convert(self, nodes: str, pods: str) -> subprocess.CompletedProcess[str]:
        files = [self.write("nodes.csv", nodes), self.write("pods.csv", pods)]
        return subprocess.run([sys.executable, ROOT / "tools" / "trace_to_scenario.py", *files],
                              capture_output=True, encoding="utf-8", check=False)

    def test_running_pods_are_placed_in_order_of_creation(self) -> None:
        scenario = self.convert(NODES, PODS).stdout
        self.assertIn("two sockets", scenario)
        steps = self.placed(scenario)
        self.assertEqual([(key, step["node"]) for key, step in steps.items()],
                         [("trace/first", "gpus"), ("trace/later", "gpus")])

    def test_a_shared_gpu_is_taken_whole(self) -> None:
        findings = self.answer(["check"], self.convert(NODES, PODS).stdout)["findings"]
        self.assertEqual([(each["kind"], each["pod"]) for each in findings], [("unschedulable", "trace/waiting")])

    def test_files_from_a_spreadsheet_give_the_same(self) -> None:
        saved = ["\ufeff" + text.replace("\n", "\r\n") for text in (NODES, PODS)]
        self.assertEqual(self.convert(*saved).stdout, self.convert(NODES, PODS).stdout)

    def test_mistakes_are_named(self) -> None:
        for nodes, pods, cause in (
            (PODS, NODES, "nodes.csv:2: the column gpu is missing"),
            (NODES.replace("6000,16384", "5000,16384"), PODS, "nodes.csv:2: cpu_milli cannot be dealt"),
            (NODES, PODS.replace("4000", "lots"), "pods.csv:3: cpu_milli must be a whole number"),
            (NODES, PODS.replace("BE,Running", "XX,Running"), "pods.csv:2: qos must be one of"),
        ):
            with self.subTest(cause):
                result = self.convert(nodes, pods)
                self.assertEqual((result.returncode, result.stdout), (1, ""))
                self.assertIn(cause, result.stderr)


if __name__ == "__main__":
    unittest.main()
