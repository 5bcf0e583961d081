"""Writes the clusters that the benchmarks use. Each depends on its arguments alone."""

import itertools
import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable, Iterable, Iterator

from padding import pad_node, pad_pod

Object = dict[str, Any]
Spelling = Callable[[Object], str]

HOST = "kubernetes.io/hostname"
ZONE = "topology.kubernetes.io/zone"
REPLICAS = 50
WAITING = 12
STATIC_MEMORY: Object = {"memoryManagerPolicy": "Static", "evictionHard": {"memory.available": "2Gi"},
                         "reservedMemory": [{"numaNode": 0, "limits": {"memory": "2Gi"}}]}
POOLS: dict[str, tuple[str, Object]] = {
    "compute": ("lab-2s", {"topologyManagerPolicy": "single-numa-node", **STATIC_MEMORY}),
    "general": ("lab-2s", {"topologyManagerPolicy": "best-effort"}),
    "gpu": ("lab-gpu", {"topologyManagerPolicy": "restricted", **STATIC_MEMORY}),
}
POOL_OF_TENTH = ["compute"] * 5 + ["general"] * 4 + ["gpu"]


def manifest(kind: str, metadata: Object, **parts: Object) -> Object:
    return {"apiVersion": "numascape/v1" if kind == "Machine" else "v1", "kind": kind, "metadata": metadata, **parts}


def machine(pool: str, topology: Object, kubelet: Object) -> Object:
    settings = {"cpuManagerPolicy": "static", "reservedSystemCPUs": "0,32", **kubelet}
    return manifest("Machine", {"name": pool},
                    spec={"nodeSelector": {"pool": pool}, "topology": topology, "kubelet": settings})


def pod(name: str, app: str, amounts: Object, pinned: bool) -> Object:
    resources = {"limits": amounts, "requests": amounts} if pinned else {"requests": amounts}
    container = {"image": f"registry.example/{app}:1", "name": "app", "resources": resources}
    return manifest("Pod", {"labels": {"app": app}, "name": name, "namespace": "default"},
                    spec={"containers": [container]})


def spread_over_zones(app: str, otherwise: str) -> Object:
    return {"topologySpreadConstraints": [{"labelSelector": {"matchLabels": {"app": app}}, "maxSkew": 1,
                                           "topologyKey": ZONE, "whenUnsatisfiable": otherwise}]}


def one_on_a_host(app: str) -> Object:
    term = {"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": HOST}
    return {"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}}


def rather_one_on_a_host(app: str) -> Object:
    term = {"weight": 100, "podAffinityTerm": {"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": HOST}}
    return {"affinity": {"podAntiAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": [term]}}}


def node_in(pool: str, number: int) -> Object:
    name = f"node-{number:04}"
    labels = {HOST: name, "pool": pool, ZONE: f"zone-{'abc'[number % 3]}"}
    return manifest("Node", {"labels": labels, "name": name})


def even_pool(nodes: int) -> Iterator[str]:
    yield json.dumps(machine("compute", {"preset": "lab-2s"}, {"topologyManagerPolicy": "single-numa-node"}))
    for number in range(nodes):
        yield json.dumps(node_in("compute", number))


@dataclass
class Workload:
    """Pods that differ only where the template says @POD@, @NODE@ or @UID@."""

    app: str
    template: Object
    pinned_cpus: int


def workload(number: int) -> Workload:
    """Of every ten, three are pinned, one spreads, one has anti-affinity, and one is a StatefulSet."""
    app, sort, dice = f"app-{number:04}", number % 10, random.Random(number)
    pinned = dice.choice([2, 4, 6]) if sort in (0, 3, 6) else 0
    shared = {"cpu": dice.choice(["50m", "100m", "250m"]), "memory": dice.choice(["256Mi", "512Mi", "1Gi"])}
    amounts = {"cpu": str(pinned), "memory": f"{5 * pinned}Gi"} if pinned else shared
    template = pod("@POD@", app, amounts, pinned > 0)
    template["metadata"]["namespace"] = "default" if number < 10 * WAITING else f"team-{number % 40:02}"
    template["metadata"]["ownerReferences"] = [
        {"apiVersion": "apps/v1", "controller": True, "kind": "StatefulSet" if sort == 9 else "ReplicaSet",
         "name": app}]
    if sort == 9:
        template["metadata"]["labels"]["statefulset.kubernetes.io/pod-name"] = "@POD@"
    template["spec"] |= {5: spread_over_zones(app, "ScheduleAnyway"), 8: one_on_a_host(app)}.get(sort, {})
    return Workload(app, template, pinned)


