#!/usr/bin/env python3
"""Writes a made-up but realistic `kubectl get nodes,pods,deployments,daemonsets,priorityclasses,pdb -A -o json`.

300 nodes in seven pools, about 6,000 pods in 25 namespaces. `--week 2` is the same fleet a week later: 20 cloud
nodes replaced, every third Deployment rolled out anew, and a few scaled. Totals go to standard error.

    make_fleet.py > week1.json
    make_fleet.py --week 2 > week2.json
    make_fleet.py --kinds Node,Pod > plain.json    # as `kubectl get nodes,pods` gives it
    make_fleet.py --replicasets > full.json
    make_fleet.py --top > top.txt                  # as `kubectl top pods -A --containers` gives it
"""

from __future__ import annotations

import argparse
import json
import random
import sys
import time
import uuid
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]
ZONES = ("eu-west-1a", "eu-west-1b", "eu-west-1c")
LETTERS = "bcdfghjklmnpqrstvwxz2456789"
GPU, VF, HUGE = "nvidia.com/gpu", "intel.com/sriov_dpdk", "hugepages-1Gi"
POOL_LABEL = "eks.amazonaws.com/nodegroup"
PRIORITIES = {"batch-low": 100, "standard": 1000, "business-critical": 100000, "system-node-critical": 2000001000}
TEAMS = {
    "payments": ("checkout", "payments-gateway", "fraud-detection", "billing"),
    "storefront": ("catalog", "search", "recommendations", "web-frontend", "mobile-bff"),
    "logistics": ("orders", "inventory", "shipping", "notifications"),
    "data": ("data-pipelines", "kafka", "analytics"),
    "identity": ("identity", "customer-profile"),
    "ml": ("ml-training", "ml-inference"),
    "network": ("packet-core",),
    "platform": ("kube-system", "monitoring", "logging", "ci-runners"),
}
TEAM_OF = {namespace: team for team, namespaces in TEAMS.items() for namespace in namespaces}
SPECIAL = {"ml-training", "ml-inference", "packet-core", "kube-system", "logging", "kafka"}
ROLES = ("api", "worker", "event-consumer", "scheduler", "grpc-gateway", "cache-warmer", "reconciliation-service")


@dataclass(frozen=True)
class Pool:
    name: str
    instance: str
    count: int
    cpus: int
    gib: int
    reserved_milli: int
    taint: str = ""
    extra: tuple[tuple[str, int], ...] = ()


POOLS = (
    Pool("general-purpose-m6i", "m6i.4xlarge", 150, 16, 64, 110),
    Pool("compute-optimised-c6i", "c6i.8xlarge", 50, 32, 64, 150),
    Pool("memory-optimised-r6i", "r6i.4xlarge", 40, 16, 128, 110),
    Pool("system-m6i", "m6i.2xlarge", 12, 8, 32, 90),
    Pool("baremetal-dpdk", "", 24, 128, 512, 4000, "dpdk", ((VF, 16), (HUGE, 64))),
    Pool("gpu-training-p4d", "p4d.24xlarge", 16, 96, 1152, 310, "gpu", ((GPU, 8),)),
    Pool("gpu-inference-g4dn", "g4dn.metal", 8, 96, 384, 310, "gpu", ((GPU, 8),)),
)


@dataclass
class Node:
    name: str
    pool: Pool
    zone: str
    free: Counter[str] = field(default_factory=Counter)


@dataclass
class Workload:
    kind: str
    namespace: str
    name: str
    replicas: int
    milli: int
    mib: int
    pool: str = ""
    priority: str = "standard"
    guaranteed: bool = False
    sidecar: bool = False
    extra: tuple[tuple[str, int], ...] = ()

    def needs(self) -> Counter[str]:
        side = int(self.sidecar)
        return Counter({"cpu": self.milli + 100 * side, "memory": self.mib + 128 * side, "pods": 1, **dict(self.extra)})


def token(rng: random.Random, length: int) -> str:
    return "".join(rng.choice(LETTERS) for _ in range(length))


def amounts(extra: tuple[tuple[str, int], ...]) -> dict[str, str]:
    return {name: f"{count}Gi" if name == HUGE else str(count) for name, count in extra}


