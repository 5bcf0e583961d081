"""What runs is the witness: no assumption about hardware or settings may contradict it."""

import random
import unittest

from input_case import DATA, InputCase, Object, machine, make, node, pod, timeline

GPU = "nvidia.com/gpu"
TYPE = "node.kubernetes.io/instance-type"
STRICT = {"cpuManagerPolicy": "static", "topologyManagerPolicy": "single-numa-node", "kubeReserved": {"cpu": "1"}}


def sized(name, cpus, kind=None, **amounts):
    made = node(name, cpus, {TYPE: kind} if kind else {})
    stated = {"cpu": cpus, "memory": "256Gi", "pods": 110, **amounts}
    made["status"] = {"capacity": stated, "allocatable": stated}
    return made


def settings(name=None, **fields):
    metadata = {"annotations": {"numascape/node": name}} if name else {}
    return {"apiVersion": "kubelet.config.k8s.io/v1beta1", "kind": "KubeletConfiguration", "metadata": metadata,
            **fields}


def running(name, on, cpus, minute=0, **limits):
    made = pod(name, cpus, nodeName=on)
    made["spec"]["containers"][0]["resources"]["limits"].update(limits)
    made["status"] = {"phase": "Running", "startTime": f"2026-01-01T00:{minute:02}:00Z"}
    return made


def report(name, *zones: Object):
    """Each zone maps a resource to its capacity, allocatable and available."""
    listed = [{"name": f"node-{i}", "type": "Node",
               "resources": [{"name": key, **dict(zip(("capacity", "allocatable", "available"), row))}
                             for key, row in zone.items()]} for i, zone in enumerate(zones)]
    return make("topology.node.k8s.io/v1alpha2", "NodeResourceTopology", name, zones=listed,
                topologyPolicies=["SingleNUMANodeContainerLevel"])


def sizes_within(dice, room, most=4):
    """Some whole numbers that add up to nearly `room`."""
    total = room - dice.randint(0, min(2, room - 1))
    cuts = sorted(dice.sample(range(1, total), min(total - 1, dice.randint(0, most - 1))))
    return [high - low for low, high in zip([0, *cuts], [*cuts, total])]


def cpus_in(text):
    spans = [[int(end) for end in part.split("-")] for part in text.split(",") if part]
    return {cpu for span in spans for cpu in range(span[0], span[-1] + 1)}