def waiting_pods() -> Iterator[Object]:
    """Pinned pods that spread over zones and keep away from the running pods of their application."""
    for number in range(WAITING):
        app = f"app-{10 * number + 8:04}"
        waiting = pod(f"checkout-{number:02}", app, {"cpu": str(10 - number % 4 * 2), "memory": "8Gi"}, True)
        waiting["spec"] |= spread_over_zones(app, "ScheduleAnyway") | one_on_a_host(app)
        yield waiting


def two_socket_cluster(nodes: int, pods: int, running: bool, full: bool, spell: Spelling) -> Iterator[str]:
    """With `full`, each object has all the fields that an API server reports."""
    for pool, (preset, kubelet) in POOLS.items():
        yield spell(machine(pool, {"preset": preset}, kubelet))
    names = []
    for number in range(nodes):
        node = node_in(POOL_OF_TENTH[number * 10 // nodes], number)
        names.append(node["metadata"]["name"])
        yield spell(pad_node(node) if full else node)

    dice, pinned = random.Random(1), dict.fromkeys(names, 0)
    for number in range(pods // REPLICAS):
        load = workload(number)
        if running:
            load.template["spec"]["nodeName"] = "@NODE@"
        text = spell(pad_pod(load.template) if full else load.template)
        hosts = [name for name in dice.sample(names, min(nodes, 4 * REPLICAS)) if pinned[name] + load.pinned_cpus <= 46]
        assert len(hosts) >= REPLICAS, "the nodes are full"
        for replica, host in enumerate(hosts[:REPLICAS]):
            pinned[host] += load.pinned_cpus
            yield (text.replace("@POD@", f"{load.app}-{replica:02}").replace("@NODE@", host)
                   .replace("@UID@", f"{dice.getrandbits(128):032x}"))
    if running:
        yield from map(spell, waiting_pods())


def small_application(number: int, dice: random.Random) -> Object:
    """Three in ten are pinned. Of every twenty, nine must keep their replicas apart, six like to, and two spread."""
    app, pinned = f"app-{number:05}", dice.random() < 0.3
    if pinned:
        amounts = {"cpu": str(dice.choice([1, 2, 4, 6, 8])), "memory": f"{dice.randint(1, 16)}Gi"}
    else:
        amounts = {"cpu": f"{dice.randrange(50, 4001, 10)}m", "memory": f"{dice.randint(100, 12_000)}Mi"}
    template = pod("@POD@", app, amounts, pinned)
    template["metadata"]["namespace"] = f"team-{number % 50:02}"
    rules = [one_on_a_host(app), rather_one_on_a_host(app), spread_over_zones(app, "DoNotSchedule"), {}]
    template["spec"] |= dice.choices(rules, weights=[9, 6, 2, 3])[0]
    return template


def mixed_cluster(nodes: int, running: bool) -> Iterator[str]:
    """Fifteen pods for each node, from applications that hardly ever ask for the same amounts, in no order."""
    yield from even_pool(nodes)
    dice = random.Random(2)
    pods: list[str] = []
    for number in itertools.count():
        template = small_application(number, dice)
        if running:
            template["spec"]["nodeName"] = "@NODE@"
        text = json.dumps(template)
        for replica in range(dice.choice([1, 2, 3, 3, 5, 10])):
            pods.append(text.replace("@POD@", f"app-{number:05}-{replica}")
                        .replace("@NODE@", f"node-{len(pods) % nodes:04}"))
        if len(pods) >= 15 * nodes:
            break
    dice.shuffle(pods)
    yield from pods


def spread_replicas(count: int) -> Iterator[str]:
    """Three nodes, and pods that must spread over zones. A node's totals take three of them, but its kubelet two."""
    yield from even_pool(3)
    for number in range(count):
        replica = pod(f"web-{number:04}", "web", {"cpu": "20", "memory": "8Gi"}, True)
        replica["spec"] |= spread_over_zones("web", "DoNotSchedule")
        yield json.dumps(replica)


def many_numa_nodes(count: int) -> Iterator[Object]:
    """Two nodes of two sockets, and pods that each ask for CPUs, memory, hugepages and GPUs."""
    cores, half = 8 * count, count // 2

    def cpus(first: int, length: int) -> str:
        return f"{first}-{first + length - 1},{cores + first}-{cores + first + length - 1}"

    topology = {
        "sockets": [cpus(0, cores // 2), cpus(cores // 2, cores // 2)],
        "cores": [f"{core},{cores + core}" for core in range(cores)],
        "numaNodes": [{"id": numa, "cpus": cpus(8 * numa, 8), "memory": "64Gi", "hugepages": {"1Gi": 8},
                       "distances": [10 if other == numa else 12 if other // half == numa // half else 32
                                     for other in range(count)]}
                      for numa in range(count)],
        "devices": [{"resource": "nvidia.com/gpu", "id": f"gpu{gpu}", "numaNode": gpu // 2}
                    for gpu in range(2 * count)]}
    for policy in ("restricted", "best-effort"):
        yield machine(policy, topology,
                      {"topologyManagerPolicy": policy, "reservedSystemCPUs": f"0,{cores}", **STATIC_MEMORY,
                       "topologyManagerPolicyOptions": {"max-allowable-numa-nodes": str(count)}})
        yield manifest("Node", {"name": policy, "labels": {"pool": policy}})
    dice = random.Random(count)
    for number in range(2000):
        width = dice.choice([1, 1, 1, 2, 3, half])
        amounts = {"cpu": str(dice.randint(1, 16 * width)), "memory": f"{dice.randint(1, 54 * width)}Gi",
                   "hugepages-1Gi": f"{dice.randint(1, 8 * width)}Gi",
                   "nvidia.com/gpu": str(dice.randint(1, 2 * width))}
        yield pod(f"trainer-{number}", "trainer", amounts, True)


def indented_json(item: Object) -> str:
    """As kubectl prints an item of a List."""
    return "\n        " + json.dumps(item, indent=4, sort_keys=True).replace("\n", "\n        ")


def block_yaml(value: Any) -> str:
    def nested(part: Any) -> bool:
        return isinstance(part, (dict, list)) and bool(part)

    def field(key: str, part: Any) -> str:
        indent = "\n  " if isinstance(part, dict) else "\n"
        text = block_yaml(part)
        return f"{key}:{indent}" + text.replace("\n", indent) if nested(part) else f"{key}: {text}"

    if not nested(value):
        bare = isinstance(value, str) and value[:1].isalpha() and value not in ("True", "False")
        return str(value) if bare else json.dumps(value)
    if isinstance(value, list):
        return "\n".join("- " + block_yaml(item).replace("\n", "\n  ") for item in value)
    return "\n".join(field(key, part) for key, part in sorted(value.items()))


def yaml_item(item: Object) -> str:
    return block_yaml([item]) + "\n"


def write_list(path: Path, items: Iterable[str]) -> None:
    yaml = path.suffix == ".yaml"
    with path.open("w") as file:
        file.write("apiVersion: v1\nitems:\n" if yaml else '{"apiVersion": "v1", "items": [')
        for number, item in enumerate(items):
            file.write(item if yaml or number == 0 else "," + item)
        file.write("kind: List\n" if yaml else '], "kind": "List"}\n')