def make_nodes(seed: int, week: int) -> list[Node]:
    nodes: list[Node] = []
    for pool in POOLS:
        for index in range(pool.count):
            born = week if pool is POOLS[0] and index < 20 else 1
            rng = random.Random(f"{seed}/{pool.name}/{index}/{born}")
            host = rng.randrange(2, 127) + 127 * (len(nodes) // 250)
            name = f"ip-10-42-{len(nodes) % 250}-{host}.eu-west-1.compute.internal"
            if not pool.instance:
                name = f"dub2-r{index // 6 + 11}-dpdk-worker-{index + 1:03}.metal.prod.example.net"
            free = Counter({"cpu": pool.cpus * 1000 - pool.reserved_milli, "pods": 110, **dict(pool.extra)})
            free["memory"] = (pool.gib - free[HUGE]) * 1024 - 3072
            nodes.append(Node(name, pool, ZONES[index % 3], free))
    return sorted(nodes, key=lambda node: node.name)


def node_object(node: Node) -> Json:
    pool = node.pool
    labels = {"kubernetes.io/hostname": node.name, "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64",
              "topology.kubernetes.io/region": "eu-west-1", "topology.kubernetes.io/zone": node.zone,
              POOL_LABEL: pool.name}
    if pool.instance:
        labels |= {"node.kubernetes.io/instance-type": pool.instance, "eks.amazonaws.com/capacityType": "ON_DEMAND"}
    common = {"pods": "110", **amounts(pool.extra)}
    taints = [{"key": "dedicated", "value": pool.taint, "effect": "NoSchedule"}] if pool.taint else []
    return {"apiVersion": "v1", "kind": "Node", "metadata": {"name": node.name, "labels": labels},
            "spec": {"taints": taints},
            "status": {"capacity": {"cpu": str(pool.cpus), "memory": f"{pool.gib * 1024 * 1024}Ki", **common},
                       "allocatable": {"cpu": f"{node.free['cpu']}m", "memory": f"{node.free['memory'] * 1024}Ki",
                                       **common},
                       "conditions": [{"type": "Ready", "status": "True"}],
                       "nodeInfo": {"kubeletVersion": "v1.33.4-eks-99d6cc0"}}}


def make_workloads(seed: int, week: int) -> list[Workload]:
    rng = random.Random(seed)
    general, compute, memory, system, dpdk, p4d, g4dn = (pool.name for pool in POOLS)
    critical = "business-critical"
    loads = [Workload("DaemonSet", namespace, name, 0, milli, mib, priority="system-node-critical")
             for namespace, name, milli, mib in (("kube-system", "aws-node", 50, 128),
                                                 ("kube-system", "kube-proxy", 100, 128),
                                                 ("kube-system", "ebs-csi-node", 30, 120),
                                                 ("logging", "fluent-bit", 200, 256),
                                                 ("monitoring", "prometheus-node-exporter", 100, 64))]
    loads += [
        Workload("Deployment", "packet-core", "upf-dataplane", 72, 24000, 32768, dpdk, critical, True, False,
                 ((VF, 2), (HUGE, 8))),
        Workload("Deployment", "packet-core", "cgnat-forwarder", 40, 12000, 16384, dpdk, critical, True, False,
                 ((VF, 2), (HUGE, 4))),
        Workload("Deployment", "packet-core", "traffic-probe", 10, 4000, 8192, dpdk, critical, True, True,
                 ((VF, 1), (HUGE, 2))),
        Workload("StatefulSet", "ml-training", "llm-finetune-worker", 8, 88000, 921600, p4d, "batch-low", True, False,
                 ((GPU, 8),)),
        Workload("StatefulSet", "ml-training", "ranking-model-trainer", 14, 22000, 204800, p4d, "batch-low",
                 True, False, ((GPU, 2),)),
        Workload("Deployment", "ml-inference", "triton-inference-server", 44, 8000, 32768, g4dn, critical, True, False,
                 ((GPU, 1),)),
        Workload("StatefulSet", "kafka", "kafka-broker", 18, 6000, 65536, memory, critical, True),
        Workload("Deployment", "kube-system", "coredns", 12, 500, 256, system, critical),
        Workload("Deployment", "checkout", "checkout-api", 20, 1000, 2048, general, critical, sidecar=True),
    ]
    for namespace in sorted(set(TEAM_OF) - SPECIAL):
        for role in ROLES:
            if (namespace, role) == ("checkout", "api"):
                continue
            pool = rng.choices((general, compute, memory, ""), (9, 3, 1, 2))[0]
            milli = rng.choice((500, 1000, 1500, 2000) if pool == compute else (100, 100, 250, 250, 500, 750))
            mib = rng.choice((4096, 6144) if pool == memory else (256, 512, 1024, 1024, 2048))
            replicas = rng.choice((3, 6, 12, 20, 30, 45, 60, 84))
            if week > 1 and role == "worker":
                replicas += 6
            priority = "batch-low" if namespace in ("ci-runners", "data-pipelines") else "standard"
            loads.append(Workload("Deployment", namespace, f"{namespace}-{role}", replicas, milli, mib, pool, priority,
                                  sidecar=rng.random() < 0.5))
    loads.append(Workload("StatefulSet", "ml-training", "llm-pretrain-worker", 2, 88000, 921600, p4d, "batch-low",
                          True, False, ((GPU, 8),)))
    return loads


def pod_spec(load: Workload) -> Json:
    requests = {"cpu": f"{load.milli}m", "memory": f"{load.mib}Mi", **amounts(load.extra)}
    limits = requests if load.guaranteed else {"memory": f"{load.mib * 2}Mi"}
    spec: Json = {"containers": [{"name": load.name, "image": f"registry.example.net/{load.name}:1.42.0",
                                  "resources": {"requests": requests, "limits": limits}}],
                  "priorityClassName": load.priority, "priority": PRIORITIES[load.priority]}
    if load.sidecar:
        spec["initContainers"] = [{"name": "istio-proxy", "image": "istio/proxyv2:1.27", "restartPolicy": "Always",
                                   "resources": {"requests": {"cpu": "100m", "memory": "128Mi"},
                                                 "limits": {"cpu": "2", "memory": "1Gi"}}}]
    if load.kind == "DaemonSet":
        spec["tolerations"] = [{"operator": "Exists"}]
    elif load.pool:
        spec["nodeSelector"] = {POOL_LABEL: load.pool}
        if load.extra:
            spec["tolerations"] = [{"key": "dedicated", "operator": "Exists"}]
    return spec


def choose(rng: random.Random, nodes: list[Node], load: Workload) -> Node | None:
    needs = load.needs()
    fitting = [node for node in nodes if (node.pool.name == load.pool if load.pool else not node.pool.taint)
               and all(node.free[name] >= amount for name, amount in needs.items())]
    if not fitting:
        return None
    return max(rng.sample(fitting, min(2, len(fitting))), key=lambda node: node.free["cpu"] / node.pool.cpus)


def pod_status(node: Node | None, position: int) -> Json:
    if not node:
        return {"phase": "Pending"}
    started = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(1_790_000_000 + 10 * position))
    return {"phase": "Running", "startTime": started, "conditions": [{"type": "Ready", "status": "True"}]}


