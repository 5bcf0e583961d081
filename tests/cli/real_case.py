"""Small dumps as an API server would list them, and a case that also asks about them after saving."""

import subprocess
from pathlib import Path
from typing import Any

from input_case import DATA, PROGRAM, Input, InputCase, Object, make, node, pod, template

LSCPU = DATA / "hardware" / "lscpu.txt"
PRICES = "{apiVersion: numascape/v1, kind: Prices, perMonth: {types: {own: 100}}}"


def stored(*items: Object) -> list[Object]:
    return [item | {"metadata": item["metadata"] | {"uid": item["metadata"]["name"]}} for item in items]


def nodes(count: int, **labels: str) -> list[Object]:
    return [node(f"n{number}", 8, {"node.kubernetes.io/instance-type": "own", **labels}) for number in range(count)]


def replica(number: int, cpus: int, on: str, **spec: Any) -> Object:
    """Of the Deployment `web`."""
    owner = {"kind": "ReplicaSet", "name": "web-abc12", "controller": True}
    metadata = {"labels": {"app": "web", "pod-template-hash": "abc12"}, "ownerReferences": [owner]}
    return pod(f"web-abc12-{number}", cpus, metadata, nodeName=on, priority=0, **spec)


def web(cpus: int, replicas: int, **spec: Any) -> Object:
    return make("apps/v1", "Deployment", "web", spec={"replicas": replicas, "template": template(cpus, {"app": "web"}),
                                                      **spec})


def top(count: int, cpus: str, memory: str) -> str:
    rows = [f"default web-abc12-{number} app {cpus} {memory}\n" for number in range(count)]
    return "NAMESPACE POD NAME CPU(cores) MEMORY(bytes)\n" + "".join(rows)


class RealCase(InputCase):
    def saved(self, *inputs: Input) -> Path:
        path = self.folder / f"saved-{len(list(self.folder.iterdir()))}.yaml"
        self.answer(["summary", "--save", str(path)], *inputs)
        return path

    def both(self, command: list[str], *inputs: Input) -> Any:
        """The answer, which must be the same once the input has been saved."""
        answer = self.answer(command, *inputs)
        self.assertEqual(self.answer(command, self.saved(*inputs)), answer)
        return answer

    def printed(self, command: list[str], *inputs: Input) -> str:
        files = [self.write(f"input{number}", content) for number, content in enumerate(inputs)]
        return subprocess.run([PROGRAM, *command, *files], capture_output=True, encoding="utf-8", check=True,
                              env={"LC_ALL": "C.UTF-8"}).stdout