class Evidence(InputCase):
    def assert_all_hold_their_cpus(self, state, objects):
        for made in (item for item in objects if item["kind"] == "Pod"):
            shown = state["running"]["default/" + made["metadata"]["name"]]
            self.assertEqual(shown["provenance"], "inferred", made)
            self.assertEqual(len(cpus_in(shown["containers"]["app"]["cpus"])),
                             made["spec"]["containers"][0]["resources"]["limits"]["cpu"], made)

    def test_no_assumption_refuses_a_pod_that_runs(self):
        """Each node's pods fit its real NUMA nodes, of which the input says nothing, and started in any order."""
        dice = random.Random(7)
        objects = []
        for number in range(120):
            name = f"n{number}"
            cpus, kind = dice.choice([(16, None), (48, None), (64, "m9z.16xlarge"), (96, None), (96, "g4dn.metal"),
                                      (96, "p4d.24xlarge"), (192, "m6a.metal")])
            numa_nodes = dice.choice([1, 2, 2, 4])
            whole_cores = {"full-pcpus-only": "true"} if dice.random() < 0.2 else {}
            objects += [sized(name, cpus, kind, **{GPU: 8}),
                        settings(name, **STRICT, cpuManagerPolicyOptions=whole_cores)]
            for numa in range(numa_nodes):
                gpus = 8 // numa_nodes
                for index, size in enumerate(sizes_within(dice, cpus // numa_nodes - (numa == 0), 8 // numa_nodes)):
                    taken = dice.randint(0, gpus)
                    gpus -= taken
                    objects.append(running(f"{name}-{numa}-{index}", name, size, dice.randrange(60), **{GPU: taken}))
        state = self.show(objects)
        self.assert_all_hold_their_cpus(state, objects)
        adjusted = sum("adjusted" in entry["machine"] for entry in state["nodes"].values())
        self.assertTrue(10 < adjusted < 110, adjusted)

    def test_the_order_gives_way_on_stated_hardware(self):
        dice = random.Random(11)
        objects = [machine("m", nodeSelector={}, topology={"preset": "lab-4numa"}, kubelet=STRICT)]
        refused_in_order = 0
        for number in range(60):
            sizes = [size for room in (15, 16, 16, 16) for size in sizes_within(dice, room, 3)]
            dice.shuffle(sizes)
            objects.append(sized(f"n{number}", 64))
            objects += [running(f"n{number}-{i}", f"n{number}", size, i) for i, size in enumerate(sizes)]
            free = [15, 16, 16, 16]
            for size in sizes:
                if max(free) < size:
                    refused_in_order += 1
                    break
                free[next(i for i, room in enumerate(free) if room >= size)] -= size
        self.assertGreater(refused_in_order, 5)
        self.assert_all_hold_their_cpus(self.show(objects), objects)

    def test_what_is_reported_available_is_what_new_pods_get(self):
        """Also where the input lacks some of the running pods, and after saving."""
        dice = random.Random(3)
        objects, free = [], {}
        for number in range(40):
            name, zones = f"n{number}", []
            for numa, room in enumerate((16 - 2 * (number % 2), 16)):
                sizes = sizes_within(dice, dice.randint(2, room))
                zones.append({"cpu": (16, room, room - sum(sizes)), GPU: (4, 4, dice.randint(0, 4))})
                objects += [running(f"{name}-{numa}-{i}", name, size, dice.randrange(60))
                            for i, size in enumerate(sizes) if dice.random() < 0.8]
            objects += [sized(name, 32, **{GPU: 8}), report(name, *zones)]
            free[name] = [(zone["cpu"][2], zone[GPU][2]) for zone in zones]
        self.assert_all_hold_their_cpus(self.show(objects), objects)
        saved = self.write("saved.yaml", "")
        self.answer(["place", "--save", str(saved)], objects)
        wanted = pod("wanted", 5)
        wanted["spec"]["containers"][0]["resources"]["limits"][GPU] = 2
        expected = {name: any(cpus >= 5 and gpus >= 2 for cpus, gpus in zones) for name, zones in free.items()}
        self.assertEqual(set(expected.values()), {True, False})
        for cluster in (objects, saved):
            verdicts = self.answer(["explain", "--pod", "default/wanted"], cluster, wanted)["nodes"]
            self.assertEqual({name: verdict.get("admitted", False) for name, verdict in verdicts.items()}, expected)

    def test_replay_goes_by_start_time(self):
        state = self.show([node("n1"), machine("m", nodes=["n1"], kubelet=STRICT),
                           running("a", "n1", 3, 2), running("b", "n1", 3, 1)])
        self.assertEqual(state["running"]["default/b"]["containers"]["app"]["cpus"], "1-3")

    def test_hardware_pins_nothing_until_the_user_asks(self):
        cluster = [sized("n1", 64, "m7i.16xlarge"), running("a", "n1", 4)]
        self.assertEqual(self.show(cluster)["running"]["default/a"]["containers"]["app"]["cpus"], "")
        compared = self.answer(["compare", "--variant", "cpuManagerPolicy=static"], cluster)
        self.assertEqual([variant["aligned"]["high"] for variant in compared["variants"]], [0, 1])

    def test_each_node_of_a_type_has_its_own_amounts(self):
        state = self.show([sized("a", 96, "g4dn.metal", **{GPU: 8}), sized("b", 96, "g4dn.metal", memory="128Gi"),
                           sized("c", 96, "g4dn.metal", memory="268435400Ki", **{GPU: 8})])
        a, b, c = (entry["machine"] for entry in state["nodes"].values())
        self.assertEqual(a, c)
        self.assertEqual([(state["machines"][name]["memoryBytes"] >> 30, state["machines"][name]["devices"])
                          for name in (a, b)], [(256, 8), (128, 0)])

    def test_a_shared_configuration_is_not_for_nodes_that_it_would_not_start_on(self):
        wide = settings(cpuManagerPolicy="static", reservedSystemCPUs="0,32")
        small = sized("small", 8, "m6i.2xlarge")
        self.assert_noted(self.show([sized("big", 64, "m7i.16xlarge"), small, wide]), "was not used for small")
        self.assert_refused([small, wide], "reservedSystemCPUs")

    def test_check_names_the_pod_that_contradicts_a_hardware_file(self) -> None:
        # Six CPUs fit no NUMA node of the file, and eight leave none to reserve on any hardware.
        for cpus in 6, 8:
            inputs = [sized("n1", 8), settings(**STRICT), running("db", "n1", cpus)], DATA / "hardware" / "lscpu.txt"
            saved = self.folder / f"saved-{cpus}.yaml"
            self.answer(["place", "--save", str(saved)], *inputs)
            for answer in self.answer(["check"], *inputs), self.answer(["check"], saved):
                self.assertIn(("contradicts-hardware", "n1", "default/db"),
                              [(each["kind"], each["node"], each.get("pod")) for each in answer["findings"]])
                self.assertIn("not known: why a hardware file contradicts a running pod.", answer["headline"])
                self.assertNotIn("lscpu", str(answer))

    def test_a_performance_profile_says_where_the_hugepages_are(self) -> None:
        pages = {"defaultHugepagesSize": "1G", "pages": [{"count": 4, "node": 1}]}
        profile = make("performance.openshift.io/v2", "PerformanceProfile", "p", spec={
            "cpu": {"reserved": "0-1"}, "numa": {"topologyPolicy": "single-numa-node"}, "nodeSelector": {},
            "hugepages": pages})
        for offered in ("4Gi", "3Gi"):
            dpdk = pod("dpdk", 2)
            dpdk["spec"]["containers"][0]["resources"]["limits"]["hugepages-1Gi"] = "3Gi"
            host = sized("n1", 8, **{"hugepages-1Gi": offered})
            step = self.placed([host, profile, dpdk], DATA / "hardware" / "lscpu.txt")["dpdk"]
            self.assertEqual(step["containers"]["app"]["memoryNodes"], "1")

    def test_an_agent_inside_a_scheduler_refuses_no_pod_of_another(self) -> None:
        arm = {"annotations": {"numascape/arch": "aarch64"}}
        strict = {"annotations": {"volcano.sh/numa-topology-policy": "single-numa-node"}}
        for agent, metadata, spec in (("cloudpods", arm, {}), ("volcano", strict, {"kubelet": STRICT})):
            saved = str(self.folder / "saved.yaml")
            objects = [node("n1"), machine("m", nodes=["n1"], agent=agent, **spec), pod("a", 6, metadata),
                       timeline({"place": "a", "node": "n1"})]
            self.assertTrue(self.answer(["place", "--save", saved], objects)["steps"][0]["admitted"])
            self.assertIn("default/a", self.answer(["show", saved])["running"])
            self.assertFalse(self.answer(["place", "--scheduler", agent], objects)["steps"][0]["admitted"])

    def test_a_type_to_buy_has_its_own_architecture(self) -> None:
        arch = "kubernetes.io/arch"
        objects = [node("n1", 8, {arch: "amd64"}), pod("a", nodeSelector={arch: "amd64"})]
        for kind, left_out in (("m7i.2xlarge", []), ("m7g.2xlarge", ["default/a"]), ("gb200", ["default/a"])):
            self.assertEqual(self.answer(["size", "--type", kind], objects)["options"][0]["leftOut"], left_out)


if __name__ == "__main__":
    unittest.main()
