"""Where versions come from, and the rules of 1.35 to 1.37. Those have no recorded cases, so they are worked by hand."""

import unittest
from typing import Any

from input_case import DATA, Input, InputCase, Object, machine, make, node, pod, timeline

ZONE = "topology.kubernetes.io/zone"
STATIC = {"cpuManagerPolicy": "static", "reservedSystemCPUs": "0"}


def versioned(name: str, version: str, labels: Object | None = None) -> Object:
    made = node(name, labels=labels)
    made["status"]["nodeInfo"] = {"kubeletVersion": version}
    return made


def cluster(version: str, name: str = "prod") -> Object:
    return make("numascape/v1", "Cluster", name, spec={"kubernetesVersion": version})


def grid(sockets: int, nodes: int, **more: Any) -> Object:
    """So many sockets of so many NUMA nodes, each with 4 CPUs."""
    numa = [{"id": i, "cpus": f"{4 * i}-{4 * i + 3}", "memory": "8Gi"} for i in range(sockets * nodes)]
    size = 4 * nodes
    return {"sockets": [f"{size * i}-{size * i + size - 1}" for i in range(sockets)],
            "cores": [str(cpu) for cpu in range(sockets * size)], "numaNodes": numa, **more}


class VersionCase(InputCase):
    def judged(self, version: str, *objects: Object) -> Any:
        return self.answer(["explain", "--pod", "p", "--kubernetes", version], list(objects))["nodes"]

    def versions(self, *inputs: Input, options: tuple[str, ...] = ()) -> list[str]:
        state = self.answer(["show", *options], *inputs)
        return [state["kubernetesVersion"], *(each["kubeletVersion"] for each in state["nodes"].values())]

    def saved(self, *inputs: Input) -> Input:
        path = self.folder / "saved.yaml"
        self.answer(["place", "--save", str(path)], *inputs)
        return path


class Sources(VersionCase):
    mixed = [versioned("a", "v1.31.4-eks-2d5f260"), versioned("b", "v1.33.4+k3s1"), node("c")]

    def test_each_source_wins_over_the_one_before(self) -> None:
        self.assertEqual(self.versions(self.mixed), ["1.33", "1.31", "1.33", "1.33"])
        self.assertEqual(self.versions(self.mixed, cluster("1.34")), ["1.34", "1.31", "1.33", "1.34"])
        self.assertEqual(self.versions(self.mixed, cluster("1.34"), options=("--kubernetes", "1.30")), ["1.30"] * 4)

    def test_mistakes_are_named(self) -> None:
        self.assert_refused(cluster("latest"), '"latest" is not a Kubernetes version')
        self.assert_refused([cluster("1.31"), cluster("1.32", "other")], "different content")
        self.assertEqual(self.call(["show", "--kubernetes", "new"], node("a")).returncode, 2)

    def test_versions_without_recordings_say_so(self) -> None:
        self.assert_noted(self.show(versioned("a", "v1.28.2")), "the rules of 1.30 stand in")
        self.assert_noted(self.show(versioned("a", "v1.40.0")), "the rules of 1.37 stand in")
        self.assert_noted(self.show(versioned("a", "v1.35.0")), "not recorded")
        self.assertIn("not recorded", str(self.answer(["check"], versioned("a", "v1.35.0"))["assumptions"]))
        self.assertNotIn("recorded", str(self.show(versioned("a", "v1.33.0"))["notes"]))

    def test_a_saved_scenario_keeps_them_and_the_option_still_wins(self) -> None:
        whole = pod("p", resources={"requests": {"cpu": 4}})
        saved = self.saved([*self.mixed, whole, timeline()])
        self.assertEqual(self.versions(saved), ["1.33", "1.31", "1.33", "1.33"])
        self.assert_noted(self.show(saved), "drops pod-level resources")
        self.assertEqual(self.show(saved)["pending"]["cpuMilli"], 1000)
        self.assertEqual(self.answer(["show", "--kubernetes", "1.34"], saved)["pending"]["cpuMilli"], 4000)

    def test_files_added_to_a_saved_scenario_move_its_versions(self) -> None:
        saved = self.saved([*self.mixed, pod("p", resources={"requests": {"cpu": 4}}), timeline()])
        self.assertEqual(self.versions(saved, versioned("a", "v1.34.1")), ["1.34", "1.34", "1.33", "1.33"])
        self.assertEqual(self.show(saved, cluster("1.34"))["pending"]["cpuMilli"], 4000)

    def test_refresh_follows_the_nodes_and_keeps_a_stated_control_plane(self) -> None:
        running = pod("p", nodeName="a")
        saved = self.saved([versioned("a", "v1.31.0"), running, cluster("1.33"), timeline()])
        for kubelet, expected in (("1.32", ["1.33", "1.32"]), ("1.34", ["1.34", "1.34"])):
            path = self.folder / f"{kubelet}.yaml"
            self.answer(["refresh", "--save", str(path)], saved, [versioned("a", kubelet), running])
            self.assertEqual(self.versions(path), expected)

    def test_the_saved_fixture_opens(self) -> None:
        fixture = DATA / "saved" / "format-2-versions.yaml"
        self.assertEqual(self.versions(fixture), ["1.35", "1.31", "1.35"])
        nodes = self.show(fixture)["nodes"]
        self.assertEqual([nodes[name]["cpuMilli"] for name in "ab"], [4000, 6000])


