"""What the recorded cases leave open about resource claims: every question, partial input, versions and saving."""

import os
import random
import subprocess
import unittest
from typing import Any

from input_case import DATA, PROGRAM, Input, InputCase, Object, make, node, pod, template, timeline

API = "resource.k8s.io/v1"
ROOT = "resource.kubernetes.io/pcieRoot"
CLASSES = [make(API, "DeviceClass", name, spec={"selectors": [{"cel": {"expression": f"device.driver == '{driver}'"}}]})
           for name, driver in (("gpu", "gpu.example.com"), ("nic", "net.example.com"))]


def devices_of(name: str, driver: str, devices: list[Object], **spec: Any) -> Object:
    return make(API, "ResourceSlice", f"{name}-{driver}", spec={
        "driver": f"{driver}.example.com", "pool": {"name": name, "generation": 1, "resourceSliceCount": 1},
        "devices": devices, **(spec or {"nodeName": name})})


def host(name: str, gpus: int = 2, nics: int = 0) -> list[Object]:
    def listed(kind: str, count: int) -> list[Object]:
        return [{"name": f"{kind}-{n}", "attributes": {ROOT: {"string": f"pci{n}"}, "index": {"int": n}}}
                for n in range(count)]
    labels = {"kubernetes.io/hostname": name, "eks.amazonaws.com/nodegroup": "main"}
    return [node(name, 64, labels), devices_of(name, "gpu", listed("gpu", gpus)),
            devices_of(name, "net", listed("nic", nics))]


def request(kind: str = "gpu", selector: str = "", **fields: Any) -> Object:
    selectors = [{"cel": {"expression": selector}}] if selector else []
    return {"name": kind, "exactly": {"deviceClassName": kind, "selectors": selectors, **fields}}


def pattern(name: str, *requests: Object, **devices: Any) -> Object:
    return make(API, "ResourceClaimTemplate", name, spec={"spec": {"devices": {"requests": requests, **devices}}})


def claim(name: str, *held: str, users: tuple[str, ...] = ()) -> Object:
    made = make(API, "ResourceClaim", name, spec={"devices": {"requests": [request(count=max(1, len(held)))]}})
    if not held:
        return made
    results = [{"request": "gpu", "driver": "gpu.example.com", "pool": each.split("/")[0], "device": each.split("/")[1]}
               for each in held]
    term = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": [held[0].split("/")[0]]}]}
    allocation = {"devices": {"results": results}, "nodeSelector": {"nodeSelectorTerms": [term]}}
    return {**made, "status": {"allocation": allocation, "reservedFor": [{"name": user} for user in users]}}


def user(name: str, source: str = "one", **spec: Any) -> Object:
    return pod(name, resourceClaims=[{"name": "main", "resourceClaimTemplateName": source}], **spec)


def sharer(name: str, source: str, **spec: Any) -> Object:
    return pod(name, resourceClaims=[{"name": "main", "resourceClaimName": source}], **spec)


def running(name: str, *held: str, **spec: Any) -> list[Object]:
    """As an API server has a pod of a ReplicaSet, with the claim that was made for it."""
    owner = {"uid": name, "ownerReferences": [{"kind": "ReplicaSet", "name": "old-1", "controller": True}]}
    stored = user(name, metadata=owner, nodeName=held[0].split("/")[0], **{"priority": 0, **spec})
    statuses = [{"name": "main", "resourceClaimName": f"{name}-x"}]
    return [{**stored, "status": {"resourceClaimStatuses": statuses}}, claim(f"{name}-x", *held, users=(name,))]


def deployment(name: str, replicas: int, source: str = "one") -> Object:
    claims = [{"name": "main", "resourceClaimTemplateName": source}]
    return make("apps/v1", "Deployment", name, spec={
        "replicas": replicas, "template": template("100m", {"app": name}, resourceClaims=claims)})


BASE = [*CLASSES, pattern("one", request()), pattern("two", request(count=2))]


def got(entry: Object) -> list[str]:
    return [device.split("/", 1)[1] for device in entry.get("claims", {}).get("main", [])]


