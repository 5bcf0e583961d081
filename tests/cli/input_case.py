"""What the tests of reading and saving share: a scratch folder, the program, and small objects."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"
PROGRAM = os.path.abspath(os.environ.get("NUMASCAPE", ROOT / "build" / "numascape"))

needs_unix = unittest.skipIf(sys.platform == "win32", "It needs Unix")
needs_linux = unittest.skipUnless(sys.platform == "linux", "It needs Linux")

Object = dict[str, Any]
# An object or a list of them to write as JSON, the text or the bytes of a file, or a file that exists.
Input = Object | list[Object] | str | bytes | Path

TOPOLOGY: Object = {
    "sockets": ["0-3", "4-7"],
    "cores": ["0-1", "2-3", "4-5", "6-7"],
    "numaNodes": [{"id": 0, "cpus": "0-3", "memory": "8Gi"}, {"id": 1, "cpus": "4-7", "memory": "8Gi"}],
}


def make(api_version: str, kind: str, name: str, metadata: Object | None = None, **fields: Any) -> Object:
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name, **(metadata or {})}, **fields}


def node(name: str, cpu: int = 8, labels: Object | None = None, **spec: Any) -> Object:
    amounts = {"cpu": cpu, "memory": "16Gi", "pods": 110}
    status = {"capacity": amounts, "allocatable": amounts}
    return make("v1", "Node", name, {"labels": labels or {}}, spec=spec, status=status)


def template(cpu: str | int = 1, labels: Object | None = None, **spec: Any) -> Object:
    container = {"name": "app", "image": "app", "resources": {"limits": {"cpu": cpu, "memory": "1Gi"}}}
    return {"metadata": {"labels": labels or {}}, "spec": {"containers": [container], **spec}}


def pod(name: str, cpu: str | int = 1, metadata: Object | None = None, **spec: Any) -> Object:
    return make("v1", "Pod", name, metadata, spec=template(cpu, **spec)["spec"])


def machine(name: str, **spec: Any) -> Object:
    return make("numascape/v1", "Machine", name, spec={"topology": TOPOLOGY, **spec})


def timeline(*steps: Object) -> Object:
    return make("numascape/v1", "Timeline", "steps", steps=list(steps))


class InputCase(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name: str, content: Input) -> Path:
        if isinstance(content, Path):
            return content
        if isinstance(content, list):
            content = {"apiVersion": "v1", "items": content, "kind": "List"}
        if isinstance(content, dict):
            content = json.dumps(content, indent=1)
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def call(self, command: list[str], *inputs: Input, **options: Any) -> subprocess.CompletedProcess[str]:
        files = [str(self.write(f"input{i}", content)) for i, content in enumerate(inputs)]
        environment = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
        return subprocess.run([PROGRAM, *command, *files, "-o", "json"], capture_output=True, encoding="utf-8",
                              env=environment, timeout=300, check=False, **options)

    def answer(self, command: list[str], *inputs: Input) -> Any:
        result = self.call(command, *inputs)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def show(self, *inputs: Input) -> Any:
        return self.answer(["show"], *inputs)

    def placed(self, *inputs: Input) -> dict[str, Any]:
        """The steps of `place` by pod, in the order in which the pods were tried."""
        return {step["place"].removeprefix("default/"): step for step in self.answer(["place"], *inputs)["steps"]}

    def assert_refused(self, content: Input, *expected: str) -> None:
        result = self.call(["show"], content)
        self.assertEqual(result.returncode, 1, result.stderr)
        for part in expected:
            self.assertIn(part, result.stderr)

    def assert_noted(self, state: Any, part: str) -> None:
        self.assertIn(part, "\n".join(state["notes"]))