class Options(VersionCase):
    def starts(self, version: str, option: str, **gates: bool) -> bool:
        kubelet = STATIC | {"cpuManagerPolicyOptions": {option: "true"}, "featureGates": gates}
        result = self.call(["show"], [versioned("a", version), machine("m", nodes=["a"], kubelet=kubelet)])
        self.assertEqual(result.returncode == 0, "would not start" not in result.stderr)
        return result.returncode == 0

    def test_an_option_needs_its_version_and_its_gate(self) -> None:
        strict = "strict-cpu-reservation"
        self.assertFalse(self.starts("1.31", strict, CPUManagerPolicyAlphaOptions=True))
        self.assertFalse(self.starts("1.32", strict))
        self.assertTrue(self.starts("1.32", strict, CPUManagerPolicyAlphaOptions=True))
        self.assertTrue(self.starts("1.33", strict))
        self.assertFalse(self.starts("1.34", strict, CPUManagerPolicyBetaOptions=False))
        self.assertTrue(self.starts("1.35", strict, CPUManagerPolicyBetaOptions=False))

    def test_compare_offers_what_the_version_has_and_opens_its_gate(self) -> None:
        objects = [node("a"), machine("m", nodes=["a"], kubelet=STATIC), pod("p")]
        for version, strict, declared in (("1.31", False, False), ("1.32", True, False), ("1.36", True, True)):
            offered = self.answer(["compare", "--list", "--kubernetes", version], objects)["settings"]
            self.assertEqual("strict-cpu-reservation" in offered, strict)
            self.assertEqual("NodeDeclaredFeatures" in str(offered), declared)
        for version, variant in (("1.32", ""), ("1.31", ",kubernetes=1.32")):
            self.answer(["compare", "--kubernetes", version, "--variant", "strict-cpu-reservation=true" + variant],
                        objects)

    def test_pinning_by_pod_level_resources_is_noted(self) -> None:
        kubelet = {"featureGates": {"PodLevelResourceManagers": True}}
        self.assert_noted(self.show([node("a"), machine("m", nodes=["a"], kubelet=kubelet)]), "is not modelled")


