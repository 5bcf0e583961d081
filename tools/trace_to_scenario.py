#!/usr/bin/env python3
"""Turns Alibaba's openb GPU cluster trace into a Numascape scenario, on standard output.

The trace has sizes, but no sockets, zones or placements. What is assumed in their place is written at the head of
the scenario. See docs/planning.md.
"""

import argparse
import csv
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

Json = dict[str, object]

GPU = "nvidia.com/gpu"
TYPE_LABEL = "node.kubernetes.io/instance-type"
NAMESPACE = "trace"
ZONES = ("a", "b", "c")
POLICIES = ("restricted", "none", "best-effort", "single-numa-node")
GUARANTEED = {"LS": True, "Guaranteed": True, "Burstable": False, "BE": False}

ASSUMPTIONS = """\
# From Alibaba's openb trace, published with "Beware of Fragmentation" (USENIX ATC 2023). Assumed, not in the trace:
# - Every machine has two sockets, each one NUMA node with half the CPUs, memory and GPUs.
# - Cores have two threads where the CPUs divide so. The first core is reserved.
# - The kubelet has the static CPU policy and the {policy} topology policy.
# - Nodes are dealt to three zones in turn.
# - A pod that shares a GPU in the trace takes a whole one.
# - LS and Guaranteed pods are Guaranteed; BE and Burstable pods are Burstable, with their requests.
# - Running pods all run at once, placed in order of creation. Pending pods stay pending; the others are left out.
"""


class TraceError(Exception):
    """The input is not the trace."""


@dataclass(frozen=True)
class Row:
    place: str
    fields: dict[str, str | None]

    def text(self, column: str) -> str:
        value = self.fields.get(column)
        if value is None:
            raise TraceError(f"{self.place}: the column {column} is missing")
        return value.strip()

    def number(self, column: str) -> int:
        if not self.text(column).isdecimal():
            raise TraceError(f"{self.place}: {column} must be a whole number, not {self.text(column)!r}")
        return int(self.text(column))


@dataclass(frozen=True, order=True)
class Shape:
    cpus: int
    memory_mib: int
    gpus: int
    model: str

    @property
    def name(self) -> str:
        size = f"c{self.cpus}-m{self.memory_mib / 1024:.10g}"
        return f"{size}-{self.gpus}x{self.model.lower()}" if self.gpus else size


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        reader = csv.DictReader(file)
        return [Row(f"{path}:{reader.line_num}", fields) for fields in reader]


def shape_of(node: Row) -> Shape:
    cpus, rest = divmod(node.number("cpu_milli"), 1000)
    if rest or cpus % 2 or not 2 <= cpus <= 8192:
        raise TraceError(f"{node.place}: cpu_milli cannot be dealt to two sockets")
    return Shape(cpus, node.number("memory_mib"), node.number("gpu"), node.text("model"))


def machine(shape: Shape, policy: str) -> Json:
    core_count = shape.cpus // 2 if shape.cpus % 4 == 0 else shape.cpus
    cores = [",".join(map(str, range(core, shape.cpus, core_count))) for core in range(core_count)]
    sockets = [",".join(cores[:core_count // 2]), ",".join(cores[core_count // 2:])]
    topology = {
        "sockets": sockets,
        "cores": cores,
        "numaNodes": [
            {"id": number, "cpus": cpus, "memory": f"{shape.memory_mib * 512}Ki"} for number, cpus in enumerate(sockets)
        ],
        "devices": [{"resource": GPU, "id": f"gpu{n}", "numaNode": 2 * n // shape.gpus} for n in range(shape.gpus)],
    }
    return {
        "apiVersion": "numascape/v1",
        "kind": "Machine",
        "metadata": {"name": shape.name},
        "spec": {
            "nodeSelector": {TYPE_LABEL: shape.name},
            "topology": topology,
            "kubelet": {"cpuManagerPolicy": "static", "topologyManagerPolicy": policy, "reservedSystemCPUs": cores[0]},
            "assumed": ["hardware", "settings"],
        },
    }


def node(row: Row, zone: str) -> Json:
    shape = shape_of(row)
    labels = {TYPE_LABEL: shape.name, "topology.kubernetes.io/zone": zone, "pool": shape.model.lower() or "cpu"}
    return {"apiVersion": "v1", "kind": "Node", "metadata": {"name": row.text("sn"), "labels": labels}}


def pod(row: Row) -> Json:
    if row.text("qos") not in GUARANTEED:
        raise TraceError(f"{row.place}: qos must be one of {', '.join(GUARANTEED)}, not {row.text('qos')!r}")
    gpus = {GPU: row.number("num_gpu")} if row.number("num_gpu") else {}
    requests: Json = {"cpu": f"{row.number('cpu_milli')}m", "memory": f"{row.number('memory_mib')}Mi", **gpus}
    resources = {"requests": requests, "limits": requests if GUARANTEED[row.text("qos")] else gpus}
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": row.text("name"), "namespace": NAMESPACE},
        "spec": {"containers": [{"name": "main", "image": "unknown", "resources": resources}]},
    }


def scenario(nodes: list[Row], pods: list[Row], policy: str) -> Iterator[Json]:
    yield from (machine(shape, policy) for shape in sorted(set(map(shape_of, nodes))))
    yield from (node(row, ZONES[number % len(ZONES)]) for number, row in enumerate(nodes))
    live = [row for row in pods if row.text("pod_phase") in ("Running", "Pending")]
    live.sort(key=lambda row: row.number("creation_time"))
    yield from map(pod, live)
    steps = [{"place": f"{NAMESPACE}/{row.text('name')}"} for row in live if row.text("pod_phase") == "Running"]
    yield {"apiVersion": "numascape/v1", "kind": "Timeline", "steps": steps}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nodes", type=Path, help="openb_node_list_all_node.csv")
    parser.add_argument("pods", type=Path, help="openb_pod_list_default.csv")
    parser.add_argument("--policy", choices=POLICIES, default=POLICIES[0], help="the topology policy to assume")
    arguments = parser.parse_args()
    try:
        objects = list(scenario(read_rows(arguments.nodes), read_rows(arguments.pods), arguments.policy))
    except (TraceError, OSError, UnicodeDecodeError, csv.Error) as error:
        sys.exit(f"{parser.prog}: {error}")
    sys.stdout.write(ASSUMPTIONS.format(policy=arguments.policy))
    sys.stdout.writelines(f"---\n{json.dumps(each)}\n" for each in objects)


if __name__ == "__main__":
    main()