def stored(item: Json) -> Json:
    """As an API server holds it."""
    meta = item["metadata"]
    uid = uuid.uuid5(uuid.NAMESPACE_OID, f"{item['kind']}/{meta.get('namespace')}/{meta['name']}")
    return {**item, "metadata": {**meta, "uid": str(uid), "creationTimestamp": "2026-09-01T00:00:00Z"}}


def print_top(items: list[Json]) -> None:
    rows = [("NAMESPACE", "POD", "NAME", "CPU(cores)", "MEMORY(bytes)")]
    for pod in (item for item in items if item["kind"] == "Pod" and "nodeName" in item["spec"]):
        for container in pod["spec"]["containers"] + pod["spec"].get("initContainers", []):
            habit, noise = random.Random(container["name"]), random.Random(pod["metadata"]["name"])
            milli, mib = (int(container["resources"]["requests"][name].rstrip("mMi")) for name in ("cpu", "memory"))
            milli = round(milli * habit.uniform(0.05, 1.1) * noise.uniform(0.7, 1.2))
            mib = round(mib * habit.uniform(0.3, 0.9) * noise.uniform(0.9, 1.1))
            rows.append((pod["metadata"]["namespace"], pod["metadata"]["name"], container["name"],
                         f"{milli}m", f"{mib}Mi"))
    widths = [max(map(len, column)) + 3 for column in zip(*rows)]
    for row in rows:
        print("".join(cell.ljust(width) for cell, width in zip(row, widths)))