class ReadRules(VersionCase):
    def test_bound_pods_gain_their_zone(self) -> None:
        term = {"labelSelector": {"matchLabels": {ZONE: "z1"}}, "topologyKey": ZONE}
        avoids = pod("p", affinity={"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}})
        spreads = pod("p", metadata={"labels": {ZONE: "z1"}}, topologySpreadConstraints=[term | {"maxSkew": 1}])
        rest = [node("a", labels={ZONE: "z1"}), node("b", labels={ZONE: "z2"}), pod("there", nodeName="a")]
        for judged in (avoids, spreads):
            for version, feasible in (("1.34", [True, True]), ("1.35", [False, True])):
                self.assertEqual([each["feasible"] for each in self.judged(version, judged, *rest).values()], feasible)

    def test_balance_scores_the_change(self) -> None:
        # 4 of 8 CPUs and 1 of 16 GiB give 78, and the empty node 100: 50 + (50 + 78 - 100) / 2.
        for version, score in (("1.35", 78), ("1.36", 64)):
            scores = self.judged(version, node("a"), pod("p", 4))["a"]["scores"]
            self.assertEqual(scores["NodeResourcesBalancedAllocation"], score)

    def test_image_volumes_score(self) -> None:
        holder = node("a")
        holder["status"]["images"] = [{"names": ["model:1"], "sizeBytes": 1000 << 20}]
        mounts = pod("p", volumes=[{"name": "model", "image": {"reference": "model:1"}}])
        for version, score in (("1.35", 0), ("1.36", 100), ("1.37", 100 * 977 // 1977)):
            self.assertEqual(self.judged(version, holder, mounts)["a"]["scores"]["ImageLocality"], score)

    def test_a_feature_must_be_declared(self) -> None:
        needs = pod("p")
        needs["spec"]["containers"][0]["restartPolicyRules"] = [{"action": "RestartAllContainers"}]
        silent = versioned("c", "1.36")
        silent["status"]["declaredFeatures"] = ["Other"]
        objects = [versioned("a", "1.35"), versioned("b", "1.36"), silent, needs, timeline()]
        for source in (objects, self.saved(objects)):
            nodes = self.answer(["explain", "--pod", "p"], source)["nodes"]
            self.assertEqual([each["feasible"] for each in nodes.values()], [False, True, False])
            self.assertEqual(nodes["a"]["reasons"], ["node(s) didn't match Pod's required features"])
        self.assertTrue(self.judged("1.35", *objects)["a"]["feasible"])

    def counted(self, running: Object) -> list[int]:
        """Its CPU under 1.32, 1.34, 1.36 and 1.37, which must be the same after saving under the oldest."""
        objects = [versioned("a", "1.30"), running, timeline()]
        direct, again = (
            [self.answer(["show", "--kubernetes", version], source)["nodes"]["a"]["cpuMilli"]
             for version in ("1.32", "1.34", "1.36", "1.37")]
            for source in (objects, self.saved(objects)))
        self.assertEqual(direct, again)
        return direct

    def test_a_whole_pod_is_resized(self) -> None:
        shrinks = pod("p", nodeName="a", resources={"requests": {"cpu": 2}})
        shrinks["status"] = {"resources": {"requests": {"cpu": 5}}, "allocatedResources": {"cpu": 2}}
        self.assertEqual(self.counted(shrinks), [1000, 2000, 5000, 5000])

    def test_containers_that_swap_their_sizes_count_by_totals(self) -> None:
        swaps = pod("p", nodeName="a")
        sizes = (("first", 1, 3), ("second", 3, 1))
        swaps["spec"]["containers"] = [{"name": name, "resources": {"requests": {"cpu": asks}}}
                                       for name, asks, _ in sizes]
        swaps["status"] = {"containerStatuses": [{"name": name, "resources": {"requests": {"cpu": holds}}}
                                                 for name, _, holds in sizes]}
        self.assertEqual(self.counted(swaps), [4000, 6000, 6000, 4000])

    def cpus(self, version: str, topology: Object, kubelet: Object, placed: Object) -> Any:
        objects = [make("v1", "Node", "a"), machine("m", nodes=["a"], topology=topology, kubelet=kubelet), placed]
        return self.answer(["place", "--kubernetes", version], objects)["steps"][0]["containers"]["app"]["cpus"]

    def test_device_hints_keep_to_nodes_with_the_device(self) -> None:
        topology = grid(4, 1, devices=[{"resource": "nvidia.com/gpu", "id": "gpu0", "numaNode": 3}])
        wide = pod("p", 6)
        wide["spec"]["containers"][0]["resources"]["limits"]["nvidia.com/gpu"] = 1
        kubelet = STATIC | {"topologyManagerPolicy": "best-effort"}
        self.assertEqual(self.cpus("1.35", topology, kubelet, wide), "1-2,4-7")
        self.assertEqual(self.cpus("1.36", topology, kubelet, wide), "1-2,12-15")

    def test_a_spread_heeds_sockets(self) -> None:
        kubelet = STATIC | {
            "reservedSystemCPUs": "31", "featureGates": {"CPUManagerPolicyAlphaOptions": True},
            "cpuManagerPolicyOptions": {"distribute-cpus-across-numa": "true", "align-by-socket": "true"}}
        self.assertEqual(self.cpus("1.36", grid(2, 4), kubelet, pod("p", 16)), "12-27")
        self.assertEqual(self.cpus("1.37", grid(2, 4), kubelet, pod("p", 16)), "0-15")
        # With 2 and 4 CPUs free in each socket, equal shares of 3 need both sockets; shares of 2 do not.
        kubelet["reservedSystemCPUs"] = "0-1,8-9"
        self.assertEqual(self.cpus("1.36", grid(2, 2), kubelet, pod("p", 6)), "4-6,12-14")
        self.assertEqual(self.cpus("1.37", grid(2, 2), kubelet, pod("p", 6)), "2-7")


if __name__ == "__main__":
    unittest.main()