class Claims(InputCase):
    def explained(self, name: str, *inputs: Input) -> Any:
        return self.answer(["explain", "--pod", name], *inputs)

    def saved(self, *inputs: Input) -> Input:
        self.answer(["place", "--save", str(self.folder / "saved.yaml")], *inputs)
        return self.folder / "saved.yaml"

    def test_fit_counts_the_free_devices_with_or_without_the_template(self) -> None:
        cluster = [*host("n1", 4), *host("n2", 3), *running("old", "n1/gpu-2")]
        for objects in (BASE, CLASSES):
            self.assertEqual(self.answer(["fit", "--pod", "old"], [*objects, *cluster])["admitted"], 6)

    def test_a_drain_needs_free_devices_elsewhere(self) -> None:
        cluster = [*BASE, *host("n1"), *host("n2"), *running("a", "n1/gpu-0"), *running("b", "n1/gpu-1")]
        for more, stranded in (([], 0), (running("c", "n2/gpu-0"), 1)):
            step = self.answer(["place"], [*cluster, *more, timeline({"drain": ["n1"]})])["steps"][0]
            self.assertEqual(len(step["pending"]), stranded)
            self.assertEqual(len(self.answer(["drain", "--node", "n1"], [*cluster, *more])["stranded"]), stranded)

    def test_new_nodes_have_the_devices_of_their_pool_under_their_own_name(self) -> None:
        steps = timeline({"pool": "main", "nodes": 3}, {"scale": "default/web", "replicas": 7})
        scenario = self.saved([*BASE, *host("n1"), deployment("web", 0), steps])
        state = self.show(scenario)
        self.assertEqual((len(state["running"]), state["pending"]["pods"]), (6, 1))
        name = next(key for key, where in state["running"].items() if where["node"] == "main-new-1")
        self.assertRegex(got(self.explained(name, scenario)["nodes"]["main-new-1"])[0], "^main-new-1/gpu-")

    def test_what_size_buys_runs_the_pods_and_outlasts_a_drain(self) -> None:
        cluster = [*BASE, *host("n1", 4), deployment("small", 6), deployment("large", 5, "two")]
        answer = self.answer(["size", "--spare", "1"], cluster)
        self.assertEqual(answer["pools"]["main"]["need"], 5)

    def test_size_keeps_claimed_gpus_under_the_highest_use(self) -> None:
        answer = self.answer(["size", "--highest-use", "50"], [*BASE, *host("n1", 4), deployment("web", 8)])
        self.assertEqual(answer["pools"]["main"]["need"], 4)

    def test_new_nodes_take_after_the_usual_node_and_not_a_faulty_one(self) -> None:
        tainted = host("n1", 4)
        for device in tainted[1]["spec"]["devices"][1:]:
            device["taints"] = [{"key": "broken", "effect": "NoSchedule"}]
        for odd in (host("n1", 1), tainted):
            cluster = [*BASE, *odd, *host("n2", 4), *host("n3", 4)]
            self.assertEqual(self.answer(["size"], [*cluster, deployment("web", 17)])["pools"]["main"]["need"], 5)
            steps = timeline({"pool": "main", "nodes": 5}, {"scale": "default/web", "replicas": 18})
            grown = self.answer(["place"], [*cluster, deployment("web", 0), steps])["steps"][1]
            self.assertEqual(len(grown["placed"]), 17)

    def test_the_quick_test_of_losses_sees_shared_claims(self) -> None:
        owner = {"ownerReferences": [{"kind": "ReplicaSet", "name": "old-1", "controller": True}]}
        sharers = [sharer(name, "c", cpu=30, metadata=owner, nodeName="n1") for name in ("s", "t")]
        others = [each for name in ("n2", "n3") for each in (*host(name), pod(name, 20, owner, nodeName=name))]
        cluster = [*BASE, *host("n1"), claim("c", "n1/gpu-0", users=("s", "t")), *sharers, *others]
        self.assertEqual(len(self.answer(["drain", "--node", "n1"], cluster)["stranded"]), 1)
        self.assertRegex(self.call(["diff"], cluster).stdout, '"unsafeNodes": 1')

    def test_pods_placed_before_the_claims_were_read_get_devices_or_wait(self) -> None:
        first, *slices = host("n1")
        state = self.show(self.saved([first, user("a"), user("b"), user("c")]), [*BASE, *slices])
        self.assertEqual((len(state["running"]), state["pending"]["pods"]), (2, 1))

    def test_a_move_frees_devices(self) -> None:
        cluster = [*BASE, *host("n1"), *host("n2"), *running("a", "n1/gpu-0"), *running("b", "n2/gpu-0"),
                   user("p", "two")]
        self.assertEqual(len(self.answer(["moves", "--pod", "p"], cluster)["moves"]), 1)

    def test_no_pod_is_evicted_for_its_devices(self) -> None:
        full = [*BASE, *host("n1", 1), *running("old", "n1/gpu-0", cpu=60)]
        for cpu in (1, 10):
            self.assertIsNone(self.explained("p", [*full, user("p", cpu=cpu, priority=9)])["preemption"])
        spare = [*BASE, *host("n1", 2), *running("old", "n1/gpu-0", cpu=60), user("p", cpu=10, priority=9)]
        self.assertEqual(self.explained("p", spare)["preemption"]["node"], "n1")

    def test_an_allocation_without_a_pod_stands_until_one_has_used_it(self) -> None:
        steps = timeline({"place": "p"}, {"place": "s"}, {"remove": "s"}, {"place": "p"})
        for users, last in (((), ["n1/gpu-0"]), (("absent",), [])):
            cluster = [*BASE, *host("n1", 1), claim("c", "n1/gpu-0", users=users), user("p"), sharer("s", "c"), steps]
            self.assertEqual([got(step) for step in self.answer(["place"], cluster)["steps"]],
                             [[], ["n1/gpu-0"], [], last])

    def test_a_pod_bound_by_hand_allocates_only_if_told_to(self) -> None:
        for fields, devices in (({}, []), ({"allocate": True}, ["n1/gpu-0"])):
            step = self.placed([*BASE, *host("n1"), user("p"), timeline({"place": "p", "node": "n1", **fields})])["p"]
            self.assertEqual((step["admitted"], got(step)), (True, devices))
        self.assert_noted(self.show([*BASE, *host("n1"), user("p", nodeName="n1")]), "cannot start: default/p")

    def test_a_kind_that_was_left_out_changes_no_answer_or_is_named(self) -> None:
        cluster = [*BASE, *host("n1", 1), *host("n2", 1), *running("old", "n1/gpu-0"), user("p")]
        self.assertEqual(self.explained("p", cluster)["best"], ["n2"])
        for kind in ("DeviceClass", "ResourceSlice", "ResourceClaim", "ResourceClaimTemplate"):
            answer = self.explained("p", [each for each in cluster if each["kind"] != kind])
            self.assertRegex("".join(answer["unchecked"]), "resource claims|claim templates", kind)

    def test_the_quirks_of_1_34_end_with_it(self) -> None:
        shared = [{"name": f"numa-{n}", "allowMultipleAllocations": True, "capacity": {"cpu": {"value": "8"}},
                   "attributes": {"socket": {"int": 0}}} for n in range(2)]
        base = [*CLASSES, node("n1"), devices_of("n1", "gpu", shared)]
        some = [pattern("one", request(capacity={"requests": {"cpu": "6"}})), user("a"), user("b")]
        apart = [pattern("one", request(count=2, capacity={"requests": {"cpu": "1"}}),
                         constraints=[{"distinctAttribute": "gpu.example.com/socket"}]), user("b")]
        for version, second, both in (("1.34", [], ["n1/numa-0", "n1/numa-1"]), ("1.35", ["n1/numa-1"], [])):
            cluster = make("numascape/v1", "Cluster", "c", spec={"kubernetesVersion": version})
            self.assertEqual(got(self.placed([cluster, *base, *some])["b"]), second)
            self.assertEqual(got(self.placed([cluster, *base, *apart])["b"]), both)

    def test_a_selector_beyond_the_subset_is_named_and_a_malformed_one_refused(self) -> None:
        beyond = pattern("one", request(selector="device.driver.replace('a', 'b') == 'x'"))
        answer = self.explained("p", [*CLASSES, *host("n1"), beyond, user("p")])
        self.assertEqual(answer["best"], [])
        self.assertIn("replace", "".join(answer["unchecked"]))
        self.assert_refused([pattern("one", request(selector="device.driver =="))], "ResourceClaimTemplate default/one")

    def test_the_beta_api_reads_as_the_stable_one(self) -> None:
        old = {"apiVersion": "resource.k8s.io/v1beta1"}
        devices = [{"name": f"gpu-{n}", "basic": {"attributes": {"index": {"int": n}}}} for n in range(2)]
        wanted = {"name": "gpu", **request(selector="device.attributes['gpu.example.com'].index == 1")["exactly"]}
        cluster = [*CLASSES, node("n1"), {**devices_of("n1", "gpu", devices), **old}, {**pattern("one", wanted), **old}]
        self.assertEqual(got(self.placed([*cluster, user("p")])["p"]), ["n1/gpu-1"])

    def test_why_says_what_turned_each_device_down(self) -> None:
        pair = pattern("pair", request(selector="device.attributes['gpu.example.com'].index != 1"), request("nic"),
                       constraints=[{"matchAttribute": ROOT}])
        cluster = [*BASE, pair, *host("n1", 3, 2), *running("old", "n1/gpu-0"), user("p", "pair")]
        told = subprocess.run([PROGRAM, "explain", "--pod", "p", "--node", "n1", self.write("cluster.json", cluster)],
                              capture_output=True, text=True, check=True, env=os.environ | {"LANGUAGE": "en"}).stdout
        for words in ("on the same PCIe root", "gpu-0: in use by old", "gpu-1: turned down by the selector",
                      "gpu-2: free, but no free device of nic"):
            self.assertIn(words, told)

    def test_a_saved_scenario_keeps_who_holds_what(self) -> None:
        link = devices_of("fabric", "net", [{"name": "link-0"}], allNodes=True)
        cluster = [*BASE, pattern("link", request("nic")), link, *host("n1", 4), *running("old", "n1/gpu-1"),
                   claim("standing", "n1/gpu-2"), claim("c"), sharer("s", "c"), sharer("t", "c"), user("l", "link"),
                   user("p", "two"), user("m", "link")]
        for scenario in (self.saved(cluster), DATA / "saved" / "format-3-claims.yaml"):
            self.assertEqual(self.explained("p", scenario)["best"], [])
            self.assertEqual(self.explained("m", scenario)["best"], [])
            self.assertEqual(got(self.explained("t", scenario)["nodes"]["n1"]), ["n1/gpu-0"])
            freed = self.answer(["place"], scenario, [timeline({"remove": "old"}, {"place": "p"})])
            self.assertEqual(got(freed["steps"][1]), ["n1/gpu-1", "n1/gpu-3"])

    def test_a_gpu_that_is_allocated_to_no_pod_counts_as_requested(self) -> None:
        cluster = [*BASE, *host("n1", 4), *running("old", "n1/gpu-1"), claim("standing", "n1/gpu-2"), user("p"),
                   sharer("heir", "standing")]
        for steps, requested in (([], 2), ([{"place": "p"}], 3), ([{"remove": "old"}], 1), ([{"place": "heir"}], 2),
                                 ([{"place": "heir"}, {"remove": "heir"}], 1)):
            for given in ([*cluster, timeline(*steps)], self.saved([*cluster, timeline(*steps)])):
                self.assertEqual(self.answer(["summary"], given)["total"]["requested"]["gpus"], requested, steps)

    def test_placing_in_turn_agrees_with_judging_each_pod_afresh(self) -> None:
        for seed in range(4):
            dice = random.Random(seed)
            pair = pattern("pair", request(), request("nic"), constraints=[{"matchAttribute": ROOT}])
            cluster = [*BASE, pair, claim("c"),
                       *(each for n in range(4) for each in host(f"n{n}", dice.randint(1, 4), dice.randint(0, 3)))]
            pods = [sharer(f"p{n}", "c") if dice.random() < 0.2 else user(f"p{n}", dice.choice(["one", "two", "pair"]))
                    for n in range(14)]
            steps = self.placed([*cluster, *pods])
            self.assertIn(None, [step["node"] for step in steps.values()])
            for n in (4, 8):
                before = self.saved([*cluster, *pods, timeline(*({"place": f"p{k}"} for k in range(n)))])
                answer, step = self.explained(f"p{n}", before), steps[f"p{n}"]
                self.assertEqual(answer["best"][:1], [step["node"]] if step["node"] else [], seed)
                if step["node"]:
                    self.assertEqual(got(answer["nodes"][step["node"]]), got(step), seed)


if __name__ == "__main__":
    unittest.main()
