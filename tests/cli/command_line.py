"""Runs the program that $NUMASCAPE names, without a display, and builds small inputs for it."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from input_case import DATA, PROGRAM, Object, make

STORIES = DATA / "stories"


def node(name: str, **labels: str) -> Object:
    return make("v1", "Node", name, {"labels": labels})


def machine(*nodes: str, name: str = "box") -> Object:
    """Two NUMA nodes of 8 CPUs under single-numa-node; 6 and 8 CPUs are free."""
    spec = {
        "nodes": list(nodes),
        "topology": {
            "sockets": ["0-7", "8-15"],
            "cores": [f"{first}-{first + 1}" for first in range(0, 16, 2)],
            "numaNodes": [{"id": 0, "cpus": "0-7", "memory": "16Gi"}, {"id": 1, "cpus": "8-15", "memory": "16Gi"}],
        },
        "kubelet": {
            "cpuManagerPolicy": "static",
            "topologyManagerPolicy": "single-numa-node",
            "reservedSystemCPUs": "0-1",
        },
    }
    return make("numascape/v1", "Machine", name, spec=spec)


def pod(name: str, cpus: float, on: str = "") -> Object:
    container = {"name": "app", "image": "app", "resources": {"limits": {"cpu": str(cpus), "memory": "1Gi"}}}
    spec = {"containers": [container]} | ({"nodeName": on} if on else {})
    owner = {"apiVersion": "batch/v1", "kind": "Job", "name": name, "controller": True}
    return make("v1", "Pod", name, {"ownerReferences": [owner]}, spec=spec)


class CommandLineCase(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, *objects: Object) -> Path:
        path = self.folder / "input.json"
        path.write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": objects}), encoding="utf-8")
        return path

    def numascape(self, *arguments: object, status: int = 0, stdin: str = "") -> subprocess.CompletedProcess[str]:
        hidden = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"}
        environment = {name: value for name, value in os.environ.items() if name not in hidden} | {"LC_ALL": "C.UTF-8"}
        done = subprocess.run(
            [PROGRAM, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            env=environment,
            timeout=120,
            check=False,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def answer(self, *arguments: object, stdin: str = "") -> Any:
        return json.loads(self.numascape(*arguments, "-o", "json", stdin=stdin).stdout)
