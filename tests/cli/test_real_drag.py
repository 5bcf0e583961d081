"""Drags a pod with a real pointer, in a real window on an X server of the test's own."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from input_case import needs_linux

NUMASCAPE = os.environ["NUMASCAPE"]
STORY = Path(__file__).parents[1] / "data/stories/pod-without-requests-scores.yaml"
# At 1366x768: the second template, and the second of two tiles.
TEMPLATE, TILE = (120, 210), (640, 170)


@needs_linux
class RealDrag(unittest.TestCase):
    def start(self, command, **options):
        process = subprocess.Popen(command, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def test_a_dropped_pod_runs_on_that_node(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        scenario = folder / "scenario.yaml"
        subprocess.run([NUMASCAPE, "place", STORY, "--save", scenario], check=True, capture_output=True)

        server = self.start(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1366x768x24"],
                            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder),
                       "LANG": "C.UTF-8", "DISPLAY": ":" + server.stdout.readline().strip(), "QT_QPA_PLATFORM": "xcb"}
        self.start([NUMASCAPE, scenario], env=environment)

        def xdotool(*words):
            return subprocess.run(["xdotool", *map(str, words)], env=environment, check=True, capture_output=True,
                                  text=True, timeout=120).stdout

        window = xdotool("search", "--sync", "--onlyvisible", "--name", "scenario.yaml").split()[0]
        xdotool("windowfocus", "--sync", window)
        xdotool("mousemove", "--window", window, *TEMPLATE, "sleep", 0.3, "mousedown", 1)
        for point in (TEMPLATE[0] + 40, TEMPLATE[1]), (400, 170), TILE:
            xdotool("mousemove", "--window", window, *point, "sleep", 0.3)
        xdotool("mouseup", 1)
        xdotool("search", "--sync", "--name", r"scenario.yaml\*")
        before = scenario.read_bytes()
        xdotool("key", "ctrl+s")
        deadline = time.monotonic() + 120
        while scenario.read_bytes() == before and time.monotonic() < deadline:
            time.sleep(0.1)

        shown = subprocess.run([NUMASCAPE, "show", scenario, "-o", "json"], check=True, capture_output=True)
        self.assertEqual(json.loads(shown.stdout)["running"]["default/api-1"]["node"], "lopsided")


if __name__ == "__main__":
    unittest.main()
