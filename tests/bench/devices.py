"""Writes a cluster whose GPUs and NICs are allocated to resource claims. It depends on its argument alone."""

import random
from typing import Any, Iterator

Object = dict[str, Any]

ROOT = "resource.kubernetes.io/pcieRoot"
GPU, NET = "gpu.example.com", "net.example.com"


def resource(kind: str, name: str, spec: Object) -> Object:
    return {"apiVersion": "resource.k8s.io/v1", "kind": kind, "metadata": {"name": name}, "spec": spec}


def selecting(expression: str) -> list[Object]:
    return [{"cel": {"expression": expression}}]


def gpus_and_nics(count: int, suffix: str = "") -> list[Object]:
    rdma = selecting(f"device.attributes['{NET}'].rdma")
    return [{"name": f"gpu{suffix}", "exactly": {"deviceClassName": GPU, "count": count}},
            {"name": f"nic{suffix}", "exactly": {"deviceClassName": NET, "count": count, "selectors": rdma}}]


def pairs(count: int) -> Object:
    return {"requests": [request for n in range(count) for request in gpus_and_nics(1, str(n))],
            "constraints": [{"requests": [f"gpu{n}", f"nic{n}"], "matchAttribute": ROOT} for n in range(count)]}


PODS = {"eight-of-each": {"requests": gpus_and_nics(8)}, "eight-pairs": pairs(8), "one-pair": pairs(1)}


def node(name: str, dice: random.Random) -> Iterator[Object]:
    amounts = {"cpu": "128", "memory": "1Ti", "pods": "110"}
    yield {"apiVersion": "v1", "kind": "Node", "metadata": {"name": name}, "status": {"allocatable": amounts}}
    without_rdma = dice.randrange(9)
    for driver in (GPU, NET):
        devices = [{"name": f"{driver[:3]}-{n}",
                    "attributes": {ROOT: {"string": f"pci0000:{n:02}"}, "rdma": {"bool": n != without_rdma},
                                   "uuid": {"string": f"{dice.getrandbits(64):x}"}}} for n in range(8)]
        yield resource("ResourceSlice", f"{name}-{driver}",
                       {"driver": driver, "nodeName": name, "devices": devices,
                        "pool": {"name": name, "generation": 1, "resourceSliceCount": 1}})


def cluster(nodes: int) -> Iterator[Object]:
    dice = random.Random(1)
    for driver in (GPU, NET):
        yield resource("DeviceClass", driver, {"selectors": selecting(f"device.driver == '{driver}'")})
    for number in range(nodes):
        yield from node(f"node-{number:04}", dice)
    for name, devices in PODS.items():
        yield resource("ResourceClaimTemplate", name, {"spec": {"devices": devices}})
        container = {"name": "app", "image": "app", "resources": {"requests": {"cpu": "4"}}}
        yield {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name},
               "spec": {"containers": [container],
                        "resourceClaims": [{"name": "main", "resourceClaimTemplateName": name}]}}