def dump(seed: int, week: int, replicasets: bool) -> list[Json]:
    nodes = make_nodes(seed, week)
    items = [node_object(node) for node in nodes]
    others: list[Json] = []
    cpu: Counter[str] = Counter()
    phases: Counter[str] = Counter()
    for number, load in enumerate(make_workloads(seed, week)):
        rng = random.Random(f"{seed}/{load.name}/{week if number % 3 == 1 and load.kind == 'Deployment' else 1}")
        placing = random.Random(f"{seed}/{load.name}/place")
        revision = token(rng, 10)
        selector = {"matchLabels": {"app.kubernetes.io/name": load.name}}
        labels = {**selector["matchLabels"], "team": TEAM_OF[load.namespace]}
        meta = {"name": load.name, "namespace": load.namespace}
        owner = f"{load.name}-{revision}" if load.kind == "Deployment" else load.name
        for index in range(len(nodes) if load.kind == "DaemonSet" else load.replicas):
            node = nodes[index] if load.kind == "DaemonSet" else choose(placing, nodes, load)
            spec = pod_spec(load)
            if node:
                node.free.subtract(load.needs())
                spec["nodeName"] = node.name
                cpu[load.namespace] += load.needs()["cpu"]
            phases["Running" if node else "Pending"] += 1
            status = pod_status(node, len(items))
            items.append({"apiVersion": "v1", "kind": "Pod", "spec": spec, "status": status, "metadata": {
                "name": f"{owner}-{index if load.kind == 'StatefulSet' else token(rng, 5)}",
                "namespace": load.namespace,
                "labels": labels | ({"pod-template-hash": revision} if load.kind == "Deployment" else {}),
                "ownerReferences": [{"apiVersion": "apps/v1",
                                     "kind": "ReplicaSet" if load.kind == "Deployment" else load.kind,
                                     "name": owner, "controller": True}]}})
        replicas = {} if load.kind == "DaemonSet" else {"replicas": load.replicas}
        others.append({"apiVersion": "apps/v1", "kind": load.kind, "metadata": meta, "spec": {
            **replicas, "selector": selector, "template": {"metadata": {"labels": labels}, "spec": pod_spec(load)}}})
        if replicasets and load.kind == "Deployment":
            hashed = {"pod-template-hash": revision}
            parent = {"apiVersion": "apps/v1", "kind": "Deployment", "name": load.name, "controller": True}
            others.append({"apiVersion": "apps/v1", "kind": "ReplicaSet",
                           "metadata": {**meta, "name": owner, "ownerReferences": [parent]},
                           "spec": {**replicas, "selector": {"matchLabels": selector["matchLabels"] | hashed},
                                    "template": {"metadata": {"labels": labels | hashed}, "spec": pod_spec(load)}}})
        if load.priority == "business-critical":
            others.append({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": meta,
                           "spec": {"selector": selector, "maxUnavailable": 0 if load.namespace == "kafka" else 1}})
    others += [{"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": name},
                "value": value}
               for name, value in PRIORITIES.items()]
    print(f"{len(nodes)} nodes, pods {dict(phases)}, {cpu.total() / 1000} CPUs requested", file=sys.stderr)
    for pool in POOLS:
        offered = pool.count * (pool.cpus * 1000 - pool.reserved_milli)
        used = offered - sum(member.free["cpu"] for member in nodes if member.pool is pool)
        print(f"  {pool.name}: {used / 1000} of {offered / 1000} CPUs", file=sys.stderr)
    print("  " + ", ".join(f"{name} {milli / 1000}" for name, milli in cpu.most_common()), file=sys.stderr)
    return [stored(item) for item in items + others]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--week", type=int, default=1)
    parser.add_argument("--replicasets", action="store_true", help="add each Deployment's ReplicaSet")
    parser.add_argument("--kinds", default="", help="keep only these kinds, separated by commas")
    parser.add_argument("--top", action="store_true", help="print what the containers use instead")
    options = parser.parse_args()
    items = dump(options.seed, options.week, options.replicasets)
    if options.top:
        return print_top(items)
    if options.kinds:
        items = [item for item in items if item["kind"] in options.kinds.split(",")]
    json.dump({"apiVersion": "v1", "kind": "List", "items": items}, sys.stdout, indent=1)


if __name__ == "__main__":
    main()
