"""Reads from a real Prometheus on loopback, whose history promtool has backfilled. It is skipped without them."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
import unittest
import urllib.parse
import urllib.request
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
FLEET = ROOT / "tests" / "data" / "fleet" / "week-1.yaml"
SEARCHED = f"{ROOT / 'build/prometheus/usr/bin'}{os.pathsep}{os.environ.get('PATH', '')}"
PROMETHEUS, PROMTOOL = (shutil.which(name, path=SEARCHED) for name in ("prometheus", "promtool"))
MI = 1 << 20
MINUTES = 26 * 60


def history(end: int) -> str:
    """basket uses 0.2 CPUs, but 0.8 for half an hour, and 100Mi, but 500Mi for one minute. It restarts once.
    checkout-api has only a pod that is gone."""
    cpu, memory = [], []
    for pod, first, last, run in (("basket-7d9f8b6c5-x2k4b", 0, 700, 1), ("basket-7d9f8b6c5-x2k4b", 701, MINUTES, 2),
                                  ("checkout-api-55c6d8f9b4-q7m2n", 0, 300, 1)):
        for container in ("app", ""):
            labels = f'{{namespace="shop",pod="{pod}",container="{container}",id="/{run}"}}'
            seconds = 0.0
            for minute in range(first, last + 1):
                when = end - 60 * (MINUTES - minute)
                seconds += 60 * (0.8 if 1000 <= minute < 1030 else 0.2)
                cpu.append(f"container_cpu_usage_seconds_total{labels} {seconds} {when}")
                resident = (500 if minute == 403 else 100) * MI
                memory.append(f"container_memory_working_set_bytes{labels} {resident} {when}")
    return "\n".join([*cpu, *memory, "# EOF\n"])


@unittest.skipUnless(PROMETHEUS and PROMTOOL, "needs prometheus and promtool, which ./dev test fetches")
class RealPrometheusTest(unittest.TestCase):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.end = int(time.time())
        (cls.folder / "history").write_text(history(cls.end))
        (cls.folder / "config").write_text("{}")
        subprocess.run([PROMTOOL, "tsdb", "create-blocks-from", "openmetrics", "--max-block-duration=48h", "history",
                        "data"], cwd=cls.folder, check=True, capture_output=True)
        with socket.create_server(("127.0.0.1", 0)) as free:
            address = f"127.0.0.1:{free.getsockname()[1]}"
        server = subprocess.Popen(
            [PROMETHEUS, "--config.file=config", "--storage.tsdb.path=data", f"--web.listen-address={address}"],
            cwd=cls.folder, stderr=subprocess.PIPE, text=True)
        cls.enterClassContext(server)
        cls.addClassCleanup(server.kill)
        cls.url = f"http://{address}"
        if not any("Server is ready" in line for line in server.stderr):
            raise RuntimeError("Prometheus did not start")

    def rightsize(self, *arguments: object, status: int = 0) -> Any:
        done = subprocess.run([os.environ["NUMASCAPE"], "rightsize", FLEET, "-o", "json", *map(str, arguments)],
                              capture_output=True, text=True, env={"LC_ALL": "C.UTF-8"}, timeout=120, check=False)
        self.assertEqual(done.returncode, status, done.stderr)
        if status != 0:
            return done.stderr
        return {each["workload"]: tuple(amount["used"] for amount in each["containers"]["app"].values())
                for each in json.loads(done.stdout)["proposals"]}

    def saved_answer(self, name: str, query: str) -> Path:
        parameters = {"query": query, "start": self.end - 60 * MINUTES, "end": self.end, "step": 60}
        with self.opener.open(f"{self.url}/api/v1/query_range?{urllib.parse.urlencode(parameters)}") as answer:
            (self.folder / name).write_bytes(answer.read())
        return self.folder / name

    def test_percentiles_peaks_and_past_pods(self) -> None:
        self.assertEqual(self.rightsize("--prometheus", self.url),
                         {"shop/basket": (200, 500 * MI), "shop/checkout-api": (200, 100 * MI)})
        self.assertEqual(self.rightsize("--prometheus", self.url, "--cpu-at", "peak")["shop/basket"][0], 800)

    def test_saved_answers_give_the_same(self) -> None:
        memory = self.saved_answer("memory.json", "container_memory_working_set_bytes")
        for query in ("container_cpu_usage_seconds_total", "rate(container_cpu_usage_seconds_total[5m])"):
            self.assertEqual(self.rightsize(self.saved_answer("cpu.json", query), memory),
                             self.rightsize("--prometheus", self.url))

    def test_its_complaints_are_passed_on(self) -> None:
        self.assertIn("parse error", self.rightsize("--prometheus", self.url, "--prometheus-match", "a=", status=1))
        self.assertIn("no samples", self.rightsize("--prometheus", self.url, "--prometheus-match", 'a="b"', status=1))


if __name__ == "__main__":
    unittest.main()
